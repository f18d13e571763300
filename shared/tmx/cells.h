/* The cells of a tile layer: global tile ids on a plane without edges, where 0 is an empty cell.
 * They lie in square blocks that copies share until one of them writes. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A tile is flipped diagonally first, then horizontally and vertically. */
#define ODD_TMX_FLIP_HORIZONTAL 0x80000000U
#define ODD_TMX_FLIP_VERTICAL 0x40000000U
#define ODD_TMX_FLIP_DIAGONAL 0x20000000U
#define ODD_TMX_FLAGS 0xf0000000U /* the fourth is for hexagonal maps */

/* In cells, or in an image's pixels. It is empty if it has no width. */
typedef struct {
    int x, y, width, height;
} OddTmxRect;

/* The smallest that holds both. */
OddTmxRect odd_tmx_rect_union(OddTmxRect a, OddTmxRect b);
OddTmxRect odd_tmx_rect_intersection(OddTmxRect a, OddTmxRect b);

typedef struct OddTmxCells OddTmxCells;

guint32 odd_tmx_cells_get(const OddTmxCells *cells, int x, int y);

/* Fills `gids` row by row. The area may lie anywhere. */
void odd_tmx_cells_read(const OddTmxCells *cells, OddTmxRect area, guint32 *gids);

/* The smallest area that holds every cell that is not empty. */
OddTmxRect odd_tmx_cells_extent(const OddTmxCells *cells);
