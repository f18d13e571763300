#include "shared/town/gate.h"

OddVec odd_compass_outward(OddCompass side)
{
    static const OddVec outward[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    return outward[side];
}

bool odd_gate_same_place(const OddGate *a, const OddGate *b)
{
    if (a->is_door != b->is_door || a->width != b->width)
        return false;
    return a->is_door ? odd_point_equal(a->at, b->at) && a->azimuth == b->azimuth
                      : a->side == b->side && a->offset == b->offset;
}

OddGateFrame odd_gate_frame(const OddQuarter *quarter, const OddGate *gate)
{
    return (OddGateFrame){odd_gate_middle(quarter, gate), odd_gate_outward(gate),
                          odd_metres(gate->width) / 2,
                          gate->is_door ? odd_metres(gate->height) : INFINITY, gate->is_door};
}

bool odd_gate_frame_meets(const OddGateFrame *frame, OddVec a, OddVec b)
{
    OddBox opening = {frame->middle, {0, frame->half_width}, frame->outward};
    double enter = 0;
    double leave = 1;
    return odd_box_clip(&opening, a, odd_vec_sub(b, a), &enter, &leave);
}

OddBox odd_gate_frame_threshold(const OddGateFrame *frame, double depth)
{
    return (OddBox){odd_vec_step(frame->middle, frame->outward, -depth / 2),
                    {depth / 2, frame->half_width},
                    frame->outward};
}

OddVec odd_gate_frame_way_end(const OddGateFrame *frame, OddVec node)
{
    if (!frame->is_door)
        return frame->middle;
    OddBox doorway = odd_gate_frame_threshold(frame, ODD_WALKER_RADIUS);
    double enter = 0;
    double leave = 1;
    odd_box_clip(&doorway, node, odd_vec_sub(frame->middle, node), &enter, &leave);
    return odd_vec_lerp(node, frame->middle, fmin(enter, 1));
}

OddVec odd_gate_outward(const OddGate *gate)
{
    return gate->is_door ? odd_direction(gate->azimuth / 100.0) : odd_compass_outward(gate->side);
}

OddVec odd_gate_middle(const OddQuarter *quarter, const OddGate *gate)
{
    if (gate->is_door)
        return odd_point_metres(gate->at);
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
    return odd_vec_right(odd_gate_outward(gate));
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
    OddTransform leaving = {clockwise_along(exit), odd_gate_outward(exit),
                            odd_gate_middle(from, exit)};
    OddTransform arriving = {odd_vec_scale(clockwise_along(entry), mirror ? 1 : -1),
                             odd_vec_scale(odd_gate_outward(entry), -1),
                             odd_gate_middle(to, entry)};
    OddTransform into_link = odd_transform_invert(&leaving);
    return odd_transform_then(&into_link, &arriving);
}
