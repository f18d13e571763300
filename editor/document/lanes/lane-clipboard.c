#include "editor/document/lanes/lane-clipboard.h"

#include "editor/document/lanes/clip-transfer.h"
#include "editor/document/lanes/lane-paste.h"
#include "editor/document/lanes/selection-commands.h"
#include "editor/document/lanes/tile-block.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/draw/lane-overlay.h"
#include "shared/draw/shapes.h"
#include "shared/draw/tile-painter.h"
#include "shared/tmx/bundle.h"

#define HEADING "oddtown lane clip 1"

static char *write_clip(const OddTmx *clip)
{
    g_autoptr(GBytes) bundle = odd_tmx_bundle(clip);
    g_autofree char *text =
        g_base64_encode(g_bytes_get_data(bundle, NULL), g_bytes_get_size(bundle));
    return g_strconcat(HEADING "\n", text, "\n", NULL);
}

static OddTmx *read_clip(const char *text, GError **error)
{
    const char *heading = strstr(text, HEADING);
    if (!heading || !g_ascii_isspace(heading[strlen(HEADING)])) {
        g_set_error_literal(error, ODD_ERROR, ODD_ERROR_USAGE,
                            _("That was not copied from a lane map."));
        return NULL;
    }
    gsize size;
    guchar *data = g_base64_decode(heading + strlen(HEADING), &size);
    g_autoptr(GBytes) bundle = g_bytes_new_take(data, size);
    OddTmx *clip = odd_tmx_unbundle(bundle, NULL);
    if (clip && !clip->infinite && clip->width && clip->height)
        return clip;
    odd_tmx_free(clip);
    g_set_error_literal(error, ODD_ERROR, ODD_ERROR_SYNTAX, _("The copied tiles are damaged."));
    return NULL;
}

/* A clip needs no more than the map that it is from, so once can_copy() agrees, nothing fails. */

static OddTmx *new_clip(const OddTmx *map, OddTmxRect area)
{
    return odd_tmx_new(MAX(area.width, 1), MAX(area.height, 1), map->tile_width, map->tile_height,
                       false);
}

static void add_tiles(OddClipTransfer *transfer, const char *name, const OddTileStamp *tiles,
                      OddTmxRect area)
{
    OddTmx *clip = transfer->to;
    g_autofree OddTileStamp *own = odd_clip_transfer_tiles(transfer, tiles, NULL);
    OddId layer = own ? odd_tmx_add_layer(clip, ODD_TMX_TILE_LAYER, name, 0, 0, NULL) : 0;
    if (!layer)
        return;
    OddTmxLook look = odd_tmx_layer(clip, layer)->own;
    look.offset = odd_cells_bounds(clip, area).min;
    odd_tmx_set_layer_look(clip, layer, &look);
    odd_tmx_set_layer_encoding(clip, layer, ODD_TMX_ZLIB);
    odd_tmx_set_cells(clip, layer, (OddTmxRect){0, 0, area.width, area.height}, own->gids, NULL);
}

/* A lane takes its factories and towers along, as it does when it is deleted. */
static OddSelection *with_buildings(const OddSelection *selection, const OddLayout *layout)
{
    OddSelection *all = odd_selection_copy(selection);
    ODD_EACH (const OddBuilding, building, layout->buildings) {
        int lane = odd_layout_find_lane(layout, building->lane);
        if (lane >= 0 &&
            odd_selection_has(selection, odd_lane_ref(odd_layout_lane(layout, lane)->id)))
            odd_selection_set(all, odd_lane_ref(building->id), true);
    }
    return all;
}

static void add_objects(OddClipTransfer *transfer, const OddTmxLayer *layer,
                        const OddSelection *selection)
{
    OddId own = 0;
    for (guint i = 0; i < layer->objects->len; i++) {
        const OddTmxObject *object = odd_tmx_object_at(layer, i);
        if (!odd_selection_has(selection, odd_lane_ref(object->id)))
            continue;
        if (!own)
            own = odd_tmx_add_layer(transfer->to, ODD_TMX_OBJECT_LAYER, layer->name, 0, 0, NULL);
        odd_clip_transfer_object(transfer, object, own, NULL);
    }
}

/* Few tiles far apart on an infinite map may span more cells than a clip can hold. */
static bool can_copy(const void *data)
{
    const OddLaneDraft *draft = data;
    OddTmxRect area = odd_region_extent(draft->selection->cells);
    guint64 cost = 0;
    for (guint i = 0; area.width && i < draft->map->layers->len; i++)
        if (odd_lane_draft_reaches(draft, odd_tmx_layer_at(draft->map, i)))
            cost += odd_tmx_cell_cost(area);
    bool has_object = false;
    ODD_EACH (const OddRef, ref, draft->selection->refs)
        has_object |= ref->part == ODD_WHOLE_OBJECT;
    return (cost || has_object) && cost <= ODD_MAX_CELLS;
}

static char *copy(const void *data)
{
    const OddLaneDraft *draft = data;
    const OddTmx *map = draft->map;
    g_autoptr(OddTileBlock) block =
        cairo_region_is_empty(draft->selection->cells) ? NULL : odd_tile_block_copy_selected(draft);
    g_autoptr(OddTmx) clip = new_clip(map, block ? block->area : (OddTmxRect){0});
    g_auto(OddClipTransfer) transfer = odd_clip_transfer_begin(map, clip);
    if (block)
        ODD_EACH (const OddBlockLayer, layer, block->layers)
            add_tiles(&transfer, odd_tmx_layer(map, layer->layer)->name, layer->tiles, block->area);
    g_autoptr(OddLayout) layout = odd_lane_map_layout(map);
    g_autoptr(OddSelection) selection = with_buildings(draft->selection, layout);
    for (guint i = 0; i < map->layers->len; i++)
        add_objects(&transfer, odd_tmx_layer_at(map, i), selection);
    odd_clip_transfer_relink(&transfer);
    return write_clip(clip);
}

char *odd_lane_clip_of_stamp(const OddTmx *map, const OddTileStamp *stamp)
{
    OddTmxRect area = {0, 0, stamp->width, stamp->height};
    g_autoptr(OddTmx) clip = new_clip(map, area);
    g_auto(OddClipTransfer) transfer = odd_clip_transfer_begin(map, clip);
    add_tiles(&transfer, "", stamp, area);
    return write_clip(clip);
}

static bool remove_selected(void *draft, GError **error)
{
    return odd_lane_command_remove(draft, error);
}

static bool paste(void *draft, const char *text, OddClipPlace place, GError **error)
{
    g_autoptr(OddTmx) clip = read_clip(text, error);
    return clip && odd_lane_command_paste(draft, clip, place, error);
}

/* One that has no picture of its own. */
static void sketch_object(cairo_t *cr, const OddTmxObject *object)
{
    if (odd_object_is_in_layout(object) || object->shape == ODD_TMX_TILE)
        return;
    OddBox box = odd_box(object->centre, object->size, object->rotation);
    if (object->n_points)
        (object->shape == ODD_TMX_POLYGON ? odd_path_polygon : odd_path_line)(cr, object->points,
                                                                              object->n_points);
    else if (odd_vec_length(object->size) > 0)
        odd_path_box(cr, &box);
    else
        odd_path_circle(cr, object->at, 3 * odd_pixel_size(cr));
    odd_stroke(cr, odd_rgb(0x808080), 2 * odd_pixel_size(cr));
}

static bool paint(const void *draft, const char *text, cairo_t *cr, int side, GError **error)
{
    g_autoptr(OddTmx) clip = read_clip(text, error);
    if (!clip)
        return false;
    g_autoptr(OddTilePainter) painter = odd_tile_painter_new();
    g_autoptr(OddLayout) layout = odd_lane_map_layout(clip);
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    for (guint i = 0; i < clip->layers->len; i++)
        g_ptr_array_extend(objects, odd_tmx_layer_at(clip, i)->objects, NULL, NULL);
    OddBounds bounds = odd_clip_map_bounds(clip);
    for (guint i = 0; i < objects->len; i++) {
        const OddTmxObject *object = objects->pdata[i];
        double reach = MAX(MAX(object->size.x, object->size.y), clip->tile_width) / 2;
        bounds = odd_bounds_union(bounds, odd_bounds_around(object->centre, object->centre, reach));
    }
    cairo_save(cr);
    odd_fit_into(cr, bounds, (OddBounds){.max = {side, side}});
    odd_paint_tiles(cr, painter, clip, ODD_TILES_OBJECTS | ODD_TILES_PLACEHOLDERS);
    for (guint i = 0; i < objects->len; i++)
        sketch_object(cr, objects->pdata[i]);
    odd_paint_lane_overlay(cr, layout, ODD_OVERLAY_LANES | ODD_OVERLAY_BUILDINGS);
    cairo_restore(cr);
    return true;
}

const OddClipType odd_lane_clip_type = {can_copy, copy, remove_selected, paste, paint};
