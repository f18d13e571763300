#include "generator/town/graph.h"

OddGraph *odd_graph_new(guint n_vertices)
{
    OddGraph *graph = g_new0(OddGraph, 1);
    graph->n_vertices = n_vertices;
    graph->links = g_array_new(false, false, sizeof(OddGraphLink));
    return graph;
}

OddGraph *odd_graph_copy(const OddGraph *graph)
{
    OddGraph *copy = odd_graph_new(graph->n_vertices);
    g_array_append_vals(copy->links, graph->links->data, graph->links->len);
    copy->names = g_strdupv(graph->names);
    copy->places = g_memdup2(graph->places, graph->n_vertices * sizeof(OddVec));
    copy->styles = g_memdup2(graph->styles, graph->n_vertices * sizeof *graph->styles);
    copy->own_styles = graph->own_styles ? g_ptr_array_ref(graph->own_styles) : NULL;
    copy->patterns = g_memdup2(graph->patterns, graph->n_vertices * sizeof *graph->patterns);
    copy->has_doors = graph->has_doors;
    copy->has_starts = graph->has_starts;
    memcpy(copy->starts, graph->starts, sizeof copy->starts);
    return copy;
}

void odd_graph_free(OddGraph *graph)
{
    if (!graph)
        return;
    g_array_unref(graph->links);
    g_strfreev(graph->names);
    g_free(graph->places);
    g_free(graph->styles);
    g_free(graph->patterns);
    g_clear_pointer(&graph->own_styles, g_ptr_array_unref);
    g_free(graph);
}

void odd_graph_add_link(OddGraph *graph, guint a, guint b, bool mirror)
{
    g_assert(a < graph->n_vertices && b < graph->n_vertices);
    OddGraphLink link = {a, b, mirror};
    g_array_append_val(graph->links, link);
}

OddAdjacency *odd_adjacency_new(const OddGraph *graph)
{
    OddAdjacency *adjacency = g_new(OddAdjacency, 1);
    guint n_ends = 2 * graph->links->len;
    *adjacency = (OddAdjacency){
        .n_vertices = graph->n_vertices,
        .n_ends = n_ends,
        .first = g_new0(guint, graph->n_vertices + 1),
        .ends = g_new(guint, n_ends),
        .vertices = g_new(guint, n_ends),
    };
    for (guint end = 0; end < n_ends; end++) {
        const OddGraphLink *link = &g_array_index(graph->links, OddGraphLink, end / 2);
        adjacency->vertices[end] = end % 2 ? link->b : link->a;
        adjacency->first[adjacency->vertices[end]]++;
    }
    /* Each vertex's mark starts past its share and is counted down to its beginning. */
    for (guint vertex = 0; vertex < graph->n_vertices; vertex++)
        adjacency->first[vertex + 1] += adjacency->first[vertex];
    for (guint end = n_ends; end-- > 0;)
        adjacency->ends[--adjacency->first[adjacency->vertices[end]]] = end;
    return adjacency;
}

void odd_adjacency_free(OddAdjacency *adjacency)
{
    if (!adjacency)
        return;
    g_free(adjacency->first);
    g_free(adjacency->ends);
    g_free(adjacency->vertices);
    g_free(adjacency);
}

guint odd_adjacency_walk(const OddAdjacency *adjacency, guint source, guint limit, guint *order,
                         guint *hops)
{
    guint met = 0;
    order[met++] = source;
    hops[source] = 1;
    for (guint next = 0; next < met; next++) {
        guint vertex = order[next];
        for (guint i = 0; i < odd_adjacency_degree(adjacency, vertex) && met < limit; i++) {
            guint neighbour = odd_adjacency_neighbour(adjacency, vertex, i);
            if (!hops[neighbour]) {
                hops[neighbour] = hops[vertex] + 1;
                order[met++] = neighbour;
            }
        }
    }
    return met;
}

guint odd_adjacency_spread(const OddAdjacency *adjacency, guint limit, guint *chosen)
{
    guint count = adjacency->n_vertices;
    g_autofree guint *order = g_new(guint, count);
    g_autofree guint *nearest = g_new0(guint, count);
    guint farthest = order[odd_adjacency_walk(adjacency, 0, count, order, nearest) - 1];

    limit = MIN(limit, count);
    for (guint i = 0; i < limit; i++) {
        g_autofree guint *hops = g_new0(guint, count);
        chosen[i] = farthest;
        odd_adjacency_walk(adjacency, chosen[i], count, order, hops);
        for (guint vertex = 0; vertex < count; vertex++)
            nearest[vertex] = i ? MIN(nearest[vertex], hops[vertex]) : hops[vertex];
        for (guint vertex = 0; vertex < count; vertex++) {
            if (nearest[vertex] > nearest[farthest])
                farthest = vertex;
        }
    }
    return limit;
}
