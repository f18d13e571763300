/* What stands against the walls of a quarter's solids. It tells which of a building's walls it
 * shares, and which parts of a wall show. All in metres. */
#pragma once

#include "shared/town/quarter.h"

/* The frame of a door reaches this far past each side of its opening, and this far above it. */
#define ODD_DOOR_FRAME_WIDTH 0.45
#define ODD_DOOR_FRAME_HEIGHT 0.95

/* A part of a wall that a building, a wall or a door hides. */
typedef struct {
    double from, to; /* along the wall */
    double height;
    bool is_building;
} OddWallCover;

typedef struct OddNeighbours OddNeighbours;

/* Borrows the quarter. */
OddNeighbours *odd_neighbours_new(const OddQuarter *quarter);
void odd_neighbours_free(OddNeighbours *neighbours);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddNeighbours, odd_neighbours_free)

/* The OddWallCover of one wall of a solid, which may overlap. The wall runs from `a` to `b` in the
 * solid's frame, with the solid on its right. The array is good until the next call. */
const GArray *odd_neighbours_covers(OddNeighbours *neighbours, const OddSolid *solid, OddVec a,
                                    OddVec b);

/* The highest cover between two distances along the wall, or 0. */
double odd_covers_height(const GArray *covers, double from, double to);
