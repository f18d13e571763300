/* Outlines within a tile, as the contours of a height that its corners give. Along an edge the
 * height depends on that edge's two corners alone, which is why neighbours always join. */
#pragma once

#include "generator/tileset/tile.h"

typedef struct {
    double corner[ODD_TILE_CORNERS];
    double sway; /* bends the contours between the edges, by so much of a tile */
} OddRelief;

/* `heights` has one for each colour of the tile's set, and first one for none. A tile's first two
 * variants sway to either side. */
OddRelief odd_relief_of(const OddTileSketch *tile, const double *heights);

/* Adds to the path all of the tile that is higher than `level`. */
void odd_path_above(cairo_t *cr, const OddRelief *relief, double level);

typedef struct {
    double level;
    guint32 colour;
    double alpha;
} OddBand;

/* Fills all that is higher than each band's level in turn. */
void odd_fill_bands(cairo_t *cr, const OddRelief *relief, const OddBand *bands, guint count);
