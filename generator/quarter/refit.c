#include "generator/quarter/refit.h"

#include "generator/quarter/border.h"
#include "generator/quarter/doors.h"
#include "generator/quarter/draft.h"
#include "generator/quarter/grounds.h"
#include "generator/quarter/items.h"
#include "generator/quarter/landmark.h"
#include "generator/quarter/lots.h"
#include "generator/quarter/mend.h"
#include "generator/quarter/props.h"
#include "generator/quarter/sidewalks.h"
#include "shared/base/clip.h"
#include "shared/town/check-enclosure.h"
#include "shared/town/gate.h"
#include "shared/town/look.h"

#define VERGE 12.0         /* beside a new street, cleared of stray props so that it can be lined */
#define WIDE_CLEARING 20.0 /* round what has changed, when paths find no way through the houses */
#define FRONTAGE 1.5       /* how much further than its setback a solid may stand from its street */
#define PLOT_MARGIN 1.5   /* round what has gone, within which the border and the rows are filled */
#define SHORTEST_WALL 0.3 /* of the pieces into which one is cut */

typedef struct {
    OddQuarter *quarter;
    const OddBuildOptions *options;
    GArray *claimed;     /* OddBox, like the next three: where nothing may stay */
    GArray *vacated;     /* what was paved, or a gate's opening */
    GArray *plots;       /* where solids are built */
    GArray *routes;      /* where paths are traced */
    GArray *offcuts;     /* OddSolid: further pieces of the walls that were cut */
    bool border_follows; /* the blocks, as a generated one does */
    bool border_moves;
} Refit;

static void refit_clear(Refit *refit)
{
    GArray *arrays[] = {refit->claimed, refit->vacated, refit->plots, refit->routes,
                        refit->offcuts};
    for (guint i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Refit, refit_clear)

static GArray *boxes_new(void)
{
    return g_array_new(false, false, sizeof(OddBox));
}

static void add_box(GArray *boxes, OddBox box)
{
    g_array_append_val(boxes, box);
}

/* Whether the footprint enters any of them by more than `depth`, which may be negative. */
static bool overlaps_any(const GArray *boxes, const OddFootprint *footprint, double depth)
{
    OddBounds bounds = odd_footprint_bounds(footprint);
    bounds = odd_bounds_around(bounds.min, bounds.max, MAX(-depth, 0));
    ODD_EACH (const OddBox, box, boxes) {
        OddConvex other = odd_convex_box(*box);
        if (odd_bounds_meet(bounds, odd_box_bounds(box)) &&
            odd_footprint_overlaps(footprint, &other, depth))
            return true;
    }
    return false;
}

/* The parts of a stretch along which no street of `other` runs with the same widths. */
static GArray *find_own_spans(const OddStreet *street, const OddFront *stretch,
                              const OddQuarter *other)
{
    GArray *spans = odd_spans_new(stretch->length);
    ODD_EACH (const OddStreet, twin, other->streets) {
        if (twin->width != street->width || twin->sidewalk != street->sidewalk)
            continue;
        for (guint i = 1; i < odd_street_count_points(twin) && spans->len > 0; i++) {
            OddVec a = odd_front_local(stretch, odd_street_point(twin, i - 1));
            OddVec b = odd_front_local(stretch, odd_street_point(twin, i));
            OddRange shared = {MAX(MIN(a.x, b.x), 0), MIN(MAX(a.x, b.x), stretch->length)};
            if (shared.low >= shared.high)
                continue;
            double slope = (b.y - a.y) / (b.x - a.x);
            if (fabs(a.y + slope * (shared.low - a.x)) < ODD_TOUCH &&
                fabs(a.y + slope * (shared.high - a.x)) < ODD_TOUCH)
                odd_spans_remove(spans, shared);
        }
    }
    return spans;
}

/* Whether the pavement goes on from this place, to fill a bend. */
static bool is_bend(const OddQuarter *quarter, const OddStreet *street, OddVec place)
{
    OddPoint end = odd_point_cm(place);
    for (guint i = 0; street->via && i < street->via->len; i++)
        if (odd_point_equal(g_array_index(street->via, OddPoint, i), end))
            return true;
    guint ends = 0;
    ODD_EACH (const OddStreet, other, quarter->streets)
        ends += odd_point_equal(other->from, end) || odd_point_equal(other->to, end);
    return ends == 2;
}

/* Adds the ground of the streets that `quarter` has and `other` lacks. */
static void find_own_paving(const OddQuarter *quarter, const OddQuarter *other, GArray *boxes)
{
    ODD_EACH (const OddStreet, street, quarter->streets) {
        double reach = odd_street_reach(street);
        for (guint i = 1; i < odd_street_count_points(street); i++) {
            OddFront stretch =
                odd_front(odd_street_point(street, i - 1), odd_street_point(street, i));
            g_autoptr(GArray) spans = find_own_spans(street, &stretch, other);
            ODD_EACH (const OddRange, span, spans) {
                OddRange along = *span;
                along.low -=
                    reach * is_bend(quarter, street, odd_front_point(&stretch, span->low, 0));
                along.high +=
                    reach * is_bend(quarter, street, odd_front_point(&stretch, span->high, 0));
                add_box(boxes, odd_front_box(&stretch, along, (OddRange){-reach, reach}));
            }
        }
    }
}

/* Adds the openings of the gates that `quarter` has, and `other` lacks or has elsewhere. */
static void find_own_openings(const OddQuarter *quarter, const OddQuarter *other, GArray *boxes)
{
    ODD_EACH (const OddGate, gate, quarter->gates) {
        int index = odd_quarter_find(other, ODD_LIST_GATES, gate->id);
        const OddGate *twin = index < 0 ? NULL : &g_array_index(other->gates, OddGate, index);
        if (odd_door_is_unplaced(gate) || (twin && odd_gate_same_place(gate, twin)))
            continue;
        OddGateFrame frame = odd_gate_frame(quarter, gate);
        add_box(boxes,
                odd_gate_frame_threshold(&frame, gate->is_door ? 1.2 : ODD_GATE_NODE_DEPTH + 1));
    }
}

/* Paths are traced past the ends of what has changed, to the far side of a street that it meets. */
static void mark_zones(Refit *refit, const GArray *boxes)
{
    double overrun = 0;
    ODD_EACH (const OddStreet, street, refit->quarter->streets)
        overrun = MAX(overrun, odd_street_reach(street));
    ODD_EACH (const OddBox, box, boxes) {
        add_box(refit->plots, odd_box_grow(box, PLOT_MARGIN));
        OddBox route = *box;
        route.half.x += overrun;
        add_box(refit->routes, route);
    }
}

static bool is_barrier(const OddSolid *solid)
{
    return solid->kind == ODD_SOLID_WALL || solid->kind == ODD_SOLID_FENCE;
}

static void keep_piece(Refit *refit, OddSolid *solid, OddSolid piece, bool is_first)
{
    if (is_first) {
        odd_footprint_clear(&solid->footprint);
        *solid = piece;
    } else {
        piece.extras = (OddExtras){0};
        g_array_append_val(refit->offcuts, piece);
    }
}

static OddPolygon *rings_round(const GArray *boxes, double margin)
{
    OddPolygon *rings = odd_polygon_new();
    ODD_EACH (const OddBox, box, boxes) {
        OddConvex grown = odd_convex_box(odd_box_grow(box, margin));
        odd_polygon_add_convex(rings, &grown);
    }
    return rings;
}

/* Like the next, for one with an outline. A tower is not cut, but goes. */
static bool cut_outline(Refit *refit, OddSolid *solid)
{
    if (odd_look_find(solid->look) == ODD_LOOK_WALL_TOWER)
        return false;
    g_autoptr(OddPolygon) whole = odd_footprint_polygon(&solid->footprint);
    g_autoptr(OddPolygon) claimed = rings_round(refit->claimed, ODD_TOUCH);
    g_autoptr(OddPolygon) left = odd_polygon_subtract(whole, claimed);
    g_autoptr(GPtrArray) parts = odd_polygon_parts(left);
    guint kept = 0;
    for (guint i = 0; i < parts->len; i++) {
        OddSolid piece = *solid;
        if (odd_footprint_trace(&piece.footprint, parts->pdata[i], solid->azimuth / 100.0))
            keep_piece(refit, solid, piece, kept++ == 0);
    }
    return kept > 0;
}

/* Keeps what is left of a wall or a fence outside the claimed ground. False if that is nothing. */
static bool cut_barrier(Refit *refit, OddSolid *solid)
{
    OddBox box = odd_solid_box(solid);
    OddFront line = odd_front(odd_vec_step(box.centre, box.axis, -box.half.x),
                              odd_vec_step(box.centre, box.axis, box.half.x));
    g_autoptr(GArray) spans = odd_spans_new(line.length);
    ODD_EACH (const OddBox, claimed, refit->claimed)
        odd_spans_remove_box(spans, &line, (OddRange){-box.half.y, box.half.y}, claimed, 0);
    bool remains = false;
    ODD_EACH (const OddRange, span, spans) {
        if (odd_span_length(*span) < SHORTEST_WALL)
            continue;
        OddSolid piece = *solid;
        piece.at = odd_point_cm(odd_front_point(&line, (span->low + span->high) / 2, 0));
        piece.size.x = odd_cm(odd_span_length(*span));
        keep_piece(refit, solid, piece, !remains);
        remains = true;
    }
    return remains;
}

/* Whether a solid stood by a street that has gone, and stands by none now. A barrier counts if it
 * is a garden's, or ran along that street; but never on the rim. */
static bool is_stranded(const Refit *refit, const OddSite *site, const OddSolid *solid)
{
    OddBox box = odd_solid_box(solid);
    bool is_garden_fence = is_barrier(solid) && solid->height <= 200 && site->style->gardens > 0;
    double range = FRONTAGE + (is_barrier(solid) ? 0 : site->style->setback.high);
    if (is_garden_fence)
        range = odd_site_belt(site);
    OddBox yard = odd_box_grow(&box, range);
    OddBox middle = {box.centre, {0, box.half.y + PLOT_MARGIN / 2}, box.axis};
    if (is_barrier(solid) && !odd_site_has_room(site, &middle, 0))
        return false;
    bool lost_street = false;
    ODD_EACH (const OddBox, vacated, refit->vacated)
        lost_street |=
            odd_boxes_overlap(vacated, &yard) && (!is_barrier(solid) || is_garden_fence ||
                                                  fabs(odd_vec_dot(vacated->axis, box.axis)) > 0.9);
    /* Only what lies before it or behind it counts: the end of a wall may meet another street. */
    if (!is_garden_fence)
        yard.half.x = MAX(box.half.x - FRONTAGE, 0);
    return lost_street && !odd_grid_overlaps(site->covers[ODD_COVER_PAVING], &yard);
}

static bool is_stray_prop(const Refit *refit, const OddSite *site, const OddSolid *prop)
{
    OddBox box = odd_solid_box(prop);
    return overlaps_any(refit->vacated, &prop->footprint, 0) ||
           (overlaps_any(refit->claimed, &prop->footprint, -VERGE) &&
            odd_site_has_room(site, &box, ODD_AREAS | ODD_PAVING | ODD_WATER));
}

static bool stays(Refit *refit, const OddSite *site, OddSolid *solid)
{
    OddBox box = odd_solid_box(solid);
    bool is_claimed =
        overlaps_any(refit->claimed, &solid->footprint, MIN(ODD_TOUCH, box.half.y / 2));
    if (solid->kind == ODD_SOLID_PROP)
        return !is_claimed && !is_stray_prop(refit, site, solid);
    bool is_kept = !is_stranded(refit, site, solid) &&
                   (!is_claimed || (is_barrier(solid) &&
                                    (solid->outline ? cut_outline : cut_barrier)(refit, solid)));
    if (!is_kept)
        add_box(refit->plots, odd_box_grow(&box, PLOT_MARGIN));
    return is_kept;
}

static OddPolygon *outline_of(const OddQuarter *quarter, const OddBuildOptions *options)
{
    g_autoptr(OddQuarter) bare = odd_quarter_new(quarter->id, NULL, quarter->size);
    ODD_EACH (const OddStreet, street, quarter->streets)
        odd_quarter_append(bare, ODD_LIST_STREETS, &street->object);
    g_autoptr(OddSite) site = odd_draft_reopen(bare, options, 1);
    g_autoptr(OddBlocks) blocks = odd_blocks_new(site);
    return odd_border_outline(site, blocks);
}

/* Takes down the stretches of the border that the blocks have moved away from. */
static void clear_border(Refit *refit, const OddQuarter *before)
{
    g_autoptr(OddPolygon) was = outline_of(before, refit->options);
    g_autoptr(OddPolygon) is = outline_of(refit->quarter, refit->options);
    GArray *solids = refit->quarter->solids;
    for (guint i = solids->len; i-- > 0;) {
        const OddSolid *solid = &g_array_index(solids, OddSolid, i);
        if (!odd_is_on_border(solid, was))
            continue;
        refit->border_follows = true;
        if (solid->pinned || odd_is_on_border(solid, is))
            continue;
        OddBox box = odd_solid_box(solid);
        add_box(refit->plots, odd_box_grow(&box, PLOT_MARGIN));
        g_array_remove_index(solids, i);
        refit->border_moves = true;
    }
}

/* One from before there were patterns has a wall along its whole rim, and no meadow. */
static bool may_have_generated_border(const OddQuarter *quarter)
{
    ODD_EACH (const OddArea, area, quarter->areas)
        if (odd_area_is_meadow(quarter, area))
            return true;
    return quarter->pattern;
}

/* A door with no pin goes with its house, and looks for another. */
static void unseat_doors(OddQuarter *quarter, const OddSolid *lost)
{
    ODD_EACH (OddGate, gate, quarter->gates) {
        if (gate->is_door && !gate->pinned && lost->kind == ODD_SOLID_BUILDING &&
            odd_footprint_distance(&lost->footprint, odd_point_metres(gate->at)) < 0.2) {
            gate->at = (OddPoint){0, 0};
            gate->node = 0;
        }
    }
}

/* Returns whether the landmark was there before. */
static bool clear_solids(Refit *refit, const OddQuarter *before)
{
    g_autoptr(OddSite) site = odd_draft_reopen(refit->quarter, refit->options, 1);
    bool had_landmark = odd_find_landmark(site);
    if (may_have_generated_border(refit->quarter))
        clear_border(refit, before);
    GArray *solids = refit->quarter->solids;
    for (guint i = solids->len; i-- > 0;) {
        OddSolid *solid = &g_array_index(solids, OddSolid, i);
        if (solid->pinned || stays(refit, site, solid))
            continue;
        unseat_doors(refit->quarter, solid);
        g_array_remove_index(solids, i);
    }
    return had_landmark;
}

static bool is_pinned_node(const OddQuarter *quarter, OddId id)
{
    int index = odd_quarter_find(quarter, ODD_LIST_NODES, id);
    return g_array_index(quarter->nodes, OddNode, index).pinned;
}

static bool is_old_node(const OddQuarter *draft, OddList list, const OddObject *object,
                        const void *zone)
{
    OddVec at = odd_point_metres(((const OddNode *)object)->at);
    return !object->pinned && !odd_draft_serves_gate(draft, object->id) &&
           odd_zone_meets(zone, at, at);
}

static bool is_old_edge(const OddQuarter *draft, OddList list, const OddObject *object,
                        const void *zone)
{
    const OddEdge *edge = (const OddEdge *)object;
    OddVec ends[2];
    odd_draft_edge_ends(draft, edge, ends);
    return odd_zone_meets(zone, ends[0], ends[1]) &&
           !(is_pinned_node(draft, edge->a) && is_pinned_node(draft, edge->b));
}

static void clear_paths(Refit *refit)
{
    odd_draft_remove_loose_edges(refit->quarter);
    odd_draft_remove(refit->quarter, ODD_LIST_EDGES, is_old_edge, refit->routes);
    odd_draft_remove(refit->quarter, ODD_LIST_NODES, is_old_node, refit->routes);
    odd_draft_remove_loose_edges(refit->quarter);
}

static OddVec nearest_path(const OddNetwork *network, OddVec at)
{
    OddVec nearest = at;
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
        OddVec spot = nearest_path(network, at);
        bool is_inside = at.x >= 0 && at.y >= 0 && at.x <= site->size.x && at.y <= site->size.y;
        if (item->pinned || (is_inside && !odd_zone_meets(zone, at, at)) ||
            odd_vec_distance(spot, at) <= 2 * ODD_TOUCH)
            continue;
        item->at = odd_point_cm(spot);
        odd_part_item(network, item);
    }
}

static void trace_paths(const Refit *refit, OddPaths *paths)
{
    OddSite *site = paths->network->site;
    site->zone = refit->routes;
    odd_trace_sidewalks(paths->network);
    odd_trace_walks(paths->network);
    site->zone = NULL;
    odd_paths_connect(paths);
    move_items(paths->network, refit->routes);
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
static OddPolygon *mend_border(const Refit *refit, OddSite *site, const OddBlocks *blocks)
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

static void build_solids(const Refit *refit, OddPaths *paths, bool had_landmark)
{
    OddSite *site = paths->network->site;
    g_autoptr(OddBlocks) blocks = odd_blocks_new(site);
    g_autoptr(OddPolygon) outside = mend_border(refit, site, blocks);
    if (had_landmark)
        odd_raise_landmark(site, blocks);
    site->zone = refit->plots;
    odd_build_lots(site, blocks);
    site->zone = NULL;
    odd_place_doors(site);
    odd_paths_serve_doors(paths);
    if (outside)
        odd_sow_meadows(site, outside);

    /* Elsewhere the old props still stand. */
    g_autoptr(GArray) bare = g_array_copy(refit->claimed);
    site->zone = g_array_append_vals(bare, refit->vacated->data, refit->vacated->len);
    odd_furnish(site, blocks);
    odd_pave_walks(site);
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

/* Where a street has gone from the water, and nothing else leads across, a bank takes its place. */
static void dam_water(OddQuarter *quarter, const GArray *vacated)
{
    g_autoptr(OddPolygon) dams = rings_round(vacated, PLOT_MARGIN);
    OddId next_id = odd_quarter_unused_id(quarter);
    for (guint i = quarter->areas->len; i-- > 0;) {
        const OddArea *area = &g_array_index(quarter->areas, OddArea, i);
        if (area->kind != ODD_AREA_WATER || area->pinned ||
            !overlaps_any(vacated, &area->footprint, 0))
            continue;
        g_autoptr(OddPolygon) whole = odd_footprint_polygon(&area->footprint);
        g_autoptr(OddPolygon) left = odd_polygon_subtract(whole, dams);
        odd_draft_reshape_area(quarter, i, left, &next_id);
    }
}

/* How much a refit may change. The next is tried only if one leaves the quarter less sound. */
typedef enum {
    EFFORT_NEARBY,
    EFFORT_WIDE_CLEARING,
    EFFORT_ALL_PATHS,
    EFFORT_DAMS,
    EFFORT_DRY_LAND,
    N_EFFORTS,
} Effort;

/* Returns false if there was nothing to do. */
static bool refit_once(OddQuarter *quarter, const OddQuarter *before, const GArray *razed,
                       const OddBuildOptions *options, Effort effort)
{
    g_auto(Refit) refit = {
        .quarter = quarter,
        .options = options,
        .claimed = boxes_new(),
        .vacated = boxes_new(),
        .plots = boxes_new(),
        .routes = boxes_new(),
        .offcuts = g_array_new(false, false, sizeof(OddSolid)),
    };
    find_own_paving(quarter, before, refit.claimed);
    find_own_paving(before, quarter, refit.vacated);
    find_own_openings(quarter, before, refit.claimed);
    find_own_openings(before, quarter, refit.vacated);
    if (razed)
        g_array_append_vals(refit.claimed, razed->data, razed->len);
    if (refit.claimed->len + refit.vacated->len == 0 && !has_unplaced_door(quarter))
        return false;
    ODD_EACH (OddBox, box, refit.claimed)
        *box = odd_box_grow(box, effort >= EFFORT_WIDE_CLEARING ? WIDE_CLEARING : 0);
    mark_zones(&refit, refit.claimed);
    mark_zones(&refit, refit.vacated);
    OddVec size = odd_point_metres(quarter->size);
    if (effort >= EFFORT_ALL_PATHS)
        add_box(refit.routes, odd_box(odd_vec_scale(size, 0.5), size, 0));
    if (effort >= EFFORT_DAMS)
        dam_water(quarter, effort == EFFORT_DAMS ? refit.vacated : refit.routes);

    OddId first_id = MAX(odd_quarter_unused_id(quarter), odd_quarter_unused_id(before));
    bool had_landmark = clear_solids(&refit, before);
    clear_paths(&refit);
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
    g_autoptr(OddQuarter) best = NULL;
    guint fewest = G_MAXUINT;
    for (Effort effort = 0; effort < N_EFFORTS && fewest > 0; effort++) {
        g_autoptr(OddQuarter) draft = odd_quarter_copy(quarter);
        if (!refit_once(draft, before, razed, options, effort))
            return true;
        guint faults = odd_draft_count_new_faults(draft, before);
        if (faults < fewest) {
            fewest = faults;
            g_clear_pointer(&best, odd_quarter_unref);
            best = g_steal_pointer(&draft);
        }
    }
    odd_draft_adopt(quarter, best);
    return odd_draft_require_room(quarter, error);
}
