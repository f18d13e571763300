#include "shared/town/gate.h"

OddVec odd_compass_outward(OddCompass side)
{
    static const OddVec outward[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    return outward[side];
}

OddVec odd_gate_middle(const OddQuarter *quarter, const OddGate *gate)
{
    const OddPoint middles[] = {
        [ODD_NORTH] = {gate->offset, 0},
        [ODD_EAST] = {quarter->size.x, gate->offset},
        [ODD_SOUTH] = {gate->offset, quarter->size.y},
        [ODD_WEST] = {0, gate->offset},
    };
    return odd_point_metres(middles[gate->side]);
}

static OddVec clockwise_along(const OddGate *gate)
{
    return odd_vec_right(odd_compass_outward(gate->side));
}

void odd_gate_ends(const OddQuarter *quarter, const OddGate *gate, OddVec ends[2])
{
    OddVec middle = odd_gate_middle(quarter, gate);
    ends[0] = odd_vec_step(middle, clockwise_along(gate), -odd_metres(gate->width) / 2);
    ends[1] = odd_vec_step(middle, clockwise_along(gate), odd_metres(gate->width) / 2);
}

OddTransform odd_gate_transform(const OddQuarter *from, const OddGate *exit, const OddQuarter *to,
                                const OddGate *entry, bool mirror)
{
    /* Each frame takes (clockwise from the middle, onward through the link) to its quarter. */
    OddTransform leaving = {clockwise_along(exit), odd_compass_outward(exit->side),
                            odd_gate_middle(from, exit)};
    OddTransform arriving = {odd_vec_scale(clockwise_along(entry), mirror ? 1 : -1),
                             odd_vec_scale(odd_compass_outward(entry->side), -1),
                             odd_gate_middle(to, entry)};
    OddTransform into_link = odd_transform_invert(&leaving);
    return odd_transform_then(&into_link, &arriving);
}
