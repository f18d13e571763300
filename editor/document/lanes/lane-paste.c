#include "editor/document/lanes/lane-paste.h"

#include "editor/document/lanes/clip-transfer.h"
#include "editor/document/lanes/lane-commands.h"
#include "editor/document/lanes/layer-commands.h"
#include "editor/document/lanes/layout-edit.h"
#include "editor/document/lanes/plan.h"
#include "editor/document/lanes/tile-block.h"
#include "editor/document/lanes/tile-commands.h"
#include "generator/terrain/terrain-layers.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/draw/shapes.h"
#include "shared/draw/tile-places.h"
#include "shared/tmx/import.h"

#define FARTHEST 4e6 /* in cells */

typedef struct {
    OddLaneDraft *draft;
    OddClipTransfer *transfer;
    const OddTmx *clip;
    OddTransform placing; /* from the clip's pixels to the map's */
    bool is_offset;
} Paste;

static guint count_tile_layers(const OddTmx *map)
{
    guint count = 0;
    for (guint i = 0; i < map->layers->len; i++)
        count += odd_tmx_layer_at(map, i)->kind == ODD_TMX_TILE_LAYER;
    return count;
}

OddBounds odd_clip_map_bounds(const OddTmx *clip)
{
    OddBounds bounds = ODD_NO_BOUNDS, cells = odd_cells_bounds(clip, odd_tmx_area(clip));
    for (guint i = 0; i < clip->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(clip, i);
        if (layer->kind == ODD_TMX_TILE_LAYER)
            return (OddBounds){layer->look.offset, odd_vec_add(layer->look.offset, cells.max)};
        for (guint j = 0; j < layer->objects->len; j++)
            bounds = odd_bounds_union(bounds, odd_lane_object_bounds(odd_tmx_object_at(layer, j)));
    }
    return bounds.min.x <= bounds.max.x ? bounds : cells;
}

static double round_to(double length, double step)
{
    return CLAMP(floor(length / step + 0.5), -FARTHEST, FARTHEST) * step;
}

/* A cell of the clip becomes one of the map, whatever their sizes. */
static OddTransform placing_of(const OddTmx *map, const OddTmx *clip, OddClipPlace place)
{
    OddTransform placing = {{(double)map->tile_width / clip->tile_width, 0},
                            {0, (double)map->tile_height / clip->tile_height}};
    OddVec middle = odd_transform_point(&placing, odd_bounds_centre(odd_clip_map_bounds(clip)));
    OddVec by = place.is_offset ? place.at : odd_vec_sub(place.at, middle);
    double share = count_tile_layers(clip) ? 1 : 0.5;
    placing.origin =
        odd_vec(round_to(by.x, share * map->tile_width), round_to(by.y, share * map->tile_height));
    return placing;
}

/* The terrain's tileset is added afresh, so that the map does not lean on another map's folder. */
static bool prepare_tilesets(OddTmx *map, const OddTmx *clip, GError **error)
{
    for (guint i = 0; i < clip->tilesets->len; i++) {
        const OddTmxTileset *tileset = odd_tmx_tileset_at(clip, i);
        if (odd_tmx_match_tileset(map, tileset))
            continue;
        if (odd_terrain_is_built_in(tileset) && !odd_terrain_add_tileset(map, error))
            return false;
        if (tileset->missing && !odd_tmx_match_tileset(map, tileset))
            return odd_fail(error, ODD_ERROR_INVALID,
                            _("These tiles are from the tileset %s, which cannot be read."),
                            tileset->path);
    }
    return true;
}

static bool has_layer(const OddTileBlock *block, OddId id)
{
    ODD_EACH (const OddBlockLayer, layer, block->layers)
        if (layer->layer == id)
            return true;
    return false;
}

/* The lowest of that kind and name that the block, which may be NULL, does not have yet; or 0. */
static OddId find_layer(const OddTmx *map, const OddTmxLayer *like, const OddTileBlock *block)
{
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        if (layer->kind == like->kind && g_str_equal(layer->name, like->name) &&
            !(block && has_layer(block, layer->id)))
            return layer->id;
    }
    return 0;
}

/* Just above the block's last layer, or else the current one. */
static OddId add_layer(const Paste *paste, const char *name, const OddTileBlock *block,
                       GError **error)
{
    OddTmx *map = paste->draft->map;
    guint count = block->layers->len;
    OddId below = count ? g_array_index(block->layers, OddBlockLayer, count - 1).layer
                        : paste->draft->selection->layer;
    OddId id = odd_layers_add(map, ODD_TMX_TILE_LAYER, below, error);
    if (id && *name)
        odd_tmx_rename_layer(map, id, name);
    return id;
}

/* A lone layer goes to the current one if the draft keeps to that, or the map has none so named. */
static OddId match_layer(const Paste *paste, const OddTmxLayer *layer, const OddTileBlock *block)
{
    const OddLaneDraft *draft = paste->draft;
    OddId named = find_layer(draft->map, layer, block);
    bool to_current = count_tile_layers(paste->clip) == 1 && (draft->one_layer || !named) &&
                      odd_tmx_cells(draft->map, draft->selection->layer);
    return to_current ? draft->selection->layer : named;
}

static bool add_to_block(const Paste *paste, const OddTmxLayer *layer, OddTileBlock *block,
                         GError **error)
{
    OddTmx *map = paste->draft->map;
    const OddTmxCells *cells = odd_tmx_cells(paste->clip, layer->id);
    OddBlockLayer own = {match_layer(paste, layer, block)};
    if (!odd_tmx_cells_extent(cells).width && !odd_tiles_check(map, own.layer, NULL))
        return true;
    own.layer = own.layer ? own.layer : add_layer(paste, layer->name, block, error);
    if (!own.layer || !odd_tiles_check(map, own.layer, error))
        return false;
    g_autofree OddTileStamp *tiles = odd_tile_stamp_new(block->area.width, block->area.height);
    odd_tmx_cells_read(cells, odd_tmx_area(paste->clip), tiles->gids);
    own.tiles = odd_clip_transfer_tiles(paste->transfer, tiles, error);
    if (!own.tiles)
        return false;
    for (int cell = 0; cell < tiles->width * tiles->height; cell++)
        block->mask->gids[cell] |= own.tiles->gids[cell];
    g_array_append_val(block->layers, own);
    return true;
}

static bool paste_tiles(const Paste *paste, OddBounds bounds, GError **error)
{
    const OddTmx *map = paste->draft->map, *clip = paste->clip;
    g_autoptr(OddTileBlock) block = odd_tile_block_new(
        (OddTmxRect){(int)round_to(bounds.min.x / map->tile_width, 1),
                     (int)round_to(bounds.min.y / map->tile_height, 1), clip->width, clip->height});
    block->mirrored = paste->draft->symmetric;
    for (guint i = 0; i < clip->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(clip, i);
        if (layer->kind == ODD_TMX_TILE_LAYER && !add_to_block(paste, layer, block, error))
            return false;
    }
    return odd_tile_block_drop(paste->draft, g_steal_pointer(&block), error);
}

static OddId object_layer_for(const Paste *paste, const OddTmxLayer *like, GError **error)
{
    OddTmx *map = paste->draft->map;
    const OddTmxLayer *found = odd_tmx_layer(map, find_layer(map, like, NULL));
    if (!found)
        return odd_tmx_add_layer(map, ODD_TMX_OBJECT_LAYER, like->name, 0, 0, error);
    if (!found->look.locked)
        return found->id;
    g_set_error(error, ODD_ERROR, ODD_ERROR_USAGE, _("“%s” is locked: unlock it to paste"),
                found->name);
    return 0;
}

static bool paste_objects(const Paste *paste, const OddLayout *before, GError **error)
{
    OddTmx *map = paste->draft->map;
    g_autoptr(OddLayout) coming = odd_lane_map_layout(paste->clip);
    if (coming->lanes->len && before->lanes->len + coming->lanes->len > ODD_MAX_LANES)
        return odd_fail(error, ODD_ERROR_LIMIT, _("A map has at most %d lanes."), ODD_MAX_LANES);
    for (guint i = 0; i < paste->clip->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(paste->clip, i);
        for (guint j = 0; j < layer->objects->len; j++) {
            const OddTmxObject *object = odd_tmx_object_at(layer, j);
            const OddBuilding *base = odd_layout_building_of(coming, object->id);
            if (base && base->kind == ODD_BASE && odd_layout_find_base(before, base->side))
                continue;
            OddId home = object_layer_for(paste, layer, error);
            OddId id = home ? odd_clip_transfer_object(paste->transfer, object, home, error) : 0;
            if (!id)
                return false;
            odd_object_transform(map, id, &paste->placing);
            odd_object_set_pinned(map, id, true);
            odd_selection_set(paste->draft->selection, odd_lane_ref(id), true);
        }
    }
    odd_clip_transfer_relink(paste->transfer);
    return true;
}

static bool is_pasted(const Paste *paste, OddId id)
{
    return odd_selection_has(paste->draft->selection, odd_lane_ref(id));
}

/* That which came with it; else its own, if it stays near its old place; else the nearest. */
static void choose_lane(const Paste *paste, const OddLayoutEdit *edit, OddBuilding *building)
{
    const OddLane *lane = NULL;
    for (guint i = 0; i < edit->before->lanes->len; i++) {
        const OddLane *old = odd_layout_lane(edit->before, i);
        if (g_strcmp0(old->name, building->lane) == 0 &&
            (is_pasted(paste, old->id) || (paste->is_offset && !lane)))
            lane = odd_layout_lane(edit->after, i);
    }
    lane = lane ? lane : odd_plan_nearest_lane(edit->after, building->at);
    if (lane)
        odd_layout_set_text(&building->lane, lane->name);
}

/* Names the new lanes, and gives the new buildings their lanes and their twins. */
static void fit_in(const Paste *paste, const OddLayout *before)
{
    g_auto(OddLayoutEdit) edit = odd_layout_edit_begin(paste->draft, _("Paste"));
    ODD_EACH (OddLane, lane, edit.after->lanes) {
        if (!is_pasted(paste, lane->id) || odd_layout_find_lane(before, lane->name) < 0)
            continue;
        g_autofree char *name = odd_plan_lane_name(edit.after);
        odd_layout_set_text(&lane->name, name);
        odd_lane_map_change_lane(paste->draft->map, lane);
    }
    g_autoptr(OddLayout) twins = odd_layout_new(before->bounds, before->tile);
    ODD_EACH (OddBuilding, building, edit.after->buildings) {
        if (!is_pasted(paste, building->id) || building->kind == ODD_BASE)
            continue;
        choose_lane(paste, &edit, building);
        odd_lane_map_change_building(paste->draft->map, building);
        if (!paste->draft->symmetric || building->side == ODD_NO_SIDE)
            continue;
        OddBuilding twin = odd_plan_twin(before, building);
        odd_layout_add_building(twins, &twin);
    }
    ODD_EACH (const OddBuilding, twin, twins->buildings) {
        OddId layer = odd_tmx_object(paste->draft->map, twin->id)->layer->id;
        odd_object_set_pinned(paste->draft->map,
                              odd_lane_map_add_building(paste->draft->map, layer, twin), true);
    }
}

bool odd_lane_command_paste(OddLaneDraft *draft, const OddTmx *clip, OddClipPlace place,
                            GError **error)
{
    g_auto(OddClipTransfer) transfer = odd_clip_transfer_begin(clip, draft->map);
    g_autoptr(OddLayout) before = odd_lane_map_layout(draft->map);
    Paste paste = {draft, &transfer, clip, placing_of(draft->map, clip, place), place.is_offset};
    OddBounds bounds = odd_clip_map_bounds(clip);
    bounds = (OddBounds){odd_transform_point(&paste.placing, bounds.min),
                         odd_transform_point(&paste.placing, bounds.max)};
    draft->label = _("Paste");
    draft->symmetric &= odd_mirror_is_beside(odd_mirror_of(before), bounds);
    odd_selection_clear(draft->selection);
    if (!draft->map->infinite && !odd_bounds_meet(bounds, before->bounds))
        return odd_fail(error, ODD_ERROR_USAGE, _("That would lie outside the map."));
    if (!prepare_tilesets(draft->map, clip, error) ||
        (count_tile_layers(clip) && !paste_tiles(&paste, bounds, error)) ||
        !paste_objects(&paste, before, error))
        return false;
    if (odd_selection_is_empty(draft->selection))
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("That holds only empty cells, or a base that the map has already."));
    fit_in(&paste, before);
    return true;
}
