/* The terrain's layers in a map, read and written as fields of Wang colours. */
#pragma once

#include "generator/terrain/corner-field.h"
#include "generator/terrain/terrain-layers.h"
#include "generator/terrain/wang.h"
#include "shared/base/error.h"
#include "shared/lanes/layout.h"
#include "shared/tmx/tmx.h"

/* The terrain's tiles lie on a grid of their own, since several of a map's cells may fit in one. */
typedef struct {
    OddTmx *map;
    guint32 first_gid;
    OddWang *sets[ODD_N_TERRAIN_LAYERS];
    OddTmxRect area;      /* in the map's cells */
    int span_x, span_y;   /* cells to a tile */
    int columns, rows;    /* of tiles */
    OddVec origin, pitch; /* of those tiles, in pixels */
} OddTerrainCanvas;

/* Adds the tileset to the map if it lacks it. On an infinite map the grid takes in the layout. */
OddTerrainCanvas *odd_terrain_canvas_new(OddTmx *map, const OddLayout *layout, GError **error);
void odd_terrain_canvas_free(OddTerrainCanvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddTerrainCanvas, odd_terrain_canvas_free)

/* Empty and marked as generated: just under the layer `under`, or with 0 on top. */
bool odd_terrain_add_layer(OddTmx *map, OddTerrainLayer layer, OddId under, GError **error);

/* A gid for each tile, row by row, to g_free(); all 0 if the map lacks the layer. */
guint32 *odd_terrain_read(const OddTerrainCanvas *canvas, OddTerrainLayer layer);

/* Replaces all that the layer holds. */
bool odd_terrain_write(OddTerrainCanvas *canvas, OddTerrainLayer layer, const guint32 *gids,
                       GError **error);

/* The colours that those tiles give the corners. */
OddCornerField *odd_terrain_colours(const OddTerrainCanvas *canvas, OddTerrainLayer layer,
                                    const guint32 *gids);

/* The other way: changes each tile whose corners differ from `colours`. */
void odd_terrain_fit(const OddTerrainCanvas *canvas, OddTerrainLayer layer,
                     const OddCornerField *colours, guint64 seed, guint32 *gids);

/* The colours at the corners of a tile. */
static inline OddWangId odd_terrain_tile_id(const OddCornerField *colours, int x, int y)
{
    const guint8 *at = &colours->values[y * colours->width + x];
    return odd_wang_only(ODD_WANG_NW, at[0]) | odd_wang_only(ODD_WANG_NE, at[1]) |
           odd_wang_only(ODD_WANG_SW, at[colours->width]) |
           odd_wang_only(ODD_WANG_SE, at[colours->width + 1]);
}
