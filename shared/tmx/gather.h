/* Frees a map from the place where its files were, such as a zipped pack. */
#pragma once

#include "shared/base/error.h"
#include "shared/tmx/tmx.h"

/* The same map, but carrying (see edit.h) each tileset, template and image that is not missing.
 * Their names gain a checksum of them all, so that no other file is taken for one of them. */
OddTmx *odd_tmx_gather(const OddTmx *map, GError **error);
