#include "shared/tmx/editing.h"

static bool check_cost(const OddTmx *map, OddTmxRect area, GError **error)
{
    guint64 cost = 0;
    for (guint i = 0; i < map->layers->len; i++)
        if (odd_tmx_layer_at(map, i)->kind == ODD_TMX_TILE_LAYER)
            cost += odd_tmx_cell_cost(area);
    return odd_tmx_check_layer_size(area, error) && odd_tmx_check_cell_cost(cost, error);
}

static void put_size(xmlNode *element, OddTmxRect area)
{
    odd_tmx_set_number(element, "width", area.width);
    odd_tmx_set_number(element, "height", area.height);
}

static void crop_cells(OddTmx *map, const OddTmxLayer *layer, OddTmxRect area)
{
    g_autofree guint32 *gids = g_new(guint32, (gsize)area.width * area.height);
    odd_tmx_cells_read(odd_tmx_cells(map, layer->id), area, gids);
    odd_tmx_clear_cells(map, layer->id);
    odd_tmx_cells_write(odd_tmx_own_cells(map, layer->id),
                        (OddTmxRect){0, 0, area.width, area.height}, gids, area.width);
    put_size(odd_tmx_layer_element(layer), area);
}

static void shift_layer(const OddTmxLayer *layer, OddVec by)
{
    if (layer->kind == ODD_TMX_IMAGE_LAYER)
        odd_tmx_put_offset(odd_tmx_layer_element(layer), odd_vec_add(layer->own.offset, by));
    for (guint i = 0; i < layer->objects->len; i++) {
        const OddTmxObject *object = odd_tmx_object_at(layer, i);
        odd_tmx_put_place(odd_tmx_object_element(object), odd_vec_add(object->at, by), layer);
    }
}

bool odd_tmx_resize(OddTmx *map, OddTmxRect area, GError **error)
{
    g_assert(!map->infinite && area.width > 0 && area.height > 0);
    if (!check_cost(map, area, error))
        return false;
    G_GNUC_UNUSED g_autoptr(OddTmx) before = odd_tmx_begin_edit(map);
    OddVec by = {-(double)area.x * map->tile_width, -(double)area.y * map->tile_height};
    put_size(odd_tmx_root(map), area);
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        if (layer->kind == ODD_TMX_TILE_LAYER)
            crop_cells(map, layer, area);
        else if (area.x || area.y)
            shift_layer(layer, by);
    }
    odd_tmx_end_edit(map);
    return true;
}
