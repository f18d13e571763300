/* The strategist that plans: when it asks for a plan, and how the answer becomes tasks. */
#include "runtime/match/thinker.h"
#include "runtime/town/planner/search.h"
#include "runtime/town/strategist.h"

/* All that the thinker's thread touches. */
typedef struct {
    OddLeaderOutlook outlook;
    OddOperation current;
    OddPlannerLimits limits;
    OddPlannerForecast *forecast;
    OddDecision decision;
} Question;

/* What a plan rests on. When any of it changes, the plan is overtaken. */
typedef struct {
    int captures, deaths;
    int health;
    guint rival_quarter;
} Premises;

typedef struct {
    OddStrategist strategist;
    const OddTownLevel *level;
    OddThinker *thinker;
    Question question;
    const char *reason; /* for the question, as the trace gives it */
    OddTick asked;
    Premises premises;      /* when it was asked */
    OddOperation dropped;   /* the last that was given up half done */
    OddTick resolute_until; /* the timer does not count before it */
} Planner;

static void answer(void *data)
{
    Question *question = data;
    odd_planner_forecast_make(question->forecast, &question->outlook);
    odd_plan_search(question->forecast, &question->limits, &question->decision);
}

static Premises premises_of(const OddTownMatch *match, OddSide side)
{
    const OddTownScore *scores = match->scores;
    return (Premises){
        .captures = scores[ODD_BLUE].captures + scores[ODD_YELLOW].captures,
        .deaths = scores[ODD_BLUE].deaths + scores[ODD_YELLOW].deaths,
        .health = match->people[side].health,
        .rival_quarter = match->people[odd_side_other(side)].body.place.quarter,
    };
}

static bool is_done(const OddTownMatch *match, OddSide side, const OddOperation *operation)
{
    switch (operation->kind) {
    case ODD_OPERATION_CAPTURE:
        return match->holdings[operation->index].owner == side;
    case ODD_OPERATION_TAKE:
        return !match->boxes[operation->index].present;
    default:
        return !match->people[odd_side_other(side)].alive;
    }
}

/* The plan's first operation, while it is still to be done. */
static const OddOperation *in_hand(const Planner *planner, const OddTownMatch *match)
{
    const OddPlan *plan = &planner->strategist.plan;
    OddSide side = planner->strategist.side;
    bool going = plan->n_operations > 0 && odd_person_has_plan(&match->people[side]) &&
                 !is_done(match, side, plan->operations);
    return going ? plan->operations : NULL;
}

static const char *reason_to_plan(const Planner *planner, const OddTownMatch *match)
{
    OddSide side = planner->strategist.side;
    if (!odd_person_has_plan(&match->people[side]))
        return "idle";

    Premises now = premises_of(match, side);
    const Premises *then = &planner->premises;
    if (!in_hand(planner, match) || now.captures != then->captures || now.deaths != then->deaths ||
        now.health != then->health || now.rival_quarter != then->rival_quarter)
        return "overtaken";
    if (match->tick < planner->resolute_until)
        return NULL;
    return match->tick - planner->asked >= odd_ticks(planner->level->interval) ? "timer" : NULL;
}

static void ask(Planner *planner, const OddTownMatch *match, const char *reason)
{
    OddSide side = planner->strategist.side;
    Question *question = &planner->question;
    const OddOperation *current = in_hand(planner, match);
    odd_leader_outlook_take(&question->outlook, match, side);
    if (current)
        question->current = *current;
    question->limits = (OddPlannerLimits){planner->level->depth, planner->level->budget,
                                          current ? &question->current : NULL};
    planner->reason = reason;
    planner->asked = match->tick;
    planner->premises = premises_of(match, side);
    odd_thinker_ask(planner->thinker, question,
                    match->tick + odd_ticks(match->rules->planner.latency));
}

static bool is_same(const OddOperation *a, const OddOperation *b)
{
    return a->kind == b->kind && a->index == b->index;
}

/* Each of two goals may look the better from the way to the other. So a leader that turns back to
 * the goal that it last gave up keeps to it, unless the plan is overtaken. */
static void note_turn(Planner *planner, const OddTownMatch *match, const OddPlan *plan)
{
    const OddOperation *current = in_hand(planner, match);
    if (match->world->version == 1 || !current || plan->n_operations == 0 ||
        is_same(current, plan->operations))
        return;
    bool turns_back = planner->dropped.seconds > 0 && is_same(&planner->dropped, plan->operations);
    planner->resolute_until =
        turns_back ? match->tick + odd_ticks(2 * plan->operations->seconds) : 0;
    planner->dropped = *current;
}

/* The later operations are queued too, so that the leader goes on while its next plan is made. */
static void adopt(Planner *planner, OddTownMatch *match, const OddDecision *decision)
{
    OddSide side = planner->strategist.side;
    OddPerson *leader = &match->people[side];
    const OddPlan *plan = &decision->chosen;
    note_turn(planner, match, plan);
    planner->strategist.plan = *plan;
    odd_person_drop_plan(leader);
    for (guint i = 0; i < plan->n_operations; i++)
        odd_person_queue_task(leader, odd_operation_task(match, side, &plan->operations[i]));
    odd_plan_trace(match, side, planner->reason, plan, decision->candidates,
                   decision->n_candidates);
}

static void think(OddStrategist *strategist, OddTownMatch *match)
{
    Planner *planner = (Planner *)strategist;
    const OddPerson *leader = &match->people[strategist->side];
    const Question *answered = odd_thinker_take(planner->thinker, match->tick);
    if (!leader->alive)
        return;
    if (answered && leader->since <= planner->asked)
        adopt(planner, match, &answered->decision);

    const char *reason =
        odd_thinker_is_busy(planner->thinker) ? NULL : reason_to_plan(planner, match);
    if (reason)
        ask(planner, match, reason);
}

static void free_planner(OddStrategist *strategist)
{
    Planner *planner = (Planner *)strategist;
    odd_thinker_free(planner->thinker);
    odd_planner_forecast_free(planner->question.forecast);
    g_free(planner);
}

OddStrategist *odd_planner_new(const OddTownMatch *match, OddSide side)
{
    Planner *planner = g_new0(Planner, 1);
    planner->strategist = (OddStrategist){.side = side, .think = think, .free = free_planner};
    planner->level = &match->rules->levels[match->setup.players[side].level];
    planner->thinker = odd_thinker_new(answer);
    planner->question.forecast = odd_planner_forecast_new(match->world);
    return &planner->strategist;
}
