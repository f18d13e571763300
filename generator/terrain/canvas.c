#include "generator/terrain/canvas.h"

#include "shared/base/embedded.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/random.h"
#include "shared/base/words.h"
#include "shared/lanes/lane-map.h"
#include "shared/tmx/edit.h"

#include <string.h>

#define TILESET "oddtown-terrain"

enum {
    TILE_PIXELS = 32,
    MARGIN_TILES = 4
};

/* The names are part of the file, so they are not translated. */
static const struct {
    const char *name, *mark, *set;
} layers[] = {
    [ODD_TERRAIN_GROUND] = {"Ground", "ground", "Ground"},
    [ODD_TERRAIN_WATER] = {"Water", "water", "Water"},
    [ODD_TERRAIN_CLIFFS] = {"Cliffs", "cliffs", "Cliffs"},
    [ODD_TERRAIN_SUMMITS] = {"Summits", "summits", "Cliffs"},
    [ODD_TERRAIN_SCENERY] = {"Scenery", "scenery", "Woods"},
    [ODD_TERRAIN_ROADS] = {"Roads", "roads", "Roads"},
    [ODD_TERRAIN_PAVING] = {"Paving", "paving", "Paving"},
};

static const OddTmxTileset *find_tileset(const OddTmx *map)
{
    for (guint i = 0; i < map->tilesets->len; i++) {
        const OddTmxTileset *tileset = odd_tmx_tileset_at(map, i);
        if (!tileset->missing && g_str_equal(tileset->name, TILESET))
            return tileset;
    }
    return NULL;
}

/* A `fitted` tileset has its tiles scaled to the map's cells. */
static guint32 add_tileset(OddTmx *map, bool fitted, GError **error)
{
    g_autoptr(GBytes) picture = odd_embedded_read("tiles/" TILESET ".png");
    g_autoptr(GBytes) plain = odd_embedded_read("tiles/" TILESET ".tsx");
    GString *text =
        g_string_new_len(g_bytes_get_data(plain, NULL), (gssize)g_bytes_get_size(plain));
    if (fitted)
        g_string_replace(text, " columns=", " tilerendersize=\"grid\" columns=", 1);
    g_autoptr(GBytes) description = g_string_free_to_bytes(text);
    const char *name = fitted ? TILESET "-fitted.tsx" : TILESET ".tsx";
    if (!odd_tmx_carry_file(map, TILESET ".png", ODD_TMX_IMAGE_FILE, picture, error) ||
        !odd_tmx_carry_file(map, name, ODD_TMX_TILESET_FILE, description, error))
        return 0;
    return odd_tmx_add_tileset(map, name, error);
}

guint32 odd_terrain_add_tileset(OddTmx *map, GError **error)
{
    const OddTmxTileset *tileset = find_tileset(map);
    bool fitted = map->tile_width != TILE_PIXELS || map->tile_height != TILE_PIXELS;
    return tileset ? tileset->first_gid : add_tileset(map, fitted, error);
}

bool odd_terrain_is_built_in(const OddTmxTileset *tileset)
{
    if (tileset->missing)
        return g_str_equal(tileset->name, TILESET ".tsx");
    g_autoptr(GBytes) picture = odd_embedded_read("tiles/" TILESET ".png");
    return g_str_equal(tileset->name, TILESET) && tileset->image.bytes &&
           g_bytes_equal(tileset->image.bytes, picture);
}

static bool index_sets(OddTerrainCanvas *canvas, GError **error)
{
    const OddTmxTileset *tileset = odd_tmx_tile(canvas->map, canvas->first_gid).tileset;
    for (int i = 0; i < ODD_N_TERRAIN_LAYERS; i++) {
        ODD_EACH (const OddTmxWangSet, set, tileset->wang_sets)
            if (!canvas->sets[i] && g_str_equal(set->name, layers[i].set))
                canvas->sets[i] = odd_wang_new(tileset, set);
        if (!canvas->sets[i])
            return odd_fail(error, ODD_ERROR_INVALID, _("%s: the tileset has no terrain set “%s”"),
                            tileset->path ? tileset->path : canvas->map->name, layers[i].set);
    }
    return true;
}

static void take_in(OddBounds *bounds, OddVec point, double margin)
{
    bounds->min =
        odd_vec(MIN(bounds->min.x, point.x - margin), MIN(bounds->min.y, point.y - margin));
    bounds->max =
        odd_vec(MAX(bounds->max.x, point.x + margin), MAX(bounds->max.y, point.y + margin));
}

static bool lay_grid(OddTerrainCanvas *canvas, const OddLayout *layout, GError **error)
{
    const OddTmx *map = canvas->map;
    OddVec pitch = {map->tile_width * canvas->span_x, map->tile_height * canvas->span_y};
    OddTmxRect area = odd_tmx_area(map);
    OddBounds bounds = {{(double)area.x * map->tile_width, (double)area.y * map->tile_height},
                        {(double)(area.x + area.width) * map->tile_width,
                         (double)(area.y + area.height) * map->tile_height}};
    if (map->infinite) {
        double margin = MARGIN_TILES * MAX(TILE_PIXELS, MAX(pitch.x, pitch.y));
        ODD_EACH (const OddLane, lane, layout->lanes)
            ODD_EACH (const OddVec, point, lane->points)
                take_in(&bounds, *point, margin);
        ODD_EACH (const OddBuilding, building, layout->buildings)
            take_in(&bounds, building->at, margin);
    }
    OddVec first = {floor(bounds.min.x / pitch.x), floor(bounds.min.y / pitch.y)};
    OddVec count = {ceil(bounds.max.x / pitch.x) - first.x, ceil(bounds.max.y / pitch.y) - first.y};
    if (MAX(count.x * canvas->span_x, count.y * canvas->span_y) > ODD_MAX_LAYER_SIDE)
        return odd_fail(error, ODD_ERROR_LIMIT,
                        _("%s: the tiles, lanes and buildings span more than %d cells"), map->name,
                        ODD_MAX_LAYER_SIDE);
    canvas->columns = (int)count.x;
    canvas->rows = (int)count.y;
    canvas->area = (OddTmxRect){(int)first.x * canvas->span_x, (int)first.y * canvas->span_y,
                                canvas->columns * canvas->span_x, canvas->rows * canvas->span_y};
    canvas->origin = odd_vec(first.x * pitch.x, first.y * pitch.y);
    canvas->pitch = pitch;
    return true;
}

OddTerrainCanvas *odd_terrain_canvas_new(OddTmx *map, const OddLayout *layout, GError **error)
{
    g_autoptr(OddTerrainCanvas) canvas = g_new0(OddTerrainCanvas, 1);
    const OddTmxTileset *tileset = find_tileset(map);
    bool fitted = TILE_PIXELS % map->tile_width != 0 || TILE_PIXELS % map->tile_height != 0 ||
                  (tileset && tileset->fits_grid);
    canvas->map = map;
    canvas->span_x = fitted ? 1 : TILE_PIXELS / map->tile_width;
    canvas->span_y = fitted ? 1 : TILE_PIXELS / map->tile_height;
    if (!lay_grid(canvas, layout, error))
        return NULL;
    canvas->first_gid = tileset ? tileset->first_gid : add_tileset(map, fitted, error);
    return canvas->first_gid != 0 && index_sets(canvas, error) ? g_steal_pointer(&canvas) : NULL;
}

void odd_terrain_canvas_free(OddTerrainCanvas *canvas)
{
    for (int i = 0; i < ODD_N_TERRAIN_LAYERS; i++)
        g_clear_pointer(&canvas->sets[i], odd_wang_free);
    g_free(canvas);
}

const char *odd_terrain_set_name(OddTerrainLayer layer)
{
    return layers[layer].set;
}

const OddTmxLayer *odd_terrain_layer(const OddTmx *map, OddTerrainLayer layer)
{
    for (guint i = map->layers->len; i-- > 0;) {
        const OddTmxLayer *it = odd_tmx_layer_at(map, i);
        const char *mark = odd_tmx_property_text(it->properties, ODD_TERRAIN_PROPERTY);
        if (it->kind == ODD_TMX_TILE_LAYER && odd_same_word(mark, layers[layer].mark))
            return it;
    }
    return NULL;
}

bool odd_terrain_add_layer(OddTmx *map, OddTerrainLayer layer, OddId under, GError **error)
{
    const OddTmxLayer *group = under ? odd_tmx_layer(map, under)->parent : NULL;
    OddId id = odd_tmx_add_layer(map, ODD_TMX_TILE_LAYER, layers[layer].name, group ? group->id : 0,
                                 under, error);
    if (id == 0)
        return false;
    odd_tmx_set_property(map, ODD_TMX_OF_LAYER(id), ODD_GENERATED_PROPERTY, ODD_TMX_BOOL, "true");
    odd_tmx_set_property(map, ODD_TMX_OF_LAYER(id), ODD_TERRAIN_PROPERTY, ODD_TMX_STRING,
                         layers[layer].mark);
    return true;
}

/* Among the cells of the canvas's area. A tile grows up and to the right from its cell. */
static int cell_index(const OddTerrainCanvas *canvas, int x, int y)
{
    return ((y + 1) * canvas->span_y - 1) * canvas->area.width + x * canvas->span_x;
}

guint32 *odd_terrain_read(const OddTerrainCanvas *canvas, OddTerrainLayer layer)
{
    guint32 *gids = g_new0(guint32, canvas->area.width * canvas->area.height);
    const OddTmxLayer *found = odd_terrain_layer(canvas->map, layer);
    if (found)
        odd_tmx_cells_read(odd_tmx_cells(canvas->map, found->id), canvas->area, gids);
    for (int y = 0; y < canvas->rows; y++)
        for (int x = 0; x < canvas->columns; x++)
            gids[y * canvas->columns + x] = gids[cell_index(canvas, x, y)];
    return gids;
}

bool odd_terrain_write(OddTerrainCanvas *canvas, OddTerrainLayer layer, const guint32 *gids,
                       GError **error)
{
    g_autofree guint32 *cells = g_new0(guint32, canvas->area.width * canvas->area.height);
    for (int y = 0; y < canvas->rows; y++)
        for (int x = 0; x < canvas->columns; x++)
            cells[cell_index(canvas, x, y)] = gids[y * canvas->columns + x];
    return odd_tmx_set_cells(canvas->map, odd_terrain_layer(canvas->map, layer)->id, canvas->area,
                             cells, error);
}

OddCornerField *odd_terrain_colours(const OddTerrainCanvas *canvas, OddTerrainLayer layer,
                                    const guint32 *gids)
{
    OddCornerField *colours = odd_corner_field_new(canvas->columns + 1, canvas->rows + 1);
    for (int y = 0; y < canvas->rows; y++) {
        for (int x = 0; x < canvas->columns; x++) {
            OddWangId id = odd_wang_id(canvas->sets[layer], gids[y * canvas->columns + x]);
            if (id == 0)
                continue;
            guint8 *at = &colours->values[y * colours->width + x];
            at[0] = odd_wang_colour(id, ODD_WANG_NW);
            at[1] = odd_wang_colour(id, ODD_WANG_NE);
            at[colours->width] = odd_wang_colour(id, ODD_WANG_SW);
            at[colours->width + 1] = odd_wang_colour(id, ODD_WANG_SE);
        }
    }
    return colours;
}

void odd_terrain_fit(const OddTerrainCanvas *canvas, OddTerrainLayer layer,
                     const OddCornerField *colours, guint64 seed, guint32 *gids)
{
    const OddWang *wang = canvas->sets[layer];
    for (int y = 0; y < canvas->rows; y++) {
        for (int x = 0; x < canvas->columns; x++) {
            guint32 *gid = &gids[y * canvas->columns + x];
            OddWangId id = odd_terrain_tile_id(colours, x, y);
            if (id != odd_wang_id(wang, *gid))
                *gid = odd_wang_pick_nearest(wang, id, 0, ODD_HASH(seed, layer, x, y));
        }
    }
}
