#include "editor/document/town/doors.h"

#include "editor/document/town/editing.h"
#include "generator/quarter/mend.h"
#include "generator/quarter/refit.h"
#include "shared/town/check.h"
#include "shared/town/obstacles.h"
#include "shared/town/shape.h"

#define WALL_GAP 0.05  /* between a door and the wall behind it */
#define NODE_DEPTH 2.0 /* of a new node, before its gate */
#define NODE_REACH 8.0 /* the farthest that a node is from a door that it takes on */
#define GATE_ROOM 6.0  /* from a new door to any other gate */
#define ITEM_ROOM 3.0  /* and to any item */
#define WAY_WIDTH 4.0  /* of the ground that is cleared for a path to a door */

enum {
    DIRECTIONS = 12,    /* tried round a node, for a door that stands free */
    BRIDGE_WIDTH = 320, /* centimetres */
    FULL_TURN = 36000,  /* centidegrees */
};

/* A quarter, and what stops a walker there but for one gate, which is being placed. */
typedef struct {
    const OddQuarter *quarter;
    OddObstacles *obstacles;
} Ground;

static void ground_clear(Ground *ground)
{
    odd_obstacles_free(ground->obstacles);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ground, ground_clear)

static Ground ground_without(const OddQuarter *quarter, const OddGate *gate)
{
    Ground ground = {quarter, odd_obstacles_new(quarter)};
    int index = odd_quarter_find(quarter, ODD_LIST_GATES, gate->id);
    if (index >= 0)
        ground.obstacles->gates[index].is_door = false;
    return ground;
}

static OddNode *find_node(const OddQuarter *quarter, OddId id)
{
    return (OddNode *)odd_ref_find(odd_node_ref(id), quarter);
}

static bool is_inside(const OddQuarter *quarter, OddVec at)
{
    return odd_edit_require_inside(quarter, odd_point_cm(at), NULL);
}

static OddGate door_at(OddGate door, OddVec at, OddVec outward)
{
    door.at = odd_point_cm(at);
    door.azimuth = (OddCentidegrees)lround(100 * odd_azimuth(outward)) % FULL_TURN;
    return door;
}

static bool has_free_threshold(const Ground *ground, const OddGate *door)
{
    OddGateFrame frame = odd_gate_frame(ground->quarter, door);
    OddBox threshold = odd_gate_frame_threshold(&frame, ODD_GATE_THRESHOLD);
    OddBounds bounds = odd_box_bounds(&threshold);
    return is_inside(ground->quarter, bounds.min) && is_inside(ground->quarter, bounds.max) &&
           !odd_grid_overlaps(ground->obstacles->grid, &threshold);
}

/* Whether a node there could serve the gate. */
static bool leads_in(const Ground *ground, const OddGateFrame *frame, OddVec at)
{
    return odd_gate_frame_local(frame, at).y <= -ODD_WALKER_RADIUS &&
           is_inside(ground->quarter, at) &&
           !odd_obstacles_block(ground->obstacles, at, odd_gate_frame_way_end(frame, at), NULL);
}

/* Tries each side of a ring, and lowers `*reach` to the distance of the best. */
static void lean_on_ring(const Ground *ground, OddRing ring, OddGate *door, OddVec near,
                         double *reach)
{
    double half = odd_metres(door->width) / 2;
    for (guint i = 0; i < ring.count; i++) {
        OddVec a = ring.points[i], b = odd_ring_point(ring, i + 1);
        OddVec along = odd_vec_unit(odd_vec_sub(b, a)), inward = odd_vec_right(along);
        OddVec at =
            odd_segment_nearest(odd_vec_step(a, along, half), odd_vec_step(b, along, -half), near);
        if (odd_vec_distance(a, b) < 2 * half || odd_vec_distance(at, near) >= *reach)
            continue;
        OddGate leaning = door_at(*door, odd_vec_step(at, inward, -WALL_GAP), inward);
        if (has_free_threshold(ground, &leaning)) {
            *door = leaning;
            *reach = odd_vec_distance(at, near);
        }
    }
}

static bool lean(const Ground *ground, OddGate *door, OddVec near, double reach)
{
    double least = reach;
    ODD_EACH (const OddSolid, solid, ground->quarter->solids) {
        OddBox box = odd_footprint_box(&solid->footprint);
        if ((solid->kind != ODD_SOLID_BUILDING && solid->kind != ODD_SOLID_WALL) ||
            solid->height < door->height || odd_box_distance(&box, near) >= least)
            continue;
        g_autoptr(OddPolygon) plan = odd_footprint_polygon(&solid->footprint);
        for (guint i = 0; i < odd_polygon_count_rings(plan); i++)
            lean_on_ring(ground, odd_polygon_ring(plan, i), door, near, &least);
    }
    return least < reach;
}

/* Only what can stop a walker within some bounds, since a drag asks at every step. */
static OddQuarter *obstacles_within(const OddQuarter *quarter, OddBounds bounds)
{
    OddQuarter *part = odd_quarter_new(quarter->id, NULL, quarter->size);
    for (OddList list = ODD_LIST_GATES; list <= ODD_LIST_AREAS; list++)
        for (guint i = 0; i < quarter->lists[list]->len; i++)
            if (odd_bounds_meet(bounds, odd_object_bounds(quarter, list, i)))
                odd_quarter_append(part, list, odd_quarter_object(quarter, list, i));
    return part;
}

bool odd_door_lean(const OddQuarter *quarter, OddGate *door, OddVec near, double reach)
{
    double room = reach + odd_metres(door->width) + ODD_GATE_THRESHOLD;
    g_autoptr(OddQuarter) around = obstacles_within(quarter, odd_bounds_around(near, near, room));
    g_auto(Ground) ground = ground_without(around, door);
    return lean(&ground, door, near, reach);
}

static bool passes_close(const OddQuarter *quarter, const OddGateFrame *frame, OddVec from,
                         OddId to)
{
    const OddNode *node = find_node(quarter, to);
    OddBox opening = odd_gate_frame_threshold(frame, 0);
    return node &&
           odd_box_segment_distance(&opening, from, odd_point_metres(node->at)) < ODD_WALKER_RADIUS;
}

static bool bars_an_edge(const OddQuarter *quarter, const OddGateFrame *frame)
{
    ODD_EACH (const OddEdge, edge, quarter->edges) {
        const OddNode *a = find_node(quarter, edge->a);
        if (a && passes_close(quarter, frame, odd_point_metres(a->at), edge->b))
            return true;
    }
    return false;
}

static bool is_in_the_way(const OddQuarter *quarter, const OddGate *door)
{
    OddGateFrame frame = odd_gate_frame(quarter, door);
    ODD_EACH (const OddGate, other, quarter->gates) {
        OddVec middle = odd_gate_middle(quarter, other);
        if (other->id != door->id && (odd_vec_distance(middle, frame.middle) < GATE_ROOM ||
                                      passes_close(quarter, &frame, middle, other->node)))
            return true;
    }
    ODD_EACH (const OddItem, item, quarter->items)
        if (odd_vec_distance(odd_point_metres(item->at), frame.middle) < ITEM_ROOM)
            return true;
    return bars_an_edge(quarter, &frame);
}

static bool suits(const Ground *ground, const OddGate *door, OddVec node)
{
    OddGateFrame frame = odd_gate_frame(ground->quarter, door);
    return has_free_threshold(ground, door) && leads_in(ground, &frame, node) &&
           !is_in_the_way(ground->quarter, door);
}

static bool is_on_a_road(const OddQuarter *quarter, const OddGate *door)
{
    OddVec at = odd_point_metres(door->at);
    ODD_EACH (const OddStreet, street, quarter->streets)
        if (odd_vec_distance(odd_street_nearest(street, at), at) < odd_street_kerb(street))
            return true;
    return false;
}

/* Each of these two sets the door's place, whether it suits or not. */
static bool stand_by_wall(const Ground *ground, OddGate *door, OddVec node)
{
    return lean(ground, door, node, NODE_REACH) && suits(ground, door, node);
}

static bool stand_free(const Ground *ground, OddGate *door, OddVec node)
{
    for (int i = 0; i < 2 * DIRECTIONS; i++) {
        OddVec way = odd_direction(360.0 * i / DIRECTIONS);
        double depth = i < DIRECTIONS ? NODE_DEPTH : NODE_REACH;
        *door = door_at(*door, odd_vec_step(node, way, depth), way);
        if (!is_on_a_road(ground->quarter, door) && suits(ground, door, node))
            return true;
    }
    return false;
}

static int compare_distances(const void *a, const void *b, void *near)
{
    return ODD_COMPARE(
        odd_vec_distance(odd_point_metres(((const OddNode *)a)->at), *(OddVec *)near),
        odd_vec_distance(odd_point_metres(((const OddNode *)b)->at), *(OddVec *)near));
}

bool odd_door_find_place(const OddQuarter *quarter, OddGate *door, OddVec near)
{
    g_auto(Ground) ground = ground_without(quarter, door);
    g_autoptr(GArray) nodes = g_array_new(false, false, sizeof(OddNode));
    g_array_append_vals(nodes, quarter->nodes->data, quarter->nodes->len);
    g_array_sort_with_data(nodes, compare_distances, &near);
    for (int is_free = 0; is_free < 2; is_free++) {
        ODD_EACH (const OddNode, node, nodes) {
            OddGate place = *door;
            place.node = node->id;
            if ((is_free ? stand_free : stand_by_wall)(&ground, &place,
                                                       odd_point_metres(node->at))) {
                *door = place;
                return true;
            }
        }
    }
    return false;
}

/* Whether the gate has a node that leads only to it. `edge` gets the index of that node's one edge,
 * or -1. */
static bool has_own_node(const OddQuarter *quarter, const OddGate *gate, int *edge)
{
    *edge = -1;
    ODD_EACH (const OddGate, other, quarter->gates)
        if (other != gate && other->node == gate->node)
            return false;
    for (guint i = 0; i < quarter->edges->len; i++) {
        const OddEdge *each = &g_array_index(quarter->edges, OddEdge, i);
        if (each->a != gate->node && each->b != gate->node)
            continue;
        if (*edge >= 0)
            return false;
        *edge = (int)i;
    }
    return find_node(quarter, gate->node) != NULL;
}

void odd_gate_drop_own_node(OddQuarter *quarter, const OddGate *gate)
{
    int edge;
    if (!has_own_node(quarter, gate, &edge) || find_node(quarter, gate->node)->pinned)
        return;
    if (edge >= 0)
        g_array_remove_index(quarter->edges, (guint)edge);
    g_array_remove_index(quarter->nodes, odd_quarter_find(quarter, ODD_LIST_NODES, gate->node));
}

static OddPoint place_before(const Ground *ground, const OddGateFrame *frame)
{
    OddVec at = odd_vec_step(frame->middle, frame->outward, -NODE_DEPTH);
    if (!leads_in(ground, frame, at))
        at = odd_vec_step(frame->middle, frame->outward, -ODD_GATE_THRESHOLD / 2);
    OddPoint place = odd_point_cm(at), size = ground->quarter->size;
    return (OddPoint){CLAMP(place.x, 0, size.x), CLAMP(place.y, 0, size.y)};
}

static void carry_node(const Ground *ground, OddNode *node, const OddGateFrame *was,
                       const OddGateFrame *frame)
{
    OddVec local = odd_gate_frame_local(was, odd_point_metres(node->at));
    OddVec at = odd_vec_step(odd_vec_step(frame->middle, frame->outward, local.y),
                             odd_vec_right(frame->outward), local.x);
    node->at = leads_in(ground, frame, at) ? odd_point_cm(at) : place_before(ground, frame);
}

/* Returns the index of the edge that has been moved or added with the node, or -1. */
static int bring_node(OddQuarter *quarter, OddGate *gate, const OddGateFrame *was)
{
    g_auto(Ground) ground = ground_without(quarter, gate);
    OddGateFrame frame = odd_gate_frame(quarter, gate);
    OddNode *node = find_node(quarter, gate->node);
    int edge;
    if (node && has_own_node(quarter, gate, &edge)) {
        carry_node(&ground, node, was, &frame);
        return edge;
    }
    if (node && odd_vec_distance(odd_point_metres(node->at), frame.middle) <= NODE_REACH &&
        leads_in(&ground, &frame, odd_point_metres(node->at)))
        return -1;

    OddNode added = {.id = odd_quarter_unused_id(quarter), .at = place_before(&ground, &frame)};
    OddEdge spur = {.a = gate->node, .b = added.id};
    if (node)
        odd_quarter_append(quarter, ODD_LIST_EDGES, &spur.object);
    edge = node ? (int)quarter->edges->len - 1 : -1;
    odd_quarter_append(quarter, ODD_LIST_NODES, &added.object);
    gate->node = added.id;
    return edge;
}

static bool is_blocked(const OddQuarter *quarter, const OddEdge *edge)
{
    g_autoptr(OddObstacles) obstacles = odd_obstacles_new(quarter);
    const OddNode *a = find_node(quarter, edge->a), *b = find_node(quarter, edge->b);
    return a && b &&
           odd_obstacles_block(obstacles, odd_point_metres(a->at), odd_point_metres(b->at), NULL);
}

void odd_edit_bring_node(const OddTownDraft *draft, OddQuarter *quarter, OddGate *gate,
                         OddGateFrame was)
{
    int edge = bring_node(quarter, gate, &was);
    if (!odd_edit_may_refit(draft, quarter))
        return;
    /* After a long move the nearest path is a better one to join than the old. */
    OddGateFrame frame = odd_gate_frame(quarter, gate);
    bool is_cut = edge >= 0 && (odd_vec_distance(was.middle, frame.middle) > NODE_REACH ||
                                is_blocked(quarter, &g_array_index(quarter->edges, OddEdge, edge)));
    if (is_cut)
        g_array_remove_index(quarter->edges, (guint)edge);
    if (is_cut || bars_an_edge(quarter, &frame)) {
        OddBox opening = odd_gate_frame_threshold(&frame, 0);
        OddBuildOptions options = odd_edit_options(draft->town, quarter);
        odd_quarter_mend_paths(quarter, &opening, &options);
    }
}

/* The node with an edge that is nearest to a gate's node, or NULL if that has an edge itself. */
static const OddNode *find_node_to_join(const OddQuarter *quarter, const OddGate *gate)
{
    OddVec middle = odd_gate_middle(quarter, gate);
    const OddNode *nearest = NULL;
    double least = INFINITY;
    ODD_EACH (const OddEdge, edge, quarter->edges) {
        if (edge->a == gate->node || edge->b == gate->node)
            return NULL;
        const OddNode *ends[] = {find_node(quarter, edge->a), find_node(quarter, edge->b)};
        for (int i = 0; i < 2; i++) {
            double distance =
                ends[i] ? odd_vec_distance(odd_point_metres(ends[i]->at), middle) : INFINITY;
            if (distance < least) {
                least = distance;
                nearest = ends[i];
            }
        }
    }
    return nearest;
}

/* Without one, the refit would drain the water to join the paths. */
static void bridge_water(OddQuarter *quarter, OddPoint from, OddPoint to)
{
    OddConvex line = odd_convex_box(
        odd_box_between(odd_point_metres(from), odd_point_metres(to), 2 * ODD_WALKER_RADIUS));
    bool is_wet = false;
    ODD_EACH (const OddArea, area, quarter->areas)
        is_wet |=
            area->kind == ODD_AREA_WATER && odd_footprint_overlaps(&area->footprint, &line, 0);
    OddStreet bridge = {.id = odd_quarter_unused_id(quarter),
                        .from = from,
                        .to = to,
                        .width = BRIDGE_WIDTH,
                        .surface = ODD_SURFACE_GRAVEL};
    if (is_wet)
        odd_quarter_append(quarter, ODD_LIST_STREETS, &bridge.object);
}

bool odd_edit_open_way(const OddTownDraft *draft, OddQuarter *quarter, const OddQuarter *before,
                       OddId door, GError **error)
{
    const OddGate *gate = (const OddGate *)odd_ref_find((OddRef){ODD_LIST_GATES, door}, quarter);
    const OddNode *own = find_node(quarter, gate->node);
    const OddNode *nearest =
        own && odd_edit_may_refit(draft, quarter) ? find_node_to_join(quarter, gate) : NULL;
    if (!nearest)
        return true;
    OddBox way = odd_box_between(odd_point_metres(own->at), odd_point_metres(nearest->at), 0);
    way = odd_box_grow(&way, WAY_WIDTH / 2);
    g_autoptr(GArray) razed = g_array_new(false, false, sizeof(OddBox));
    g_array_append_val(razed, way);
    bridge_water(quarter, own->at, nearest->at);
    OddBuildOptions options = odd_edit_options(draft->town, quarter);
    return odd_quarter_refit(quarter, before, razed, &options, error);
}
