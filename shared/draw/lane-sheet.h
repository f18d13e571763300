/* The printed lane map: its terrain, lanes and buildings, with a title and a legend. */
#pragma once

#include "shared/draw/picture-file.h"
#include "shared/lanes/layout.h"
#include "shared/tmx/tmx.h"

/* Atomic. `layout` is the map's, and may be unsound or empty. */
bool odd_lane_sheet_save(const OddTmx *map, const OddLayout *layout, OddPictureFormat format,
                         const char *path, GError **error);
