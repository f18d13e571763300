#include "runtime/ai/lanes/fuzzy.h"

#include "runtime/ai/lanes/forecast.h"
#include "shared/base/json-writer.h"

#define ARMY_PRIORITY 0.5 /* what income has to beat */
#define NEAR_EQUAL 0.02   /* in priority */
#define EVEN_LEVELS 10    /* added to both sides' levels, so that the first few count for little */
#define DECIMALS 3

enum {
    MOST_CANDIDATES = ODD_N_STATS + ODD_MAX_UNIT_TYPES + ODD_MAX_POSTS
};
G_STATIC_ASSERT((int)MOST_CANDIDATES >= (int)ODD_MAX_LANES);

typedef struct {
    OddCommander commander;
    OddTick next_decision;
    guint64 news; /* as it stood at the last decision */
    OddFuzzyDecision last;
} Fuzzy;

typedef struct {
    OddPurchase purchase; /* of a lane, only `lane` counts */
    double values[ODD_N_INPUTS];
    double priority;
} Candidate;

typedef struct {
    guint count;
    Candidate list[MOST_CANDIDATES];
} Candidates;

/* One decision in the making. */
typedef struct {
    Fuzzy *fuzzy;
    const OddBattle *battle;
    OddSide side;
    const OddLaneSkill *skill;
    double income; /* in one of the rules' seconds */
    double situation;
    double outlooks[ODD_MAX_LANES]; /* the forecasts' scores, if nothing is bought */
    guint n_offers;
    OddOffer offers[ODD_MAX_OFFERS];
    Candidates candidates[ODD_N_QUESTIONS];
} Council;

/* The crisp inputs */

/* The share of their hit points that a side's buildings on a lane have left. On a lane with none it
 * is the base's. */
static double defenders_on(const OddBattle *battle, OddSide side, guint lane)
{
    const OddBattlefield *field = battle->field;
    const OddHalf *half = &field->courses[lane].halves[side];
    double left = 0, whole = 0;
    for (guint i = 0; i < half->n_posts; i++) {
        left += battle->fronts[lane].forces[side].posts[i].health;
        whole += field->buildings[half->posts[i].kind].hit_points;
    }
    if (half->n_posts > 0)
        return left / whole;
    return (double)battle->camps[side].base.health / field->buildings[ODD_BASE].hit_points;
}

/* The mean over the lanes and the base. */
static double defenders_of(const OddBattle *battle, OddSide side)
{
    const OddBattlefield *field = battle->field;
    double sum = (double)battle->camps[side].base.health / field->buildings[ODD_BASE].hit_points;
    for (guint lane = 0; lane < field->n_lanes; lane++)
        sum += defenders_on(battle, side, lane);
    return sum / (field->n_lanes + 1);
}

static double army_levels_of(const OddBattle *battle, OddSide side)
{
    int levels = 0;
    for (guint lane = 0; lane < battle->field->n_lanes; lane++)
        for (int stat = 0; stat < ODD_N_STATS; stat++)
            levels += battle->fronts[lane].forces[side].levels[stat];
    return levels;
}

static double situation_of(const OddBattle *battle, OddSide side)
{
    OddSide other = odd_side_other(side);
    double own = army_levels_of(battle, side) + EVEN_LEVELS;
    double enemy = army_levels_of(battle, other) + EVEN_LEVELS;
    return (own - enemy) / (own + enemy) + defenders_of(battle, side) - defenders_of(battle, other);
}

/* With ODD_BUY_NOTHING, the lane as it is. */
static double score_with(const Council *council, OddPurchase purchase)
{
    OddTick horizon = odd_battlefield_ticks(council->battle->field, council->skill->horizon);
    OddForecast forecast = odd_forecast(council->battle, purchase.lane, horizon,
                                        &(OddDelivery){council->side, purchase}, 1);
    return odd_forecast_score(&forecast, council->side);
}

static int ware_of(OddPurchase purchase)
{
    static const OddWare wares[] = {
        [ODD_BUY_INCOME] = ODD_WARE_INCOME,
        [ODD_BUY_UNIT] = ODD_WARE_UNIT,
        [ODD_BUY_REPAIR] = ODD_WARE_REPAIR,
    };
    return purchase.kind == ODD_BUY_UPGRADE ? purchase.which : (int)wares[purchase.kind];
}

/* The three questions */

static void nominate(Council *council, OddQuestion question, const OddOffer *offer,
                     double defenders, double advantage)
{
    Candidates *candidates = &council->candidates[question];
    candidates->list[candidates->count++] = (Candidate){
        offer->purchase,
        {
            [ODD_INPUT_DEFENDERS] = defenders,
            [ODD_INPUT_ADVANTAGE] = advantage,
            [ODD_INPUT_COST] = offer->price / council->income,
            [ODD_INPUT_MONEY] = council->battle->camps[council->side].money / council->income,
            [ODD_INPUT_SITUATION] = council->situation,
            [ODD_INPUT_PURCHASE] = ware_of(offer->purchase),
        },
    };
}

/* Rates the candidates, and draws one of the near-best. */
static Candidate *ask(Council *council, OddQuestion question)
{
    OddFuzzyDecision *decision = &council->fuzzy->last;
    const OddAgent *agent = council->fuzzy->commander.agent;
    OddInference *answer = &decision->answers[question];
    Candidates *candidates = &council->candidates[question];
    double best = 0;
    for (guint i = 0; i < candidates->count; i++) {
        odd_infer(&agent->vocabulary, &agent->rules[question], candidates->list[i].values, answer);
        candidates->list[i].priority = answer->output;
        best = MAX(best, answer->output);
    }
    Candidate *finalists[MOST_CANDIDATES];
    guint count = 0;
    for (guint i = 0; i < candidates->count; i++)
        if (candidates->list[i].priority >= best - NEAR_EQUAL)
            finalists[count++] = &candidates->list[i];
    Candidate *chosen = finalists[odd_random_below(&council->fuzzy->commander.random, count)];
    odd_infer(&agent->vocabulary, &agent->rules[question], chosen->values, answer);
    decision->asked[question] = true;
    return chosen;
}

static bool sells_income(const Council *council)
{
    return council->offers[0].purchase.kind == ODD_BUY_INCOME;
}

/* Income is weighed against the danger on the worst lane. */
static bool prefers_income(Council *council)
{
    double defenders = 1, outlook = 1;
    for (guint lane = 0; lane < council->battle->field->n_lanes; lane++) {
        defenders = MIN(defenders, defenders_on(council->battle, council->side, lane));
        outlook = MIN(outlook, council->outlooks[lane]);
    }
    nominate(council, ODD_QUESTION_INCOME, &council->offers[0], defenders, outlook);
    double priority = ask(council, ODD_QUESTION_INCOME)->priority;
    double doubt = odd_random_real(&council->fuzzy->commander.random, -NEAR_EQUAL, NEAR_EQUAL);
    return priority + doubt > ARMY_PRIORITY;
}

static bool is_on_lane(const OddOffer *offer, guint lane)
{
    return offer->purchase.kind != ODD_BUY_INCOME && offer->purchase.lane == lane;
}

/* A lane stands with its cheapest purchase. */
static void nominate_lane(Council *council, guint lane)
{
    const OddOffer *cheapest = NULL;
    for (guint i = 0; i < council->n_offers; i++) {
        const OddOffer *offer = &council->offers[i];
        if (is_on_lane(offer, lane) && (!cheapest || offer->price < cheapest->price))
            cheapest = offer;
    }
    if (cheapest)
        nominate(council, ODD_QUESTION_LANE, cheapest,
                 defenders_on(council->battle, council->side, lane), council->outlooks[lane]);
}

/* A purchase's advantage is what it gains for its cost, as a share of the best on the lane. If none
 * gains anything, it nominates none and returns false. */
static bool nominate_purchases(Council *council, guint lane)
{
    Candidates *candidates = &council->candidates[ODD_QUESTION_PURCHASE];
    double defenders = defenders_on(council->battle, council->side, lane);
    double best = 0;
    for (guint i = 0; i < council->n_offers; i++) {
        const OddOffer *offer = &council->offers[i];
        if (!is_on_lane(offer, lane))
            continue;
        double gain = score_with(council, offer->purchase) - council->outlooks[lane];
        /* However cheap it is, it uses up a decision. */
        double advantage = gain / (offer->price / council->income + council->skill->interval);
        nominate(council, ODD_QUESTION_PURCHASE, offer, defenders, advantage);
        best = MAX(best, advantage);
    }
    if (best == 0)
        candidates->count = 0;
    for (guint i = 0; i < candidates->count; i++)
        candidates->list[i].values[ODD_INPUT_ADVANTAGE] /= best;
    return candidates->count > 0;
}

/* A lane on which nothing helps drops out. With none left, income is all that may be of use. */
static OddPurchase choose_for_army(Council *council)
{
    Candidates *lanes = &council->candidates[ODD_QUESTION_LANE];
    for (guint lane = 0; lane < council->battle->field->n_lanes; lane++)
        nominate_lane(council, lane);
    while (lanes->count > 0) {
        Candidate *chosen = ask(council, ODD_QUESTION_LANE);
        if (nominate_purchases(council, chosen->purchase.lane))
            return ask(council, ODD_QUESTION_PURCHASE)->purchase;
        *chosen = lanes->list[--lanes->count];
    }
    council->fuzzy->last.asked[ODD_QUESTION_LANE] = false;
    return (OddPurchase){sells_income(council) ? ODD_BUY_INCOME : ODD_BUY_NOTHING};
}

static OddPurchase deliberate(Council *council)
{
    const OddBattle *battle = council->battle;
    gint32 income =
        odd_battle_income(battle, council->side, battle->camps[council->side].income_level);
    council->income = MAX(income, 1) / battle->field->rules.income_time;
    council->situation = situation_of(battle, council->side);
    for (guint lane = 0; lane < battle->field->n_lanes; lane++)
        council->outlooks[lane] = score_with(council, (OddPurchase){ODD_BUY_NOTHING, lane});
    if (sells_income(council) && prefers_income(council))
        return (OddPurchase){ODD_BUY_INCOME};
    return choose_for_army(council);
}

/* The trace */

static void write_candidate(GString *out, const Council *council, OddQuestion question,
                            const Candidate *candidate)
{
    const OddBattlefield *field = council->battle->field;
    const OddVocabulary *vocabulary = &council->fuzzy->commander.agent->vocabulary;
    odd_json_open(out, '{');
    odd_json_string_member(out, "question", odd_question_names[question]);
    if (question == ODD_QUESTION_LANE) {
        odd_json_string_member(out, "lane",
                               odd_layout_lane(field->layout, candidate->purchase.lane)->name);
    } else {
        odd_purchase_write(out, field, candidate->purchase);
    }
    for (int input = 0; input < ODD_INPUT_PURCHASE; input++) {
        odd_json_number_member(out, vocabulary->inputs[input].name, candidate->values[input],
                               DECIMALS);
    }
    odd_json_number_member(out, "score", candidate->priority, DECIMALS);
    odd_json_close(out, '}');
}

static void write_trace(const Council *council)
{
    const Fuzzy *fuzzy = council->fuzzy;
    GString *out = odd_commander_open_trace(&fuzzy->commander, council->battle, fuzzy->last.chosen);
    if (!out)
        return;
    odd_json_bool_member(out, "mistake", fuzzy->last.mistake);
    odd_json_open_member(out, "candidates", '[');
    for (int question = 0; question < ODD_N_QUESTIONS; question++)
        for (guint i = 0; i < council->candidates[question].count; i++)
            write_candidate(out, council, question, &council->candidates[question].list[i]);
    odd_json_close(out, ']');
    odd_trace_close(out);
}

/* The commander */

static void set_goal(Fuzzy *fuzzy, const OddBattle *battle, const OddLaneSkill *skill)
{
    Council council = {fuzzy, battle, fuzzy->commander.controller.side, skill};
    council.n_offers = odd_shop_offers(battle, council.side, council.offers);
    if (council.n_offers == 0)
        return;
    OddFuzzyDecision *decision = &fuzzy->last;
    *decision = (OddFuzzyDecision){true, battle->tick};
    decision->mistake = odd_random_chance(&fuzzy->commander.random, skill->mistakes);
    decision->chosen = decision->mistake ? odd_commander_pick_any(&fuzzy->commander, battle)
                                         : deliberate(&council);
    fuzzy->commander.goal = decision->chosen;
    write_trace(&council);
}

/* It changes with what is worth breaking off saving for: the enemy changes a unit, or a building of
 * the side's own falls. */
static guint64 news_of(const OddBattle *battle, OddSide side)
{
    guint64 news = 0;
    for (guint lane = 0; lane < battle->field->n_lanes; lane++) {
        const OddForce *forces = battle->fronts[lane].forces;
        news = ODD_HASH(news, forces[odd_side_other(side)].unit);
        for (guint i = 0; i < battle->field->courses[lane].halves[side].n_posts; i++)
            news = ODD_HASH(news, forces[side].posts[i].health == 0);
    }
    return news;
}

static void decide(OddController *controller, const OddObservation *observation, OddIntent *intent)
{
    Fuzzy *fuzzy = (Fuzzy *)controller;
    const OddBattle *battle = odd_observed_battle(observation);
    if (battle->tick >= fuzzy->next_decision) {
        const OddLaneSkill *skill = odd_commander_skill(&fuzzy->commander, battle);
        guint64 news = news_of(battle, controller->side);
        if (fuzzy->commander.goal.kind == ODD_BUY_NOTHING || news != fuzzy->news)
            set_goal(fuzzy, battle, skill);
        fuzzy->news = news;
        fuzzy->next_decision = battle->tick + odd_battlefield_ticks(battle->field, skill->interval);
    }
    intent->command.buy = odd_commander_pursue(&fuzzy->commander, battle);
}

static const OddMember inference_members[] = {
    ODD_ROW(OddInference, values),
    ODD_GRID(OddInference, degrees, .max = 1),
    ODD_ROW(OddInference, strengths, .max = 1),
    ODD_ONE(OddInference, output),
    {0},
};
static const OddStateType inference_state = {inference_members, .is_flat = true};

static const OddMember decision_members[] = {
    ODD_ONE(OddFuzzyDecision, is_made),
    ODD_ONE(OddFuzzyDecision, tick),
    ODD_ONE(OddFuzzyDecision, chosen, .record = &odd_purchase_state),
    ODD_ONE(OddFuzzyDecision, mistake),
    ODD_ROW(OddFuzzyDecision, asked),
    ODD_ROW(OddFuzzyDecision, answers, .record = &inference_state),
    {0},
};
static const OddStateType decision_state = {decision_members, .is_flat = true};

static const OddMember members[] = {
    ODD_ONE(Fuzzy, commander, .record = &odd_commander_state),
    ODD_ONE(Fuzzy, next_decision),
    ODD_ONE(Fuzzy, news),
    ODD_ONE(Fuzzy, last, .record = &decision_state),
    {0},
};
static const OddStateType memory = {members};
static const OddControllerType type = {decide, .memory = &memory};

OddController *odd_fuzzy_commander_new(const OddAgent *agent, const OddSetup *setup, OddSide side)
{
    return odd_commander_new(sizeof(Fuzzy), &type, agent, setup, side);
}

const OddFuzzyDecision *odd_fuzzy_last_decision(const OddController *controller)
{
    const Fuzzy *fuzzy = (const Fuzzy *)controller;
    return controller && controller->type == &type && fuzzy->last.is_made ? &fuzzy->last : NULL;
}
