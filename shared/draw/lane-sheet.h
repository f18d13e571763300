/* The printed lane map: its terrain, lanes and buildings, with a title and a legend. */
#pragma once

#include "shared/lanes/layout.h"
#include "shared/tmx/tmx.h"

/* Writes PNG or SVG, by the ending of `path`, atomically. `layout` is the map's, and may be unsound
 * or empty. */
bool odd_lane_sheet_save(const OddTmx *map, const OddLayout *layout, const char *path,
                         GError **error);
