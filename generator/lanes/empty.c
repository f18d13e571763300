#include "generator/lanes/empty.h"

#include "generator/lanes/options.h"
#include "generator/terrain/canvas.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/lanes/lane-map.h"

bool odd_tileset_is_picture(const char *path)
{
    return !odd_path_has_ending(path, ".tsx") && !odd_path_has_ending(path, ".tsj") &&
           !odd_path_has_ending(path, ".json") && !odd_path_has_ending(path, ".xml");
}

static bool lay_grass(OddTmx *map, GError **error)
{
    if (!odd_terrain_add_tileset(map, error))
        return false;
    for (int layer = 0; layer < ODD_N_TERRAIN_LAYERS; layer++)
        if (!odd_terrain_add_layer(map, layer, 0, error))
            return false;
    g_autoptr(OddLayout) layout = odd_lane_map_layout(map);
    g_autoptr(OddTerrainCanvas) canvas = odd_terrain_canvas_new(map, layout, error);
    if (!canvas)
        return false;
    g_autoptr(OddCornerField) grass = odd_corner_field_new(canvas->columns + 1, canvas->rows + 1);
    memset(grass->values, ODD_GRASS, odd_corner_field_size(grass));
    g_autofree guint32 *gids = g_new0(guint32, canvas->columns * canvas->rows);
    odd_terrain_fit(canvas, ODD_TERRAIN_GROUND, grass, 0, gids);
    return odd_terrain_write(canvas, ODD_TERRAIN_GROUND, gids, error);
}

static bool add_tileset(OddTmx *map, const OddEmptyLaneOptions *options, GError **error)
{
    const char *path = options->tileset;
    g_autofree char *name = g_filename_display_basename(path), *stem = g_strdup(name);
    if (strrchr(stem, '.'))
        *strrchr(stem, '.') = '\0';
    OddTmxSheet sheet = {
        stem, path, map->tile_width, map->tile_height, options->margin, options->spacing};
    bool is_picture = odd_tileset_is_picture(path);
    if (!(is_picture ? odd_tmx_add_sheet(map, &sheet, error)
                     : odd_tmx_add_tileset(map, path, error)))
        return false;
    if (map->missing->len)
        return odd_fail(error, ODD_ERROR_INVALID, "%s",
                        g_array_index(map->missing, OddTmxMissing, 0).cause);
    return !is_picture || odd_tmx_tileset_at(map, 0)->id_count ||
           odd_fail(error, ODD_ERROR_INVALID, _("%s has no room for a tile of %d × %d pixels"),
                    name, map->tile_width, map->tile_height);
}

static bool find_tile_size(const OddEmptyLaneOptions *options, int tile[2], GError **error)
{
    tile[0] = options->tile[0] ? options->tile[0] : ODD_LANE_TILE;
    tile[1] = options->tile[1] ? options->tile[1] : ODD_LANE_TILE;
    if (options->tile[0] || !options->tileset || odd_tileset_is_picture(options->tileset))
        return true;
    g_autoptr(OddTmx) probe = odd_tmx_new(1, 1, tile[0], tile[1], false);
    if (!add_tileset(probe, options, error))
        return false;
    const OddTmxTileset *tileset = odd_tmx_tileset_at(probe, 0);
    tile[0] = CLAMP(tileset->tile_width, 1, ODD_MAX_EMPTY_TILE);
    tile[1] = CLAMP(tileset->tile_height, 1, ODD_MAX_EMPTY_TILE);
    return true;
}

OddTmx *odd_lane_map_new_empty(const OddEmptyLaneOptions *options, GError **error)
{
    const int *size = options->size;
    g_assert(MIN(size[0], size[1]) >= 1 && MAX(size[0], size[1]) <= ODD_MAX_LAYER_SIDE);
    int tile[2];
    if (!find_tile_size(options, tile, error))
        return NULL;
    g_autoptr(OddTmx) map = odd_tmx_new(size[0], size[1], tile[0], tile[1], false);
    bool made = options->tileset
                    ? add_tileset(map, options, error) &&
                          odd_tmx_add_layer(map, ODD_TMX_TILE_LAYER, "Ground", 0, 0, error)
                    : lay_grass(map, error);
    return made ? g_steal_pointer(&map) : NULL;
}
