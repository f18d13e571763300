/* The street patterns, which differ only in how the graph grows. */
#pragma once

#include "generator/quarter/plan.h"

typedef struct {
    /* How the boundary is drawn: the spacing of its corners in metres, or 0 for a rectangle; and
     * how many times they are rounded. */
    double corner_spacing;
    int roundings;
    OddRank boundary_rank;
    double meander; /* how far a stream strays from the straight, against its length */
    /* Fills the boundary. The water, the boundary's street and the gates' streets are there. */
    void (*grow)(OddPlan *plan);
} OddPatternRules;

/* For a pattern that generates streets. */
const OddPatternRules *odd_pattern_rules(OddPattern pattern);

/* The thesis's cuts through a rectangular boundary. */
void odd_grow_cuts(OddPlan *plan);
