/* The strategist that plans: when it asks for a plan, and how the answer becomes orders. */
#include "runtime/ai/thinker.h"
#include "runtime/ai/town/search.h"
#include "runtime/ai/town/strategist.h"
#include "runtime/town/orders.h"

/* A plan that it turns back to is kept to for no longer. */
#define LONGEST_RESOLVE 1e6

typedef enum {
    REASON_NONE,
    REASON_IDLE,
    REASON_OVERTAKEN,
    REASON_TIMER,
} Reason;

/* What the thinker reads. It is large, and a copy of the match that never plans does without it. */
typedef struct {
    OddLeaderOutlook outlook;
    OddOperation current;
    OddPlannerLimits limits;
    OddPlannerForecast *forecast;
} Question;

/* What a plan rests on. When any of it changes, the plan is overtaken. */
typedef struct {
    int captures, deaths;
    int health;
    guint rival_quarters[ODD_MAX_SEATS];
} Premises;

typedef struct {
    OddStrategist strategist;
    Reason reason; /* for the question that is out, if one is */
    OddTick asked;
    Premises premises;      /* when it was asked */
    OddDecision answer;     /* which the thinker writes */
    OddOperation dropped;   /* the last that was given up half done */
    OddTick resolute_until; /* the timer does not count before it */

    const OddTownLevel *level;
    const OddPlannerWeights *weights;
    OddThinker thinker;
    Question *question;
} Planner;

static const OddStateType premises_state = {
    ODD_MEMBERS(ODD_ONE(Premises, captures), ODD_ONE(Premises, deaths), ODD_ONE(Premises, health),
                ODD_ROW(Premises, rival_quarters)),
    .is_flat = true};

static const OddStateType decision_state = {
    ODD_MEMBERS(ODD_FILLED(OddDecision, candidates, n_candidates, .record = &odd_plan_state),
                ODD_ONE(OddDecision, chosen, .record = &odd_plan_state))};

static const OddMember members[] = {
    ODD_ONE(Planner, strategist, .record = &odd_strategist_state),
    ODD_ONE(Planner, reason, .max = REASON_TIMER),
    ODD_ONE(Planner, asked, .max = ODD_MOST_TICKS),
    ODD_ONE(Planner, premises, .record = &premises_state),
    ODD_ONE(Planner, answer, .record = &decision_state),
    ODD_ONE(Planner, dropped, .record = &odd_operation_state),
    ODD_ONE(Planner, resolute_until),
    ODD_OUTSIDE(Planner, level),
    ODD_OUTSIDE(Planner, weights),
    ODD_OUTSIDE(Planner, thinker),
    ODD_OUTSIDE(Planner, question),
    {0},
};

static OddSide side_of(const Planner *planner)
{
    return planner->strategist.controller.side;
}

static void *think(void *data)
{
    Planner *planner = data;
    Question *question = planner->question;
    odd_planner_forecast_make(question->forecast, &question->outlook);
    odd_plan_search(question->forecast, &question->limits, &planner->answer);
    return NULL;
}

static Premises premises_of(const OddTownMatch *match, OddSide side)
{
    Premises premises = {.health = match->people[side].health};
    for (guint each = 0; each < match->n_seats; each++) {
        premises.captures += match->scores[each].captures;
        premises.deaths += match->scores[each].deaths;
        if (odd_town_match_are_enemies(match, side, each))
            premises.rival_quarters[each] = match->people[each].body.place.quarter;
    }
    return premises;
}

/* The plan's first operation, while it is still to be done. */
static const OddOperation *in_hand(const Planner *planner, const OddTownMatch *match,
                                   bool has_orders)
{
    const OddPlan *plan = &planner->strategist.plan;
    const OddOperation *first = plan->operations;
    bool going =
        plan->n_operations > 0 && has_orders &&
        odd_order_is_legal(match, side_of(planner), &(OddOrder){first->kind, first->index});
    return going ? first : NULL;
}

static Reason reason_to_plan(const Planner *planner, const OddTownMatch *match, bool has_orders)
{
    if (!has_orders)
        return REASON_IDLE;
    Premises now = premises_of(match, side_of(planner));
    if (!in_hand(planner, match, has_orders) || memcmp(&now, &planner->premises, sizeof now) != 0)
        return REASON_OVERTAKEN;
    if (match->tick < planner->resolute_until)
        return REASON_NONE;
    return match->tick - planner->asked >= odd_ticks(planner->level->interval) ? REASON_TIMER
                                                                               : REASON_NONE;
}

static void ask(Planner *planner, const OddTownMatch *match, const OddOperation *current)
{
    if (!planner->question) {
        planner->question = g_new0(Question, 1);
        planner->question->forecast = odd_planner_forecast_new(match->world);
    }
    Question *question = planner->question;
    odd_leader_outlook_take(&question->outlook, match, side_of(planner), planner->weights);
    if (current)
        question->current = *current;
    question->limits = (OddPlannerLimits){planner->level->depth, planner->level->budget,
                                          current ? &question->current : NULL};
    planner->asked = match->tick;
    planner->premises = premises_of(match, side_of(planner));
    odd_thinker_ask(&planner->thinker, think, planner, match->setup->is_real_time);
}

static bool is_same(const OddOperation *a, const OddOperation *b)
{
    return a->kind == b->kind && a->index == b->index;
}

/* Each of two goals may look the better from the way to the other. So a leader that turns back to
 * the goal that it last gave up keeps to it, unless the plan is overtaken. */
static void note_turn(Planner *planner, const OddTownMatch *match, const OddOperation *current)
{
    const OddPlan *plan = &planner->answer.chosen;
    if (match->world->version == 1 || !current || plan->n_operations == 0 ||
        is_same(current, plan->operations))
        return;
    bool turns_back = planner->dropped.seconds > 0 && is_same(&planner->dropped, plan->operations);
    double seconds = fmax(fmin(2 * plan->operations->seconds, LONGEST_RESOLVE), 0);
    planner->resolute_until = turns_back ? match->tick + odd_ticks(seconds) : 0;
    planner->dropped = *current;
}

/* The later operations are ordered too, so that the leader goes on while its next plan is made. */
static void adopt(Planner *planner, const OddTownMatch *match, Reason reason, OddIntent *intent)
{
    static const char *const reasons[] = {NULL, "idle", "overtaken", "timer"};
    const OddDecision *answer = &planner->answer;
    note_turn(planner, match,
              in_hand(planner, match, odd_person_has_plan(&match->people[side_of(planner)])));
    planner->strategist.plan = answer->chosen;
    odd_plan_order(&answer->chosen, intent);
    odd_plan_trace(&planner->strategist.controller, match, reasons[reason], &answer->chosen,
                   answer->candidates, answer->n_candidates);
}

static void decide(OddController *controller, const OddObservation *observation, OddIntent *intent)
{
    Planner *planner = (Planner *)controller;
    const OddTownMatch *match = observation->state;
    const OddPerson *leader = &match->people[controller->side];
    Reason answered = planner->reason;
    if (answered && match->tick < planner->asked + odd_ticks(match->rules->planner.latency))
        return;
    odd_thinker_wait(&planner->thinker);
    planner->reason = REASON_NONE;
    if (!leader->alive)
        return;

    bool adopts = answered && leader->since <= planner->asked;
    if (adopts)
        adopt(planner, match, answered, intent);
    /* The orders that it gives now have not reached the leader yet. */
    bool has_orders =
        adopts ? planner->strategist.plan.n_operations > 0 : odd_person_has_plan(leader);
    planner->reason = reason_to_plan(planner, match, has_orders);
    if (planner->reason)
        ask(planner, match, in_hand(planner, match, has_orders));
}

static void settle(OddController *controller)
{
    odd_thinker_wait(&((Planner *)controller)->thinker);
}

static void clear(OddController *controller)
{
    settle(controller);
    Question *question = ((Planner *)controller)->question;
    if (question)
        odd_planner_forecast_free(question->forecast);
    g_free(question);
}

OddController *odd_planner_new(const OddTownRules *rules, const OddSetup *setup, OddSide side)
{
    static const OddStateType memory = {members};
    static const OddControllerType type = {decide, .memory = &memory, .settle = settle,
                                           .clear = clear};
    const OddPlayer *player = &setup->seats[side].player;
    Planner *planner = odd_controller_new(sizeof(Planner), &type, setup, side);
    planner->level = &rules->levels[player->level];
    planner->weights = odd_town_rules_weights(rules, player->persona);
    return &planner->strategist.controller;
}
