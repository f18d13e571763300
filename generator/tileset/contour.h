/* Outlines within a tile, as the contours of a height that its corners give. Along an edge the
 * height depends on that edge's two corners alone, which is why neighbours always join. */
#pragma once

#include "generator/tileset/tile.h"

typedef struct {
    double corner[ODD_TILE_CORNERS];
    /* For heights of 0 and 1: contours are straight, so that a diagonal has no scallops. */
    bool chamfered;
} OddRelief;

/* `heights` has one for each colour of the tile's set, and first one for none. */
OddRelief odd_relief_of(const OddTileSketch *tile, const double *heights);

/* Adds to the path all of the tile that is higher than `level`. */
void odd_path_above(cairo_t *cr, const OddRelief *relief, double level);
