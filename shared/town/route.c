#include "shared/town/route.h"

#include "shared/base/jobs.h"
#include "shared/town/route-table.h"

#define NO_GATE G_MAXUINT

/* Here gates are numbered through the whole town, quarter after quarter. */
typedef struct {
    guint quarter;
    guint beyond; /* the gate at the other end of its link, or NO_GATE */
} TownGate;

struct OddRouter {
    OddAtlas *atlas;
    guint n_quarters, n_gates;
    OddRouteTable **tables;
    guint *first_gate; /* of each quarter */
    TownGate *gates;
    guint most_nodes, most_arcs; /* in one quarter */
    guint n_gate_pairs;          /* within quarters */
};

/* The best way found of coming in by a gate. */
typedef struct {
    double length;  /* to its middle */
    guint previous; /* the gate by which it came into the quarter before, or NO_GATE */
} Arrival;

struct OddRouteSearch {
    const OddRouter *router;
    OddNodeSearch nodes;
    Arrival *arrivals;
    guint *reached; /* the gates that have an arrival, so that a short search is quick to forget */
    guint n_reached;
    OddHeap open;
};

static void make_tables(OddRouter *router, const OddTown *town, OddRouteTable *const *lent,
                        guint n_lent)
{
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < n_lent; i++)
        g_hash_table_insert(known, lent[i]->quarter, lent[i]);

    router->tables = g_new(OddRouteTable *, router->n_quarters);
    router->first_gate = g_new(guint, router->n_quarters);
    for (guint i = 0; i < router->n_quarters; i++) {
        const OddQuarter *quarter = odd_town_quarter(town, i);
        OddRouteTable *table = g_hash_table_lookup(known, quarter);
        router->tables[i] = table ? odd_route_table_ref(table) : odd_route_table_new(quarter);

        const OddPathGraph *graph = router->tables[i]->graph;
        router->first_gate[i] = router->n_gates;
        router->n_gates += graph->n_gates;
        router->n_gate_pairs += graph->n_gates * graph->n_gates;
        router->most_nodes = MAX(router->most_nodes, graph->n_nodes);
        router->most_arcs = MAX(router->most_arcs, graph->first[graph->n_nodes]);
    }
}

OddRouter *odd_router_new(const OddTown *town, const OddRouter *previous)
{
    return previous ? odd_router_new_with_tables(town, previous->tables, previous->n_quarters)
                    : odd_router_new_with_tables(town, NULL, 0);
}

OddRouter *odd_router_new_with_tables(const OddTown *town, OddRouteTable *const *tables,
                                      guint count)
{
    OddRouter *router = g_new0(OddRouter, 1);
    router->atlas = odd_atlas_new(town);
    router->n_quarters = town->quarters->len;
    make_tables(router, town, tables, count);

    router->gates = g_new(TownGate, router->n_gates);
    for (guint quarter = 0; quarter < router->n_quarters; quarter++) {
        for (guint gate = 0; gate < router->tables[quarter]->graph->n_gates; gate++) {
            const OddPassage *passage = odd_atlas_passage(router->atlas, quarter, gate);
            guint beyond = passage ? router->first_gate[passage->quarter] + passage->gate : NO_GATE;
            router->gates[router->first_gate[quarter] + gate] = (TownGate){quarter, beyond};
        }
    }
    return router;
}

void odd_router_free(OddRouter *router)
{
    if (!router)
        return;
    for (guint i = 0; i < router->n_quarters; i++)
        odd_route_table_unref(router->tables[i]);
    odd_atlas_free(router->atlas);
    g_free(router->tables);
    g_free(router->first_gate);
    g_free(router->gates);
    g_free(router);
}

const OddAtlas *odd_router_atlas(const OddRouter *router)
{
    return router->atlas;
}

const OddPathGraph *odd_router_graph(const OddRouter *router, guint quarter)
{
    g_assert(quarter < router->n_quarters);
    return router->tables[quarter]->graph;
}

bool odd_router_find_waypoint(const OddRouter *router, OddId quarter, OddId node,
                              OddWaypoint *waypoint)
{
    int index = odd_atlas_find_quarter(router->atlas, quarter);
    int found =
        index < 0 ? -1 : odd_quarter_find(router->tables[index]->quarter, ODD_LIST_NODES, node);
    if (found >= 0)
        *waypoint = (OddWaypoint){index, found};
    return found >= 0;
}

OddRouteSearch *odd_route_search_new(const OddRouter *router)
{
    OddRouteSearch *search = g_new(OddRouteSearch, 1);
    *search = (OddRouteSearch){
        .router = router,
        .nodes = odd_node_search(router->most_nodes, router->most_arcs),
        .arrivals = g_new(Arrival, router->n_gates),
        .reached = g_new(guint, router->n_gates),
        .open = odd_heap(router->n_gate_pairs + router->n_gates),
    };
    for (guint gate = 0; gate < router->n_gates; gate++)
        search->arrivals[gate].length = INFINITY;
    return search;
}

void odd_route_search_free(OddRouteSearch *search)
{
    if (!search)
        return;
    odd_node_search_clear(&search->nodes);
    g_free(search->arrivals);
    g_free(search->reached);
    g_free(search->open.entries);
    g_free(search);
}

static void assert_waypoint(const OddRouter *router, OddWaypoint waypoint)
{
    g_assert(waypoint.node < odd_router_graph(router, waypoint.quarter)->n_nodes);
}

static guint index_in_quarter(const OddRouter *router, guint gate)
{
    return gate - router->first_gate[router->gates[gate].quarter];
}

static inline void leave_by(OddRouteSearch *search, guint exit, double length, guint previous)
{
    guint entry = search->router->gates[exit].beyond;
    if (entry == NO_GATE || length >= search->arrivals[entry].length)
        return;
    if (isinf(search->arrivals[entry].length))
        search->reached[search->n_reached++] = entry;
    search->arrivals[entry] = (Arrival){length, previous};
    odd_heap_push(&search->open, length, entry);
}

static void begin_gate_search(OddRouteSearch *search, OddWaypoint from)
{
    while (search->n_reached > 0)
        search->arrivals[search->reached[--search->n_reached]].length = INFINITY;
    search->open.count = 0;

    const OddRouteTable *table = search->router->tables[from.quarter];
    for (guint gate = 0; gate < table->graph->n_gates; gate++)
        leave_by(search, search->router->first_gate[from.quarter] + gate,
                 odd_route_table_length(table, from.node, gate), NO_GATE);
}

/* Settles the nearest gate that is left, and returns it, or NO_GATE if none is below `bound`. */
static guint settle_gate(OddRouteSearch *search, double bound)
{
    const OddRouter *router = search->router;
    while (search->open.count > 0 && search->open.entries[0].cost < bound) {
        OddHeapEntry entry = odd_heap_pop(&search->open);
        if (entry.cost > search->arrivals[entry.index].length)
            continue;
        guint quarter = router->gates[entry.index].quarter;
        guint first = router->first_gate[quarter];
        guint count = router->tables[quarter]->graph->n_gates;
        const double *across = router->tables[quarter]->between + (entry.index - first) * count;
        for (guint exit = 0; exit < count; exit++)
            if (first + exit != entry.index)
                leave_by(search, first + exit, entry.cost + across[exit], entry.index);
        return entry.index;
    }
    return NO_GATE;
}

static double length_by_gate(const OddRouteSearch *search, guint gate, OddWaypoint to)
{
    const OddRouter *router = search->router;
    return search->arrivals[gate].length + odd_route_table_length(router->tables[to.quarter],
                                                                  to.node,
                                                                  index_in_quarter(router, gate));
}

static void add_step(GArray *steps, guint quarter, guint node)
{
    OddRouteStep step = {quarter, node, -1, 0};
    g_array_append_val(steps, step);
}

static void reverse_steps(GArray *steps, guint first)
{
    OddRouteStep *step = (void *)steps->data;
    for (guint i = first, j = steps->len - 1; i < j; i++, j--) {
        OddRouteStep swapped = step[i];
        step[i] = step[j];
        step[j] = swapped;
    }
}

/* From `node` to the node of a gate of its quarter, both included. */
static void add_steps_to_gate(const OddRouter *router, GArray *steps, guint node, guint gate)
{
    guint quarter = router->gates[gate].quarter;
    guint index = index_in_quarter(router, gate);
    for (; node != ODD_NO_NODE; node = odd_route_table_next(router->tables[quarter], node, index))
        add_step(steps, quarter, node);
}

/* The steps are gathered from the goal back to the start, and turned round at the end. */
static void trace_through_gates(const OddRouteSearch *search, OddWaypoint from, OddWaypoint to,
                                guint last_entry, GArray *steps)
{
    const OddRouter *router = search->router;
    add_steps_to_gate(router, steps, to.node, last_entry);
    for (guint entry = last_entry; entry != NO_GATE; entry = search->arrivals[entry].previous) {
        guint exit = router->gates[entry].beyond;
        guint quarter = router->gates[exit].quarter;
        guint previous = search->arrivals[entry].previous;
        const int *gate_nodes = router->tables[quarter]->graph->gate_nodes;
        guint start =
            previous == NO_GATE ? from.node : (guint)gate_nodes[index_in_quarter(router, previous)];

        guint first = steps->len;
        add_steps_to_gate(router, steps, start, exit);
        reverse_steps(steps, first);
        OddRouteStep *crossing = &g_array_index(steps, OddRouteStep, first);
        crossing->gate = (int)index_in_quarter(router, exit);
        crossing->link = odd_atlas_passage(router->atlas, quarter, crossing->gate)->link;
    }
    reverse_steps(steps, 0);
}

double odd_route_find_within(OddRouteSearch *search, guint quarter, guint from, guint to,
                             GArray *steps)
{
    assert_waypoint(search->router, (OddWaypoint){quarter, MAX(from, to)});
    odd_node_search_run(&search->nodes, odd_router_graph(search->router, quarter), from, to);
    double length = search->nodes.lengths[to];
    if (steps)
        g_array_set_size(steps, 0);
    if (steps && isfinite(length)) {
        for (guint node = to; node != ODD_NO_NODE; node = search->nodes.previous[node])
            add_step(steps, quarter, node);
        reverse_steps(steps, 0);
    }
    return length;
}

double odd_route_find(OddRouteSearch *search, OddWaypoint from, OddWaypoint to, GArray *steps)
{
    assert_waypoint(search->router, from);
    assert_waypoint(search->router, to);
    double best = INFINITY;
    if (from.quarter == to.quarter)
        best = odd_route_find_within(search, from.quarter, from.node, to.node, steps);
    else if (steps)
        g_array_set_size(steps, 0);

    guint last_entry = NO_GATE;
    begin_gate_search(search, from);
    for (guint gate; (gate = settle_gate(search, best)) != NO_GATE;) {
        if (search->router->gates[gate].quarter != to.quarter)
            continue;
        double length = length_by_gate(search, gate, to);
        if (length < best) {
            best = length;
            last_entry = gate;
        }
    }
    if (steps && last_entry != NO_GATE)
        trace_through_gates(search, from, to, last_entry, g_array_set_size(steps, 0));
    return best;
}

/* `legs` holds the length from each goal to each gate of its quarter; with NULL they are summed
 * here. */
static void measure(OddRouteSearch *search, OddWaypoint from, const OddWaypoint *goals,
                    guint n_goals, const double *legs, double *lengths)
{
    const OddRouter *router = search->router;
    assert_waypoint(router, from);
    odd_node_search_run(&search->nodes, odd_router_graph(router, from.quarter), from.node,
                        ODD_NO_NODE);
    begin_gate_search(search, from);
    while (settle_gate(search, INFINITY) != NO_GATE)
        continue;

    for (guint i = 0; i < n_goals; i++) {
        OddWaypoint goal = goals[i];
        assert_waypoint(router, goal);
        lengths[i] = goal.quarter == from.quarter ? search->nodes.lengths[goal.node] : INFINITY;
        guint first = router->first_gate[goal.quarter];
        for (guint gate = 0; gate < router->tables[goal.quarter]->graph->n_gates; gate++) {
            double length = legs ? search->arrivals[first + gate].length + *legs++
                                 : length_by_gate(search, first + gate, goal);
            lengths[i] = MIN(lengths[i], length);
        }
    }
}

void odd_route_measure(OddRouteSearch *search, OddWaypoint from, const OddWaypoint *goals,
                       guint n_goals, double *lengths)
{
    measure(search, from, goals, n_goals, NULL, lengths);
}

typedef struct {
    const OddRouter *router;
    const OddWaypoint *starts, *goals;
    guint n_goals;
    const double *legs;
    double *lengths; /* a row for each start */
} Survey;

static void *measure_row(guint64 index, void *data)
{
    const Survey *survey = data;
    g_autoptr(OddRouteSearch) search = odd_route_search_new(survey->router);
    measure(search, survey->starts[index], survey->goals, survey->n_goals, survey->legs,
            survey->lengths + index * survey->n_goals);
    return NULL;
}

double *odd_route_measure_each(const OddRouter *router, const OddWaypoint *starts, guint n_starts,
                               const OddWaypoint *goals, guint n_goals, guint threads)
{
    g_autoptr(GArray) legs = g_array_new(false, false, sizeof(double));
    for (guint i = 0; i < n_goals; i++) {
        assert_waypoint(router, goals[i]);
        const OddRouteTable *table = router->tables[goals[i].quarter];
        for (guint gate = 0; gate < table->graph->n_gates; gate++) {
            double leg = odd_route_table_length(table, goals[i].node, gate);
            g_array_append_val(legs, leg);
        }
    }
    double *lengths = g_new(double, (gsize)n_starts *n_goals);
    Survey survey = {router, starts, goals, n_goals, (void *)legs->data, lengths};
    odd_jobs_run(&(OddJobs){measure_row, .data = &survey}, n_starts, threads);
    return lengths;
}
