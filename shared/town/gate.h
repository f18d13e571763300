/* Where a gate lies, and how a link carries places and directions through it. All in metres. */
#pragma once

#include "shared/town/quarter.h"

/* The unit direction that leaves a quarter by this side. */
OddVec odd_compass_outward(OddCompass side);

bool odd_gate_same_place(const OddGate *a, const OddGate *b);

/* The opening of a gate in the rim, or of a door. */
typedef struct {
    OddVec middle;
    OddVec outward; /* the unit direction in which one leaves through it */
    double half_width;
    double height; /* INFINITY in the rim */
    bool is_door;
} OddGateFrame;

OddGateFrame odd_gate_frame(const OddQuarter *quarter, const OddGate *gate);

/* How far a point lies to the right of the middle (x), and beyond the opening (y). */
static inline OddVec odd_gate_frame_local(const OddGateFrame *frame, OddVec point)
{
    OddVec offset = odd_vec_sub(point, frame->middle);
    return odd_vec(odd_vec_cross(frame->outward, offset), odd_vec_dot(frame->outward, offset));
}

/* Whether a segment crosses or touches the opening. */
bool odd_gate_frame_meets(const OddGateFrame *frame, OddVec a, OddVec b);

/* The ground before the opening, as wide as it and `depth` deep. */
OddBox odd_gate_frame_threshold(const OddGateFrame *frame, double depth);

/* Of the way out, in degrees. */
static inline double odd_gate_azimuth(const OddGate *gate)
{
    return gate->is_door ? gate->azimuth / 100.0 : 90.0 * gate->side;
}

/* Where the way from a node to a gate ends. What is behind a door is no bar to a walker who has
 * come between its posts. */
OddVec odd_gate_frame_way_end(const OddGateFrame *frame, OddVec node);

OddVec odd_gate_outward(const OddGate *gate);
OddVec odd_gate_middle(const OddQuarter *quarter, const OddGate *gate);

/* The two ends of the opening, clockwise round the quarter: left, then right, looking out. */
void odd_gate_ends(const OddQuarter *quarter, const OddGate *gate, OddVec ends[2]);

/* From the coordinates of `from` to those of `to`: what is just outside one gate lands just inside
 * the other. */
OddTransform odd_gate_transform(const OddQuarter *from, const OddGate *exit, const OddQuarter *to,
                                const OddGate *entry, bool mirror);
