#include "editor/document/lanes/layer-commands.h"

#include "generator/terrain/terrain-layers.h"
#include "shared/base/i18n.h"
#include "shared/lanes/lane-map.h"

static OddId parent_of(const OddTmxLayer *layer)
{
    return layer && layer->parent ? layer->parent->id : 0;
}

/* The next member of the same group, or NULL. */
static const OddTmxLayer *neighbour(const OddTmx *map, const OddTmxLayer *layer, bool up)
{
    guint index = 0;
    g_ptr_array_find(map->layers, layer, &index);
    int step = up ? 1 : -1;
    for (int i = (int)index + step; i >= 0 && i < (int)map->layers->len; i += step)
        if (odd_tmx_layer_at(map, i)->parent == layer->parent)
            return odd_tmx_layer_at(map, i);
    return NULL;
}

static OddId id_above(const OddTmx *map, const OddTmxLayer *layer)
{
    const OddTmxLayer *above = layer ? neighbour(map, layer, true) : NULL;
    return above ? above->id : 0;
}

static char *unused_name(const OddTmx *map, const char *stem)
{
    char *name = g_strdup(stem);
    for (int number = 2; odd_tmx_layer_named(map, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", stem, number);
    }
    return name;
}

OddId odd_layers_add(OddTmx *map, OddTmxLayerKind kind, OddId beside, GError **error)
{
    static const char *const stems[] = {
        [ODD_TMX_TILE_LAYER] = N_("Tiles"),
        [ODD_TMX_OBJECT_LAYER] = N_("Objects"),
        [ODD_TMX_IMAGE_LAYER] = N_("Image"),
        [ODD_TMX_GROUP] = N_("Group"),
    };
    g_autofree char *name = unused_name(map, _(stems[kind]));
    const OddTmxLayer *below = odd_tmx_layer(map, beside);
    return odd_tmx_add_layer(map, kind, name, parent_of(below), id_above(map, below), error);
}

OddId odd_layers_duplicate(OddTmx *map, OddId layer, GError **error)
{
    g_autofree char *stem = g_strdup_printf(_("%s copy"), odd_tmx_layer(map, layer)->name);
    g_autofree char *name = unused_name(map, stem);
    OddId copy = odd_tmx_duplicate_layer(map, layer, error);
    if (!copy)
        return 0;
    odd_tmx_rename_layer(map, copy, name);
    /* Fresh ids rise, so those from the copy's on are it and its members. */
    for (guint i = 0; i < map->layers->len; i++) {
        OddId id = odd_tmx_layer_at(map, i)->id;
        if (id < copy)
            continue;
        odd_tmx_remove_property(map, ODD_TMX_OF_LAYER(id), ODD_GENERATED_PROPERTY);
        odd_tmx_remove_property(map, ODD_TMX_OF_LAYER(id), ODD_TERRAIN_PROPERTY);
    }
    return copy;
}

OddId odd_layers_delete(OddTmx *map, OddId id)
{
    const OddTmxLayer *layer = odd_tmx_layer(map, id);
    const OddTmxLayer *next = neighbour(map, layer, false);
    next = next ? next : neighbour(map, layer, true);
    OddId heir = next ? next->id : parent_of(layer);
    odd_tmx_remove_layer(map, id);
    return heir;
}

bool odd_layers_place(OddTmx *map, OddId layer, OddLayerPlace place, OddId other, GError **error)
{
    if (place == ODD_LAYER_WITHIN)
        return odd_tmx_move_layer(map, layer, other, 0, error);
    const OddTmxLayer *beside = odd_tmx_layer(map, other);
    return odd_tmx_move_layer(map, layer, parent_of(beside),
                              place == ODD_LAYER_BELOW ? other : id_above(map, beside), error);
}

bool odd_layers_can_shift(const OddTmx *map, OddId id, bool up)
{
    const OddTmxLayer *layer = odd_tmx_layer(map, id);
    return layer && (layer->parent || neighbour(map, layer, up));
}

static OddId lowest_member(const OddTmx *map, const OddTmxLayer *group)
{
    for (guint i = 0; i < map->layers->len; i++)
        if (odd_tmx_layer_at(map, i)->parent == group)
            return odd_tmx_layer_at(map, i)->id;
    return 0;
}

bool odd_layers_shift(OddTmx *map, OddId id, bool up, GError **error)
{
    if (!odd_layers_can_shift(map, id, up))
        return odd_fail(error, ODD_ERROR_USAGE, _("The layer can go no further"));
    const OddTmxLayer *layer = odd_tmx_layer(map, id);
    const OddTmxLayer *next = neighbour(map, layer, up);
    if (next && next->kind == ODD_TMX_GROUP)
        return odd_tmx_move_layer(map, id, next->id, up ? lowest_member(map, next) : 0, error);
    return odd_layers_place(map, id, up ? ODD_LAYER_ABOVE : ODD_LAYER_BELOW,
                            next ? next->id : parent_of(layer), error);
}

bool odd_layers_is_pinned(const OddTmxLayer *layer)
{
    return odd_tmx_property_is_true(layer->properties, ODD_PINNED_PROPERTY);
}

void odd_layers_pin(OddTmx *map, OddId layer, bool pinned)
{
    odd_lane_map_pin(map, ODD_TMX_OF_LAYER(layer), pinned);
}

guint32 odd_tilesets_add_sheet(OddTmx *map, const OddTmxSheet *sheet, GError **error)
{
    guint32 first_gid = odd_tmx_add_sheet(map, sheet, error);
    if (first_gid && odd_tmx_tile(map, first_gid).tileset->id_count == 0) {
        g_autofree char *name = g_filename_display_basename(sheet->image);
        return odd_fail(error, ODD_ERROR_INVALID, _("%s has no room for a tile of %d × %d pixels"),
                        name, sheet->tile_width, sheet->tile_height);
    }
    return first_gid;
}

static guint count_cells_of(const OddTmx *map, const OddTmxCells *cells,
                            const OddTmxTileset *tileset)
{
    OddTmxRect area = odd_tmx_cells_extent(cells);
    g_autofree guint32 *row = g_new(guint32, area.width);
    guint count = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        odd_tmx_cells_read(cells, (OddTmxRect){area.x, y, area.width, 1}, row);
        for (int x = 0; x < area.width; x++)
            count += row[x] && odd_tmx_tile(map, row[x]).tileset == tileset;
    }
    return count;
}

guint odd_tilesets_count_uses(const OddTmx *map, guint32 first_gid)
{
    const OddTmxTileset *tileset = odd_tmx_tile(map, first_gid).tileset;
    guint count = 0;
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        if (layer->kind == ODD_TMX_TILE_LAYER)
            count += count_cells_of(map, odd_tmx_cells(map, layer->id), tileset);
        for (guint j = 0; j < layer->objects->len; j++)
            count += odd_tmx_object_at(layer, j)->tile.tileset == tileset;
    }
    return count;
}
