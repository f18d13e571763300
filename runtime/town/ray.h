/* A straight line through the town's gates and over its cuts and its water, as far as the first
 * thing that stops it. */
#pragma once

#include "runtime/town/match.h"

typedef struct {
    OddPlace from;
    OddVec direction; /* a unit direction */
    double range;
    /* Whose shot it is. With ODD_NOBODY it is a line of sight, which people and boxes let by. */
    OddPersonId shooter;
} OddRay;

typedef struct {
    bool stopped;
    OddPersonId person; /* that stopped it, or ODD_NOBODY */
    int box;            /* likewise, or -1 */
    OddPlace place;     /* where it ends */
    OddVec direction;   /* in that quarter */
} OddImpact;

/* `tracers`, which may be NULL, gains the ray's part in each quarter. */
OddImpact odd_ray_cast(const OddTownMatch *match, OddRay ray, GArray *tracers);
