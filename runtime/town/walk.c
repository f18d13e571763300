#include "runtime/town/walk.h"

#include "runtime/core/intent.h"
#include "shared/town/detour.h"

/* A leg ends this near its end; or from farther, if the way on is clear, since somebody may be
 * standing on the node. */
#define ARRIVED 0.15
#define NEARLY_ARRIVED 1.2

#define MOST_LEGS_CUT 4
#define FARTHEST_WAY_OUT 32
#define WAY_OUT_DEGREES 15
#define FARTHEST_DETOUR 45.0
#define WRIGGLE 0.1
/* A straightened way keeps this far from the ends of a seam. */
#define SEAM_MARGIN 1.0

#define PROGRESS 0.05
#define PATIENCE (3 * ODD_TICKS_PER_SECOND / 2)

OddRouteSearch *odd_navigator_search(OddNavigator *navigator)
{
    if (!navigator->search) {
        navigator->search = odd_route_search_new(navigator->world->router);
        navigator->steps = g_array_new(FALSE, FALSE, sizeof(OddRouteStep));
    }
    return navigator->search;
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

static bool is_walkable(const void *ground, OddVec a, OddVec b)
{
    return odd_ground_contains(ground, b) && odd_ground_is_clear(ground, a, b);
}

/* From where somebody is wedged between two solids, every line touches one of them. */
static OddVec wriggle_free(const OddGround *ground, OddVec at)
{
    OddVec loose = at;
    for (int azimuth = 0; azimuth < 360 && !is_walkable(ground, loose, loose);
         azimuth += WAY_OUT_DEGREES)
        loose = odd_vec_step(at, odd_direction(azimuth), WRIGGLE);
    return loose;
}

/* Out of a garden or a yard. Appends the corners to `via`, and returns the node, or -1. */
static int find_winding_way(const OddGround *ground, OddVec at, GArray *via)
{
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(OddVec));
    g_autoptr(GArray) goals = g_array_new(FALSE, FALSE, sizeof(OddVec));
    at = wriggle_free(ground, at);
    g_array_append_val(starts, at);
    g_array_append_vals(goals, ground->graph->places, ground->graph->n_nodes);
    OddDetourGround round = {ground->obstacles->grid, NULL, is_walkable, ground};
    g_autoptr(GArray) way =
        odd_find_detour(&round, odd_bounds_around(at, at, FARTHEST_DETOUR), starts, goals);
    if (!way)
        return -1;
    for (guint i = way->len - 1; i > 0; i--)
        g_array_append_val(via, g_array_index(way, OddVec, i));
    return odd_path_graph_nearest(ground->graph, ground->obstacles, g_array_index(way, OddVec, 0));
}

/* The node by which a place joins the path-graph. `via` gets the points on the way there, of which
 * a doorway, or a nook that sees no node, has others than the place itself. */
static OddWaypoint find_way_in(const OddWorld *world, OddPlace place, GArray *via)
{
    const OddGround *ground = &world->grounds[place.quarter];
    place.at = odd_doorway_step_out(ground->obstacles, place.at);
    OddVec first = place.at;
    int node = odd_path_graph_nearest(ground->graph, ground->obstacles, place.at);
    for (int reach = 1; node < 0 && reach <= FARTHEST_WAY_OUT; reach *= 2) {
        for (int azimuth = 0; node < 0 && azimuth < 360; azimuth += WAY_OUT_DEGREES) {
            OddVec point = odd_vec_step(place.at, odd_direction(azimuth), reach);
            if (is_walkable(ground, place.at, point))
                node = odd_path_graph_nearest(ground->graph, ground->obstacles, point);
            if (node >= 0)
                first = point;
        }
    }
    g_array_append_val(via, first);
    /* Matches on towns of version 1 were recorded without this. */
    if (node < 0 && world->version > 1)
        node = find_winding_way(ground, place.at, via);
    return node < 0 ? odd_world_nearest_node(world, place) : (OddWaypoint){place.quarter, node};
}

/* Whether a route keeps to one quarter, and to its inner doors. */
static bool is_local(const OddWorld *world, const GArray *steps)
{
    ODD_EACH (const OddRouteStep, step, steps) {
        if (step->gate >= 0 && !odd_is_inner_door(world->grounds[step->quarter].obstacles,
                                                  world->atlas, step->quarter, (guint)step->gate))
            return false;
    }
    return true;
}

static void find_route(OddNavigator *navigator, OddWaypoint from, OddWaypoint to, bool local)
{
    OddRouteSearch *search = odd_navigator_search(navigator);
    if (!local || navigator->world->grounds[from.quarter].has_inner_door) {
        odd_route_find(search, from, to, navigator->steps);
        if (!local || is_local(navigator->world, navigator->steps))
            return;
    }
    odd_route_find_within(search, to.quarter, from.node, to.node, navigator->steps);
}

bool odd_walk_plan(OddWalk *walk, OddNavigator *navigator, const OddBody *body, OddPlace goal,
                   bool local)
{
    if (!walk->legs)
        walk->legs = g_array_new(FALSE, FALSE, sizeof(OddLeg));
    g_array_set_size(walk->legs, 0);
    begin_leg(walk, 0);
    walk->crossings = body->crossings;
    if (local && goal.quarter != body->place.quarter)
        return false;

    const OddWorld *world = navigator->world;
    g_autoptr(GArray) way_out = g_array_new(FALSE, FALSE, sizeof(OddVec));
    g_autoptr(GArray) way_in = g_array_new(FALSE, FALSE, sizeof(OddVec));
    OddWaypoint from = find_way_in(world, body->place, way_out);
    OddWaypoint to = find_way_in(world, goal, way_in);
    find_route(navigator, from, to, local);
    if (navigator->steps->len == 0)
        return false;

    ODD_EACH (const OddVec, at, way_out)
        add_leg(walk, (OddPlace){body->place.quarter, *at}, -1);
    ODD_EACH (const OddRouteStep, step, navigator->steps) {
        const OddGround *ground = &world->grounds[step->quarter];
        add_leg(walk, (OddPlace){step->quarter, ground->graph->places[step->node]}, -1);
        if (step->gate >= 0)
            add_leg(walk, (OddPlace){step->quarter, ground->gates[step->gate].middle}, step->gate);
    }
    for (guint i = way_in->len; i-- > 0;)
        add_leg(walk, (OddPlace){goal.quarter, g_array_index(way_in, OddVec, i)}, -1);
    add_leg(walk, goal, -1);
    return true;
}

static bool crosses_cut(const OddWorld *world, const OddLeg *leg)
{
    return leg->gate >= 0 && odd_seams_has_gate(world->seams, leg->to.quarter, (guint)leg->gate);
}

/* A seam may be as wide as a square. This moves the end of a leg that crosses one from its middle
 * toward the straight line to the farthest of the next legs' ends that can be reached so. */
static bool straighten_crossing(OddWalk *walk, guint index, const OddWorld *world, OddVec from)
{
    OddLeg *legs = (void *)walk->legs->data;
    const OddGround *here = &world->grounds[legs[index].to.quarter];
    const OddGateFrame *gate = &here->gates[legs[index].gate];
    const OddPassage *passage =
        odd_world_passage(world, legs[index].to.quarter, (guint)legs[index].gate);
    OddVec near = odd_gate_frame_local(gate, from);
    double room = MAX(gate->half_width - SEAM_MARGIN, 0);
    guint last = index + 1;
    while (last < index + MOST_LEGS_CUT && last + 1 < walk->legs->len && legs[last].gate < 0)
        last++;
    for (; last > index; last--) {
        OddVec goal = legs[last].to.at;
        OddVec far = odd_gate_frame_local(gate, odd_vec_sub(goal, passage->transform.origin));
        if (far.y < SEAM_MARGIN)
            continue;
        double aside = near.x + (far.x - near.x) * near.y / (near.y - far.y);
        OddVec at =
            odd_vec_step(gate->middle, odd_vec_right(gate->outward), CLAMP(aside, -room, room));
        if (odd_ground_is_clear(here, from, at) &&
            odd_ground_is_clear(&world->grounds[passage->quarter],
                                odd_transform_point(&passage->transform, at), goal)) {
            legs[index].to.at = at;
            g_array_remove_range(walk->legs, index + 1, last - index - 1);
            return true;
        }
    }
    return false;
}

void odd_walk_cut_corners(OddWalk *walk, const OddWorld *world, const OddBody *body)
{
    if (!walk->legs || walk->crossings != body->crossings)
        return;
    const OddGround *ground = &world->grounds[body->place.quarter];
    const OddLeg *legs = (const void *)walk->legs->data;
    guint last = walk->next + MOST_LEGS_CUT;
    for (guint i = walk->next + 1; i <= last && i < walk->legs->len && legs[i - 1].gate < 0; i++) {
        if (!(crosses_cut(world, &legs[i]) &&
              straighten_crossing(walk, i, world, body->place.at)) &&
            !odd_ground_is_clear(ground, body->place.at, legs[i].to.at))
            continue;
        begin_leg(walk, i);
        /* In crooked streets a route may begin with many short legs that lead backward. A chase,
         * which is planned again and again, would never get past them. */
        if (world->version > 1)
            last = i + MOST_LEGS_CUT;
    }
}

static bool has_reached(const OddWalk *walk, const OddGround *ground, OddVec at, double distance)
{
    const OddLeg *leg = &g_array_index(walk->legs, OddLeg, walk->next);
    if (leg->gate >= 0 || distance > NEARLY_ARRIVED)
        return false;
    return distance < ARRIVED ||
           (walk->next + 1 < walk->legs->len && odd_ground_is_clear(ground, at, leg[1].to.at));
}

/* Whether a body that has just left a quarter did so as the leg meant it to. */
static bool has_crossed(const OddWorld *world, const OddLeg *leg, const OddBody *body)
{
    return crosses_cut(world, leg) ? body->exit_gate < 0
                                   : leg->gate >= 0 && leg->gate == body->exit_gate;
}

OddWalkState odd_walk_steer(OddWalk *walk, const OddWorld *world, const OddBody *body, int ticks,
                            OddVec *heading)
{
    for (; walk->legs && walk->next < walk->legs->len; begin_leg(walk, walk->next + 1)) {
        const OddLeg *leg = &g_array_index(walk->legs, OddLeg, walk->next);
        if (walk->crossings != body->crossings) {
            if (++walk->crossings != body->crossings || !has_crossed(world, leg, body))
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
        } else {
            walk->stalled += ticks;
        }
        if (walk->stalled > PATIENCE)
            return ODD_WALK_HELD_UP;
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
