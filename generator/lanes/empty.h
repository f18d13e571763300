/* Makes a lane map with no lanes yet. */
#pragma once

#include "shared/base/error.h"
#include "shared/tmx/tmx.h"

enum {
    ODD_MAX_EMPTY_TILE = 4096 /* pixels a side; also of a margin or a spacing */
};

typedef struct {
    int size[2]; /* in tiles */
    int tile[2]; /* in pixels; 0 for that of a tileset file, or else for 32 */
    /* Borrowed: the path of a tileset, or of a picture to cut into tiles. NULL is the terrain's. */
    const char *tileset;
    int margin, spacing; /* of a picture's tiles */
} OddEmptyLaneOptions;

/* Whether a file of that name is taken for a picture rather than a tileset. */
bool odd_tileset_is_picture(const char *path);

/* With the terrain's tileset it has the terrain's layers, and grass all over. With another it has
 * one empty tile layer. */
OddTmx *odd_lane_map_new_empty(const OddEmptyLaneOptions *options, GError **error);
