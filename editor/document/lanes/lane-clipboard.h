/* Tiles and objects as text, so that they can be pasted into any lane map.
 *
 * A clip is a small Tiled map, bundled with those of its files that are on no disk. Its layers have
 * the names of those that they came from, and all in it lies where it lay on that map. */
#pragma once

#include "editor/document/lanes/lane-draft.h"
#include "editor/document/lanes/tile-stamp.h"
#include "shared/base/error.h"

extern const OddClipType odd_lane_clip_type;

/* A clip of a brush's stamp, whose tiles are the map's. It pastes into the current layer. To
 * g_free(). */
char *odd_lane_clip_of_stamp(const OddTmx *map, const OddTileStamp *stamp);
