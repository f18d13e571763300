/* An upright plane that keeps what lies on one side of it. */
#pragma once

#include "shared/town/gate.h"

typedef struct {
    OddVec normal; /* a unit direction, toward what is kept */
    double offset; /* of the plane from the origin, along the normal */
} OddCut;

/* It keeps everything. */
#define ODD_NO_CUT ((OddCut){{0, 0}, -1})

/* Keeps what lies before a gate. */
static inline OddCut odd_cut_before(const OddGateFrame *gate)
{
    return (OddCut){odd_vec_scale(gate->outward, -1), -odd_vec_dot(gate->outward, gate->middle)};
}

/* How far a point lies within what is kept; negative if it is cut off. */
static inline double odd_cut_depth(OddCut cut, OddVec point)
{
    return odd_vec_dot(cut.normal, point) - cut.offset;
}
