#include "generator/lanes/terrain.h"

#include "generator/terrain/roads.h"
#include "generator/terrain/scatter.h"
#include "shared/base/i18n.h"
#include "shared/lanes/lane-map.h"

/* In the order in which they depend on each other. */
static const struct {
    OddTerrainLayer layer;
    OddCornerField *(*make)(const OddLand *land);
} steps[] = {
    {ODD_TERRAIN_WATER, odd_land_water},     {ODD_TERRAIN_CLIFFS, odd_land_cliffs},
    {ODD_TERRAIN_SUMMITS, odd_land_summits}, {ODD_TERRAIN_SCENERY, odd_land_woods},
    {ODD_TERRAIN_GROUND, odd_land_ground},
};

static bool is_replaceable(const OddTmx *map, OddTerrainLayer layer)
{
    const OddTmxLayer *found = odd_terrain_layer(map, layer);
    return found && odd_layer_is_replaceable(found);
}

/* The id of the lowest layer outside any group that lies above all tiles and images, or 0. */
static OddId layer_above_scenery(const OddTmx *map, bool *has_scenery)
{
    OddId above = 0;
    *has_scenery = false;
    for (guint i = map->layers->len; i-- > 0 && !*has_scenery;) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        *has_scenery = layer->kind == ODD_TMX_TILE_LAYER || layer->kind == ODD_TMX_IMAGE_LAYER;
        if (!*has_scenery && !layer->parent)
            above = layer->id;
    }
    return above;
}

static bool write_layer(OddTerrainCanvas *canvas, const OddLand *land, OddTerrainLayer layer,
                        GError **error)
{
    g_autofree guint32 *gids = g_new0(guint32, canvas->columns * canvas->rows);
    /* Roads owe nothing to the seed, so that repainting changes only those that moved. */
    odd_terrain_fit(canvas, layer, land->colours[layer],
                    layer == ODD_TERRAIN_ROADS ? 0 : land->seed, gids);
    if (layer == ODD_TERRAIN_SCENERY)
        odd_scatter(canvas, land, gids);
    return odd_terrain_write(canvas, layer, gids, error);
}

static OddCornerField *read_colours(const OddTerrainCanvas *canvas, OddTerrainLayer layer)
{
    g_autofree guint32 *gids = odd_terrain_read(canvas, layer);
    return odd_terrain_colours(canvas, layer, gids);
}

/* The land keeps off the lanes and the buildings, and off pinned roads and paving as well. */
static void plan_ways(const OddTerrainCanvas *canvas, const OddLayout *layout, OddLand *land)
{
    land->colours[ODD_TERRAIN_ROADS] = odd_roads_plan(canvas, layout);
    land->colours[ODD_TERRAIN_PAVING] = odd_plots_plan(canvas, layout);
    land->roads_pinned = !is_replaceable(canvas->map, ODD_TERRAIN_ROADS);
    g_autoptr(OddCornerField) taken = odd_corner_field_new(canvas->columns + 1, canvas->rows + 1);
    for (int layer = ODD_TERRAIN_ROADS; layer <= ODD_TERRAIN_PAVING; layer++) {
        OddCornerField *colours = land->colours[layer];
        g_autoptr(OddCornerField) pinned =
            is_replaceable(canvas->map, layer) ? NULL : read_colours(canvas, layer);
        for (int i = 0; i < odd_corner_field_size(colours); i++) {
            if (pinned && pinned->values[i])
                colours->values[i] = pinned->values[i];
            taken->values[i] |= colours->values[i];
        }
    }
    land->to_road = odd_corner_field_distance(taken, 1, 255);
}

static bool write_ways(OddTerrainCanvas *canvas, const OddLayout *layout, OddLand *land,
                       GError **error)
{
    g_free(land->colours[ODD_TERRAIN_PAVING]);
    land->colours[ODD_TERRAIN_PAVING] = odd_paving_plan(canvas, layout);
    odd_roads_bridge(canvas, land->colours[ODD_TERRAIN_ROADS]);
    for (int layer = ODD_TERRAIN_ROADS; layer <= ODD_TERRAIN_PAVING; layer++)
        if (is_replaceable(canvas->map, layer) && !write_layer(canvas, land, layer, error))
            return false;
    return true;
}

bool odd_terrain_generate(OddTmx *map, const OddLayout *layout, guint64 seed, GError **error)
{
    bool has_scenery = false;
    OddId above = layer_above_scenery(map, &has_scenery);
    bool has_work = false;
    for (int layer = 0; layer < ODD_N_TERRAIN_LAYERS; layer++) {
        if (!has_scenery && !odd_terrain_add_layer(map, layer, above, error))
            return false;
        has_work |= is_replaceable(map, layer);
    }
    if (!has_work)
        return true;
    g_autoptr(OddTerrainCanvas) canvas = odd_terrain_canvas_new(map, layout, error);
    if (!canvas)
        return false;

    g_auto(OddLand) land = {.seed = seed, .country = odd_country_of(seed)};
    plan_ways(canvas, layout, &land);
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        OddTerrainLayer layer = steps[i].layer;
        bool anew = is_replaceable(map, layer);
        land.colours[layer] = anew ? steps[i].make(&land) : read_colours(canvas, layer);
        if (anew && !write_layer(canvas, &land, layer, error))
            return false;
    }
    return write_ways(canvas, layout, &land, error);
}

/* Takes from a layer what is nearer than `verge` to the roads, and mends its edges. */
static bool clear_way(OddTerrainCanvas *canvas, OddTerrainLayer layer,
                      const OddCornerField *to_road, int verge, GError **error)
{
    if (!is_replaceable(canvas->map, layer))
        return true;
    g_autofree guint32 *gids = odd_terrain_read(canvas, layer);
    g_autoptr(OddCornerField) colours = odd_terrain_colours(canvas, layer, gids);
    for (int i = 0; i < odd_corner_field_size(colours); i++)
        if (to_road->values[i] < verge)
            colours->values[i] = 0;
    for (int y = 0; y < canvas->rows; y++)
        for (int x = 0; x < canvas->columns; x++)
            if (odd_corner_field_around_tile(to_road, x, y).least == 0)
                gids[y * canvas->columns + x] = 0;
    odd_terrain_fit(canvas, layer, colours, 0, gids);
    return odd_terrain_write(canvas, layer, gids, error);
}

static bool add_missing_ways(OddTmx *map, GError **error)
{
    bool has_scenery = false;
    OddId above = layer_above_scenery(map, &has_scenery);
    if (!odd_terrain_layer(map, ODD_TERRAIN_PAVING) &&
        !odd_terrain_add_layer(map, ODD_TERRAIN_PAVING, above, error))
        return false;
    const OddTmxLayer *paving = odd_terrain_layer(map, ODD_TERRAIN_PAVING);
    return odd_terrain_layer(map, ODD_TERRAIN_ROADS) ||
           odd_terrain_add_layer(map, ODD_TERRAIN_ROADS, paving->id, error);
}

bool odd_terrain_repaint_roads(OddTmx *map, const OddLayout *layout, GError **error)
{
    const OddTmxLayer *roads = odd_terrain_layer(map, ODD_TERRAIN_ROADS);
    if (roads && !odd_layer_is_replaceable(roads))
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("%s: the layer “%s” is pinned; clear its pin to repaint the roads"),
                        map->name, roads->name);
    g_autoptr(OddTerrainCanvas) canvas = odd_terrain_canvas_new(map, layout, error);
    if (!canvas || !add_missing_ways(map, error))
        return false;
    g_auto(OddLand) land = {0};
    plan_ways(canvas, layout, &land);
    return clear_way(canvas, ODD_TERRAIN_CLIFFS, land.to_road, ODD_VERGE, error) &&
           clear_way(canvas, ODD_TERRAIN_SUMMITS, land.to_road, 2 * ODD_VERGE, error) &&
           clear_way(canvas, ODD_TERRAIN_SCENERY, land.to_road, ODD_VERGE, error) &&
           write_ways(canvas, layout, &land, error);
}
