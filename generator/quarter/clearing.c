#include "generator/quarter/clearing.h"

#include "generator/quarter/border.h"
#include "generator/quarter/changes.h"
#include "generator/quarter/draft.h"
#include "generator/quarter/landmark.h"
#include "shared/base/clip.h"
#include "shared/town/look.h"

#define VERGE 12.0        /* beside a new street, cleared of stray props so that it can be lined */
#define FRONTAGE 1.5      /* how much further than its setback a solid may stand from its street */
#define SHORTEST_WALL 0.3 /* of the pieces into which one is cut */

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

static OddPolygon *rings_round(const GArray *boxes, double margin)
{
    OddPolygon *rings = odd_polygon_new();
    ODD_EACH (const OddBox, box, boxes) {
        OddConvex grown = odd_convex_box(odd_box_grow(box, margin));
        odd_polygon_add_convex(rings, &grown);
    }
    return rings;
}

static bool is_barrier(const OddSolid *solid)
{
    return solid->kind == ODD_SOLID_WALL || solid->kind == ODD_SOLID_FENCE;
}

static void keep_piece(OddRefit *refit, OddSolid *solid, OddSolid piece, bool is_first)
{
    if (is_first) {
        odd_footprint_clear(&solid->footprint);
        *solid = piece;
    } else {
        piece.extras = (OddExtras){0};
        g_array_append_val(refit->offcuts, piece);
    }
}

/* Like the next, for one with an outline. A tower is not cut, but goes. */
static bool cut_outline(OddRefit *refit, OddSolid *solid)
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
static bool cut_barrier(OddRefit *refit, OddSolid *solid)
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
static bool is_stranded(const OddRefit *refit, const OddSite *site, const OddSolid *solid)
{
    OddBox box = odd_solid_box(solid);
    bool is_garden_fence =
        is_barrier(solid) && !odd_solid_may_be_border(solid) && site->style->gardens > 0;
    double range = FRONTAGE + (is_barrier(solid) ? 0 : site->style->setback.high);
    if (is_garden_fence)
        range = odd_site_belt(site);
    OddBox yard = odd_box_grow(&box, range);
    OddBox middle = {box.centre, {0, box.half.y + ODD_PLOT_MARGIN / 2}, box.axis};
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

static bool is_stray_prop(const OddRefit *refit, const OddSite *site, const OddSolid *prop)
{
    OddBox box = odd_solid_box(prop);
    return overlaps_any(refit->vacated, &prop->footprint, 0) ||
           (overlaps_any(refit->claimed, &prop->footprint, -VERGE) &&
            odd_site_has_room(site, &box, ODD_AREAS | ODD_PAVING | ODD_WATER));
}

static bool stays(OddRefit *refit, const OddSite *site, OddSolid *solid)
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
        odd_boxes_add(refit->plots, odd_box_grow(&box, ODD_PLOT_MARGIN));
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
static void clear_border(OddRefit *refit, const OddQuarter *before)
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
        odd_boxes_add(refit->plots, odd_box_grow(&box, ODD_PLOT_MARGIN));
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

bool odd_refit_clear_solids(OddRefit *refit, const OddQuarter *before)
{
    g_autoptr(OddSite) site = odd_draft_reopen(refit->quarter, refit->options, 1);
    bool had_landmark = odd_find_landmark(site);
    if (!refit->is_unbuilt && may_have_generated_border(refit->quarter))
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
    return odd_zone_meets(zone, ends[0], ends[1]) && !odd_draft_edge_is_pinned(draft, edge);
}

void odd_refit_clear_paths(OddRefit *refit)
{
    odd_draft_remove_loose_edges(refit->quarter);
    odd_draft_remove(refit->quarter, ODD_LIST_EDGES, is_old_edge, refit->routes);
    odd_draft_remove(refit->quarter, ODD_LIST_NODES, is_old_node, refit->routes);
    odd_draft_remove_loose_edges(refit->quarter);
}

static bool is_beached(const OddQuarter *draft, OddList list, const OddObject *object,
                       const void *data)
{
    const OddSolid *solid = (const OddSolid *)object;
    if (solid->pinned || odd_look_find(solid->look) != ODD_LOOK_BOAT)
        return false;
    OddConvex hull = odd_convex_box(odd_solid_box(solid));
    ODD_EACH (const OddArea, area, draft->areas)
        if (area->kind == ODD_AREA_WATER && odd_footprint_overlaps(&area->footprint, &hull, 0))
            return false;
    return true;
}

void odd_dam_water(OddQuarter *quarter, const GArray *boxes)
{
    g_autoptr(OddPolygon) dams = rings_round(boxes, ODD_PLOT_MARGIN);
    OddId next_id = odd_quarter_unused_id(quarter);
    for (guint i = quarter->areas->len; i-- > 0;) {
        const OddArea *area = &g_array_index(quarter->areas, OddArea, i);
        if (area->kind != ODD_AREA_WATER || area->pinned ||
            !overlaps_any(boxes, &area->footprint, 0))
            continue;
        g_autoptr(OddPolygon) whole = odd_footprint_polygon(&area->footprint);
        g_autoptr(OddPolygon) left = odd_polygon_subtract(whole, dams);
        odd_draft_reshape(quarter, ODD_LIST_AREAS, i, left, &next_id);
    }
    odd_draft_remove(quarter, ODD_LIST_SOLIDS, is_beached, NULL);
}
