#include "generator/quarter/refit.h"

#include "generator/quarter/border.h"
#include "generator/quarter/changes.h"
#include "generator/quarter/clearing.h"
#include "generator/quarter/design.h"
#include "generator/quarter/doors.h"
#include "generator/quarter/draft.h"
#include "generator/quarter/grounds.h"
#include "generator/quarter/imported.h"
#include "generator/quarter/items.h"
#include "generator/quarter/landmark.h"
#include "generator/quarter/lots.h"
#include "generator/quarter/mend.h"
#include "generator/quarter/mirroring.h"
#include "generator/quarter/props.h"
#include "generator/quarter/sidewalks.h"
#include "shared/town/check-enclosure.h"
#include "shared/town/gate.h"
#include "shared/town/known-properties.h"

#define WIDE_CLEARING 20.0 /* round what has changed, when paths find no way through the houses */

static void refit_clear(OddRefit *refit)
{
    GArray *arrays[] = {refit->claimed, refit->vacated, refit->plots, refit->routes,
                        refit->offcuts};
    for (guint i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddRefit, refit_clear)

static GArray *boxes_new(void)
{
    return g_array_new(false, false, sizeof(OddBox));
}

/* Paths are traced past the ends of what has changed, to the far side of a street that it meets. */
static void mark_zones(OddRefit *refit, const GArray *boxes)
{
    double overrun = 0;
    ODD_EACH (const OddStreet, street, refit->quarter->streets)
        overrun = MAX(overrun, odd_street_reach(street));
    ODD_EACH (const OddBox, box, boxes) {
        odd_boxes_add(refit->plots, odd_box_grow(box, ODD_PLOT_MARGIN));
        OddBox route = *box;
        route.half.x += overrun;
        odd_boxes_add(refit->routes, route);
    }
}

static OddVec nearest_path(const OddNetwork *network, OddVec at, OddVec without_paths)
{
    OddVec nearest = without_paths;
    double least = INFINITY;
    ODD_EACH (const OddStrand, strand, network->strands) {
        OddVec spot = odd_segment_nearest(odd_strand_end(network, strand, 0),
                                          odd_strand_end(network, strand, 1), at);
        if (odd_strand_is_live(network, strand) && odd_vec_distance(spot, at) < least) {
            least = odd_vec_distance(spot, at);
            nearest = spot;
        }
    }
    return nearest;
}

/* Each item in the zone steps onto the nearest path, and then along it out of the others' way. */
static void move_items(OddNetwork *network, const GArray *zone)
{
    const OddSite *site = network->site;
    ODD_EACH (OddItem, item, site->quarter->items) {
        OddVec at = odd_point_metres(item->at);
        bool is_inside = at.x >= 0 && at.y >= 0 && at.x <= site->size.x && at.y <= site->size.y;
        OddVec spot = nearest_path(network, at, is_inside ? at : odd_vec_scale(site->size, 0.5));
        if (item->pinned || (is_inside && !odd_zone_meets(zone, at, at)) ||
            (odd_vec_distance(spot, at) <= 2 * ODD_TOUCH &&
             odd_item_room(site->quarter, item, at) == ODD_ITEM_GAP))
            continue;
        item->at = odd_point_cm(spot);
        odd_part_item(network, item);
    }
}

static void trace_paths(const OddRefit *refit, OddPaths *paths)
{
    OddSite *site = paths->network->site;
    site->zone = refit->routes;
    odd_trace_sidewalks(paths->network);
    odd_trace_walks(paths->network);
    site->zone = NULL;
    odd_paths_connect(paths);
    move_items(paths->network, refit->is_unbuilt ? refit->plots : refit->routes);
    odd_paths_complete(paths);
}

static bool is_meadow(const OddQuarter *draft, OddList list, const OddObject *object,
                      const void *data)
{
    return odd_area_is_meadow(draft, (const OddArea *)object);
}

static bool is_same_ground(const OddArea *a, const OddArea *b)
{
    if (!odd_point_equal(a->at, b->at) || !odd_point_equal(a->size, b->size))
        return false;
    g_autoptr(OddPolygon) first = odd_footprint_polygon(&a->footprint);
    g_autoptr(OddPolygon) second = odd_footprint_polygon(&b->footprint);
    return fabs(odd_polygon_area(first) - odd_polygon_area(second)) < 1;
}

/* A meadow that has come out as it was is the same object. */
static void restore_meadows(OddQuarter *quarter, const OddQuarter *before)
{
    ODD_EACH (const OddArea, old, before->areas) {
        ODD_EACH (OddArea, area, quarter->areas) {
            if (area->kind != old->kind || !is_same_ground(area, old) ||
                odd_quarter_find(quarter, ODD_LIST_AREAS, old->id) >= 0)
                continue;
            odd_object_type(ODD_LIST_AREAS)->clear(area);
            *area = *old;
            odd_object_type(ODD_LIST_AREAS)->retain(area);
        }
    }
}

/* A border that follows the blocks is left alone for as long as it is whole and they have not
 * moved. Any other is mended along the rim. Returns the ground outside a new one, or NULL. */
static OddPolygon *mend_border(const OddRefit *refit, OddSite *site, const OddBlocks *blocks)
{
    if (refit->border_follows)
        return refit->border_moves ? odd_build_border(site, blocks) : NULL;
    site->zone = refit->plots;
    odd_close_rim(site);
    site->zone = NULL;
    if (odd_quarter_leaks(site->quarter))
        odd_close_rim(site);
    return NULL;
}

static void build_solids(const OddRefit *refit, OddPaths *paths, bool had_landmark)
{
    OddSite *site = paths->network->site;
    g_autoptr(OddBlocks) blocks = odd_blocks_new(site);
    g_autoptr(OddPolygon) outside = mend_border(refit, site, blocks);
    if (had_landmark)
        odd_raise_landmark(site, blocks);
    site->zone = refit->plots;
    if (!refit->is_unbuilt)
        odd_build_mirrored(site, blocks, odd_build_lots, false);
    site->zone = NULL;
    odd_place_doors(site);
    odd_paths_serve_doors(paths);
    if (outside)
        odd_sow_meadows(site, outside);

    /* Elsewhere the old props still stand. */
    g_autoptr(GArray) bare = g_array_copy(refit->claimed);
    site->zone = g_array_append_vals(bare, refit->vacated->data, refit->vacated->len);
    if (!refit->is_unbuilt) {
        odd_build_mirrored(site, blocks, odd_furnish, false);
        odd_pave_walks(site);
    }
    site->zone = NULL;
}

/* A gate gets its node, as a file demands, and nothing else changes. */
static void serve_frozen(OddQuarter *quarter, const OddBuildOptions *options)
{
    g_autoptr(OddSite) site = odd_draft_reopen(quarter, options, odd_quarter_unused_id(quarter));
    odd_place_doors(site);
    ODD_EACH (OddGate, gate, quarter->gates)
        odd_gate_ensure_node(site, gate);
}

static bool has_unplaced_door(const OddQuarter *quarter)
{
    ODD_EACH (const OddGate, gate, quarter->gates)
        if (odd_door_is_unplaced(gate))
            return true;
    return false;
}

static bool is_in_region(const OddQuarter *quarter, OddPoint at)
{
    ODD_EACH (const OddArea, area, quarter->areas)
        if (odd_area_fill(area) &&
            odd_footprint_distance(&area->footprint, odd_point_metres(at)) == 0)
            return true;
    return false;
}

static bool is_unbuilt(const OddQuarter *quarter)
{
    if (quarter->pattern != ODD_PATTERN_DRAWN)
        return false;
    ODD_EACH (const OddSolid, solid, quarter->solids)
        if (solid->kind == ODD_SOLID_BUILDING && !solid->pinned &&
            !is_in_region(quarter, solid->at))
            return false;
    return true;
}

/* How much a refit may change. The next is tried only if one leaves the quarter less sound. */
typedef enum {
    EFFORT_NEARBY,
    EFFORT_WIDE_CLEARING,
    EFFORT_ALL_PATHS,
    EFFORT_DAMS, /* a bank takes the place of each bridge that has gone */
    EFFORT_DRY_LAND,
    N_EFFORTS,
} Effort;

/* Returns false if there was nothing to do. */
static bool refit_once(OddQuarter *quarter, const OddQuarter *before, const GArray *razed,
                       const OddBuildOptions *options, Effort effort)
{
    g_auto(OddRefit) refit = {
        .quarter = quarter,
        .options = options,
        .is_unbuilt = is_unbuilt(before),
        .claimed = boxes_new(),
        .vacated = boxes_new(),
        .plots = boxes_new(),
        .routes = boxes_new(),
        .offcuts = g_array_new(false, false, sizeof(OddSolid)),
    };
    odd_find_own_paving(quarter, before, refit.claimed);
    odd_find_own_paving(before, quarter, refit.vacated);
    odd_find_own_openings(quarter, before, refit.claimed);
    odd_find_own_openings(before, quarter, refit.vacated);
    if (razed)
        g_array_append_vals(refit.claimed, razed->data, razed->len);
    if (refit.claimed->len + refit.vacated->len == 0 && !has_unplaced_door(quarter))
        return false;
    ODD_EACH (OddBox, box, refit.claimed)
        *box = odd_box_grow(box, effort >= EFFORT_WIDE_CLEARING ? WIDE_CLEARING : 0);
    mark_zones(&refit, refit.claimed);
    mark_zones(&refit, refit.vacated);
    OddVec size = odd_point_metres(quarter->size);
    /* Paths that only crossed the open ground would be left as stubs. */
    if (effort >= EFFORT_ALL_PATHS || refit.is_unbuilt)
        odd_boxes_add(refit.routes, odd_box(odd_vec_scale(size, 0.5), size, 0));
    if (effort >= EFFORT_DAMS)
        odd_dam_water(quarter, effort == EFFORT_DAMS ? refit.vacated : refit.routes);

    OddId first_id = MAX(odd_quarter_unused_id(quarter), odd_quarter_unused_id(before));
    bool had_landmark = odd_refit_clear_solids(&refit, before);
    odd_refit_clear_paths(&refit);
    refit.border_moves |= refit.border_follows && odd_quarter_leaks(quarter);
    g_autoptr(OddQuarter) sown = refit.border_moves ? odd_quarter_copy(quarter) : NULL;
    if (sown)
        odd_draft_remove(quarter, ODD_LIST_AREAS, is_meadow, NULL);
    g_autoptr(OddSite) site = odd_draft_reopen(quarter, options, first_id);
    ODD_EACH (const OddSolid, offcut, refit.offcuts)
        odd_site_add_solid(site, *offcut);

    g_autoptr(OddPaths) paths = odd_paths_new(site);
    trace_paths(&refit, paths);
    build_solids(&refit, paths, had_landmark);
    odd_network_subdivide(paths->network);
    odd_paths_write_all(paths);
    odd_thin_drawn_paths(site, first_id);
    if (sown)
        restore_meadows(quarter, sown);
    return true;
}

bool odd_quarter_refit(OddQuarter *quarter, const OddQuarter *before, const GArray *razed,
                       const OddBuildOptions *options, GError **error)
{
    if (odd_quarter_is_frozen(quarter)) {
        serve_frozen(quarter, options);
        return true;
    }
    if (quarter->pattern == ODD_PATTERN_IMPORTED) {
        odd_refit_imported(quarter, before, options);
        return odd_draft_require_room(quarter, error);
    }
    g_autoptr(OddQuarter) best = NULL;
    guint fewest = G_MAXUINT;
    for (Effort effort = 0; effort < N_EFFORTS && fewest > 0; effort++) {
        g_autoptr(OddQuarter) draft = odd_quarter_copy(quarter);
        if (!refit_once(draft, before, razed, options, effort))
            return true;
        guint faults = odd_draft_count_new_faults(draft, before, true);
        if (faults < fewest) {
            fewest = faults;
            g_clear_pointer(&best, odd_quarter_unref);
            best = g_steal_pointer(&draft);
        }
    }
    odd_draft_adopt(quarter, best);
    return odd_draft_require_room(quarter, error);
}
