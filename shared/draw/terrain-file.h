/* A map's tile and image layers alone, one pixel for one, on a transparent ground. */
#pragma once

#include "shared/tmx/tmx.h"

/* Writes PNG or SVG, by the ending of `path`, atomically. What is missing is left out, but an image
 * that does not decode is an error. */
bool odd_terrain_save(const OddTmx *map, const char *path, GError **error);
