#include "editor/lanes/paint/kit.h"

#include "editor/document/lanes/mirror.h"
#include "editor/lanes/paint/paint-tools.h"
#include "shared/base/i18n.h"
#include "shared/tmx/renumber.h"

OddPaintKit *odd_paint_kit_new(OddDocument *document, OddTilePainter *painter)
{
    OddPaintKit *kit = g_new(OddPaintKit, 1);
    *kit =
        (OddPaintKit){document, painter, .numbering = odd_tmx_copy(odd_lane_document_map(document)),
                      .sizes = {[ODD_PAINT_TERRAIN] = 2, [ODD_PAINT_ERASER] = 1}};
    for (OddPaintToolId id = 0; id < ODD_N_PAINT_TOOLS; id++)
        kit->tools[id] = (OddPaintTool){{odd_paint_tool_type(id), document}, id, kit};
    return kit;
}

void odd_paint_kit_free(OddPaintKit *kit)
{
    g_free(kit->stamp);
    g_clear_pointer(&kit->wang, odd_wang_free);
    odd_tmx_free(kit->numbering);
    g_clear_pointer(&kit->draft, odd_lane_draft_free);
    g_free(kit);
}

static void tell(const OddPaintKit *kit, OddPaintToolId suited)
{
    if (kit->chosen)
        kit->chosen(kit->data, suited);
}

void odd_paint_kit_set_stamp(OddPaintKit *kit, OddTileStamp *stamp)
{
    g_free(kit->stamp);
    kit->stamp = stamp;
    tell(kit, ODD_PAINT_BRUSH);
}

const OddTmxWangSet *odd_terrain_choice_set(const OddTmx *map, OddTerrainChoice terrain)
{
    const OddTmxTileset *tileset = odd_tmx_tile(map, terrain.first_gid).tileset;
    if (!tileset || tileset->first_gid != terrain.first_gid ||
        terrain.set >= tileset->wang_sets->len)
        return NULL;
    const OddTmxWangSet *set = &g_array_index(tileset->wang_sets, OddTmxWangSet, terrain.set);
    return terrain.colour <= set->colours->len ? set : NULL;
}

static void index_terrain(OddPaintKit *kit)
{
    const OddTmx *map = odd_lane_document_map(kit->document);
    const OddTmxWangSet *set = odd_terrain_choice_set(map, kit->terrain);
    g_clear_pointer(&kit->wang, odd_wang_free);
    if (set)
        kit->wang = odd_wang_new(odd_tmx_tile(map, kit->terrain.first_gid).tileset, set);
    else
        kit->terrain = (OddTerrainChoice){0};
}

void odd_paint_kit_set_terrain(OddPaintKit *kit, OddTerrainChoice terrain)
{
    kit->terrain = terrain;
    index_terrain(kit);
    tell(kit, ODD_PAINT_TERRAIN);
}

void odd_paint_kit_prune(OddPaintKit *kit)
{
    const OddTmx *map = odd_lane_document_map(kit->document);
    for (int i = 0; kit->stamp && i < kit->stamp->width * kit->stamp->height; i++)
        kit->stamp->gids[i] = odd_tmx_translate_gid(kit->numbering, map, kit->stamp->gids[i]);
    kit->terrain.first_gid = odd_tmx_translate_gid(kit->numbering, map, kit->terrain.first_gid);
    odd_tmx_free(kit->numbering);
    kit->numbering = odd_tmx_copy(map);
    if (kit->stamp && !odd_tile_stamp_suits(kit->stamp, map))
        g_clear_pointer(&kit->stamp, g_free);
    index_terrain(kit);
}

static bool pick_stamp(OddPaintKit *kit, const OddTmx *map, OddId layer, OddVec from, OddVec to)
{
    OddTileStamp *stamp = odd_tile_stamp_pick(map, layer, odd_tiles_box(map, layer, from, to));
    if (stamp)
        odd_paint_kit_set_stamp(kit, stamp);
    return stamp;
}

/* Of the corner or edge that is nearest to the place, among those that have one; else 0. */
static guint8 colour_near(const OddWang *wang, guint32 gid, OddVec in_cell)
{
    OddWangId id = odd_wang_id(wang, gid);
    guint8 colour = 0;
    double best = -INFINITY;
    for (int place = 0; place < ODD_WANG_PLACES; place++) {
        double towards = odd_vec_dot(in_cell, odd_direction(45.0 * place));
        if (odd_wang_colour(id, place) && towards > best) {
            best = towards;
            colour = odd_wang_colour(id, place);
        }
    }
    return colour;
}

static bool pick_terrain(OddPaintKit *kit, const OddTmx *map, OddId layer, OddVec at)
{
    OddCell cell = odd_tiles_cell(map, layer, at);
    guint32 gid = odd_tmx_cells_get(odd_tmx_cells(map, layer), cell.x, cell.y);
    const OddTmxTileset *tileset = odd_tmx_tile(map, gid).tileset;
    OddVec middle = {(cell.x + 0.5) * map->tile_width, (cell.y + 0.5) * map->tile_height};
    OddVec in_cell = odd_vec_sub(at, odd_vec_add(middle, odd_tmx_layer(map, layer)->look.offset));
    for (guint i = 0; tileset && i < tileset->wang_sets->len; i++) {
        g_autoptr(OddWang) wang =
            odd_wang_new(tileset, &g_array_index(tileset->wang_sets, OddTmxWangSet, i));
        guint8 colour = colour_near(wang, gid, in_cell);
        if (colour) {
            odd_paint_kit_set_terrain(kit, (OddTerrainChoice){tileset->first_gid, i, colour});
            return true;
        }
    }
    return false;
}

bool odd_paint_kit_pick(OddPaintKit *kit, OddPaintToolId tool, OddVec from, OddVec to,
                        GError **error)
{
    const OddTmx *map = odd_lane_document_map(kit->document);
    int count = (int)map->layers->len;
    for (int i = count; i >= 0; i--) {
        const OddTmxLayer *layer = i == count
                                       ? odd_tmx_layer(map, odd_lane_document_layer(kit->document))
                                       : odd_tmx_layer_at(map, i);
        if (layer && layer->kind == ODD_TMX_TILE_LAYER && layer->look.visible &&
            (tool == ODD_PAINT_TERRAIN ? pick_terrain(kit, map, layer->id, to)
                                       : pick_stamp(kit, map, layer->id, from, to)))
            return true;
    }
    return odd_fail(error, ODD_ERROR_USAGE, "%s",
                    tool == ODD_PAINT_TERRAIN ? _("There is no terrain there to pick")
                                              : _("There is no tile there to pick"));
}

OddTerrainBrush odd_paint_kit_terrain_brush(const OddPaintKit *kit)
{
    return (OddTerrainBrush){kit->wang, kit->terrain.colour, kit->sizes[ODD_PAINT_TERRAIN]};
}

bool odd_paint_kit_mirror(const OddPaintKit *kit, OddTransform *mirror)
{
    if (!odd_lane_document_is_symmetric(kit->document))
        return false;
    *mirror = odd_mirror_transform(odd_mirror_of(odd_lane_document_layout(kit->document)));
    return true;
}
