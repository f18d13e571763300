#include "generator/quarter/street-graph.h"

#include "generator/quarter/line.h"

#define SAME 0.02 /* places this near are one */

OddStreetGraph *odd_street_graph_new(OddVec size)
{
    OddStreetGraph *graph = g_new(OddStreetGraph, 1);
    *graph = (OddStreetGraph){g_array_sized_new(false, false, sizeof(OddStreetVertex), 128),
                              g_array_sized_new(false, false, sizeof(OddSegment), 128),
                              odd_grid_new(size)};
    return graph;
}

void odd_street_graph_free(OddStreetGraph *graph)
{
    g_array_unref(graph->vertices);
    g_array_unref(graph->segments);
    odd_grid_free(graph->grid);
    g_free(graph);
}

OddVec odd_segment_heading(const OddStreetGraph *graph, guint segment, guint vertex)
{
    OddVec beyond = odd_street_vertex(graph, odd_segment_beyond(graph, segment, vertex))->at;
    return odd_vec_unit(odd_vec_sub(beyond, odd_street_vertex(graph, vertex)->at));
}

guint odd_street_graph_add_vertex(OddStreetGraph *graph, OddVec at)
{
    OddStreetVertex vertex = {at};
    g_array_append_val(graph->vertices, vertex);
    return graph->vertices->len - 1;
}

void odd_street_graph_join(OddStreetGraph *graph, guint a, guint b, int tag)
{
    OddStreetVertex *first = odd_street_vertex(graph, a);
    OddStreetVertex *second = odd_street_vertex(graph, b);
    if (MAX(first->degree, second->degree) == ODD_MAX_DEGREE ||
        odd_vec_distance(first->at, second->at) < SAME)
        return;
    for (guint i = 0; i < first->degree; i++)
        if (odd_segment_beyond(graph, first->segments[i], a) == b)
            return;
    OddSegment segment = {{a, b}, tag};
    first->segments[first->degree++] = second->segments[second->degree++] = graph->segments->len;
    g_array_append_val(graph->segments, segment);
    OddBox line = odd_box_between(first->at, second->at, 0);
    odd_grid_add(graph->grid, &line);
}

void odd_street_graph_remove(OddStreetGraph *graph, guint segment)
{
    odd_segment(graph, segment)->removed = true;
    odd_grid_remove(graph->grid, segment);
    for (guint end = 0; end < 2; end++) {
        OddStreetVertex *vertex = odd_street_vertex(graph, odd_segment(graph, segment)->ends[end]);
        guint i = 0;
        while (vertex->segments[i] != segment)
            i++;
        vertex->segments[i] = vertex->segments[--vertex->degree];
    }
}

bool odd_street_graph_cast(const OddStreetGraph *graph, OddVec from, OddVec direction, double range,
                           OddHit *hit)
{
    OddVec start = odd_vec_step(from, direction, SAME);
    *hit = (OddHit){ODD_NONE, odd_vec_step(from, direction, range), range};
    OddGridSearch search = odd_grid_search(graph->grid, odd_bounds_around(start, hit->at, 0));
    for (guint i; odd_grid_next_unordered(&search, &i);) {
        double distance = SAME + odd_ray_segment(start, direction, odd_segment_end(graph, i, 0),
                                                 odd_segment_end(graph, i, 1));
        if (distance < hit->distance)
            *hit = (OddHit){i, odd_vec_step(from, direction, distance), distance};
    }
    return hit->segment != ODD_NONE;
}

bool odd_street_graph_nearest(const OddStreetGraph *graph, OddVec at, double range, OddHit *hit)
{
    *hit = (OddHit){ODD_NONE, at, range};
    OddGridSearch search = odd_grid_search(graph->grid, odd_bounds_around(at, at, range));
    for (guint i; odd_grid_next_unordered(&search, &i);) {
        OddVec nearest =
            odd_segment_nearest(odd_segment_end(graph, i, 0), odd_segment_end(graph, i, 1), at);
        if (odd_vec_distance(nearest, at) < hit->distance)
            *hit = (OddHit){i, nearest, odd_vec_distance(nearest, at)};
    }
    return hit->segment != ODD_NONE;
}

guint odd_street_graph_tap(OddStreetGraph *graph, const OddHit *hit, double snap)
{
    OddSegment whole = *odd_segment(graph, hit->segment);
    double to_first = odd_vec_distance(odd_street_vertex(graph, whole.ends[0])->at, hit->at);
    double to_second = odd_vec_distance(odd_street_vertex(graph, whole.ends[1])->at, hit->at);
    if (MIN(to_first, to_second) <= MAX(snap, 2 * SAME))
        return whole.ends[to_second < to_first];
    guint vertex = odd_street_graph_add_vertex(graph, hit->at);
    odd_street_graph_remove(graph, hit->segment);
    odd_street_graph_join(graph, whole.ends[0], vertex, whole.tag);
    odd_street_graph_join(graph, vertex, whole.ends[1], whole.tag);
    return vertex;
}

guint odd_street_graph_place(OddStreetGraph *graph, OddVec at, double snap)
{
    OddHit hit;
    return odd_street_graph_nearest(graph, at, snap, &hit) ? odd_street_graph_tap(graph, &hit, snap)
                                                           : odd_street_graph_add_vertex(graph, at);
}

/* Where a line crosses a segment, or passes the segment's loose end. */
static bool find_crossing(const OddStreetGraph *graph, guint segment, OddVec from, OddVec to,
                          double snap, OddVec *at)
{
    const guint *ends = odd_segment(graph, segment)->ends;
    double share =
        odd_ray_segment(from, odd_vec_sub(to, from), odd_street_vertex(graph, ends[0])->at,
                        odd_street_vertex(graph, ends[1])->at);
    if (share < 1) {
        *at = odd_vec_lerp(from, to, share);
        return true;
    }
    for (guint end = 0; end < 2; end++) {
        const OddStreetVertex *vertex = odd_street_vertex(graph, ends[end]);
        *at = vertex->at;
        if (odd_segment_distance(from, to, *at) < (vertex->degree == 1 ? snap : SAME))
            return true;
    }
    return false;
}

static int compare_hits(const void *left, const void *right)
{
    const OddHit *a = left;
    const OddHit *b = right;
    return ODD_COMPARE(a->distance, b->distance);
}

static void add_stop(GArray *stops, guint vertex)
{
    ODD_EACH (const guint, stop, stops)
        if (*stop == vertex)
            return;
    g_array_append_val(stops, vertex);
}

void odd_street_graph_cross(OddStreetGraph *graph, guint from, guint to, double snap, GArray *stops)
{
    OddVec a = odd_street_vertex(graph, from)->at;
    OddVec b = odd_street_vertex(graph, to)->at;
    g_autoptr(GArray) hits = NULL;
    OddGridSearch search = odd_grid_search(graph->grid, odd_bounds_around(a, b, snap));
    for (OddHit hit; odd_grid_next_unordered(&search, &hit.segment);) {
        const OddSegment *other = odd_segment(graph, hit.segment);
        bool adjoins = other->ends[0] == from || other->ends[1] == from;
        if (!find_crossing(graph, hit.segment, a, b, adjoins ? 0 : snap, &hit.at))
            continue;
        hit.distance = odd_vec_dot(odd_vec_sub(hit.at, a), odd_vec_sub(b, a));
        if (hit.distance <= 0 || odd_vec_distance(hit.at, a) < SAME ||
            odd_vec_dot(odd_vec_sub(hit.at, b), odd_vec_sub(a, b)) <= 0)
            continue;
        hits = hits ? hits : g_array_new(false, false, sizeof(OddHit));
        g_array_append_val(hits, hit);
    }
    g_array_append_val(g_array_set_size(stops, 0), from);
    if (hits) {
        g_array_sort(hits, compare_hits);
        ODD_EACH (const OddHit, hit, hits) {
            guint vertex = odd_street_graph_tap(graph, hit, snap);
            if (vertex != to)
                add_stop(stops, vertex);
        }
    }
    add_stop(stops, to);
}

guint odd_street_graph_add_line(OddStreetGraph *graph, guint from, OddVec to, double snap, int tag)
{
    guint last = odd_street_graph_place(graph, to, snap);
    g_autoptr(GArray) stops = g_array_new(false, false, sizeof(guint));
    odd_street_graph_cross(graph, from, last, snap, stops);
    for (guint i = 1; i < stops->len; i++)
        odd_street_graph_join(graph, g_array_index(stops, guint, i - 1),
                              g_array_index(stops, guint, i), tag);
    return last;
}

guint odd_street_graph_add_street(OddStreetGraph *graph, const OddStreet *street, double snap,
                                  int tag)
{
    guint vertex = odd_street_graph_place(graph, odd_street_point(street, 0), snap);
    for (guint i = 1; i < odd_street_count_points(street); i++)
        vertex = odd_street_graph_add_line(graph, vertex, odd_street_point(street, i), snap, tag);
    return vertex;
}
