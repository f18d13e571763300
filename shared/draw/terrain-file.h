/* A map's tile and image layers alone, one pixel for one, on a transparent ground. */
#pragma once

#include "shared/draw/picture-file.h"
#include "shared/tmx/tmx.h"

/* Atomic. What is missing is left out, but an image that does not decode is an error. */
bool odd_terrain_save(const OddTmx *map, OddPictureFormat format, const char *path, GError **error);
