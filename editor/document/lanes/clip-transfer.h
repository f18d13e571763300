/* Takes tiles and objects from one map to another: into a clip, or out of one. */
#pragma once

#include "editor/document/lanes/tile-stamp.h"
#include "shared/base/error.h"

typedef struct {
    const OddTmx *from;
    OddTmx *to;
    GHashTable *first_gids; /* in `to`, by `from`'s tileset */
    GHashTable *ids;        /* of the copies, by those of the originals */
} OddClipTransfer;

OddClipTransfer odd_clip_transfer_begin(const OddTmx *from, OddTmx *to);
void odd_clip_transfer_clear(OddClipTransfer *transfer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddClipTransfer, odd_clip_transfer_clear)

/* A new stamp of the same tiles in `to`'s gids, which gains the tilesets that it lacks. */
OddTileStamp *odd_clip_transfer_tiles(OddClipTransfer *transfer, const OddTileStamp *tiles,
                                      GError **error);

/* Returns the copy's id, or 0. */
OddId odd_clip_transfer_object(OddClipTransfer *transfer, const OddTmxObject *object, OddId layer,
                               GError **error);

/* After the last object, points the copies' references at each other. One to a lane that stayed
 * behind becomes its name, and any other such is unset. */
void odd_clip_transfer_relink(OddClipTransfer *transfer);
