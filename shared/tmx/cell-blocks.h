/* How cells are stored and written, for this folder alone. */
#pragma once

#include "shared/tmx/cells.h"

enum {
    ODD_TMX_BLOCK_SIDE = 32,
    ODD_TMX_FARTHEST_CELL = 1 << 24, /* from the origin, along either axis */
};

typedef struct OddTmxBlock OddTmxBlock;

/* A block that differs between two sets of cells. It holds a reference to each side. */
typedef struct {
    int x, y;              /* of its first cell */
    OddTmxBlock *sides[2]; /* before and after; NULL is empty */
} OddTmxBlockChange;

/* The smallest area around it whose edges are multiples of that size. */
OddTmxRect odd_tmx_rect_align(OddTmxRect area, int width, int height);

OddTmxCells *odd_tmx_cells_new(void);
OddTmxCells *odd_tmx_cells_ref(OddTmxCells *cells);
void odd_tmx_cells_unref(OddTmxCells *cells);

/* Takes a reference, and returns one to equal cells that nobody shares, which may be written. */
OddTmxCells *odd_tmx_cells_unshare(OddTmxCells *cells);

/* `stride` is the distance between rows in `gids`. */
void odd_tmx_cells_write(OddTmxCells *cells, OddTmxRect area, const guint32 *gids, int stride);

/* Puts `change` of each gid in its place, but leaves empty cells alone. */
void odd_tmx_cells_change(OddTmxCells *cells, guint32 (*change)(const void *data, guint32 gid),
                          const void *data);

/* Holds the extent, and costs nothing. */
OddTmxRect odd_tmx_cells_reach(const OddTmxCells *cells);

/* An array of OddTmxBlockChange. Either side may be NULL for no cells. */
GArray *odd_tmx_cells_compare(const OddTmxCells *before, const OddTmxCells *after);

/* Puts in one side of each change. */
void odd_tmx_cells_apply(OddTmxCells *cells, const GArray *changes, int side);
