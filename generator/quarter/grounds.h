/* Parks and squares: which blocks are left open, and the ways through them. */
#pragma once

#include "generator/quarter/blocks.h"
#include "generator/quarter/network.h"

enum {
    ODD_WALK_POINTS = 12,
    ODD_ENTRANCE_STEP = 3, /* the loop's points 0, step, 2 × step… have an entrance */
};

/* The ways of a park or a square: a loop round its middle, and entrances that lead to it. */
typedef struct {
    OddVec middle;
    OddVec loop[ODD_WALK_POINTS];      /* clockwise */
    OddVec entrances[ODD_WALK_POINTS]; /* on the area's edge, indexed as `loop` is */
} OddWalks;

/* Of the paving on a park's ways, in metres. */
#define ODD_WALK_WIDTH 2.2

/* They depend on the area and the water in it. Returns false for an area that has none. */
bool odd_area_walks(const OddSite *site, const OddArea *area, OddWalks *walks);

/* The market place comes first among the areas that it adds. */
void odd_open_grounds(OddSite *site, const OddBlocks *blocks);

/* After the sidewalks, which the entrances join. */
void odd_trace_walks(OddNetwork *network);

/* Marks the ways of each park with a plaza of their shape. Nothing is built after it. */
void odd_pave_walks(OddSite *site);
