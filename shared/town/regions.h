/* Tells, exactly, which places of a quarter a walker can travel between.
 *
 * Where a walker's centre cannot be is a union of convex shapes: each piece of a solid or of water,
 * grown by the walker's radius, and the half-plane beyond each side. Shapes that meet are joined in
 * a graph, and two places are cut off from each other just when a cycle of that graph winds round
 * one and not the other. Each cycle of a basis gets a 64-bit label, and a place's region is the
 * exclusive or of the labels of the cycles that a ray from it crosses an odd number of times. */
#pragma once

#include "shared/town/quarter.h"

/* A line between the nearest points of two pieces, given by index. */
typedef struct {
    guint a, b;
    OddVec from, to;
    double length;
} OddSolidGap;

/* A place strictly inside the quarter where the walker fits. */
typedef struct {
    OddVec at;
    guint64 region; /* alike for two probes just when the walker can go from one to the other */
    guint tag;      /* the caller's */
} OddProbe;

OddSolidGap odd_solid_gap_between(const OddGrid *solids, guint a, guint b);

/* Sets each probe's region, and reorders them. `solids` is the grid of its obstacles, and the
 * `barriers` bar the way as well. */
void odd_regions_label(const OddQuarter *quarter, const OddGrid *solids, double radius,
                       const OddSolidGap *barriers, guint n_barriers, GArray *probes);
