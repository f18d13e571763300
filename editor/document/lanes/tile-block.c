#include "editor/document/lanes/tile-block.h"

#include "editor/document/lanes/mirror.h"
#include "editor/document/lanes/tile-commands.h"
#include "shared/draw/tile-places.h"
#include "shared/tmx/edit.h"
#include "shared/tmx/patch.h"

struct OddFloating {
    OddTileBlock *block;
    OddTmx *beneath, *laid; /* the map without it and with it */
    cairo_region_t *cells;  /* that were selected */
    OddId scope;            /* as scope_of() gave it */
};

static void clear_layer(void *layer)
{
    g_free(((OddBlockLayer *)layer)->tiles);
}

OddTileBlock *odd_tile_block_new(OddTmxRect area)
{
    OddTileBlock *block = g_new(OddTileBlock, 1);
    *block = (OddTileBlock){area, odd_tile_stamp_new(area.width, area.height),
                            g_array_new(false, false, sizeof(OddBlockLayer))};
    g_array_set_clear_func(block->layers, clear_layer);
    return block;
}

void odd_tile_block_free(OddTileBlock *block)
{
    g_free(block->mask);
    g_array_unref(block->layers);
    g_free(block);
}

static void replace_stamp(OddTileStamp **place, OddTileStamp *stamp)
{
    g_free(*place);
    *place = stamp;
}

static OddTileBlock *copy_block(const OddTileBlock *block)
{
    OddTileBlock *copy = odd_tile_block_new(block->area);
    replace_stamp(&copy->mask, odd_tile_stamp_copy(block->mask));
    copy->mirrored = block->mirrored;
    ODD_EACH (const OddBlockLayer, layer, block->layers) {
        OddBlockLayer own = {layer->layer, odd_tile_stamp_copy(layer->tiles)};
        g_array_append_val(copy->layers, own);
    }
    return copy;
}

void odd_tile_block_turn(OddTileBlock *block, OddStampMove move)
{
    replace_stamp(&block->mask, odd_tile_stamp_move(block->mask, move));
    ODD_EACH (OddBlockLayer, layer, block->layers)
        replace_stamp(&layer->tiles, odd_tile_stamp_move(layer->tiles, move));
    /* Rounding towards zero brings it back to its place after two turns. */
    int narrower = (block->area.width - block->mask->width) / 2;
    block->area = (OddTmxRect){block->area.x + narrower, block->area.y - narrower,
                               block->mask->width, block->mask->height};
}

static void clear_floating(void *data)
{
    OddFloating *floating = data;
    odd_tile_block_free(floating->block);
    odd_tmx_free(floating->beneath);
    odd_tmx_free(floating->laid);
    cairo_region_destroy(floating->cells);
}

void odd_floating_unref(OddFloating *floating)
{
    g_atomic_rc_box_release_full(floating, clear_floating);
}

static OddId scope_of(const OddLaneDraft *draft)
{
    return draft->one_layer ? draft->selection->layer : 0;
}

/* What floats, if it has not settled. */
static const OddFloating *floating_of(const OddLaneDraft *draft)
{
    const OddFloating *floating = draft->floating;
    if (!floating || floating->scope != scope_of(draft) ||
        !cairo_region_equal(floating->cells, draft->selection->cells) ||
        floating->laid->tilesets->len != draft->map->tilesets->len)
        return NULL;
    ODD_EACH (const OddBlockLayer, layer, floating->block->layers)
        if (!odd_tiles_check(draft->map, layer->layer, NULL))
            return NULL;
    return odd_tmx_changed_cells(floating->laid, draft->map).width ? NULL : floating;
}

bool odd_lane_draft_reaches(const OddLaneDraft *draft, const OddTmxLayer *layer)
{
    return odd_tiles_check(draft->map, layer->id, NULL) &&
           (!draft->one_layer || layer->id == draft->selection->layer);
}

static bool is_one_sided(const OddTmx *map, OddTmxRect cells)
{
    g_autoptr(OddLayout) layout = odd_lane_map_layout(map);
    return odd_mirror_is_beside(odd_mirror_of(layout), odd_cells_bounds(map, cells));
}

OddTileBlock *odd_tile_block_copy_selected(const OddLaneDraft *draft)
{
    const OddFloating *floating = floating_of(draft);
    if (floating)
        return copy_block(floating->block);
    OddTmxRect area = odd_region_extent(draft->selection->cells);
    OddTileBlock *block = odd_tile_block_new(area);
    replace_stamp(&block->mask, odd_region_mask(draft->selection->cells, area));
    block->mirrored = draft->symmetric && is_one_sided(draft->map, area);
    for (guint i = 0; i < draft->map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(draft->map, i);
        if (!odd_lane_draft_reaches(draft, layer))
            continue;
        OddBlockLayer own = {layer->id, odd_tile_stamp_new(area.width, area.height)};
        odd_tmx_cells_read(odd_tmx_cells(draft->map, layer->id), area, own.tiles->gids);
        for (int cell = 0; cell < area.width * area.height; cell++)
            own.tiles->gids[cell] *= block->mask->gids[cell];
        g_array_append_val(block->layers, own);
    }
    return block;
}

/* Gives each of the block's layers its tiles, or with `erase` none, in the cells of a mask. */
static bool lay(OddLaneDraft *draft, const OddTileBlock *block, const OddTileStamp *mask,
                bool erase, GError **error)
{
    g_autoptr(OddLayout) layout = odd_lane_map_layout(draft->map);
    OddTransform mirror = odd_mirror_transform(odd_mirror_of(layout));
    OddTileTarget target = {draft->map, 0, draft->symmetric && block->mirrored ? &mirror : NULL};
    ODD_EACH (const OddBlockLayer, layer, block->layers) {
        target.layer = layer->layer;
        if (!odd_tiles_replace(&target, block->area, erase ? NULL : layer->tiles, mask, error))
            return false;
    }
    return true;
}

static bool uncover(OddTmx *map, const OddFloating *floating, GError **error)
{
    OddTmxRect area = odd_tmx_changed_cells(floating->beneath, floating->laid);
    g_autofree guint32 *gids = g_new(guint32, (gsize)area.width * area.height);
    ODD_EACH (const OddBlockLayer, layer, floating->block->layers) {
        odd_tmx_cells_read(odd_tmx_cells(floating->beneath, layer->layer), area, gids);
        if (!odd_tmx_set_cells(map, layer->layer, area, gids, error))
            return false;
    }
    return true;
}

OddTileBlock *odd_tile_block_lift(OddLaneDraft *draft, GError **error)
{
    if (draft->one_layer && !odd_tiles_check(draft->map, draft->selection->layer, error))
        return NULL;
    const OddFloating *floating = floating_of(draft);
    g_autoptr(OddTileBlock) block = odd_tile_block_copy_selected(draft);
    bool lifted = floating ? uncover(draft->map, floating, error)
                           : lay(draft, block, block->mask, true, error);
    g_clear_pointer(&draft->floating, odd_floating_unref);
    return lifted ? g_steal_pointer(&block) : NULL;
}

bool odd_tile_block_drop(OddLaneDraft *draft, OddTileBlock *block, GError **error)
{
    OddTmxRect area = block->area;
    g_autofree OddTileStamp *solid = odd_tile_stamp_new(area.width, area.height);
    ODD_EACH (const OddBlockLayer, layer, block->layers)
        for (int cell = 0; cell < area.width * area.height; cell++)
            solid->gids[cell] |= layer->tiles->gids[cell];
    OddFloating *floating = g_atomic_rc_box_new(OddFloating);
    *floating =
        (OddFloating){block, odd_tmx_copy(draft->map),
                      .cells = odd_region_of_stamp(block->mask, area.x, area.y), scope_of(draft)};
    bool laid = lay(draft, block, solid, false, error);
    floating->laid = odd_tmx_copy(draft->map);
    g_clear_pointer(&draft->floating, odd_floating_unref);
    draft->floating = floating;
    cairo_region_destroy(draft->selection->cells);
    draft->selection->cells = cairo_region_copy(floating->cells);
    return laid;
}
