#include "generator/quarter/gate-place.h"

#include "generator/quarter/build.h"
#include "generator/quarter/gate-street.h"
#include "generator/quarter/sidewalks.h"
#include "generator/quarter/streets.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/town/check.h"
#include "shared/town/gate.h"

enum {
    WATER_PENALTY = 2 * 100 * ODD_MAX_QUARTER_METRES, /* so that any dry place is better */
    PLACE_STEP = 100,    /* between the places tried for a gate, in centimetres */
    TIGHTEST_FLANK = 400 /* the least beside a gate in a crowded side, likewise */
};

static OddCm side_length(const OddQuarter *quarter, OddCompass side)
{
    return side == ODD_NORTH || side == ODD_SOUTH ? quarter->size.x : quarter->size.y;
}

/* A pinned prop matters only at the opening: further in, paths go round it. */
static bool is_barred(const OddQuarter *quarter, const OddGate *gate)
{
    OddCm across = side_length(quarter, (gate->side + 1) % 4);
    double length = MIN(ODD_RING_INSET, odd_metres(across) / 2);
    OddGateFrame frame = odd_gate_frame(quarter, gate);
    OddConvex opening =
        odd_convex_box(odd_gate_frame_threshold(&frame, ODD_GATE_NODE_DEPTH + ODD_WALKER_RADIUS));
    ODD_EACH (const OddSolid, solid, quarter->solids)
        if (solid->pinned && odd_footprint_overlaps(&solid->footprint, &opening, 0))
            return true;
    return odd_gate_street_room(quarter, gate, length) < length;
}

static bool is_in_water(const OddQuarter *quarter, const OddGate *gate)
{
    OddVec inside =
        odd_vec_step(odd_gate_middle(quarter, gate), odd_gate_outward(gate), -ODD_GATE_NODE_DEPTH);
    ODD_EACH (const OddArea, area, quarter->areas)
        if (area->kind == ODD_AREA_WATER && odd_footprint_distance(&area->footprint, inside) == 0)
            return true;
    return false;
}

OddCm odd_gate_spare_room(const OddQuarter *quarter, const OddGate *gate)
{
    OddCm to_corner = MIN(gate->offset, side_length(quarter, gate->side) - gate->offset);
    if (to_corner < gate->width / 2 + TIGHTEST_FLANK)
        return G_MININT32;
    OddCm room = to_corner - ODD_GATE_MARGIN;
    ODD_EACH (const OddGate, other, quarter->gates) {
        OddCm between = ABS(other->offset - gate->offset) - (other->width + gate->width) / 2;
        if (other == gate || other->is_door || other->side != gate->side)
            continue;
        if (between < TIGHTEST_FLANK)
            return G_MININT32;
        room = MIN(room, between + ODD_GATE_WIDTH - ODD_GATE_SPACING);
    }
    return room;
}

bool odd_quarter_find_gate_place(const OddQuarter *quarter, OddGate *gate)
{
    OddCm best = G_MININT32;
    for (OddCompass side = ODD_NORTH; side <= ODD_WEST && quarter->gates->len < ODD_MAX_GATES;
         side++) {
        for (OddCm offset = 0; offset < side_length(quarter, side); offset += PLACE_STEP) {
            OddGate place = {.side = side, .offset = offset, .width = ODD_GATE_WIDTH};
            OddCm room = odd_gate_spare_room(quarter, &place);
            if (room > best && is_in_water(quarter, &place))
                room -= WATER_PENALTY;
            if (room <= best || is_barred(quarter, &place))
                continue;
            best = room;
            gate->side = side;
            gate->offset = offset;
            gate->width = place.width;
        }
    }
    return best > G_MININT32;
}

bool odd_gate_require_place(const OddQuarter *quarter, const OddGate *gate, GError **error)
{
    OddCm length = side_length(quarter, gate->side);
    if (quarter->gates->len >= ODD_MAX_GATES)
        return odd_fail(error, ODD_ERROR_LIMIT, _("A quarter can have at most %d gates."),
                        ODD_MAX_GATES);
    if (gate->width < ODD_MIN_GATE_WIDTH)
        return odd_fail(error, ODD_ERROR_INVALID, _("A gate must be at least 1 m wide."));
    if (gate->is_door)
        return true;
    if (gate->offset < gate->width / 2 || gate->offset > length - gate->width / 2)
        return odd_fail(error, ODD_ERROR_INVALID, _("The gate would reach past a corner."));
    ODD_EACH (const OddGate, other, quarter->gates)
        if (!other->is_door && other->side == gate->side &&
            2 * ABS(other->offset - gate->offset) < other->width + gate->width)
            return odd_fail(error, ODD_ERROR_INVALID, _("The gate would overlap gate %d."),
                            other->id);
    return true;
}
