/* Moves one side of a quarter that is built. A depth is measured inward from that side's new place,
 * in centimetres. */
#include "generator/quarter/refit.h"

#include "generator/quarter/draft.h"
#include "generator/quarter/gate-place.h"
#include "generator/quarter/gate-street.h"
#include "generator/quarter/streets.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/town/check-quarter.h"
#include "shared/town/gate.h"

enum {
    RING = 2200,        /* the depth of the ring road's middle */
    BAND = RING + 400,  /* the streets this near the side go with it */
    CROWDED = 2 * RING, /* a street this near leaves no block between itself and the ring */
    SMALLEST_AREA = 1500,
    PLACE_STEP = 100,
};

typedef struct {
    OddQuarter *quarter;
    const OddBuildOptions *options;
    OddCompass side;
    OddCm by;     /* so the depth of the side's old place */
    OddCm extent; /* from the side to the opposite one */
    OddCm band, ring;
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
    return gate->side % 2 != side % 2;
}

void odd_quarter_move_bare_side(OddQuarter *quarter, OddCompass side, OddCm by)
{
    *across(&quarter->size, side) += by;
    if (!is_near_origin(side))
        return;
    ODD_EACH (OddGate, gate, quarter->gates)
        gate->offset += is_beside(gate, side) ? by : 0;
    for (OddList list = 0; list < ODD_N_LISTS; list++) {
        for (guint i = 0; i < quarter->lists[list]->len; i++) {
            OddPoint *places[2];
            int count = odd_object_places(list, odd_quarter_object(quarter, list, i), places);
            while (count-- > 0)
                *across(places[count], side) += by;
        }
    }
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

static bool is_in_band(const Stretch *stretch, OddCm depth)
{
    return depth - stretch->by <= stretch->band;
}

static bool is_overrun(const Stretch *stretch, OddCm depth)
{
    return stretch->by < 0 && !is_in_band(stretch, depth) &&
           depth < MIN(CROWDED, stretch->extent - stretch->band);
}

/* Whether the street of this gate would be moved or crowded out. */
static bool is_displaced(const Stretch *stretch, const OddGate *gate)
{
    OddCm depth = depth_of(stretch, gate->offset);
    return is_beside(gate, stretch->side) &&
           (is_in_band(stretch, depth) || is_overrun(stretch, depth));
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

static void stretch_streets(const Stretch *stretch)
{
    GArray *streets = stretch->quarter->streets;
    for (guint i = streets->len; i-- > 0;) {
        OddStreet *street = &g_array_index(streets, OddStreet, i);
        if (street->pinned)
            continue;
        OddCm *ends[] = {across(&street->from, stretch->side), across(&street->to, stretch->side)};
        int overrun = 0;
        for (int k = 0; k < 2; k++) {
            OddCm depth = depth_of(stretch, *ends[k]);
            if (is_overrun(stretch, depth)) {
                *ends[k] = depth_of(stretch, stretch->ring);
                overrun++;
            } else if (is_in_band(stretch, depth)) {
                *ends[k] = depth_of(stretch, MIN(depth - stretch->by, stretch->extent / 2));
            }
        }
        if (overrun == 2 || odd_street_front(street, 0, 0).length < 1)
            g_array_remove_index(streets, i);
    }
}

static OddBox strip(const Stretch *stretch, OddCm from, OddCm to)
{
    OddFront rim = odd_rim_front(odd_point_metres(stretch->quarter->size), stretch->side);
    return odd_front_box(&rim, (OddRange){-1, rim.length + 1},
                         (OddRange){odd_metres(from), odd_metres(to)});
}

/* Takes `cut` off the end of an area that is nearest the side. False if too little would be left.
 */
static bool crop(const Stretch *stretch, OddArea *area, OddCm cut)
{
    OddCm *length = across(&area->size, stretch->side);
    if (area->azimuth != 0 || *length - cut < SMALLEST_AREA)
        return false;
    *length -= cut;
    *across(&area->at, stretch->side) += is_near_origin(stretch->side) ? cut / 2 : -cut / 2;
    return true;
}

/* An area that the ring road would cross is cropped and laid out again, without those in it. */
static void raze_areas(const Stretch *stretch, GArray *razed)
{
    const OddStyle *style = stretch->options->style;
    OddCm kerb = stretch->ring + odd_cm(style->road / 2 + style->sidewalk);
    GArray *areas = stretch->quarter->areas;
    for (guint i = 0; i < areas->len;) {
        OddArea *area = &g_array_index(areas, OddArea, i);
        OddBox box = odd_area_box(area);
        OddCm cut = kerb - object_depth(stretch, ODD_LIST_AREAS, i);
        bool stays = area->pinned || !odd_zone_meets(razed, box.centre, box.centre);
        if (stays && !area->pinned && cut > 1) {
            g_array_append_val(razed, box);
            stays = crop(stretch, area, cut + cut % 2);
        }
        if (stays)
            i++;
        else
            g_array_remove_index(areas, i);
    }
}

/* Ground that is gained is cut into blocks as any other. */
static void cut_new_ground(const Stretch *stretch)
{
    g_autoptr(GArray) zone = g_array_new(false, false, sizeof(OddBox));
    OddBox gained = strip(stretch, 0, stretch->by + stretch->band);
    g_array_append_val(zone, gained);
    g_autoptr(OddQuarter) bare = odd_draft_copy_cleared(stretch->quarter);
    g_autoptr(OddSite) site =
        odd_draft_reopen(bare, stretch->options, odd_quarter_unused_id(stretch->quarter));
    site->zone = zone;
    odd_lay_streets(site);
    odd_draft_adopt_list(stretch->quarter, bare, ODD_LIST_STREETS);
}

static bool move_streets_and_gates(const Stretch *stretch, GError **error)
{
    OddQuarter *quarter = stretch->quarter;
    g_autoptr(GPtrArray) displaced = g_ptr_array_new();
    ODD_EACH (OddGate, gate, quarter->gates) {
        if (gate->side == stretch->side)
            gate->node = 0;
        if (!is_displaced(stretch, gate))
            continue;
        odd_withdraw_gate_street(quarter, gate);
        g_ptr_array_add(displaced, gate);
    }
    stretch_streets(stretch);
    for (guint i = 0; i < displaced->len; i++) {
        OddGate *gate = displaced->pdata[i];
        OddGate old = *gate;
        if (stretch->by < 0 && !gate->pinned && !relocate(stretch, gate, error))
            return false;
        if (!odd_gate_same_place(gate, &old))
            gate->node = 0;
        odd_lay_gate_street(quarter, gate, stretch->options);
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
    Stretch stretch = {
        .quarter = quarter,
        .options = options,
        .side = side,
        .by = by,
        .extent = extent,
        .band = MIN(BAND, (extent - by) / 2),
        .ring = MIN(RING, extent / 2),
    };
    g_autoptr(OddQuarter) before = odd_quarter_copy(quarter);
    if (!require_pins_inside(&stretch, error) || !move_streets_and_gates(&stretch, error))
        return false;

    g_autoptr(GArray) razed = g_array_new(false, false, sizeof(OddBox));
    if (by < 0)
        raze_areas(&stretch, razed);
    if (odd_metres(by) >= options->style->block.low / 2)
        cut_new_ground(&stretch);
    OddBox border = strip(&stretch, MIN(by, 0) - PLACE_STEP, MAX(by, 0) + stretch.band);
    g_array_append_val(razed, border);
    return odd_quarter_refit(quarter, before, razed, options, error);
}
