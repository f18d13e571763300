/* A quarter's water, which is made before its streets, so that they grow round it and over it. */
#pragma once

#include "generator/quarter/plan.h"

/* The water that a quarter is to have beyond its boundary. */
typedef struct {
    double sea; /* how far it reaches in from `side`, in metres; 0 for none */
    OddCompass side;
    double moat; /* its width, or 0 */
} OddShore;

OddShore odd_choose_shore(OddSite *site);

/* Once the plan has its boundary: the sea or the moat round it, and the rivers, canals and ponds in
 * it. Adds to `quays` the lines, each a GArray of OddVec, along which one may be laid. */
void odd_make_water(OddPlan *plan, const OddShore *shore, double boundary_reach, double meander,
                    GPtrArray *quays);

/* Runs piers out from the streets along the sea. */
void odd_lay_piers(OddPlan *plan, const OddShore *shore);
