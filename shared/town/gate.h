/* Where a gate lies, and how a link carries places and directions through it. All in metres. */
#pragma once

#include "shared/town/quarter.h"

/* The unit direction that leaves a quarter by this side. */
OddVec odd_compass_outward(OddCompass side);

static inline bool odd_gate_same_place(const OddGate *a, const OddGate *b)
{
    return a->side == b->side && a->offset == b->offset && a->width == b->width;
}

OddVec odd_gate_middle(const OddQuarter *quarter, const OddGate *gate);

/* The two ends of the opening, clockwise round the quarter: left, then right, looking out. */
void odd_gate_ends(const OddQuarter *quarter, const OddGate *gate, OddVec ends[2]);

/* From the coordinates of `from` to those of `to`: what is just outside one gate lands just inside
 * the other. */
OddTransform odd_gate_transform(const OddQuarter *from, const OddGate *exit, const OddQuarter *to,
                                const OddGate *entry, bool mirror);
