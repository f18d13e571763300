/* A block of tiles that a brush puts down as one. */
#pragma once

#include "shared/tmx/tmx.h"

/* One allocation, to g_free(). */
typedef struct {
    int width, height; /* at least 1 */
    guint32 gids[];    /* row by row, with their flips; a 0 leaves the cell under it alone */
} OddTileStamp;

typedef enum {
    ODD_STAMP_FLIP_ACROSS,
    ODD_STAMP_FLIP_DOWN,
    ODD_STAMP_TURN_RIGHT,
    ODD_STAMP_TURN_LEFT,
} OddStampMove;

/* With no tiles yet. */
OddTileStamp *odd_tile_stamp_new(int width, int height);
OddTileStamp *odd_tile_stamp_copy(const OddTileStamp *stamp);

/* What a tile layer holds in an area, less the empty rows and columns around it. NULL if that is
 * nothing. */
OddTileStamp *odd_tile_stamp_pick(const OddTmx *map, OddId layer, OddTmxRect area);

/* A new one that shows the same picture flipped or turned. */
OddTileStamp *odd_tile_stamp_move(const OddTileStamp *stamp, OddStampMove move);

/* The tile at any place of a plane that is covered with the stamp. */
guint32 odd_tile_stamp_repeat(const OddTileStamp *stamp, int x, int y);

/* Whether the map has a tileset for each of its tiles. */
bool odd_tile_stamp_suits(const OddTileStamp *stamp, const OddTmx *map);

/* The tile as it shows after the further flips `flags`. An empty cell stays one. */
guint32 odd_tile_flip(guint32 gid, guint32 flags);
