/* The strategists that the planner is measured against. A flag's score is minus its distance. */
#include "runtime/ai/town/strategist.h"

typedef struct {
    OddStrategist strategist;
    OddRandom random;
    OddTick next_choice;
    OddNavigator navigator;
} Baseline;

static const OddMember members[] = {
    ODD_ONE(Baseline, strategist, .record = &odd_strategist_state),
    ODD_ONE(Baseline, random, .record = &odd_random_state),
    ODD_ONE(Baseline, next_choice),
    ODD_OUTSIDE(Baseline, navigator),
    {0},
};

/* A plan of one capture for each flag that the side's team does not own. */
static GArray *list_captures(Baseline *baseline, const OddTownMatch *match, OddSide side)
{
    const OddWorld *world = match->world;
    g_autofree double *lengths = g_new(double, world->n_quarters);
    odd_route_measure(odd_navigator_search(&baseline->navigator),
                      odd_world_nearest_node(world, match->people[side].body.place),
                      world->flag_nodes, world->n_quarters, lengths);

    GArray *plans = g_array_new(FALSE, FALSE, sizeof(OddPlan));
    for (guint i = 0; i < world->n_quarters; i++) {
        double seconds = lengths[i] / match->rules->run_speed + match->rules->capture_time;
        OddPlan plan = {match->tick, 1, {{ODD_ORDER_CAPTURE, i, seconds}}, -lengths[i]};
        if (!odd_town_match_holds(match, side, i))
            g_array_append_val(plans, plan);
    }
    return plans;
}

/* It chooses when it has no goal, and unless it is `random` again after each capture on the way. */
static void decide(OddController *controller, const OddObservation *observation, OddIntent *intent)
{
    Baseline *baseline = (Baseline *)controller;
    const OddTownMatch *match = observation->state;
    OddSide side = controller->side;
    bool is_random = controller->setup->seats[side].player.kind == ODD_PLAYER_RANDOM;
    const OddPerson *leader = &match->people[side];
    const OddHolding *here = &match->holdings[leader->body.place.quarter];
    bool just_captured = here->owner == side && here->since == match->tick;
    if (!leader->alive || match->tick < baseline->next_choice ||
        (odd_person_has_plan(leader) && (is_random || !just_captured)))
        return;
    baseline->next_choice = match->tick + ODD_TICKS_PER_SECOND / 4;

    g_autoptr(GArray) plans = list_captures(baseline, match, side);
    if (plans->len == 0)
        return;
    const OddPlan *candidates = (const void *)plans->data;
    const OddPlan *chosen = candidates;
    if (is_random)
        chosen += odd_random_below(&baseline->random, plans->len);
    else
        for (guint i = 1; i < plans->len; i++)
            chosen = candidates[i].score > chosen->score ? &candidates[i] : chosen;

    OddPlan *plan = &baseline->strategist.plan;
    *plan = *chosen;
    plan->states = plans->len;
    odd_plan_order(plan, intent);
    odd_plan_trace(controller, match, "idle", plan, candidates, plans->len);
}

static void clear(OddController *controller)
{
    odd_navigator_clear(&((Baseline *)controller)->navigator);
}

OddController *odd_baseline_new(const OddWorld *world, const OddSetup *setup, OddSide side)
{
    static const OddStateType memory = {members};
    static const OddControllerType type = {decide, .memory = &memory, .clear = clear};
    Baseline *baseline = odd_controller_new(sizeof(Baseline), &type, setup, side);
    baseline->random = odd_random_stream(setup->seed, "baseline", side);
    baseline->navigator.world = world;
    return &baseline->strategist.controller;
}
