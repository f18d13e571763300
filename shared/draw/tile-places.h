/* Where Tiled puts a map's tiles, in the map's pixels. */
#pragma once

#include "shared/base/geometry.h"
#include "shared/tmx/tmx.h"

/* The tile that is drawn for this one: of an animation, its first frame. */
OddTmxTileRef odd_shown_tile(OddTmxTileRef tile);

/* From the top left corner of its cell. `gid` gives the flips. */
OddBounds odd_cell_tile_box(const OddTmx *map, const OddTmxTileRef *tile, guint32 gid);

/* From the object's place, before it is turned. */
OddBounds odd_object_tile_box(const OddTmx *map, const OddTmxObject *object);

/* Holds the box of any tile in a cell, and the cell. */
OddBounds odd_any_tile_box(const OddTmx *map);

OddBounds odd_cells_bounds(const OddTmx *map, OddTmxRect cells);

/* The picture that Tiled makes of the map: its cells, and room for its layers' offsets. */
OddBounds odd_tiles_bounds(const OddTmx *map);

/* What to paint again after these cells changed, on any layer. */
OddBounds odd_tiles_reach(const OddTmx *map, OddTmxRect cells);

static inline bool odd_order_runs_left(OddTmxRenderOrder order)
{
    return order == ODD_TMX_LEFT_DOWN || order == ODD_TMX_LEFT_UP;
}

static inline bool odd_order_runs_up(OddTmxRenderOrder order)
{
    return order == ODD_TMX_RIGHT_UP || order == ODD_TMX_LEFT_UP;
}
