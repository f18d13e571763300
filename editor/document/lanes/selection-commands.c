#include "editor/document/lanes/selection-commands.h"

#include "editor/document/lanes/lane-commands.h"
#include "editor/document/lanes/layer-commands.h"
#include "editor/document/lanes/mirror.h"
#include "editor/document/lanes/tile-block.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/draw/tile-places.h"

/* What `move` does to directions. */
static OddTransform turn_of(OddStampMove move)
{
    static const OddTransform turns[] = {
        [ODD_STAMP_FLIP_ACROSS] = {{-1, 0}, {0, 1}},
        [ODD_STAMP_FLIP_DOWN] = {{1, 0}, {0, -1}},
        [ODD_STAMP_TURN_RIGHT] = {{0, 1}, {-1, 0}},
        [ODD_STAMP_TURN_LEFT] = {{0, -1}, {1, 0}},
    };
    return turns[move];
}

/* Turns the selected objects, and takes the middle of one box to that of the other. */
static void carry_objects(OddLaneDraft *draft, OddTransform turn, OddBounds from, OddBounds to)
{
    if (!draft->selection->refs->len)
        return;
    g_autoptr(OddLayout) layout = odd_lane_map_layout(draft->map);
    OddVec middle = odd_bounds_centre(from);
    turn.origin = odd_vec_sub(odd_bounds_centre(to), odd_transform_direction(&turn, middle));
    odd_lane_command_transform(draft, &turn, odd_mirror_side(odd_mirror_of(layout), middle));
}

/* `move` is NULL for a block that only shifts. */
static bool carry(OddLaneDraft *draft, const OddStampMove *move, OddCell by, GError **error)
{
    OddTileBlock *block = odd_tile_block_lift(draft, error);
    if (!block)
        return false;
    OddBounds from = odd_cells_bounds(draft->map, block->area);
    if (move)
        odd_tile_block_turn(block, *move);
    block->area.x += by.x;
    block->area.y += by.y;
    draft->symmetric &= block->mirrored;
    OddBounds to = odd_cells_bounds(draft->map, block->area);
    if (!odd_tile_block_drop(draft, block, error))
        return false;
    carry_objects(draft, move ? turn_of(*move) : ODD_IDENTITY, from, to);
    return true;
}

bool odd_lane_command_shift(OddLaneDraft *draft, OddCell by, GError **error)
{
    bool moved = carry(draft, NULL, by, error);
    draft->label = _("Move");
    return moved;
}

bool odd_lane_command_turn(OddLaneDraft *draft, OddStampMove move, GError **error)
{
    bool turned = true;
    if (cairo_region_is_empty(draft->selection->cells)) {
        OddBounds bounds = odd_lane_selection_bounds(draft->selection, draft->map);
        g_autoptr(OddLayout) layout = odd_lane_map_layout(draft->map);
        draft->symmetric &= odd_mirror_is_beside(odd_mirror_of(layout), bounds);
        carry_objects(draft, turn_of(move), bounds, bounds);
    } else {
        turned = carry(draft, &move, (OddCell){0}, error);
    }
    draft->label = move <= ODD_STAMP_FLIP_DOWN ? _("Flip") : _("Turn");
    return turned;
}

bool odd_lane_command_remove(OddLaneDraft *draft, GError **error)
{
    OddSelection *selection = draft->selection;
    if (!cairo_region_is_empty(selection->cells)) {
        g_autoptr(OddTileBlock) block = odd_tile_block_lift(draft, error);
        if (!block)
            return false;
        draft->symmetric &= block->mirrored;
        for (guint i = selection->refs->len; i-- > 0;)
            if (odd_selection_ref(selection, i).part != ODD_WHOLE_OBJECT)
                g_array_remove_index(selection->refs, i);
    }
    return odd_lane_command_delete(draft, error);
}

static bool is_within(const OddTmxLayer *layer, OddId group)
{
    while (layer && layer->id != group)
        layer = layer->parent;
    return layer;
}

static void clear_layer(OddTmx *map, guint index)
{
    const OddTmxLayer *layer = odd_tmx_layer_at(map, index);
    const OddTmxCells *cells = odd_tmx_cells(map, layer->id);
    if (cells && odd_tmx_cells_extent(cells).width) {
        odd_tmx_clear_cells(map, layer->id);
        if (odd_layer_is_replaceable(layer))
            odd_layers_pin(map, layer->id, true);
    }
    while (odd_tmx_layer_at(map, index)->objects->len)
        odd_tmx_remove_object(map, odd_tmx_object_at(odd_tmx_layer_at(map, index), 0)->id);
}

bool odd_lane_command_clear_layer(OddLaneDraft *draft, GError **error)
{
    draft->label = _("Clear the Layer");
    for (guint i = 0; i < draft->map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(draft->map, i);
        if (!is_within(layer, draft->selection->layer))
            continue;
        if (layer->look.locked)
            return odd_fail(error, ODD_ERROR_USAGE, _("“%s” is locked: unlock it to clear it"),
                            layer->name);
        clear_layer(draft->map, i);
    }
    odd_lane_draft_prune(draft);
    return true;
}

static OddId bottom_tile_layer(const OddTmx *map)
{
    for (guint i = 0; i < map->layers->len; i++)
        if (odd_tmx_layer_at(map, i)->kind == ODD_TMX_TILE_LAYER)
            return odd_tmx_layer_at(map, i)->id;
    return 0;
}

/* The commonest tile of a layer that has one in every cell; else 0. */
static guint32 find_ground(const OddTmx *map, OddId layer)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    guint32 commonest = 0;
    guint most = 0;
    for (int y = 0; layer && y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            guint32 gid = odd_tmx_cells_get(odd_tmx_cells(map, layer), x, y);
            if (!gid)
                return 0;
            guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, GUINT_TO_POINTER(gid))) + 1;
            g_hash_table_insert(counts, GUINT_TO_POINTER(gid), GUINT_TO_POINTER(count));
            commonest = count > most ? gid : commonest;
            most = MAX(most, count);
        }
    }
    return commonest;
}

static bool fill_empty_cells(OddTmx *map, OddId layer, guint32 gid, GError **error)
{
    OddTmxRect area = odd_tmx_area(map);
    gsize count = (gsize)area.width * (gsize)area.height;
    g_autofree guint32 *gids = g_new(guint32, count);
    odd_tmx_cells_read(odd_tmx_cells(map, layer), area, gids);
    for (gsize i = 0; i < count; i++)
        gids[i] = gids[i] ? gids[i] : gid;
    return odd_tmx_set_cells(map, layer, area, gids, error);
}

bool odd_lane_command_resize(OddLaneDraft *draft, OddTmxRect area, GError **error)
{
    draft->label = _("Resize the Map");
    if (draft->map->infinite)
        return odd_fail(error, ODD_ERROR_USAGE, _("An infinite map grows as it is painted"));
    g_autoptr(cairo_region_t) kept = odd_region_of_rect(area);
    cairo_region_intersect(draft->selection->cells, kept);
    cairo_region_translate(draft->selection->cells, -area.x, -area.y);
    g_clear_pointer(&draft->floating, odd_floating_unref);
    OddId layer = bottom_tile_layer(draft->map);
    guint32 ground = find_ground(draft->map, layer);
    return odd_tmx_resize(draft->map, area, error) &&
           (!ground || fill_empty_cells(draft->map, layer, ground, error));
}

static guint count_tiles(const OddTmxCells *cells, OddTmxRect area)
{
    area = odd_tmx_rect_intersection(area, odd_tmx_cells_extent(cells));
    g_autofree guint32 *row = g_new(guint32, area.width);
    guint count = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        odd_tmx_cells_read(cells, (OddTmxRect){area.x, y, area.width, 1}, row);
        for (int x = 0; x < area.width; x++)
            count += row[x] != 0;
    }
    return count;
}

OddResizeLoss odd_resize_loss(const OddTmx *map, OddTmxRect area)
{
    OddResizeLoss loss = {0};
    OddBounds kept = odd_cells_bounds(map, area);
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        const OddTmxCells *cells = odd_tmx_cells(map, layer->id);
        if (cells)
            loss.tiles +=
                count_tiles(cells, odd_tmx_cells_extent(cells)) - count_tiles(cells, area);
        for (guint j = 0; j < layer->objects->len; j++) {
            OddBounds bounds = odd_lane_object_bounds(odd_tmx_object_at(layer, j));
            loss.objects += !odd_bounds_enclose(kept, bounds);
        }
    }
    return loss;
}
