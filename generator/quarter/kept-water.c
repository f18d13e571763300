#include "generator/quarter/kept-water.h"

#include "shared/base/clip.h"

#define WIDEST_STREAM 26.0
#define SHORTEST_STREAM 4.0 /* against its width */
#define LARGEST_ISLET 600.0 /* in square metres; no street goes there */
#define LARGEST_POND 1200.0 /* likewise; it gets no quay */

static double perimeter(const OddPolygon *polygon)
{
    double length = 0;
    for (guint r = 0; r < odd_polygon_count_rings(polygon); r++) {
        OddRing ring = odd_polygon_ring(polygon, r);
        for (guint i = 0; i < ring.count; i++)
            length += odd_vec_distance(ring.points[i], odd_ring_point(ring, i + 1));
    }
    return length;
}

static void bar(OddPlan *plan, const OddPolygon *water)
{
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    odd_polygon_cut_up(water, pieces);
    ODD_EACH (const OddConvex, piece, pieces)
        odd_grid_add_piece(plan->barred, piece, 1);
}

/* Each stretch of bank makes a channel that reaches to midstream. */
static void add_channels(OddPlan *plan, const OddPolygon *stream, double width)
{
    for (guint r = 0; r < odd_polygon_count_rings(stream); r++) {
        OddRing ring = odd_polygon_ring(stream, r);
        for (guint i = 0; i < ring.count; i++) {
            OddFront bank = odd_front(ring.points[i], odd_ring_point(ring, i + 1));
            OddBox half =
                odd_front_box(&bank, (OddRange){0, bank.length}, (OddRange){0, width * 0.6});
            odd_grid_add(plan->channels, &half);
        }
    }
}

/* Returns whether it was a stream. */
static bool keep_narrows(OddPlan *plan, const OddPolygon *narrows)
{
    double length = perimeter(narrows) / 2;
    double width = odd_polygon_area(narrows) / length;
    bool is_stream = width > 1 && length > (SHORTEST_STREAM + 1) * width;
    if (is_stream)
        add_channels(plan, narrows, width);
    else
        bar(plan, narrows);
    return is_stream;
}

static void add_quays(const OddPlan *plan, const OddPolygon *water, GPtrArray *quays)
{
    g_autoptr(OddPolygon) grown =
        odd_polygon_offset(water, ODD_VERGE + odd_plan_reach(plan, ODD_RANK_SIDE));
    for (guint r = 0; r < odd_polygon_count_rings(grown); r++) {
        OddRing ring = odd_polygon_ring(grown, r);
        GArray *line = g_array_append_vals(odd_line_new(), ring.points, ring.count);
        odd_line_simplify(line, true, ODD_VERGE / 4);
        odd_line_add(line, g_array_index(line, OddVec, 0));
        g_ptr_array_add(quays, line);
    }
}

static OddPolygon *without_islets(const OddPolygon *water)
{
    OddPolygon *filled = odd_polygon_new();
    for (guint r = 0; r < odd_polygon_count_rings(water); r++)
        if (r == 0 || odd_ring_area(odd_polygon_ring(water, r)) < -LARGEST_ISLET)
            odd_polygon_add_ring(filled, odd_polygon_ring(water, r));
    return filled;
}

void odd_plan_keep_water(OddPlan *plan, GPtrArray *quays)
{
    if (odd_grid_count(plan->site->covers[ODD_COVER_WATER]) == 0)
        return;
    g_autoptr(OddPolygon) all = odd_quarter_water(plan->site->quarter);
    g_autoptr(GPtrArray) bodies = odd_polygon_parts(all);
    for (guint b = 0; b < bodies->len; b++) {
        g_autoptr(OddPolygon) water = without_islets(bodies->pdata[b]);
        g_autoptr(OddPolygon) deeps = odd_polygon_offset(water, -WIDEST_STREAM / 2);
        g_autoptr(OddPolygon) round = odd_polygon_offset(deeps, WIDEST_STREAM / 2 + ODD_TOUCH);
        g_autoptr(OddPolygon) wide = odd_polygon_intersect(water, round);
        g_autoptr(OddPolygon) rest = odd_polygon_subtract(water, round);
        g_autoptr(GPtrArray) narrows = odd_polygon_parts(rest);
        bar(plan, wide);
        bool has_quay = odd_polygon_area(water) > LARGEST_POND;
        for (guint i = 0; i < narrows->len; i++)
            has_quay |= keep_narrows(plan, narrows->pdata[i]);
        if (has_quay)
            add_quays(plan, water, quays);
    }
}
