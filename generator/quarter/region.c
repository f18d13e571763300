#include "generator/quarter/region.h"

#include "generator/quarter/border.h"
#include "generator/quarter/changes.h"
#include "generator/quarter/design.h"
#include "generator/quarter/draft.h"
#include "generator/quarter/gate-street.h"
#include "generator/quarter/lots.h"
#include "generator/quarter/make-way.h"
#include "generator/quarter/mend.h"
#include "generator/quarter/mirroring.h"
#include "generator/quarter/plan-finish.h"
#include "generator/quarter/props.h"
#include "generator/quarter/refit.h"
#include "generator/quarter/street-cuts.h"
#include "shared/base/clip.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/town/gate.h"
#include "shared/town/known-properties.h"
#include "shared/town/palette.h"

#define SMALLEST_BLOCK 400.0 /* within a street that runs round a region, in square metres */
#define SHORTEST_SPINE 16.0
#define KERB_ROOM 0.5 /* a street on the region's very edge is not in it */

static bool is_cleared(const OddQuarter *quarter, OddList list, const OddObject *object,
                       const void *ground)
{
    const OddAnyObject *any = (const void *)object;
    bool stays = list == ODD_LIST_SOLIDS
                     ? odd_solid_may_be_border(&any->solid)
                     : any->area.kind == ODD_AREA_WATER || odd_area_is_meadow(quarter, &any->area);
    return !object->pinned && !stays &&
           odd_polygon_contains(ground, odd_point_metres(odd_object_footprint(list, object)->at));
}

/* OddBox that cover the ground. */
static GArray *zone_of(const OddPolygon *ground)
{
    GArray *zone = g_array_new(false, false, sizeof(OddBox));
    odd_boxes_cover(zone, ground);
    return zone;
}

/* One street down the middle of a region that is too narrow for a block. */
static void lay_spine(OddPlan *plan, const OddPolygon *ground)
{
    OddRing ring = odd_polygon_ring(ground, 0);
    OddVec way = {0, 0};
    for (guint i = 0; i < ring.count; i++) {
        OddVec side = odd_vec_sub(odd_ring_point(ring, i + 1), ring.points[i]);
        way = odd_vec_length(side) > odd_vec_length(way) ? side : way;
    }
    double room;
    OddVec middle = odd_polygon_heart(ground, &room), ends[2];
    for (int end = 0; end < 2; end++) {
        way = odd_vec_unit(odd_vec_scale(way, -1));
        double length = odd_ring_cast(ring, middle, way);
        ends[end] = odd_vec_step(middle, way, isfinite(length) ? length : 0);
    }
    if (odd_vec_distance(ends[0], ends[1]) >= SHORTEST_SPINE &&
        room > 2 * odd_plan_reach(plan, ODD_RANK_CLOSE))
        odd_plan_lay_between(plan, ends[0], ends[1], ODD_RANK_CLOSE, ODD_LAY_STRAIGHT);
}

/* A street runs one row of lots inside the region's edge, and others branch off it. */
static void plan_part(OddPlan *plan, const OddPolygon *part)
{
    OddRing edge = odd_polygon_ring(part, 0);
    g_array_append_vals(g_array_set_size(plan->boundary, 0), edge.points, edge.count);
    double inset = odd_site_belt(plan->site) + odd_plan_reach(plan, ODD_RANK_SIDE);
    g_autoptr(OddPolygon) inner = odd_polygon_offset(part, -inset);
    bool has_block = false;
    for (guint r = 0; r < odd_polygon_count_rings(inner); r++) {
        OddRing ring = odd_polygon_ring(inner, r);
        if (fabs(odd_ring_area(ring)) < SMALLEST_BLOCK)
            continue;
        g_autoptr(GArray) line = g_array_append_vals(odd_line_new(), ring.points, ring.count);
        odd_line_simplify(line, true, 0.5);
        odd_plan_lay(plan, odd_line_ring(line), true, ODD_RANK_SIDE, 0);
        has_block = true;
    }
    if (!has_block)
        lay_spine(plan, part);
    odd_grow_round_kept(plan, plan->site->style->pattern);
}

static bool is_region(const OddQuarter *quarter, OddList list, const OddObject *object,
                      const void *data)
{
    return odd_area_fill((const OddArea *)object) != NULL;
}

static OddSite *open_site(OddQuarter *draft, const OddRegionJob *job, OddId first_id)
{
    OddBuildOptions options = odd_build_options(job->seed, job->style);
    return odd_draft_reopen(draft, &options, first_id);
}

static void lay_streets(OddQuarter *quarter, const OddRegionJob *job)
{
    g_autoptr(OddPolygon) inside = odd_polygon_offset(job->ground, -KERB_ROOM);
    OddId first_id = odd_quarter_unused_id(quarter);
    if (!job->only_adds)
        odd_cut_streets(quarter, inside);
    g_autoptr(OddQuarter) bare = odd_draft_copy_cleared(quarter);
    odd_draft_remove(bare, ODD_LIST_AREAS, is_region, NULL);
    g_autoptr(OddSite) site = open_site(bare, job, MAX(first_id, odd_quarter_unused_id(quarter)));
    g_autoptr(OddPolygon) original = odd_site_original_ground(site, job->ground);
    g_autoptr(GArray) zone = zone_of(original);
    site->zone = zone;
    g_autoptr(OddPlan) plan = odd_plan_new(site);
    ODD_EACH (const OddArea, area, bare->areas)
        if (area->kind == ODD_AREA_WATER)
            odd_footprint_add_to_grid(&area->footprint, plan->barred, 1);
    guint n_kept = bare->streets->len;
    g_autoptr(GPtrArray) parts = odd_polygon_parts(original);
    for (guint i = 0; i < parts->len; i++)
        plan_part(plan, parts->pdata[i]);
    odd_plan_tie_up(plan);
    site->zone = NULL;
    odd_plan_join_parts(plan);
    odd_plan_write(plan, n_kept);
    odd_add_twin_streets(site, n_kept);
    odd_draft_adopt_list(quarter, bare, ODD_LIST_STREETS);
    ODD_EACH (const OddGate, gate, quarter->gates)
        if (odd_polygon_contains(job->ground, odd_gate_middle(quarter, gate)))
            odd_lay_gate_street(quarter, gate, &(OddBuildOptions){job->seed, job->style});
}

/* The region counts as clear meanwhile, so that nothing is built there in the quarter's style. */
static bool refit_round(OddQuarter *quarter, const OddQuarter *before, const OddPolygon *ground,
                        const OddBuildOptions *options, GError **error)
{
    OddId first = MAX(odd_quarter_unused_id(quarter), odd_quarter_unused_id(before)), end = first;
    g_autoptr(GPtrArray) parts = odd_polygon_parts(ground);
    for (guint i = 0; i < parts->len && end < G_MAXINT32; i++) {
        OddArea area = {.id = end, .pinned = true, .kind = ODD_AREA_CLEAR};
        if (odd_footprint_trace(&area.footprint, parts->pdata[i], 0)) {
            g_array_append_val(quarter->areas, area);
            end++;
        }
    }
    bool ok = odd_quarter_refit(quarter, before, NULL, options, error);
    for (OddId id = first; id < end; id++)
        g_array_remove_index(quarter->areas, odd_quarter_find(quarter, ODD_LIST_AREAS, id));
    return ok;
}

/* So that lots are cut back to the region. */
static void reserve_outside(OddSite *site, const OddPolygon *ground)
{
    g_autoptr(OddPolygon) whole = odd_quarter_ground(site->quarter);
    g_autoptr(OddPolygon) outside = odd_polygon_subtract(whole, ground);
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    odd_polygon_cut_up(outside, pieces);
    ODD_EACH (const OddConvex, piece, pieces)
        odd_grid_add_piece(site->covers[ODD_COVER_LOTS], piece, 0);
}

/* It is built in a copy without the regions, which would keep all solids off. */
static void build_solids(OddQuarter *quarter, const OddRegionJob *job, const OddStyle *usual)
{
    g_autoptr(OddQuarter) draft = odd_quarter_copy(quarter);
    odd_draft_remove(draft, ODD_LIST_AREAS, is_region, NULL);
    odd_draft_remove_loose_edges(draft);
    g_autoptr(OddSite) site = open_site(draft, job, odd_quarter_unused_id(quarter));
    g_autoptr(OddPaths) paths = odd_paths_new(site);
    odd_paths_complete(paths);
    reserve_outside(site, job->ground);
    g_autoptr(OddBlocks) blocks = odd_blocks_new(site);
    g_autoptr(GArray) zone = zone_of(job->ground);
    site->zone = zone;
    odd_build_mirrored(site, blocks, odd_build_lots, false);
    odd_build_mirrored(site, blocks, odd_furnish, false);
    for (guint i = quarter->solids->len; i < draft->solids->len; i++) {
        OddSolid *solid = &g_array_index(draft->solids, OddSolid, i);
        if (job->style != usual && solid->kind == ODD_SOLID_BUILDING)
            solid->colour = odd_own_colour(odd_solid_colours(job->style, quarter, solid).wall);
    }
    odd_draft_adopt_list(quarter, draft, ODD_LIST_SOLIDS);
}

bool odd_quarter_fill(OddQuarter *quarter, const OddRegionJob *job, const OddBuildOptions *options,
                      GError **error)
{
    g_autoptr(OddQuarter) before = odd_quarter_copy(quarter);
    g_autoptr(OddPolygon) whole = odd_quarter_ground(quarter);
    g_autoptr(OddPolygon) both =
        odd_polygon_with_image(odd_quarter_reflection(quarter), job->ground);
    g_autoptr(OddPolygon) ground = odd_polygon_intersect(both, whole);
    if (odd_polygon_count_rings(ground) == 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("The region lies outside the quarter."));
    OddRegionJob within = *job;
    within.ground = ground;
    if (!job->only_adds)
        odd_draft_remove(quarter, ODD_LIST_SOLIDS, is_cleared, ground);
    if (job->lays_streets) {
        odd_draft_remove(quarter, ODD_LIST_AREAS, is_cleared, ground);
        lay_streets(quarter, &within);
        if (!refit_round(quarter, before, ground, options, error))
            return false;
        odd_quarter_reroute(quarter, before, NULL, options);
    }
    build_solids(quarter, &within, options->style);
    return odd_draft_require_room(quarter, error);
}

bool odd_quarter_fill_region(OddQuarter *quarter, const OddArea *region, guint64 seed,
                             bool lays_streets, const OddBuildOptions *options, GError **error)
{
    const char *name = odd_area_fill(region);
    const OddStyle *style = odd_style_builtin(name);
    for (guint i = 0; options->own_styles && i < options->own_styles->len; i++)
        if (((const OddStyle *)options->own_styles->pdata[i])->name == name)
            style = options->own_styles->pdata[i];
    g_autoptr(OddPolygon) ground = odd_footprint_polygon(&region->footprint);
    OddRegionJob job = {ground, style ? style : options->style,
                        odd_hash_mix(seed, (guint64)region->id), lays_streets};
    return odd_quarter_fill(quarter, &job, options, error);
}

static bool has_new_paving(const OddQuarter *quarter, const OddQuarter *before,
                           const OddArea *region)
{
    g_autoptr(GArray) boxes = g_array_new(false, false, sizeof(OddBox));
    odd_find_own_paving(quarter, before, boxes);
    odd_find_own_paving(before, quarter, boxes);
    ODD_EACH (const OddBox, box, boxes) {
        OddConvex paving = odd_convex_box(*box);
        if (odd_footprint_overlaps(&region->footprint, &paving, 0))
            return true;
    }
    return false;
}

bool odd_quarter_refill(OddQuarter *quarter, const OddQuarter *before,
                        const OddBuildOptions *options, GError **error)
{
    g_autoptr(OddQuarter) edited = odd_quarter_copy(quarter);
    ODD_EACH (const OddArea, area, edited->areas) {
        if (!odd_area_fill(area))
            continue;
        bool is_new = odd_object_is_newcomer(before, ODD_LIST_AREAS, &area->object);
        if ((is_new || has_new_paving(edited, before, area)) &&
            !odd_quarter_fill_region(quarter, area, options->seed, is_new, options, error))
            return false;
    }
    return true;
}
