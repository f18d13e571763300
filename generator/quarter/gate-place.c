#include "generator/quarter/gate-place.h"

#include "generator/quarter/build.h"
#include "generator/quarter/sidewalks.h"
#include "generator/quarter/streets.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/town/check.h"

enum {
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
    OddStreet street = odd_gate_street(quarter, gate, MIN(ODD_RING_INSET, odd_metres(across) / 2));
    OddStreet opening = odd_gate_street(quarter, gate, ODD_GATE_NODE_DEPTH + ODD_WALKER_RADIUS);
    ODD_EACH (const OddSolid, solid, quarter->solids) {
        if (!solid->pinned)
            continue;
        OddBox box = odd_solid_box(solid);
        OddBox ground = odd_street_box(solid->kind == ODD_SOLID_PROP ? &opening : &street);
        if (odd_boxes_overlap(&box, &ground))
            return true;
    }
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
        if (other == gate || other->side != gate->side)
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
    if (gate->offset < gate->width / 2 || gate->offset > length - gate->width / 2)
        return odd_fail(error, ODD_ERROR_INVALID, _("The gate would reach past a corner."));
    ODD_EACH (const OddGate, other, quarter->gates)
        if (other->side == gate->side &&
            2 * ABS(other->offset - gate->offset) < other->width + gate->width)
            return odd_fail(error, ODD_ERROR_INVALID, _("The gate would overlap gate %d."),
                            other->id);
    return true;
}
