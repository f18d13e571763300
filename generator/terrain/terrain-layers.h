/* The terrain's tileset, and the layers of a map that it is painted on. */
#pragma once

#include "shared/base/error.h"
#include "shared/tmx/tmx.h"

/* The property by which each of those layers is known. */
#define ODD_TERRAIN_PROPERTY "oddtown.terrain"

/* From the bottom up. */
typedef enum {
    ODD_TERRAIN_GROUND,
    ODD_TERRAIN_WATER,
    ODD_TERRAIN_CLIFFS,
    ODD_TERRAIN_SUMMITS, /* cliffs on top of the cliffs */
    ODD_TERRAIN_SCENERY, /* woods, and between them single things */
    ODD_TERRAIN_ROADS,
    ODD_TERRAIN_PAVING,
    ODD_N_TERRAIN_LAYERS,
} OddTerrainLayer;

/* The colours of the tileset's Wang sets. */
enum {
    ODD_GRASS = 1,
    ODD_LUSH_GRASS,
    ODD_DRY_GRASS
};
enum {
    ODD_SAND = 1,
    ODD_WATER,
    ODD_DEEP_WATER
};
enum {
    ODD_PLATEAU = 1
};
enum {
    ODD_BROADLEAF = 1,
    ODD_PINE
};
enum {
    ODD_ROAD = 1,
    ODD_BRIDGE,
    ODD_SHOULDER,
    ODD_BRIDGE_SHOULDER
};
enum {
    ODD_PAVING = 1
};

static inline bool odd_is_bridge(int road)
{
    return road == ODD_BRIDGE || road == ODD_BRIDGE_SHOULDER;
}

/* Gives the map the tileset, unless it has it, with a tile to a cell. Returns its first gid, or 0.
 */
guint32 odd_terrain_add_tileset(OddTmx *map, GError **error);

/* Whether it is that tileset with its picture unchanged or, if it is missing, has its file's name.
 */
bool odd_terrain_is_built_in(const OddTmxTileset *tileset);

/* Of the Wang set that belongs on that layer. */
const char *odd_terrain_set_name(OddTerrainLayer layer);

/* The topmost that is marked as that layer, or NULL. */
const OddTmxLayer *odd_terrain_layer(const OddTmx *map, OddTerrainLayer layer);
