#include "shared/draw/tile-places.h"

#include "shared/draw/shapes.h"

OddTmxTileRef odd_shown_tile(OddTmxTileRef tile)
{
    if (!tile.tile || tile.tile->frames->len == 0)
        return tile;
    return odd_tmx_tileset_tile(tile.tileset,
                                g_array_index(tile.tile->frames, OddTmxFrame, 0).tile);
}

static OddVec cell_size(const OddTmx *map)
{
    return odd_vec(map->tile_width, map->tile_height);
}

/* A tile of no known size takes a cell's. */
static OddVec natural_size(const OddTmx *map, const OddTmxTileRef *tile)
{
    bool known = tile->image && tile->rect.width > 0 && tile->rect.height > 0;
    return known ? odd_vec(tile->rect.width, tile->rect.height) : cell_size(map);
}

/* The box of a tile that is stretched to `room`, with its bottom left corner at `corner`. A
 * diagonal flip keeps that corner. */
static OddBounds box_of(const OddTmx *map, const OddTmxTileRef *tile, guint32 gid, OddVec corner,
                        OddVec room)
{
    OddVec natural = natural_size(map, tile), scale = {room.x / natural.x, room.y / natural.y};
    if (tile->tileset && tile->tileset->keeps_aspect)
        scale.x = scale.y = MIN(scale.x, scale.y);
    if (tile->tileset)
        corner = odd_vec_add(
            corner, odd_vec(tile->tileset->offset.x * scale.x, tile->tileset->offset.y * scale.y));
    OddVec size = {natural.x * scale.x, natural.y * scale.y};
    if (gid & ODD_TMX_FLIP_DIAGONAL) {
        room = odd_vec(room.y, room.x);
        size = odd_vec(size.y, size.x);
    }
    return odd_bounds_centred(odd_vec(corner.x + room.x / 2, corner.y - room.y / 2), size);
}

OddBounds odd_cell_tile_box(const OddTmx *map, const OddTmxTileRef *tile, guint32 gid)
{
    bool fits = tile->tileset && tile->tileset->fits_grid;
    return box_of(map, tile, gid, odd_vec(0, map->tile_height),
                  fits ? cell_size(map) : natural_size(map, tile));
}

OddBounds odd_object_tile_box(const OddTmx *map, const OddTmxObject *object)
{
    const OddTmxTileRef *tile = &object->tile;
    OddVec room = object->size.x > 0 && object->size.y > 0 ? object->size : natural_size(map, tile);
    OddVec anchor = tile->tileset ? tile->tileset->anchor : odd_vec(0, 1);
    return box_of(map, tile, object->gid, odd_vec(-anchor.x * room.x, (1 - anchor.y) * room.y),
                  room);
}

static OddBounds add_tile(OddBounds bounds, const OddTmx *map, const OddTmxTileset *tileset,
                          guint32 id)
{
    OddTmxTileRef tile = odd_tmx_tileset_tile(tileset, id);
    bounds = odd_bounds_union(bounds, odd_cell_tile_box(map, &tile, 0));
    return odd_bounds_union(bounds, odd_cell_tile_box(map, &tile, ODD_TMX_FLIP_DIAGONAL));
}

OddBounds odd_any_tile_box(const OddTmx *map)
{
    OddBounds bounds = {{0, 0}, cell_size(map)};
    for (guint i = 0; i < map->tilesets->len; i++) {
        const OddTmxTileset *tileset = odd_tmx_tileset_at(map, i);
        bounds = add_tile(bounds, map, tileset, 0);
        bounds = add_tile(bounds, map, tileset, tileset->id_count); /* one that it lacks */
        if (tileset->is_collection)
            ODD_EACH (const OddTmxTile, tile, tileset->tiles)
                bounds = add_tile(bounds, map, tileset, tile->id);
    }
    return bounds;
}

OddBounds odd_cells_bounds(const OddTmx *map, OddTmxRect cells)
{
    OddVec cell = cell_size(map), min = {cells.x * cell.x, cells.y * cell.y};
    return (OddBounds){min, {min.x + cells.width * cell.x, min.y + cells.height * cell.y}};
}

/* Grows `bounds` to whole pixels, by the offsets of the tile layers and perhaps the image layers.
 */
static OddBounds add_offsets(OddBounds bounds, const OddTmx *map, bool of_images)
{
    OddBounds offsets = {0};
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        if (layer->kind == ODD_TMX_TILE_LAYER || (of_images && layer->kind == ODD_TMX_IMAGE_LAYER))
            offsets =
                odd_bounds_union(offsets, (OddBounds){layer->look.offset, layer->look.offset});
    }
    OddVec min = odd_vec_add(bounds.min, offsets.min), max = odd_vec_add(bounds.max, offsets.max);
    return (OddBounds){{floor(min.x), floor(min.y)}, {ceil(max.x), ceil(max.y)}};
}

OddBounds odd_tiles_bounds(const OddTmx *map)
{
    return add_offsets(odd_cells_bounds(map, odd_tmx_area(map)), map, true);
}

OddBounds odd_tiles_reach(const OddTmx *map, OddTmxRect cells)
{
    OddBounds bounds = odd_cells_bounds(map, cells), tile = odd_any_tile_box(map);
    bounds.min = odd_vec_add(bounds.min, tile.min);
    bounds.max = odd_vec_add(bounds.max, odd_vec_sub(tile.max, cell_size(map)));
    return add_offsets(bounds, map, false);
}
