#include "generator/quarter/refit.h"

#include "generator/quarter/border.h"
#include "generator/quarter/draft.h"
#include "generator/quarter/grounds.h"
#include "generator/quarter/items.h"
#include "generator/quarter/lots.h"
#include "generator/quarter/mend.h"
#include "generator/quarter/props.h"
#include "generator/quarter/sidewalks.h"
#include "generator/quarter/streets.h"
#include "shared/town/gate.h"

#define VERGE 12.0        /* beside a new street, cleared of stray props so that it can be lined */
#define FRONTAGE 1.5      /* how much further than its setback a solid may stand from its street */
#define PLOT_MARGIN 1.5   /* round what has gone, within which the border and the rows are filled */
#define SHORTEST_WALL 0.3 /* of the pieces into which one is cut */

typedef struct {
    OddQuarter *quarter;
    const OddStyle *style;
    GArray *claimed; /* OddBox, like the next three: where nothing may stay */
    GArray *vacated; /* what was paved, or a gate's opening */
    GArray *plots;   /* where solids are built */
    GArray *routes;  /* where paths are traced */
    GArray *offcuts; /* OddSolid: further pieces of the walls that were cut */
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

/* Whether `box`, grown by `margin`, overlaps any of them. */
static bool overlaps_any(const GArray *boxes, const OddBox *box, double margin)
{
    OddBox grown = odd_box_grow(box, margin);
    ODD_EACH (const OddBox, other, boxes)
        if (odd_boxes_overlap(other, &grown))
            return true;
    return false;
}

/* The stretches of a street along which none of `others` runs with the same widths. */
static GArray *find_own_stretches(const OddStreet *street, const GArray *others)
{
    OddFront middle = odd_street_front(street, 0, 0);
    GArray *spans = odd_spans_new(middle.length);
    ODD_EACH (const OddStreet, other, others) {
        OddVec a = odd_vec_sub(odd_point_metres(other->from), middle.from);
        OddVec b = odd_vec_sub(odd_point_metres(other->to), middle.from);
        if (other->width != street->width || other->sidewalk != street->sidewalk ||
            fabs(odd_vec_dot(a, middle.back)) > ODD_TOUCH / 2 ||
            fabs(odd_vec_dot(b, middle.back)) > ODD_TOUCH / 2)
            continue;
        double ends[] = {odd_vec_dot(a, middle.along), odd_vec_dot(b, middle.along)};
        odd_spans_remove(spans, (OddRange){MIN(ends[0], ends[1]), MAX(ends[0], ends[1])});
    }
    return spans;
}

/* How far the paving of a street goes on from a place to fill a bend there, or 0. */
static double bend_room(const OddQuarter *quarter, const OddStreet *street, OddVec place)
{
    OddPoint end = odd_point_cm(place);
    ODD_EACH (const OddStreet, other, quarter->streets)
        if (other != street &&
            (odd_point_equal(other->from, end) || odd_point_equal(other->to, end)))
            return odd_street_reach(other);
    return 0;
}

/* Adds the ground of the streets that `quarter` has and `other` lacks. */
static void find_own_paving(const OddQuarter *quarter, const OddQuarter *other, GArray *boxes)
{
    ODD_EACH (const OddStreet, street, quarter->streets) {
        g_autoptr(GArray) spans = find_own_stretches(street, other->streets);
        OddFront middle = odd_street_front(street, 0, 0);
        double reach = odd_street_reach(street);
        ODD_EACH (const OddRange, span, spans) {
            OddRange along = *span;
            along.low -= bend_room(quarter, street, odd_front_point(&middle, span->low, 0));
            along.high += bend_room(quarter, street, odd_front_point(&middle, span->high, 0));
            add_box(boxes, odd_front_box(&middle, along, (OddRange){-reach, reach}));
        }
    }
}

/* Adds the openings of the gates that `quarter` has, and `other` lacks or has elsewhere. */
static void find_own_openings(const OddQuarter *quarter, const OddQuarter *other, GArray *boxes)
{
    ODD_EACH (const OddGate, gate, quarter->gates) {
        int index = odd_quarter_find(other, ODD_LIST_GATES, gate->id);
        const OddGate *twin = index < 0 ? NULL : &g_array_index(other->gates, OddGate, index);
        OddStreet opening = odd_gate_street(quarter, gate, ODD_GATE_NODE_DEPTH + 1);
        if (!twin || !odd_gate_same_place(gate, twin))
            add_box(boxes, odd_street_box(&opening));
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
        if (remains) {
            piece.extras = (OddExtras){0};
            g_array_append_val(refit->offcuts, piece);
        } else {
            *solid = piece;
        }
        remains = true;
    }
    return remains;
}

/* Whether a solid stood by a street that has gone, and stands by none now. A wall counts only if it
 * ran along that street, and never on the rim. */
static bool is_stranded(const Refit *refit, const OddSite *site, const OddSolid *solid)
{
    OddBox box = odd_solid_box(solid);
    double range = FRONTAGE + (is_barrier(solid) ? 0 : refit->style->setback.high);
    OddBox yard = odd_box_grow(&box, range);
    OddBox middle = {box.centre, {0, box.half.y + PLOT_MARGIN / 2}, box.axis};
    if (is_barrier(solid) && !odd_site_has_room(site, &middle, 0))
        return false;
    bool lost_street = false;
    ODD_EACH (const OddBox, vacated, refit->vacated)
        lost_street |= odd_boxes_overlap(vacated, &yard) &&
                       (!is_barrier(solid) || fabs(odd_vec_dot(vacated->axis, box.axis)) > 0.9);
    if (!lost_street)
        return false;
    /* Only what lies before it or behind it counts: the end of a wall may meet another street. */
    yard.half.x = MAX(box.half.x - FRONTAGE, 0);
    return !odd_grid_overlaps(site->covers[ODD_COVER_PAVING], &yard);
}

static bool is_stray_prop(const Refit *refit, const OddSite *site, const OddBox *box)
{
    return overlaps_any(refit->vacated, box, 0) ||
           (overlaps_any(refit->claimed, box, VERGE) &&
            odd_site_has_room(site, box, ODD_AREAS | ODD_PAVING));
}

static bool stays(Refit *refit, const OddSite *site, OddSolid *solid)
{
    OddBox box = odd_solid_box(solid);
    bool is_claimed = overlaps_any(refit->claimed, &box, -MIN(ODD_TOUCH, box.half.y / 2));
    if (solid->kind == ODD_SOLID_PROP)
        return !is_claimed && !is_stray_prop(refit, site, &box);
    bool is_kept = !is_stranded(refit, site, solid) &&
                   (!is_claimed || (is_barrier(solid) && cut_barrier(refit, solid)));
    if (!is_kept)
        add_box(refit->plots, odd_box_grow(&box, PLOT_MARGIN));
    return is_kept;
}

/* Returns whether the landmark was there before. */
static bool clear_solids(Refit *refit)
{
    g_autoptr(OddSite) site = odd_site_new(refit->quarter, refit->style, 1);
    bool had_landmark = odd_find_landmark(site);
    GArray *solids = refit->quarter->solids;
    for (guint i = solids->len; i-- > 0;) {
        OddSolid *solid = &g_array_index(solids, OddSolid, i);
        if (!solid->pinned && !stays(refit, site, solid))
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

/* Each item in the zone steps onto the nearest path that it sees, from as near as it can stand,
 * and then along the paths out of the others' way. */
static void move_items(OddNetwork *network, const GArray *zone)
{
    OddSite *site = network->site;
    ODD_EACH (OddItem, item, site->quarter->items) {
        OddVec at = odd_point_metres(item->at);
        if (item->pinned || !odd_zone_meets(zone, at, at))
            continue;
        if (!odd_site_is_walkable(site, at, at))
            odd_site_move_clear(site, &item->at, 0);
        OddSpot spot = {.distance = INFINITY};
        if (odd_network_find_spot(network, odd_point_metres(item->at), ODD_NONE, &spot) &&
            spot.distance > 2 * ODD_TOUCH)
            item->at = odd_point_cm(spot.at);
        if (!odd_point_equal(item->at, odd_point_cm(at)))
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
    move_items(paths->network, refit->routes);
    odd_paths_complete(paths);
}

static void build_solids(const Refit *refit, OddSite *site, bool had_landmark)
{
    if (had_landmark)
        odd_raise_landmark(site);
    site->zone = refit->plots;
    odd_build_border(site, (OddBounds){{0, 0}, site->size});
    odd_close_rim(site);
    odd_build_rows(site);

    /* Elsewhere the old props still stand. */
    g_autoptr(GArray) bare = g_array_copy(refit->claimed);
    site->zone = g_array_append_vals(bare, refit->vacated->data, refit->vacated->len);
    odd_furnish(site);
    odd_pave_walks(site);
    site->zone = NULL;
}

bool odd_quarter_refit(OddQuarter *quarter, const OddQuarter *before, const GArray *razed,
                       const OddBuildOptions *options, GError **error)
{
    g_auto(Refit) refit = {
        .quarter = quarter,
        .style = options->style,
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
    if (refit.claimed->len + refit.vacated->len == 0)
        return true;
    mark_zones(&refit, refit.claimed);
    mark_zones(&refit, refit.vacated);

    OddId first_id = MAX(odd_quarter_unused_id(quarter), odd_quarter_unused_id(before));
    bool had_landmark = clear_solids(&refit);
    clear_paths(&refit);
    g_autoptr(OddSite) site = odd_draft_reopen(quarter, options, first_id);
    ODD_EACH (const OddSolid, offcut, refit.offcuts)
        odd_site_add_solid(site, *offcut);
    odd_site_pave_bends(site);

    g_autoptr(OddPaths) paths = odd_paths_new(site);
    trace_paths(&refit, paths);
    build_solids(&refit, site, had_landmark);
    odd_network_subdivide(paths->network);
    odd_paths_write_all(paths);
    return odd_draft_require_room(quarter, error);
}
