/* Paints a Tiled map's layers as Tiled does. */
#pragma once

#include "shared/draw/tile-places.h"

#include <cairo.h>

/* What to paint besides the tile and image layers. */
typedef enum {
    ODD_TILES_TERRAIN = 0,
    ODD_TILES_OBJECTS = 1 << 0,      /* tile objects */
    ODD_TILES_PLACEHOLDERS = 1 << 1, /* where a tileset or an image is missing or unreadable */
    ODD_TILES_BACKGROUND = 1 << 2,   /* the map's colour, if it has one */
} OddTileExtras;

/* Keeps images decoded and tiles scaled. It holds on to no map, so one painter serves a map through
 * all its edits and copies, on one thread at a time. */
typedef struct OddTilePainter OddTilePainter;

OddTilePainter *odd_tile_painter_new(void);
void odd_tile_painter_free(OddTilePainter *painter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddTilePainter, odd_tile_painter_free)

/* Decodes the map's images now, and tells of the first that does not decode, or that together they
 * are past ODD_MAX_IMAGE_PIXELS. Painting needs no such call, and counts those images as missing.
 */
bool odd_tile_painter_load(OddTilePainter *painter, const OddTmx *map, GError **error);

/* The user units of `cr` are the map's pixels, and its matrix only scales and shifts them. Only
 * what meets the clip costs time. Edges fall on whole pixels, so pieces that are painted at one
 * scale and whole pixels apart join without a seam. Where nothing lies, `cr` is left as it was. */
void odd_paint_tiles(cairo_t *cr, OddTilePainter *painter, const OddTmx *map, OddTileExtras extras);

/* One tile, with its flips, as large as fits in `box`: for a palette or a brush. */
void odd_paint_tile(cairo_t *cr, OddTilePainter *painter, const OddTmx *map, guint32 gid,
                    OddBounds box);

/* A new surface with what a layer shows for `gid`, tinted and at its size on the map; of an image
 * layer, its image. NULL if that is missing. */
cairo_surface_t *odd_tile_painter_cut(OddTilePainter *painter, const OddTmx *map,
                                      const OddTmxLayer *layer, guint32 gid);
