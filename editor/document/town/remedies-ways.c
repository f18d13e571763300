/* Opens a way between paths that walls, buildings or water keep apart. */
#include "editor/document/town/remedies.h"

#include "editor/document/town/editing.h"
#include "generator/quarter/draft.h"
#include "generator/quarter/mend.h"
#include "shared/base/clip.h"
#include "shared/town/path-graph.h"
#include "shared/town/shape.h"

#define WAY_WIDTH 3.0
#define LANDING 1.5 /* by which a bridge runs on past each bank */

enum {
    MOST_TRIES = 12
};

typedef struct {
    OddVec from, to;
} Way;

static int compare_ways(const void *first, const void *second)
{
    const Way *a = first, *b = second;
    return ODD_COMPARE(odd_vec_distance(a->from, a->to), odd_vec_distance(b->from, b->to));
}

static bool meets_pinned_building(const OddQuarter *quarter, const Way *way)
{
    OddConvex strip = odd_convex_box(odd_box_between(way->from, way->to, 2 * ODD_WALKER_RADIUS));
    ODD_EACH (const OddSolid, solid, quarter->solids)
        if (solid->pinned && solid->kind == ODD_SOLID_BUILDING &&
            odd_footprint_overlaps(&solid->footprint, &strip, 0))
            return true;
    return false;
}

/* From each node to the nearest of another part, shortest first. */
static GArray *list_ways(const OddQuarter *quarter, bool through_buildings)
{
    GArray *ways = g_array_new(false, false, sizeof(Way));
    g_autoptr(OddPathGraph) graph = odd_path_graph_new(quarter);
    g_autofree guint *parts = g_new(guint, graph->n_nodes + 1);
    odd_path_graph_label_parts(graph, parts);
    for (guint i = 0; i < graph->n_nodes; i++) {
        Way way = {graph->places[i], {INFINITY, INFINITY}};
        for (guint k = 0; k < graph->n_nodes; k++)
            if (parts[k] != parts[i] &&
                odd_vec_distance(way.from, graph->places[k]) < odd_vec_distance(way.from, way.to))
                way.to = graph->places[k];
        if (isfinite(way.to.x) && meets_pinned_building(quarter, &way) == through_buildings)
            g_array_append_val(ways, way);
    }
    g_array_sort(ways, compare_ways);
    return ways;
}

static void breach(OddQuarter *quarter, const OddConvex *strip, const OddPolygon *ground,
                   bool through_buildings)
{
    for (guint i = quarter->solids->len; i-- > 0;) {
        const OddSolid *solid = &g_array_index(quarter->solids, OddSolid, i);
        bool is_cut = solid->kind == ODD_SOLID_BUILDING ? solid->pinned && through_buildings
                                                        : solid->kind != ODD_SOLID_PROP;
        if ((solid->pinned && !is_cut) || !odd_footprint_overlaps(&solid->footprint, strip, 0))
            continue;
        g_autoptr(OddPolygon) plan = odd_footprint_polygon(&solid->footprint);
        g_autoptr(OddPolygon) left =
            is_cut ? odd_polygon_subtract(plan, ground) : odd_polygon_new();
        OddId next_id = odd_quarter_unused_id(quarter);
        odd_draft_reshape(quarter, ODD_LIST_SOLIDS, i, left, &next_id);
    }
}

static void bridge(OddQuarter *quarter, const OddBox *strip, const OddPolygon *ground)
{
    g_autoptr(OddPolygon) water = odd_quarter_water(quarter);
    g_autoptr(OddPolygon) wet = odd_polygon_intersect(water, ground);
    OddBounds local = ODD_NO_BOUNDS;
    ODD_EACH (const OddVec, point, wet->points)
        local = odd_bounds_with(local, odd_box_to_local(strip, *point));
    if (wet->points->len == 0)
        return;
    OddStreet street = {
        .id = odd_quarter_unused_id(quarter),
        .pinned = true,
        .from = odd_point_cm(
            odd_box_to_map(strip, odd_vec(MAX(local.min.x - LANDING, -strip->half.x), 0))),
        .to = odd_point_cm(
            odd_box_to_map(strip, odd_vec(MIN(local.max.x + LANDING, strip->half.x), 0))),
        .width = odd_cm(WAY_WIDTH) - 10,
        .surface = ODD_SURFACE_GRAVEL,
    };
    if (!odd_point_equal(street.from, street.to))
        g_array_append_val(quarter->streets, street);
}

guint odd_count_path_parts(const OddQuarter *quarter)
{
    g_autoptr(OddPathGraph) graph = odd_path_graph_new(quarter);
    g_autofree guint *parts = g_new(guint, graph->n_nodes + 1);
    return odd_path_graph_label_parts(graph, parts);
}

static bool open_way(OddQuarter *quarter, bool through_buildings, const OddBuildOptions *options)
{
    g_autoptr(GArray) ways = list_ways(quarter, through_buildings);
    guint parts = odd_count_path_parts(quarter);
    for (guint i = 0; i < MIN(ways->len, MOST_TRIES); i++) {
        const Way *way = &g_array_index(ways, Way, i);
        OddConvex strip = odd_convex_box(odd_box_between(way->from, way->to, WAY_WIDTH));
        g_autoptr(OddPolygon) ground = odd_polygon_new();
        odd_polygon_add_convex(ground, &strip);
        g_autoptr(OddQuarter) opened = odd_quarter_copy(quarter);
        breach(opened, &strip, ground, through_buildings);
        bridge(opened, &strip.box, ground);
        odd_quarter_mend_paths(opened, NULL, options);
        if (odd_count_path_parts(opened) < parts) {
            odd_draft_adopt(quarter, opened);
            odd_quarter_trace_bare_streets(quarter, NULL, options);
            return true;
        }
    }
    return false;
}

bool odd_open_way(OddQuarter *quarter, const OddBuildOptions *options)
{
    return open_way(quarter, false, options) || open_way(quarter, true, options);
}
