/* A map and those of its files that are on no disk as one block, to be taken up again as it was. */
#pragma once

#include "shared/base/error.h"
#include "shared/tmx/tmx.h"

GBytes *odd_tmx_bundle(const OddTmx *map);

/* The map's other files are read from the disk again. */
OddTmx *odd_tmx_unbundle(GBytes *bundle, GError **error);
