/* The street patterns, which differ only in how the graph grows. */
#pragma once

#include "generator/quarter/plan.h"

typedef struct {
    /* Draws the plan's boundary within a rectangle. With none, it is that rectangle. */
    void (*outline)(OddPlan *plan, const OddBox *inside);
    /* Fills the boundary. The water, the boundary's street and the gates' streets are there. */
    void (*grow)(OddPlan *plan);
    double belt;     /* the least that is left outside the boundary, against a row of lots */
    double meander;  /* how far a stream strays from the straight, against its length */
    double breaches; /* the chance that a stretch of the boundary is left without a street */
} OddPatternRules;

/* For a pattern that generates streets. */
const OddPatternRules *odd_pattern_rules(OddPattern pattern);

/* The parts of patterns that have files of their own, or that several share. */

/* A boundary that reaches out to each gate, and between them draws back by chance. Its corners are
 * about `spacing` metres apart, and are rounded so many times. */
void odd_outline_blob(OddPlan *plan, const OddBox *inside, double spacing, int roundings);

void odd_outline_gridiron(OddPlan *plan, const OddBox *inside);
void odd_grow_gridiron(OddPlan *plan);

/* Alleys and closes that bend as `growth` does, in the blocks that are still roomy enough. */
void odd_grow_lesser_streets(OddPlan *plan, OddGrowth growth, double alley_room);

/* The thesis's cuts through a rectangular boundary. */
void odd_grow_cuts(OddPlan *plan);
