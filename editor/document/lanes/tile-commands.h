/* Painting on a tile layer.
 *
 * Each command refuses a layer that cannot be painted, and pins a generated one if it changes a
 * cell. After a failure the map may be half changed, so work on a draft. Places are in the map's
 * pixels: the offsets of the layer and its groups are taken care of. */
#pragma once

#include "editor/document/lanes/cell-region.h"
#include "generator/terrain/wang.h"
#include "shared/base/error.h"

typedef struct {
    int x, y;
} OddCell;

typedef struct {
    OddTmx *map;
    OddId layer;
    /* A reflection by which to repeat everything, with its tiles flipped to suit; or NULL. */
    const OddTransform *mirror;
    /* The cells to keep within, before they are mirrored. All of them if it is NULL or empty. */
    const cairo_region_t *within;
} OddTileTarget;

/* The error names the layer, or the group whose lock holds it. */
bool odd_tiles_require_unlocked(const OddTmxLayer *layer, GError **error);

/* Whether it is a tile layer that is neither locked nor hidden. `id` may be any number. */
bool odd_tiles_check(const OddTmx *map, OddId id, GError **error);

/* The layer's cell at a place or, for the layer 0, the map's. */
OddCell odd_tiles_cell(const OddTmx *map, OddId layer, OddVec at);

/* The cells from one place to another, both included. */
OddTmxRect odd_tiles_box(const OddTmx *map, OddId layer, OddVec from, OddVec to);

/* The cells that a block of this size covers while it is held at a place. */
OddTmxRect odd_tiles_under(const OddTmx *map, OddId layer, OddVec at, int width, int height);

/* A straight piece of a stroke. A click has all three places alike. */
typedef struct {
    OddVec start; /* of the whole stroke */
    OddVec from, to;
} OddStrokePiece;

/* Puts down whole stamps, edge to edge with the one at the stroke's start. */
bool odd_tiles_brush(const OddTileTarget *target, const OddTileStamp *stamp, OddStrokePiece piece,
                     GError **error);

/* With a square of `size` cells. */
bool odd_tiles_erase(const OddTileTarget *target, int size, OddStrokePiece piece, GError **error);

/* Covers the cells with the stamp, from their top left corner. A NULL stamp empties them. */
bool odd_tiles_rectangle(const OddTileTarget *target, const OddTileStamp *stamp, OddTmxRect cells,
                         GError **error);

/* Puts in the tiles, empty ones too, wherever the mask has something. Both are as large as the
 * area. NULL tiles are all empty. */
bool odd_tiles_replace(const OddTileTarget *target, OddTmxRect area, const OddTileStamp *tiles,
                       const OddTileStamp *mask, GError **error);

/* The cells of a tile layer that hold the tile at a place, however flipped. With `joined`, instead
 * those that are joined to it by their sides through that tile or a terrain's variants of it. NULL
 * if the place is outside the map. */
cairo_region_t *odd_tiles_alike(const OddTmx *map, OddId layer, OddVec at, bool joined,
                                GError **error);

/* Covers with the stamp all cells that are like the one at a place and joined to it by their sides.
 * On an infinite map it stops where the map's tiles do. */
bool odd_tiles_fill(const OddTileTarget *target, const OddTileStamp *stamp, OddVec at,
                    GError **error);

typedef struct {
    const OddWang *wang;
    guint8 colour; /* 0 erases */
    int size;      /* across, in corners: 1 is one corner or edge, and 2 a whole cell */
} OddTerrainBrush;

/* The corners and edges, as OddBrushSpot, that the piece colours. One may come several times. */
GArray *odd_tiles_terrain_spots(const OddTmx *map, OddId layer, const OddTerrainBrush *brush,
                                OddStrokePiece piece);

/* Colours those, and picks the transitions around them. */
bool odd_tiles_terrain(const OddTileTarget *target, const OddTerrainBrush *brush,
                       OddStrokePiece piece, GError **error);
