#include "shared/town/path-graph.h"

#include "shared/base/sets.h"

typedef struct {
    int a, b;
} EdgeEnds;

/* Maps a node's id to one more than its index. */
static GHashTable *index_nodes(const OddQuarter *quarter)
{
    GHashTable *indices = g_hash_table_new(NULL, NULL);
    for (guint i = quarter->nodes->len; i > 0; i--) {
        OddId id = g_array_index(quarter->nodes, OddNode, i - 1).id;
        g_hash_table_insert(indices, GINT_TO_POINTER(id), GUINT_TO_POINTER(i));
    }
    return indices;
}

static int find_node(GHashTable *indices, OddId id)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(indices, GINT_TO_POINTER(id))) - 1;
}

static void add_arcs(OddPathGraph *graph, const GArray *edges, GHashTable *indices)
{
    g_autofree EdgeEnds *ends = g_new(EdgeEnds, edges->len);
    graph->first = g_new0(guint, graph->n_nodes + 1);
    for (guint i = 0; i < edges->len; i++) {
        const OddEdge *edge = &g_array_index(edges, OddEdge, i);
        ends[i] = (EdgeEnds){find_node(indices, edge->a), find_node(indices, edge->b)};
        if (ends[i].a >= 0 && ends[i].b >= 0) {
            graph->first[ends[i].a]++;
            graph->first[ends[i].b]++;
        }
    }

    /* Each entry marks the end of its node's arcs, and moves to their start as they are filled. */
    for (guint node = 0; node < graph->n_nodes; node++)
        graph->first[node + 1] += graph->first[node];
    graph->arcs = g_new(OddArc, graph->first[graph->n_nodes] + 1);
    for (guint i = edges->len; i-- > 0;) {
        int a = ends[i].a;
        int b = ends[i].b;
        if (a < 0 || b < 0)
            continue;
        double length = odd_vec_distance(graph->places[a], graph->places[b]);
        graph->arcs[--graph->first[a]] = (OddArc){b, i, length};
        graph->arcs[--graph->first[b]] = (OddArc){a, i, length};
    }
}

OddPathGraph *odd_path_graph_new(const OddQuarter *quarter)
{
    g_autoptr(GHashTable) indices = index_nodes(quarter);
    OddPathGraph *graph = g_new0(OddPathGraph, 1);
    graph->n_nodes = quarter->nodes->len;
    graph->places = g_new0(OddVec, graph->n_nodes);
    for (guint i = 0; i < graph->n_nodes; i++)
        graph->places[i] = odd_point_metres(g_array_index(quarter->nodes, OddNode, i).at);
    graph->n_gates = quarter->gates->len;
    graph->gate_nodes = g_new(int, graph->n_gates);
    for (guint i = 0; i < graph->n_gates; i++)
        graph->gate_nodes[i] = find_node(indices, g_array_index(quarter->gates, OddGate, i).node);
    add_arcs(graph, quarter->edges, indices);
    return graph;
}

void odd_path_graph_free(OddPathGraph *graph)
{
    if (!graph)
        return;
    g_free(graph->places);
    g_free(graph->first);
    g_free(graph->arcs);
    g_free(graph->gate_nodes);
    g_free(graph);
}

guint odd_path_graph_label_parts(const OddPathGraph *graph, guint *parts)
{
    g_autofree guint *sets = odd_sets_new(graph->n_nodes);
    for (guint node = 0; node < graph->n_nodes; node++)
        for (guint arc = graph->first[node]; arc < graph->first[node + 1]; arc++)
            odd_sets_join(sets, node, graph->arcs[arc].node);

    guint count = 0;
    for (guint node = 0; node < graph->n_nodes; node++) {
        guint least = odd_sets_find(sets, node);
        parts[node] = least == node ? count++ : parts[least];
    }
    return count;
}

/* The nearest node in reach whose squared distance is at least `low` and below `high`, or -1. */
static int nearest_in_ring(const OddPathGraph *graph, const OddObstacles *obstacles, OddVec point,
                           double low, double high)
{
    int nearest = -1;
    for (guint node = 0; node < graph->n_nodes; node++) {
        OddVec way = odd_vec_sub(graph->places[node], point);
        double squared = odd_vec_dot(way, way);
        if (squared < low || squared >= high)
            continue;
        if (!obstacles || !odd_obstacles_block(obstacles, point, graph->places[node], NULL)) {
            nearest = (int)node;
            high = squared;
        }
    }
    return nearest;
}

int odd_path_graph_nearest(const OddPathGraph *graph, const OddObstacles *obstacles, OddVec point)
{
    /* Widening rings spare the long lines to far nodes, which are the dearest to try. */
    static const double radii[] = {0, 8, 16, 32, 64, 128, 512, INFINITY};
    if (obstacles && odd_obstacles_block(obstacles, point, point, NULL))
        return -1;
    int nearest = -1;
    for (guint i = 1; i < G_N_ELEMENTS(radii) && nearest < 0; i++)
        nearest = nearest_in_ring(graph, obstacles, point, radii[i - 1] * radii[i - 1],
                                  radii[i] * radii[i]);
    return nearest;
}
