/* The strategists that the planner is measured against. A flag's score is minus its distance. */
#include "runtime/town/strategist.h"

typedef struct {
    OddStrategist strategist;
    OddRandom random;
    OddTick next_choice;
    OddWaypoint *flags; /* the node of each quarter's flag */
} Baseline;

/* A plan of one capture for each flag that the side does not own. */
static GArray *list_captures(const Baseline *baseline, OddTownMatch *match)
{
    const OddWorld *world = match->world;
    OddSide side = baseline->strategist.side;
    g_autofree double *lengths = g_new(double, world->n_quarters);
    odd_route_measure(match->navigator.search,
                      odd_world_nearest_node(world, match->people[side].body.place),
                      baseline->flags, world->n_quarters, lengths);

    GArray *plans = g_array_new(FALSE, FALSE, sizeof(OddPlan));
    for (guint i = 0; i < world->n_quarters; i++) {
        double seconds = lengths[i] / match->rules->run_speed + match->rules->capture_time;
        OddPlan plan = {match->tick, 1, {{ODD_OPERATION_CAPTURE, i, seconds}}, -lengths[i]};
        if (match->holdings[i].owner != side)
            g_array_append_val(plans, plan);
    }
    return plans;
}

/* It chooses when it has no goal, and again after each capture on the way. */
static bool needs_goal(const Baseline *baseline, const OddTownMatch *match)
{
    OddSide side = baseline->strategist.side;
    const OddPerson *leader = &match->people[side];
    const OddHolding *here = &match->holdings[leader->body.place.quarter];
    bool just_captured = here->owner == side && here->since == match->tick;
    return leader->alive && match->tick >= baseline->next_choice &&
           (!odd_person_has_plan(leader) ||
            (just_captured && match->setup.players[side].kind != ODD_TOWN_RANDOM));
}

static void think(OddStrategist *strategist, OddTownMatch *match)
{
    Baseline *baseline = (Baseline *)strategist;
    if (!needs_goal(baseline, match))
        return;
    baseline->next_choice = match->tick + ODD_TICKS_PER_SECOND / 4;

    OddSide side = strategist->side;
    g_autoptr(GArray) plans = list_captures(baseline, match);
    const OddPlan *candidates = (const void *)plans->data;
    const OddPlan *chosen = candidates;
    if (match->setup.players[side].kind == ODD_TOWN_RANDOM)
        chosen += odd_random_below(&baseline->random, plans->len);
    else
        for (guint i = 1; i < plans->len; i++)
            chosen = candidates[i].score > chosen->score ? &candidates[i] : chosen;

    strategist->plan = *chosen;
    strategist->plan.states = plans->len;
    odd_person_drop_plan(&match->people[side]);
    odd_person_queue_task(&match->people[side],
                          odd_operation_task(match, side, chosen->operations));
    odd_plan_trace(match, side, "idle", &strategist->plan, candidates, plans->len);
}

static void baseline_free(OddStrategist *strategist)
{
    g_free(((Baseline *)strategist)->flags);
    g_free(strategist);
}

OddStrategist *odd_baseline_new(const OddTownMatch *match, OddSide side)
{
    const OddWorld *world = match->world;
    Baseline *baseline = g_new(Baseline, 1);
    *baseline = (Baseline){
        .strategist = {side, .think = think, .free = baseline_free},
        .random = odd_random_stream(match->setup.seed, "baseline", side),
        .flags = g_new(OddWaypoint, world->n_quarters),
    };
    for (guint i = 0; i < world->n_quarters; i++)
        baseline->flags[i] = odd_world_nearest_node(world, (OddPlace){i, world->grounds[i].flag});
    return &baseline->strategist;
}
