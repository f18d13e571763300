#include "shared/town/route-table.h"

#include "shared/town/gate.h"

OddNodeSearch odd_node_search(guint n_nodes, guint n_arcs)
{
    /* A node is expanded once, so each arc opens a node at most once. */
    return (OddNodeSearch){g_new(double, n_nodes), g_new(guint, n_nodes), odd_heap(n_arcs + 1)};
}

void odd_node_search_clear(OddNodeSearch *search)
{
    g_free(search->lengths);
    g_free(search->previous);
    g_free(search->open.entries);
}

/* No way within a quarter is shorter than the straight line. Taking a little off keeps rounding
 * from ever finding a shorter way to a node that has been expanded. */
static double estimate(const OddPathGraph *graph, guint node, guint goal)
{
    static const double caution = 0.999;
    if (goal == ODD_NO_NODE)
        return 0;
    return caution * odd_vec_distance(graph->places[node], graph->places[goal]);
}

void odd_node_search_run(OddNodeSearch *search, const OddPathGraph *graph, guint start, guint goal)
{
    double *lengths = search->lengths;
    for (guint node = 0; node < graph->n_nodes; node++)
        lengths[node] = INFINITY;
    lengths[start] = 0;
    search->previous[start] = ODD_NO_NODE;
    search->open.count = 0;
    odd_heap_push(&search->open, 0, start);

    while (search->open.count > 0) {
        OddHeapEntry entry = odd_heap_pop(&search->open);
        guint node = entry.index;
        if (node == goal)
            return;
        if (entry.cost > lengths[node] + estimate(graph, node, goal))
            continue;
        for (guint i = graph->first[node]; i < graph->first[node + 1]; i++) {
            const OddArc *arc = &graph->arcs[i];
            double length = lengths[node] + arc->length;
            if (length < lengths[arc->node]) {
                lengths[arc->node] = length;
                search->previous[arc->node] = node;
                odd_heap_push(&search->open, length + estimate(graph, arc->node, goal), arc->node);
            }
        }
    }
}

static void fill_gate(OddRouteTable *table, OddNodeSearch *search, guint gate)
{
    const OddPathGraph *graph = table->graph;
    guint n_gates = graph->n_gates;
    bool served = graph->gate_nodes[gate] >= 0;
    if (served)
        odd_node_search_run(search, graph, graph->gate_nodes[gate], ODD_NO_NODE);
    for (guint node = 0; node < graph->n_nodes; node++)
        table->toward[(gsize)node * n_gates + gate] =
            served && isfinite(search->lengths[node]) ? search->previous[node] : ODD_NO_NODE;
    for (guint other = 0; other < n_gates; other++) {
        int node = graph->gate_nodes[other];
        double way = served && node >= 0 ? search->lengths[node] : INFINITY;
        table->between[gate * n_gates + other] =
            table->approaches[gate] + way + table->approaches[other];
    }
}

OddRouteTable *odd_route_table_new(const OddQuarter *quarter)
{
    OddPathGraph *graph = odd_path_graph_new(quarter);
    gsize n_gates = graph->n_gates;
    OddRouteTable *table = g_atomic_rc_box_new(OddRouteTable);
    *table = (OddRouteTable){
        .quarter = odd_quarter_ref(quarter),
        .graph = graph,
        .approaches = g_new(double, n_gates),
        .between = g_new(double, n_gates *n_gates),
        .toward = g_new(guint, n_gates * graph->n_nodes),
    };
    for (guint gate = 0; gate < n_gates; gate++) {
        OddVec middle = odd_gate_middle(quarter, &g_array_index(quarter->gates, OddGate, gate));
        int node = graph->gate_nodes[gate];
        table->approaches[gate] =
            node >= 0 ? odd_vec_distance(graph->places[node], middle) : INFINITY;
    }
    g_auto(OddNodeSearch) search = odd_node_search(graph->n_nodes, graph->first[graph->n_nodes]);
    for (guint gate = 0; gate < n_gates; gate++)
        fill_gate(table, &search, gate);
    return table;
}

OddRouteTable *odd_route_table_ref(OddRouteTable *table)
{
    return g_atomic_rc_box_acquire(table);
}

static void clear_table(void *data)
{
    OddRouteTable *table = data;
    odd_quarter_unref(table->quarter);
    odd_path_graph_free(table->graph);
    g_free(table->approaches);
    g_free(table->between);
    g_free(table->toward);
}

void odd_route_table_unref(OddRouteTable *table)
{
    g_atomic_rc_box_release_full(table, clear_table);
}

double odd_route_table_length(const OddRouteTable *table, guint node, guint gate)
{
    const OddVec *places = table->graph->places;
    double length = table->approaches[gate];
    for (guint next; (next = odd_route_table_next(table, node, gate)) != ODD_NO_NODE; node = next)
        length += odd_vec_distance(places[node], places[next]);
    return (int)node == table->graph->gate_nodes[gate] ? length : INFINITY;
}
