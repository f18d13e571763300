#include "shared/town/check-quarter.h"

#include "shared/base/i18n.h"
#include "shared/town/check-enclosure.h"
#include "shared/town/check.h"
#include "shared/town/gate.h"
#include "shared/town/path-graph.h"

typedef struct {
    const OddQuarter *quarter;
    const OddObstacles *obstacles;
    const OddPathGraph *graph;
    GArray *problems;
    guint counts[ODD_N_PROBLEM_KINDS];
} Check;

/* Adds a problem unless the quarter has its fill of that kind. */
#define REPORT(check, problem, ...)                                                                \
    do {                                                                                           \
        OddProblem reported = (problem);                                                           \
        if ((check)->counts[reported.kind]++ < ODD_MAX_QUARTER_PROBLEMS)                           \
            odd_problems_add((check)->problems, reported, __VA_ARGS__);                            \
    } while (false)

static const OddSolid *solid_at(const Check *check, guint index)
{
    return &g_array_index(check->quarter->solids, OddSolid, index);
}

static OddId node_id(const Check *check, guint index)
{
    return g_array_index(check->quarter->nodes, OddNode, index).id;
}

static OddVec bounds_middle(OddBounds bounds)
{
    return odd_vec_lerp(bounds.min, bounds.max, 0.5);
}

static void check_ids(Check *check)
{
    const OddQuarter *quarter = check->quarter;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (OddList list = 0; list < ODD_LIST_EDGES; list++) {
        for (guint i = 0; i < quarter->lists[list]->len; i++) {
            OddId id = odd_quarter_object(quarter, list, i)->id;
            if (g_hash_table_add(seen, GINT_TO_POINTER(id)))
                continue;
            OddVec at = bounds_middle(odd_object_bounds(quarter, list, i));
            REPORT(check, ODD_PROBLEM_AT(REPEATED_OBJECT_ID, quarter, at, {list, id}),
                   N_("Two objects have the id %d."), id);
        }
    }
}

static void report_loose_edge(Check *check, const OddEdge *edge)
{
    int a = odd_quarter_find(check->quarter, ODD_LIST_NODES, edge->a);
    int b = odd_quarter_find(check->quarter, ODD_LIST_NODES, edge->b);
    int known = MAX(a, b);
    OddProblem problem = {
        .kind = ODD_PROBLEM_MISSING_EDGE_NODE,
        .quarter = check->quarter->id,
        .objects = {{ODD_LIST_NODES, edge->a}, {ODD_LIST_NODES, edge->b}},
        .has_place = known >= 0,
        .at = known >= 0 ? check->graph->places[known] : odd_vec(0, 0),
    };
    REPORT(check, problem, N_("An edge joins nodes %d and %d, but there is no node %d."), edge->a,
           edge->b, a < 0 ? edge->a : edge->b);
}

static void check_node_references(Check *check)
{
    const OddQuarter *quarter = check->quarter;
    const OddPathGraph *graph = check->graph;
    for (guint i = 0; i < graph->n_gates; i++) {
        const OddGate *gate = &g_array_index(quarter->gates, OddGate, i);
        if (graph->gate_nodes[i] < 0)
            REPORT(check,
                   ODD_PROBLEM_AT(MISSING_GATE_NODE, quarter, odd_gate_middle(quarter, gate),
                                  {ODD_LIST_GATES, gate->id}),
                   N_("Gate %d is served by node %d, but there is no such node."), gate->id,
                   gate->node);
    }

    g_autofree bool *resolved = g_new0(bool, quarter->edges->len + 1);
    for (guint arc = 0; arc < graph->first[graph->n_nodes]; arc++)
        resolved[graph->arcs[arc].edge] = true;
    for (guint i = 0; i < quarter->edges->len; i++)
        if (!resolved[i])
            report_loose_edge(check, &g_array_index(quarter->edges, OddEdge, i));
}

static void report_outside(Check *check, OddList list, const OddObject *object, OddVec at)
{
    OddId id = object->id;
    bool is_door = list == ODD_LIST_GATES && ((const OddGate *)object)->is_door;
    OddProblem problem = ODD_PROBLEM_AT(OUTSIDE, check->quarter, at, {list, id});
    REPORT(check, problem,
           is_door                    ? N_("Door %d reaches outside the quarter.")
           : list == ODD_LIST_GATES   ? N_("Gate %d reaches past the end of its side.")
           : list == ODD_LIST_STREETS ? N_("Street %d reaches outside the quarter.")
           : list == ODD_LIST_SOLIDS  ? N_("Solid %d reaches outside the quarter.")
           : list == ODD_LIST_AREAS   ? N_("Area %d reaches outside the quarter.")
           : list == ODD_LIST_ITEMS   ? N_("Item %d lies outside the quarter.")
                                      : N_("Node %d lies outside the quarter."),
           id);
}

static void check_inside(Check *check)
{
    const OddQuarter *quarter = check->quarter;
    OddBounds ground =
        odd_bounds_around(odd_vec(0, 0), odd_point_metres(quarter->size), ODD_SLACK + ODD_EPSILON);
    for (OddList list = 0; list < ODD_LIST_EDGES; list++) {
        for (guint i = 0; i < quarter->lists[list]->len; i++) {
            /* A street's pavement is cut off at the rim. */
            OddBounds bounds =
                list == ODD_LIST_STREETS
                    ? odd_street_bounds(&g_array_index(quarter->streets, OddStreet, i), 0)
                    : odd_object_bounds(quarter, list, i);
            if (bounds.min.x < ground.min.x || bounds.min.y < ground.min.y ||
                bounds.max.x > ground.max.x || bounds.max.y > ground.max.y)
                report_outside(check, list, odd_quarter_object(quarter, list, i),
                               bounds_middle(bounds));
        }
    }
}

/* Whether they share more than the slack of one line. */
static bool gates_overlap(const OddQuarter *quarter, const OddGate *a, const OddGate *b)
{
    OddGateFrame frame = odd_gate_frame(quarter, a);
    OddVec ends[2];
    odd_gate_ends(quarter, b, ends);
    OddVec first = odd_gate_frame_local(&frame, ends[0]);
    OddVec second = odd_gate_frame_local(&frame, ends[1]);
    double low = fmax(-frame.half_width, fmin(first.x, second.x));
    double high = fmin(frame.half_width, fmax(first.x, second.x));
    return fmax(fabs(first.y), fabs(second.y)) < ODD_EPSILON &&
           high - low > ODD_SLACK + ODD_EPSILON;
}

static void check_gates(Check *check)
{
    const OddQuarter *quarter = check->quarter;
    ODD_EACH (const OddGate, gate, quarter->gates) {
        OddVec middle = odd_gate_middle(quarter, gate);
        for (const OddGate *other = gate + 1; other != gate_end; other++)
            if (gates_overlap(quarter, gate, other))
                REPORT(check,
                       ODD_PROBLEM_AT(GATES_OVERLAP, quarter,
                                      odd_vec_lerp(middle, odd_gate_middle(quarter, other), 0.5),
                                      {ODD_LIST_GATES, gate->id}, {ODD_LIST_GATES, other->id}),
                       N_("Gates %d and %d overlap."), gate->id, other->id);
        if (gate->width < ODD_MIN_GATE_WIDTH)
            REPORT(check, ODD_PROBLEM_AT(NARROW_GATE, quarter, middle, {ODD_LIST_GATES, gate->id}),
                   N_("Gate %d is less than 1 m wide."), gate->id);
    }
}

/* A piece of a solid, and how deep it may enter what it must keep off. A box is shrunk instead. */
typedef struct {
    OddConvex shape;
    double slack;
} Core;

/* A very thin solid keeps half of its thickness. */
static Core solid_core(const Check *check, guint piece)
{
    const OddGrid *grid = check->obstacles->grid;
    OddPoint size = solid_at(check, odd_grid_owner(grid, piece))->size;
    Core core = {*odd_grid_piece(grid, piece),
                 fmin(ODD_SLACK, odd_metres(MIN(size.x, size.y)) / 4) + ODD_EPSILON};
    if (core.shape.kind != ODD_CONVEX_BOX)
        return core;
    return (Core){odd_convex_box(odd_box_grow(&core.shape.box, -core.slack)), 0};
}

/* The first building before `index` that overlaps this piece of it, or -1. */
static int find_earlier_building(const Check *check, guint index, const Core *core)
{
    const OddGrid *grid = check->obstacles->grid;
    OddGridSearch search = odd_grid_search(grid, odd_convex_bounds(&core->shape));
    for (guint piece; odd_grid_next_unordered(&search, &piece);) {
        guint other = odd_grid_owner(grid, piece);
        if (other >= index || solid_at(check, other)->kind != ODD_SOLID_BUILDING)
            continue;
        Core other_core = solid_core(check, piece);
        if (odd_convex_overlap(&core->shape, &other_core.shape, core->slack + other_core.slack))
            return (int)other;
    }
    return -1;
}

static OddGrid *pavement_grid(const OddQuarter *quarter)
{
    OddGrid *grid = odd_grid_new(odd_point_metres(quarter->size));
    for (guint i = 0; i < quarter->streets->len; i++) {
        const OddStreet *street = &g_array_index(quarter->streets, OddStreet, i);
        odd_street_add_to_grid(quarter, street, odd_street_reach(street), grid, i);
    }
    return grid;
}

static void check_overlaps(Check *check)
{
    const OddQuarter *quarter = check->quarter;
    const OddGrid *grid = check->obstacles->grid;
    g_autoptr(OddGrid) streets = pavement_grid(quarter);
    guint last_on_street = G_MAXUINT;
    guint last_overlapping = G_MAXUINT;
    for (guint piece = 0; piece < odd_grid_count(grid); piece++) {
        guint i = odd_grid_owner(grid, piece);
        if (i >= quarter->solids->len || solid_at(check, i)->kind == ODD_SOLID_PROP)
            continue;
        const OddSolid *solid = solid_at(check, i);
        Core core = solid_core(check, piece);
        OddVec at = odd_convex_centre(&core.shape);
        int under = odd_grid_find_overlap(streets, &core.shape, core.slack);
        if (under >= 0 && i != last_on_street) {
            last_on_street = i;
            OddId street =
                g_array_index(quarter->streets, OddStreet, odd_grid_owner(streets, under)).id;
            REPORT(check,
                   ODD_PROBLEM_AT(SOLID_ON_STREET, quarter, at, {ODD_LIST_SOLIDS, solid->id},
                                  {ODD_LIST_STREETS, street}),
                   N_("Solid %d stands on street %d."), solid->id, street);
        }
        int earlier = solid->kind == ODD_SOLID_BUILDING && i != last_overlapping
                          ? find_earlier_building(check, i, &core)
                          : -1;
        if (earlier >= 0) {
            last_overlapping = i;
            OddId other = solid_at(check, earlier)->id;
            REPORT(check,
                   ODD_PROBLEM_AT(BUILDINGS_OVERLAP, quarter, at, {ODD_LIST_SOLIDS, other},
                                  {ODD_LIST_SOLIDS, solid->id}),
                   N_("Buildings %d and %d overlap."), other, solid->id);
        }
    }
}

static OddProblemObject name_blocker(const Check *check, const OddBlocker *blocker)
{
    return (OddProblemObject){
        blocker->list, odd_quarter_object(check->quarter, blocker->list, blocker->index)->id};
}

/* Chooses among three messages by what is in the way. */
#define BY_BLOCKER(blocker, solid, water, door)                                                    \
    ((blocker).list == ODD_LIST_SOLIDS  ? (solid)                                                  \
     : (blocker).list == ODD_LIST_AREAS ? (water)                                                  \
                                        : (door))

static void check_paths(Check *check)
{
    const OddPathGraph *graph = check->graph;
    for (guint node = 0; node < graph->n_nodes; node++) {
        OddId id = node_id(check, node);
        OddVec place = graph->places[node];
        OddBlocker blocker;
        if (odd_obstacles_block(check->obstacles, place, place, &blocker)) {
            OddProblemObject named = name_blocker(check, &blocker);
            REPORT(check,
                   ODD_PROBLEM_AT(BLOCKED_NODE, check->quarter, place, {ODD_LIST_NODES, id}, named),
                   BY_BLOCKER(blocker, N_("A walker at node %d does not clear solid %d."),
                              N_("A walker at node %d does not clear water %d."),
                              N_("Node %d lies in the opening of door %d.")),
                   id, named.id);
        }
        for (guint arc = graph->first[node]; arc < graph->first[node + 1]; arc++) {
            guint next = graph->arcs[arc].node;
            if (next <= node ||
                !odd_obstacles_block(check->obstacles, place, graph->places[next], &blocker))
                continue;
            OddProblemObject named = name_blocker(check, &blocker);
            REPORT(check,
                   ODD_PROBLEM_AT(BLOCKED_EDGE, check->quarter, blocker.at, {ODD_LIST_NODES, id},
                                  {ODD_LIST_NODES, node_id(check, next)}, named),
                   BY_BLOCKER(blocker,
                              N_("The edge between nodes %d and %d is blocked by solid %d."),
                              N_("The edge between nodes %d and %d crosses water %d."),
                              N_("The edge between nodes %d and %d crosses door %d.")),
                   id, node_id(check, next), named.id);
        }
    }
}

/* The ground that is kept clear before a gate, without the slack. */
static OddConvex gate_threshold(const OddGateFrame *frame)
{
    OddBox box = odd_gate_frame_threshold(frame, ODD_GATE_THRESHOLD);
    return odd_convex_box(odd_box_grow(&box, -ODD_SLACK - ODD_EPSILON));
}

static void check_gateway(Check *check, guint index)
{
    const OddQuarter *quarter = check->quarter;
    const OddGate *gate = &g_array_index(quarter->gates, OddGate, index);
    const OddGateFrame *frame = &check->obstacles->gates[index];
    OddProblemObject own = {ODD_LIST_GATES, gate->id};
    OddConvex threshold = gate_threshold(frame);
    int intruder = odd_grid_find_overlap(check->obstacles->grid, &threshold, 0);
    if (intruder >= 0) {
        OddBlocker blocker = odd_obstacles_owner(check->obstacles, intruder);
        OddProblemObject named = name_blocker(check, &blocker);
        REPORT(check, ODD_PROBLEM_AT(BLOCKED_GATE, quarter, frame->middle, own, named),
               blocker.list == ODD_LIST_SOLIDS
                   ? N_("Solid %d stands within 1 m of the opening of gate %d.")
                   : N_("Water %d lies within 1 m of the opening of gate %d."),
               named.id, gate->id);
        return;
    }

    int node = check->graph->gate_nodes[index];
    if (node < 0)
        return;
    OddVec from = check->graph->places[node];
    OddProblemObject served = {ODD_LIST_NODES, gate->node};
    OddBlocker blocker;
    if (gate->is_door && odd_gate_frame_local(frame, from).y >= 0) {
        REPORT(check, ODD_PROBLEM_AT(NODE_BEHIND_DOOR, quarter, from, own, served),
               N_("Node %d serves door %d, but does not lie in front of it."), gate->node,
               gate->id);
    } else if (odd_obstacles_block(check->obstacles, from, odd_gate_frame_way_end(frame, from),
                                   &blocker)) {
        OddProblemObject named = name_blocker(check, &blocker);
        REPORT(check, ODD_PROBLEM_AT(BLOCKED_GATE_PATH, quarter, blocker.at, own, served, named),
               BY_BLOCKER(blocker, N_("The way from node %d to gate %d is blocked by solid %d."),
                          N_("The way from node %d to gate %d crosses water %d."),
                          N_("The way from node %d to gate %d crosses door %d.")),
               gate->node, gate->id, named.id);
    }
}

static void check_items(Check *check)
{
    const OddQuarter *quarter = check->quarter;
    const OddItem *flag = odd_quarter_find_item(quarter, ODD_ITEM_FLAG);
    if (!flag)
        REPORT(check, ((OddProblem){.kind = ODD_PROBLEM_NO_FLAG, .quarter = quarter->id}),
               N_("The quarter has no flag."));

    ODD_EACH (const OddItem, item, quarter->items) {
        OddVec at = odd_point_metres(item->at);
        if (item->kind == ODD_ITEM_FLAG && item != flag)
            REPORT(check, ODD_PROBLEM_AT(EXTRA_FLAG, quarter, at, {ODD_LIST_ITEMS, item->id}),
                   N_("Item %d is a flag, and the quarter has one already."), item->id);
        /* An item out of reach costs a look at every node, so those past the limit are spared. */
        if (check->counts[ODD_PROBLEM_UNREACHABLE_ITEM] < ODD_MAX_QUARTER_PROBLEMS &&
            odd_path_graph_nearest(check->graph, check->obstacles, at) < 0)
            REPORT(check, ODD_PROBLEM_AT(UNREACHABLE_ITEM, quarter, at, {ODD_LIST_ITEMS, item->id}),
                   N_("A walker cannot go straight from any node to item %d."), item->id);
    }
}

static GArray *find_problems(const OddQuarter *quarter, const OddPathGraph *graph, bool finds_leaks)
{
    g_autoptr(OddObstacles) obstacles = odd_obstacles_new(quarter);
    Check check = {quarter, obstacles, graph, odd_problems_new()};
    check_ids(&check);
    check_node_references(&check);
    check_inside(&check);
    check_gates(&check);
    check_overlaps(&check);
    if (finds_leaks)
        odd_quarter_check_enclosure(quarter, obstacles, check.problems);
    check_paths(&check);
    for (guint gate = 0; gate < graph->n_gates; gate++)
        check_gateway(&check, gate);
    check_items(&check);
    return check.problems;
}

GArray *odd_quarter_check(const OddQuarter *quarter)
{
    g_autoptr(OddPathGraph) graph = odd_path_graph_new(quarter);
    return find_problems(quarter, graph, true);
}

GArray *odd_quarter_check_but_leaks(const OddQuarter *quarter)
{
    g_autoptr(OddPathGraph) graph = odd_path_graph_new(quarter);
    return find_problems(quarter, graph, false);
}

void odd_quarter_check_references(const OddQuarter *quarter, GArray *problems)
{
    g_autoptr(OddPathGraph) graph = odd_path_graph_new(quarter);
    Check check = {.quarter = quarter, .graph = graph, .problems = problems};
    check_ids(&check);
    check_node_references(&check);
}

OddQuarterReport *odd_quarter_report_new(const OddQuarter *quarter)
{
    g_autoptr(OddPathGraph) graph = odd_path_graph_new(quarter);
    OddQuarterReport *report = g_rc_box_new0(OddQuarterReport);
    report->quarter = odd_quarter_ref(quarter);
    report->problems = find_problems(quarter, graph, true);

    g_autofree guint *labels = g_new(guint, graph->n_nodes);
    report->n_parts = odd_path_graph_label_parts(graph, labels);
    report->parts = g_new0(OddPathPart, report->n_parts);
    for (guint node = 0; node < graph->n_nodes; node++)
        if (report->parts[labels[node]].n_nodes++ == 0)
            report->parts[labels[node]].first_node = node;
    report->gate_parts = g_new(int, graph->n_gates);
    for (guint gate = 0; gate < graph->n_gates; gate++) {
        int node = graph->gate_nodes[gate];
        report->gate_parts[gate] = node >= 0 ? (int)labels[node] : -1;
    }
    return report;
}

static void clear_report(void *data)
{
    OddQuarterReport *report = data;
    odd_quarter_unref(report->quarter);
    g_array_unref(report->problems);
    g_free(report->parts);
    g_free(report->gate_parts);
}

void odd_quarter_report_unref(OddQuarterReport *report)
{
    g_rc_box_release_full(report, clear_report);
}
