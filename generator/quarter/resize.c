/* Moves one side of a quarter that is built. A depth is measured inward from that side's new place,
 * in centimetres. */
#include "generator/quarter/refit.h"

#include "generator/quarter/border.h"
#include "generator/quarter/draft.h"
#include "generator/quarter/gate-place.h"
#include "generator/quarter/gate-street.h"
#include "generator/quarter/line.h"
#include "generator/quarter/streets.h"
#include "shared/base/clip.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/town/gate.h"

#define WIDEST_MOUTH 30.0 /* of a stream, in metres */

enum {
    RING_BAND = 2600,     /* the streets this near the side are grown anew, with a ring road */
    BAND = 4400,          /* and with any other pattern, or where the side moves in */
    SMALLEST_REST = 5000, /* if the band leaves less, all the streets are grown anew */
    SMALL_PARK = 6000,
    PLACE_STEP = 100,
};

typedef struct {
    OddQuarter *quarter;
    const OddBuildOptions *options;
    OddCompass side;
    OddCm by;     /* so the depth of the side's old place */
    OddCm extent; /* from the side to the opposite one */
    OddCm band;   /* the depth down to which the streets are new */
} Stretch;

static bool is_near_origin(OddCompass side)
{
    return side == ODD_NORTH || side == ODD_WEST;
}

/* The coordinate that changes as that side moves. */
static OddCm *across(OddPoint *point, OddCompass side)
{
    return side == ODD_EAST || side == ODD_WEST ? &point->x : &point->y;
}

/* From a coordinate to a depth, and back. */
static OddCm depth_of(const Stretch *stretch, OddCm coordinate)
{
    return is_near_origin(stretch->side) ? coordinate : stretch->extent - coordinate;
}

static bool is_beside(const OddGate *gate, OddCompass side)
{
    return !gate->is_door && gate->side % 2 != side % 2;
}

void odd_quarter_move_bare_side(OddQuarter *quarter, OddCompass side, OddCm by)
{
    *across(&quarter->size, side) += by;
    if (!is_near_origin(side))
        return;
    ODD_EACH (OddGate, gate, quarter->gates)
        gate->offset += is_beside(gate, side) ? by : 0;
    OddPoint shift = {0, 0};
    *across(&shift, side) = by;
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        for (guint i = 0; i < quarter->lists[list]->len; i++)
            odd_object_shift(list, odd_quarter_object(quarter, list, i), shift);
}

/* From the side to where the object comes nearest, so negative if it reaches outside. */
static OddCm object_depth(const Stretch *stretch, OddList list, guint index)
{
    OddBounds bounds = odd_object_bounds(stretch->quarter, list, index);
    OddPoint corner = odd_point_cm(is_near_origin(stretch->side) ? bounds.min : bounds.max);
    return depth_of(stretch, *across(&corner, stretch->side));
}

static bool require_pins_inside(const Stretch *stretch, GError **error)
{
    for (OddList list = 0; list < ODD_LIST_EDGES && stretch->by < 0; list++) {
        for (guint i = 0; i < stretch->quarter->lists[list]->len; i++) {
            const OddObject *object = odd_quarter_object(stretch->quarter, list, i);
            if (object->pinned && object_depth(stretch, list, i) < 0)
                return odd_fail(error, ODD_ERROR_INVALID,
                                _("Pinned object %d would be left outside. Move or unpin it."),
                                object->id);
        }
    }
    return true;
}

/* Whether the street of this gate goes with the band. */
static bool is_displaced(const Stretch *stretch, const OddGate *gate)
{
    return is_beside(gate, stretch->side) &&
           depth_of(stretch, gate->offset) < stretch->band + gate->width / 2;
}

/* To the nearest place on its own side with full room; failing that, the roomiest anywhere. */
static bool relocate(const Stretch *stretch, OddGate *gate, GError **error)
{
    OddGate best = *gate;
    OddCm best_room = odd_gate_spare_room(stretch->quarter, gate);
    OddCm start = MAX(depth_of(stretch, gate->offset), 0);
    for (OddCm depth = start; best_room < 0 && depth < stretch->extent; depth += PLACE_STEP) {
        gate->offset = depth_of(stretch, depth);
        OddCm room = odd_gate_spare_room(stretch->quarter, gate);
        if (room > best_room) {
            best_room = room;
            best = *gate;
        }
    }
    *gate = best;
    OddGate place = best;
    if (best_room > G_MININT32 ||
        (odd_quarter_find_gate_place(stretch->quarter, &place) && place.width == gate->width)) {
        *gate = place;
        return true;
    }
    return odd_fail(error, ODD_ERROR_INVALID, _("There would be no room for gate %d."), gate->id);
}

static OddFront rim_of(const Stretch *stretch)
{
    return odd_rim_front(odd_point_metres(stretch->quarter->size), stretch->side);
}

static OddBox strip(const Stretch *stretch, OddCm from, OddCm to)
{
    OddFront rim = rim_of(stretch);
    return odd_front_box(&rim, (OddRange){-1, rim.length + 1},
                         (OddRange){odd_metres(from), odd_metres(to)});
}

/* Adds a street like `model` along the line, and empties the line. Only the first keeps the id. */
static void keep_part(OddQuarter *quarter, OddStreet *model, GArray *line, OddId *next_id)
{
    odd_line_simplify(line, false, ODD_TOUCH / 2);
    OddRing ring = odd_line_ring(line);
    if (ring.count >= 2 && odd_vec_distance(ring.points[0], ring.points[ring.count - 1]) > 1) {
        OddStreet part = *model;
        odd_extras_retain(&part.extras);
        odd_street_follow(&part, ring);
        g_array_append_val(quarter->streets, part);
        model->id = (*next_id)++;
    }
    g_array_set_size(line, 0);
}

/* Cuts the streets that have no pin back to the band's inner edge. */
static void cut_streets(const Stretch *stretch)
{
    OddQuarter *quarter = stretch->quarter;
    OddId next_id = odd_quarter_unused_id(quarter);
    OddFront rim = rim_of(stretch);
    double band = odd_metres(stretch->band);
    g_autoptr(GArray) old = quarter->streets;
    quarter->streets = odd_object_array_new(ODD_LIST_STREETS);
    g_autoptr(GArray) line = odd_line_new();
    ODD_EACH (const OddStreet, street, old) {
        OddBounds bounds = odd_street_bounds(street, 0);
        if (street->pinned ||
            MIN(odd_front_local(&rim, bounds.min).y, odd_front_local(&rim, bounds.max).y) >= band) {
            odd_quarter_append(quarter, ODD_LIST_STREETS, &street->object);
            continue;
        }
        OddStreet model = *street;
        double before = 0;
        for (guint i = 0; i < odd_street_count_points(street); i++) {
            OddVec at = odd_street_point(street, i);
            double depth = odd_front_local(&rim, at).y - band;
            if (i > 0 && depth * before < 0)
                odd_line_add(line, odd_vec_lerp(at, odd_street_point(street, i - 1),
                                                depth / (depth - before)));
            if (depth >= 0)
                odd_line_add(line, at);
            else
                keep_part(quarter, &model, line, &next_id);
            before = depth;
        }
        keep_part(quarter, &model, line, &next_id);
    }
}

/* Adds the water that flows on from the stretch of `bank` that begins at `index`. A stream keeps
 * its course, and wider water goes straight out. */
static void add_outflow(const Stretch *stretch, OddRing bank, guint index, OddPolygon *gained)
{
    OddFront rim = rim_of(stretch);
    OddVec a = bank.points[index];
    OddVec b = odd_ring_point(bank, index + 1);
    OddVec way =
        odd_vec_add(odd_vec_unit(odd_vec_sub(a, odd_ring_point(bank, index + bank.count - 1))),
                    odd_vec_unit(odd_vec_sub(b, odd_ring_point(bank, index + 2))));
    if (odd_vec_distance(a, b) > WIDEST_MOUTH || odd_vec_dot(way, rim.back) > -0.5)
        way = odd_vec_scale(rim.back, -1);
    way = odd_vec_scale(way, -(odd_metres(stretch->by) + 1) / odd_vec_dot(way, rim.back));
    OddVec corners[] = {odd_vec_step(a, odd_vec_unit(way), -0.05), odd_vec_add(a, way),
                        odd_vec_add(b, way), odd_vec_step(b, odd_vec_unit(way), -0.05)};
    g_array_append_vals(gained->points, corners, G_N_ELEMENTS(corners));
    odd_polygon_close_ring(gained, false);
}

/* Water that reached the side still does, and none reaches past it. */
static void fit_water(const Stretch *stretch, guint index, OddId *next_id)
{
    const OddArea *water = &g_array_index(stretch->quarter->areas, OddArea, index);
    OddFront rim = rim_of(stretch);
    g_autoptr(OddPolygon) whole = odd_footprint_polygon(&water->footprint);
    OddRing bank = odd_polygon_ring(whole, 0);
    g_autoptr(OddPolygon) gained = odd_polygon_new();
    for (guint i = 0; i < bank.count && stretch->by > 0; i++) {
        OddVec a = odd_front_local(&rim, bank.points[i]);
        OddVec b = odd_front_local(&rim, odd_ring_point(bank, i + 1));
        double old_side = odd_metres(stretch->by) + 0.05;
        if (MAX(a.y, b.y) < old_side && a.x < b.x)
            add_outflow(stretch, bank, i, gained);
    }
    odd_polygon_add(whole, gained);
    g_autoptr(OddPolygon) ground = odd_quarter_ground(stretch->quarter);
    g_autoptr(OddPolygon) inside = odd_polygon_intersect(whole, ground);
    odd_draft_reshape(stretch->quarter, ODD_LIST_AREAS, index, inside, next_id);
}

static bool is_way_of_razed_park(const OddQuarter *draft, OddList list, const OddObject *object,
                                 const void *razed)
{
    const OddArea *area = (const OddArea *)object;
    OddVec at = odd_point_metres(area->at);
    return !area->pinned && area->kind == ODD_AREA_PLAZA && odd_zone_meets(razed, at, at);
}

/* A dry area is cropped to the band's inner edge. A meadow there goes, since the border moves; and
 * so does a small park with its ways, whose ground is added to `razed`. */
static void fit_areas(const Stretch *stretch, GArray *razed)
{
    OddQuarter *quarter = stretch->quarter;
    OddId next_id = odd_quarter_unused_id(quarter);
    OddConvex strip_of_rest =
        odd_convex_box(strip(stretch, stretch->band, stretch->extent + PLACE_STEP));
    g_autoptr(OddPolygon) rest = odd_polygon_new();
    odd_polygon_add_convex(rest, &strip_of_rest);
    for (guint i = quarter->areas->len; i-- > 0;) {
        const OddArea *area = &g_array_index(quarter->areas, OddArea, i);
        OddCm depth = object_depth(stretch, ODD_LIST_AREAS, i);
        bool is_at_side = depth < MAX(stretch->by, 0) + 5;
        if (area->pinned || depth >= stretch->band || (area->kind == ODD_AREA_WATER && !is_at_side))
            continue;
        bool is_generated_park =
            quarter->pattern < ODD_PATTERN_DRAWN && area->kind == ODD_AREA_PARK;
        if (area->kind == ODD_AREA_WATER) {
            fit_water(stretch, i, &next_id);
        } else if (is_generated_park && (is_at_side || odd_area_is_meadow(quarter, area))) {
            g_array_remove_index(quarter->areas, i);
        } else if (is_generated_park && MAX(area->size.x, area->size.y) < SMALL_PARK) {
            OddBox box = odd_area_box(area);
            g_array_append_val(razed, box);
            g_array_remove_index(quarter->areas, i);
        } else {
            g_autoptr(OddPolygon) whole = odd_footprint_polygon(&area->footprint);
            g_autoptr(OddPolygon) left = odd_polygon_intersect(whole, rest);
            odd_draft_reshape(quarter, ODD_LIST_AREAS, i, left, &next_id);
        }
    }
    odd_draft_remove(quarter, ODD_LIST_AREAS, is_way_of_razed_park, razed);
}

static void grow_streets(const Stretch *stretch)
{
    g_autoptr(GArray) zone = g_array_new(false, false, sizeof(OddBox));
    OddBox band = strip(stretch, 0, stretch->band);
    g_array_append_val(zone, band);
    g_autoptr(OddQuarter) bare = odd_draft_copy_cleared(stretch->quarter);
    g_autoptr(OddSite) site =
        odd_draft_reopen(bare, stretch->options, odd_quarter_unused_id(stretch->quarter));
    site->random = odd_random_stream(stretch->options->seed, odd_stage_names[ODD_STAGE_STREETS], 0);
    site->zone = zone;
    odd_lay_streets(site);
    odd_draft_adopt_list(stretch->quarter, bare, ODD_LIST_STREETS);
}

static bool move_gates(const Stretch *stretch, GError **error)
{
    ODD_EACH (OddGate, gate, stretch->quarter->gates) {
        OddGate old = *gate;
        if (is_displaced(stretch, gate)) {
            odd_withdraw_gate_street(stretch->quarter, gate);
            if (stretch->by < 0 && !gate->pinned && !relocate(stretch, gate, error))
                return false;
        }
        if (!odd_gate_same_place(gate, &old) || (!gate->is_door && gate->side == stretch->side))
            gate->node = 0;
        if (gate->is_door && !gate->pinned &&
            depth_of(stretch, *across(&gate->at, stretch->side)) < stretch->band) {
            gate->at = (OddPoint){0, 0};
            gate->node = 0;
        }
    }
    return true;
}

bool odd_quarter_move_side(OddQuarter *quarter, OddCompass side, OddCm by,
                           const OddBuildOptions *options, GError **error)
{
    if (by == 0)
        return true;
    odd_quarter_move_bare_side(quarter, side, by);
    OddCm extent = *across(&quarter->size, side);
    OddCm band = by > 0 && quarter->pattern <= ODD_PATTERN_RING_ROAD ? RING_BAND : BAND;
    if (quarter->pattern >= ODD_PATTERN_DRAWN)
        band = PLACE_STEP;
    band += MAX(by, 0);
    if (extent - band < SMALLEST_REST && quarter->pattern < ODD_PATTERN_DRAWN)
        band = extent;
    Stretch stretch = {quarter, options, side, by, extent, MIN(band, extent)};
    if (!require_pins_inside(&stretch, error))
        return false;
    if (odd_quarter_is_frozen(quarter))
        return true;
    g_autoptr(OddQuarter) before = odd_quarter_copy(quarter);
    if (!move_gates(&stretch, error))
        return false;

    g_autoptr(GArray) razed = g_array_new(false, false, sizeof(OddBox));
    cut_streets(&stretch);
    fit_areas(&stretch, razed);
    if (quarter->pattern < ODD_PATTERN_DRAWN)
        grow_streets(&stretch);
    OddBox border = strip(&stretch, MIN(by, 0) - PLACE_STEP, stretch.band);
    g_array_append_val(razed, border);
    return odd_quarter_refit(quarter, before, razed, options, error);
}
