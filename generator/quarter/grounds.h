/* Parks and plazas: which blocks are left open, the ways through them, and the landmark. */
#pragma once

#include "generator/quarter/network.h"

/* The ways of a park or a plaza: a loop round its middle, and entrances that lead to it. */
typedef struct {
    guint n_points;
    OddVec loop[8];      /* clockwise */
    guint entrance_step; /* the loop's points 0, step, 2 × step… have an entrance */
    OddVec entrances[8]; /* on the area's edge, indexed as `loop` is */
} OddWalks;

/* Of the paving on a park's ways, in metres. */
#define ODD_WALK_WIDTH 2.4

/* They depend on the area alone. Returns false for one that has none: a clear or a narrow one. */
bool odd_area_walks(const OddArea *area, OddWalks *walks);

void odd_open_grounds(OddSite *site);

/* After the sidewalks, which the entrances join. */
void odd_trace_walks(OddNetwork *network);

/* Marks the ways of each park with strips of plaza. */
void odd_pave_walks(OddSite *site);

/* The first solid with the look of one of the style's landmarks, or NULL. */
const OddSolid *odd_find_landmark(const OddSite *site);

/* Adds one, unless one is kept. */
void odd_raise_landmark(OddSite *site);
