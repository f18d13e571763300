#include "runtime/town/walk.h"

#include "runtime/match/command.h"

/* A leg ends this near its end; or from farther, if the way on is clear, since somebody may be
 * standing on the node. */
#define ARRIVED 0.15
#define NEARLY_ARRIVED 1.2

#define PROGRESS 0.05
#define PATIENCE (2 * ODD_TICKS_PER_SECOND)

void odd_navigator_init(OddNavigator *navigator, const OddWorld *world)
{
    navigator->world = world;
    navigator->search = odd_route_search_new(world->router);
    navigator->steps = g_array_new(FALSE, FALSE, sizeof(OddRouteStep));
}

void odd_navigator_clear(OddNavigator *navigator)
{
    g_clear_pointer(&navigator->search, odd_route_search_free);
    g_clear_pointer(&navigator->steps, g_array_unref);
}

static void add_leg(OddWalk *walk, OddPlace to, int gate)
{
    OddLeg leg = {to, gate};
    g_array_append_val(walk->legs, leg);
}

static void begin_leg(OddWalk *walk, guint index)
{
    walk->next = index;
    walk->nearest = INFINITY;
    walk->stalled = 0;
}

bool odd_walk_plan(OddWalk *walk, OddNavigator *navigator, const OddBody *body, OddPlace goal)
{
    if (!walk->legs)
        walk->legs = g_array_new(FALSE, FALSE, sizeof(OddLeg));
    g_array_set_size(walk->legs, 0);
    begin_leg(walk, 0);
    walk->crossings = body->crossings;

    const OddWorld *world = navigator->world;
    OddWaypoint from = odd_world_nearest_node(world, body->place);
    OddWaypoint to = odd_world_nearest_node(world, goal);
    if (!body->confined)
        odd_route_find(navigator->search, from, to, navigator->steps);
    else if (from.quarter == to.quarter)
        odd_route_find_within(navigator->search, from.quarter, from.node, to.node,
                              navigator->steps);
    else
        return false;
    if (navigator->steps->len == 0)
        return false;

    ODD_EACH (const OddRouteStep, step, navigator->steps) {
        const OddGround *ground = &world->grounds[step->quarter];
        add_leg(walk, (OddPlace){step->quarter, ground->graph->places[step->node]}, -1);
        if (step->gate >= 0)
            add_leg(walk, (OddPlace){step->quarter, ground->gates[step->gate].middle}, step->gate);
    }
    add_leg(walk, goal, -1);
    return true;
}

static bool has_reached(const OddWalk *walk, const OddGround *ground, OddVec at, double distance)
{
    const OddLeg *leg = &g_array_index(walk->legs, OddLeg, walk->next);
    if (leg->gate >= 0 || distance > NEARLY_ARRIVED)
        return false;
    return distance < ARRIVED ||
           (walk->next + 1 < walk->legs->len && odd_ground_is_clear(ground, at, leg[1].to.at));
}

OddWalkState odd_walk_steer(OddWalk *walk, const OddWorld *world, const OddBody *body,
                            OddVec *heading)
{
    for (; walk->legs && walk->next < walk->legs->len; begin_leg(walk, walk->next + 1)) {
        const OddLeg *leg = &g_array_index(walk->legs, OddLeg, walk->next);
        if (walk->crossings != body->crossings) {
            if (++walk->crossings != body->crossings || leg->gate != (int)body->exit_gate)
                return ODD_WALK_LOST;
            continue;
        }
        if (leg->to.quarter != body->place.quarter)
            return ODD_WALK_LOST;

        const OddGround *ground = &world->grounds[body->place.quarter];
        OddVec offset = odd_vec_sub(leg->to.at, body->place.at);
        double distance = odd_vec_length(offset);
        if (has_reached(walk, ground, body->place.at, distance))
            continue;

        if (distance < walk->nearest - PROGRESS) {
            walk->nearest = distance;
            walk->stalled = 0;
        } else if (++walk->stalled > PATIENCE) {
            return ODD_WALK_LOST;
        }
        *heading = leg->gate >= 0 && distance < ODD_BODY_RADIUS
                       ? ground->gates[leg->gate].outward
                       : odd_vec_scale(offset, 1 / distance);
        return ODD_WALK_GOING;
    }
    return ODD_WALK_OVER;
}

void odd_walk_clear(OddWalk *walk)
{
    g_clear_pointer(&walk->legs, g_array_unref);
}
