#include "editor/document/lanes/tile-stamp.h"

OddTileStamp *odd_tile_stamp_new(int width, int height)
{
    OddTileStamp *stamp = g_malloc0(sizeof *stamp + (gsize)width * height * sizeof *stamp->gids);
    stamp->width = width;
    stamp->height = height;
    return stamp;
}

OddTileStamp *odd_tile_stamp_copy(const OddTileStamp *stamp)
{
    return g_memdup2(stamp,
                     sizeof *stamp + (gsize)stamp->width * stamp->height * sizeof *stamp->gids);
}

OddTileStamp *odd_tile_stamp_pick(const OddTmx *map, OddId layer, OddTmxRect area)
{
    const OddTmxCells *cells = odd_tmx_cells(map, layer);
    area = odd_tmx_rect_intersection(area, odd_tmx_cells_extent(cells));
    OddTmxRect held = {0};
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (odd_tmx_cells_get(cells, x, y))
                held = odd_tmx_rect_union(held, (OddTmxRect){x, y, 1, 1});
    if (held.width == 0)
        return NULL;
    OddTileStamp *stamp = odd_tile_stamp_new(held.width, held.height);
    odd_tmx_cells_read(cells, held, stamp->gids);
    return stamp;
}

guint32 odd_tile_flip(guint32 gid, guint32 flags)
{
    const guint32 both = ODD_TMX_FLIP_HORIZONTAL | ODD_TMX_FLIP_VERTICAL;
    /* The diagonal flip comes first, so a later one makes the other two change places. */
    if (flags & ODD_TMX_FLIP_DIAGONAL && (gid & both) != 0 && (gid & both) != both)
        gid ^= both;
    return gid ? gid ^ flags : 0;
}

OddTileStamp *odd_tile_stamp_move(const OddTileStamp *stamp, OddStampMove move)
{
    static const guint32 flips[] = {
        [ODD_STAMP_FLIP_ACROSS] = ODD_TMX_FLIP_HORIZONTAL,
        [ODD_STAMP_FLIP_DOWN] = ODD_TMX_FLIP_VERTICAL,
        [ODD_STAMP_TURN_RIGHT] = ODD_TMX_FLIP_DIAGONAL | ODD_TMX_FLIP_HORIZONTAL,
        [ODD_STAMP_TURN_LEFT] = ODD_TMX_FLIP_DIAGONAL | ODD_TMX_FLIP_VERTICAL,
    };
    guint32 flags = flips[move];
    bool turns = flags & ODD_TMX_FLIP_DIAGONAL;
    int width = turns ? stamp->height : stamp->width;
    int height = turns ? stamp->width : stamp->height;
    OddTileStamp *moved = odd_tile_stamp_new(width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int column = flags & ODD_TMX_FLIP_HORIZONTAL ? width - 1 - x : x;
            int row = flags & ODD_TMX_FLIP_VERTICAL ? height - 1 - y : y;
            guint32 gid = stamp->gids[turns ? column * height + row : row * width + column];
            moved->gids[y * width + x] = odd_tile_flip(gid, flags);
        }
    }
    return moved;
}

static int wrap(int value, int period)
{
    int rest = value % period;
    return rest < 0 ? rest + period : rest;
}

guint32 odd_tile_stamp_repeat(const OddTileStamp *stamp, int x, int y)
{
    return stamp->gids[wrap(y, stamp->height) * stamp->width + wrap(x, stamp->width)];
}

bool odd_tile_stamp_suits(const OddTileStamp *stamp, const OddTmx *map)
{
    for (int i = 0; i < stamp->width * stamp->height; i++) {
        OddTmxTileRef tile = odd_tmx_tile(map, stamp->gids[i]);
        if (stamp->gids[i] && !tile.image && !(tile.tileset && tile.tileset->missing))
            return false;
    }
    return true;
}
