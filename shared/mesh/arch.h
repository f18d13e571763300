/* The arch over a gate, and the frame and leaf of a door. Each of the two linked quarters holds
 * half of an arch's thickness, and its shape depends on the gate's width alone, so the halves meet.
 */
#pragma once

#include "shared/mesh/quarter-mesh.h"

/* A sign's width over its height. */
#define ODD_SIGN_ASPECT 6

/* Upright rectangles across a gate: x runs from the gate's middle, and y up from the ground. */
typedef struct {
    OddBounds
        window;     /* in the gate's plane; it covers the opening, and the masonry hides its rim */
    OddBounds sign; /* a bare gate's has no area */
    double sign_inset; /* how far the sign stands inside the quarter */
} OddArch;

OddArch odd_arch(const OddGate *gate);

void odd_arch_build(OddMesh *const tiers[ODD_N_TIERS], const OddQuarter *quarter,
                    const OddGate *gate, const OddStyle *style);
