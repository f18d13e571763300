/* A Wang set of any tileset, indexed to find a tile's colours and a tile for given colours. */
#pragma once

#include "shared/tmx/tileset.h"

/* The places on a tile's border, as Tiled counts them. */
typedef enum {
    ODD_WANG_N,
    ODD_WANG_NE,
    ODD_WANG_E,
    ODD_WANG_SE,
    ODD_WANG_S,
    ODD_WANG_SW,
    ODD_WANG_W,
    ODD_WANG_NW,
    ODD_WANG_PLACES,
} OddWangPlace;

/* A tile's colours, a byte for each place from the lowest up. A colour counts from 1; 0 is none. */
typedef guint64 OddWangId;

static inline guint8 odd_wang_colour(OddWangId id, OddWangPlace place)
{
    return (guint8)(id >> 8 * place);
}

static inline OddWangId odd_wang_only(OddWangPlace place, guint8 colour)
{
    return (OddWangId)colour << 8 * place;
}

/* The colours as they show in a cell with the flags of `gid`. */
OddWangId odd_wang_flip(OddWangId id, guint32 gid);

typedef struct OddWang OddWang;

/* It needs neither argument afterwards, so it outlives edits that leave the tileset alone. */
OddWang *odd_wang_new(const OddTmxTileset *tileset, const OddTmxWangSet *set);
void odd_wang_free(OddWang *wang);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddWang, odd_wang_free)

/* A corner set has no edges, and an edge set no corners. */
bool odd_wang_uses(const OddWang *wang, OddWangPlace place);

/* Whether some tile has a place of no colour, so that the set can border on empty cells. */
bool odd_wang_is_overlay(const OddWang *wang);

/* As the cell shows them, flips and all; 0 for a tile that is not in the set. */
OddWangId odd_wang_id(const OddWang *wang, guint32 gid);

/* One of the tiles with just these colours, by their probabilities; 0 if there is none. `dice` is
 * any random number. */
guint32 odd_wang_pick(const OddWang *wang, OddWangId id, guint64 dice);

/* The tile that comes nearest: first in the places whose byte is set in `firm`, then in the others,
 * where a colour is as near as the fewest transitions that lead to it. No colours at all are an
 * empty cell. */
guint32 odd_wang_pick_nearest(const OddWang *wang, OddWangId id, OddWangId firm, guint64 dice);
