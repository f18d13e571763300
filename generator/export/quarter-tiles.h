/* A quarter as square tiles of one metre, and the picture of those tiles in a style's colours. */
#pragma once

#include "shared/town/quarter.h"
#include "shared/town/style.h"

enum {
    ODD_QUARTER_TILE_PIXELS = 16,
    ODD_N_BUILDING_TILES = 4, /* so that neighbours can be told apart */
};

/* Each is also its global tile id, and they lie in a row in this order. */
typedef enum {
    ODD_QUARTER_TILE_GROUND = 1,
    ODD_QUARTER_TILE_PARK,
    ODD_QUARTER_TILE_PLAZA,
    ODD_QUARTER_TILE_SIDEWALK,
    ODD_QUARTER_TILE_ROAD,
    ODD_QUARTER_TILE_WALL,
    ODD_QUARTER_TILE_FENCE,
    ODD_QUARTER_TILE_PROP,
    ODD_QUARTER_TILE_PLANT,
    ODD_QUARTER_TILE_BUILDING,
    ODD_QUARTER_TILE_WATER = ODD_QUARTER_TILE_BUILDING + ODD_N_BUILDING_TILES,
    ODD_QUARTER_TILE_COBBLES,
    ODD_QUARTER_TILE_GRAVEL,
    ODD_QUARTER_TILE_DIRT,
    ODD_N_QUARTER_TILES = ODD_QUARTER_TILE_DIRT,
} OddQuarterTile;

/* From the bottom up. */
typedef enum {
    ODD_TILES_GROUND,
    ODD_TILES_STREETS,
    ODD_TILES_SOLIDS,
    ODD_N_TILE_LAYERS,
} OddTileLayer;

typedef struct {
    int width, height;
    guint32 *cells; /* row by row, with 0 for none */
} OddTileGrid;

/* The size of a quarter's layers, with no cells. */
OddTileGrid odd_quarter_tile_size(const OddQuarter *quarter);

/* Its cells are to g_free(). */
OddTileGrid odd_quarter_tiles(const OddQuarter *quarter, OddTileLayer layer);

/* Such as "road". */
const char *odd_quarter_tile_name(OddQuarterTile tile);

/* A name for the picture's file that depends on its colours alone. To g_free(). */
char *odd_quarter_tileset_name(const OddStyle *style);
bool odd_quarter_tileset_save(const OddStyle *style, const char *path, GError **error);
