#include "shared/town/check-quarter.h"

#include "shared/base/i18n.h"
#include "shared/town/check-enclosure.h"
#include "shared/town/check.h"
#include "shared/town/gate.h"
#include "shared/town/path-graph.h"

typedef struct {
    const OddQuarter *quarter;
    OddGrid *solids;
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

OddBounds odd_object_bounds(const OddQuarter *quarter, OddList list, guint index)
{
    const void *object = odd_quarter_object(quarter, list, index);
    OddVec ends[2];
    OddBox box;
    switch (list) {
    case ODD_LIST_GATES:
        odd_gate_ends(quarter, object, ends);
        return odd_bounds_around(ends[0], ends[1], 0);
    case ODD_LIST_STREETS:
        box = odd_street_box(object);
        return odd_box_bounds(&box);
    case ODD_LIST_SOLIDS:
        box = odd_solid_box(object);
        return odd_box_bounds(&box);
    case ODD_LIST_AREAS:
        box = odd_area_box(object);
        return odd_box_bounds(&box);
    case ODD_LIST_ITEMS:
        ends[0] = odd_point_metres(((const OddItem *)object)->at);
        return (OddBounds){ends[0], ends[0]};
    default:
        ends[0] = odd_point_metres(((const OddNode *)object)->at);
        return (OddBounds){ends[0], ends[0]};
    }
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

static void report_outside(Check *check, OddList list, OddId id, OddVec at)
{
    OddProblem problem = ODD_PROBLEM_AT(OUTSIDE, check->quarter, at, {list, id});
    REPORT(check, problem,
           list == ODD_LIST_GATES     ? N_("Gate %d reaches past the end of its side.")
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
            OddBounds bounds = odd_object_bounds(quarter, list, i);
            if (bounds.min.x < ground.min.x || bounds.min.y < ground.min.y ||
                bounds.max.x > ground.max.x || bounds.max.y > ground.max.y)
                report_outside(check, list, odd_quarter_object(quarter, list, i)->id,
                               bounds_middle(bounds));
        }
    }
}

static bool gates_overlap(const OddGate *a, const OddGate *b)
{
    double low = fmax(a->offset - a->width / 2.0, b->offset - b->width / 2.0);
    double high = fmin(a->offset + a->width / 2.0, b->offset + b->width / 2.0);
    return a->side == b->side && high - low > odd_cm(ODD_SLACK);
}

static void check_gates(Check *check)
{
    const OddQuarter *quarter = check->quarter;
    ODD_EACH (const OddGate, gate, quarter->gates) {
        OddVec middle = odd_gate_middle(quarter, gate);
        for (const OddGate *other = gate + 1; other != gate_end; other++)
            if (gates_overlap(gate, other))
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

/* A solid's ground plan without the slack. A very thin one keeps half of its thickness. */
static OddBox solid_core(const Check *check, guint index)
{
    const OddBox *box = odd_grid_box(check->solids, index);
    double margin = fmin(ODD_SLACK, fmin(box->half.x, box->half.y) / 2);
    return odd_box_grow(box, -margin - ODD_EPSILON);
}

/* The first building before this one that overlaps it, or -1. */
static int find_earlier_building(const Check *check, guint index, const OddBox *core)
{
    OddGridSearch search = odd_grid_search(check->solids, odd_box_bounds(core));
    guint other;
    while (odd_grid_next(&search, &other)) {
        if (other >= index || solid_at(check, other)->kind != ODD_SOLID_BUILDING)
            continue;
        OddBox other_core = solid_core(check, other);
        if (odd_boxes_overlap(core, &other_core))
            return (int)other;
    }
    return -1;
}

static void check_overlaps(Check *check)
{
    const OddQuarter *quarter = check->quarter;
    g_autoptr(OddGrid) streets = odd_grid_new(odd_point_metres(quarter->size));
    ODD_EACH (const OddStreet, street, quarter->streets) {
        OddBox box = odd_street_box(street);
        odd_grid_add(streets, &box);
    }

    for (guint i = 0; i < quarter->solids->len; i++) {
        const OddSolid *solid = solid_at(check, i);
        if (solid->kind == ODD_SOLID_PROP)
            continue;
        OddBox core = solid_core(check, i);
        int under = odd_grid_find_overlap(streets, &core);
        if (under >= 0) {
            OddId street = g_array_index(quarter->streets, OddStreet, under).id;
            REPORT(check,
                   ODD_PROBLEM_AT(SOLID_ON_STREET, quarter, core.centre,
                                  {ODD_LIST_SOLIDS, solid->id}, {ODD_LIST_STREETS, street}),
                   N_("Solid %d stands on street %d."), solid->id, street);
        }
        int earlier =
            solid->kind == ODD_SOLID_BUILDING ? find_earlier_building(check, i, &core) : -1;
        if (earlier >= 0) {
            OddId other = solid_at(check, earlier)->id;
            REPORT(check,
                   ODD_PROBLEM_AT(BUILDINGS_OVERLAP, quarter, core.centre, {ODD_LIST_SOLIDS, other},
                                  {ODD_LIST_SOLIDS, solid->id}),
                   N_("Buildings %d and %d overlap."), other, solid->id);
        }
    }
}

/* The id of a solid that stops a walker on this way, or 0; `at` is where the way passes it. */
static OddId find_blocker(const Check *check, OddVec from, OddVec to, OddVec *at)
{
    int index = odd_find_walker_blocker(check->solids, from, to);
    if (index < 0)
        return 0;
    *at = odd_segment_nearest(from, to, odd_grid_box(check->solids, index)->centre);
    return solid_at(check, index)->id;
}

static void check_paths(Check *check)
{
    const OddPathGraph *graph = check->graph;
    for (guint node = 0; node < graph->n_nodes; node++) {
        OddId id = node_id(check, node);
        OddVec place = graph->places[node];
        OddVec at;
        OddId solid = find_blocker(check, place, place, &at);
        if (solid)
            REPORT(check,
                   ODD_PROBLEM_AT(BLOCKED_NODE, check->quarter, place, {ODD_LIST_NODES, id},
                                  {ODD_LIST_SOLIDS, solid}),
                   N_("A walker at node %d does not clear solid %d."), id, solid);

        for (guint arc = graph->first[node]; arc < graph->first[node + 1]; arc++) {
            guint next = graph->arcs[arc].node;
            solid = next > node ? find_blocker(check, place, graph->places[next], &at) : 0;
            if (solid)
                REPORT(check,
                       ODD_PROBLEM_AT(BLOCKED_EDGE, check->quarter, at, {ODD_LIST_NODES, id},
                                      {ODD_LIST_NODES, node_id(check, next)},
                                      {ODD_LIST_SOLIDS, solid}),
                       N_("The edge between nodes %d and %d is blocked by solid %d."), id,
                       node_id(check, next), solid);
        }
    }
}

/* The ground that is kept clear inward of a gate, without the slack. */
static OddBox gate_threshold(const OddQuarter *quarter, const OddGate *gate)
{
    OddVec middle = odd_gate_middle(quarter, gate);
    OddVec inner =
        odd_vec_step(middle, odd_compass_outward(gate->side), ODD_SLACK - ODD_GATE_THRESHOLD);
    OddBox box = odd_box_between(middle, inner, fmax(odd_metres(gate->width) - 2 * ODD_SLACK, 0));
    return odd_box_grow(&box, -ODD_EPSILON);
}

static void check_gateway(Check *check, guint index)
{
    const OddQuarter *quarter = check->quarter;
    const OddGate *gate = &g_array_index(quarter->gates, OddGate, index);
    OddVec middle = odd_gate_middle(quarter, gate);
    OddBox threshold = gate_threshold(quarter, gate);
    int intruder = odd_grid_find_overlap(check->solids, &threshold);
    if (intruder >= 0) {
        OddId solid = solid_at(check, intruder)->id;
        REPORT(check,
               ODD_PROBLEM_AT(BLOCKED_GATE, quarter, middle, {ODD_LIST_GATES, gate->id},
                              {ODD_LIST_SOLIDS, solid}),
               N_("Solid %d stands within 1 m of the opening of gate %d."), solid, gate->id);
        return;
    }

    int node = check->graph->gate_nodes[index];
    OddVec at;
    OddId solid = node >= 0 ? find_blocker(check, check->graph->places[node], middle, &at) : 0;
    if (solid)
        REPORT(check,
               ODD_PROBLEM_AT(BLOCKED_GATE_PATH, quarter, at, {ODD_LIST_GATES, gate->id},
                              {ODD_LIST_NODES, gate->node}, {ODD_LIST_SOLIDS, solid}),
               N_("The way from node %d to gate %d is blocked by solid %d."), gate->node, gate->id,
               solid);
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
            odd_path_graph_nearest(check->graph, check->solids, at) < 0)
            REPORT(check, ODD_PROBLEM_AT(UNREACHABLE_ITEM, quarter, at, {ODD_LIST_ITEMS, item->id}),
                   N_("A walker cannot go straight from any node to item %d."), item->id);
    }
}

static GArray *find_problems(const OddQuarter *quarter, const OddPathGraph *graph)
{
    g_autoptr(OddGrid) solids = odd_quarter_solid_grid(quarter);
    Check check = {quarter, solids, graph, odd_problems_new()};
    check_ids(&check);
    check_node_references(&check);
    check_inside(&check);
    check_gates(&check);
    check_overlaps(&check);
    odd_quarter_check_enclosure(quarter, solids, check.problems);
    check_paths(&check);
    for (guint gate = 0; gate < graph->n_gates; gate++)
        check_gateway(&check, gate);
    check_items(&check);
    return check.problems;
}

GArray *odd_quarter_check(const OddQuarter *quarter)
{
    g_autoptr(OddPathGraph) graph = odd_path_graph_new(quarter);
    return find_problems(quarter, graph);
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
    report->problems = find_problems(quarter, graph);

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
