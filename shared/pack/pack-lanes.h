/* Lane maps out of packs. pack-builder.h puts them in. */
#pragma once

#include "shared/pack/pack.h"
#include "shared/tmx/tmx.h"

/* The map may be unsound, and does not need the pack afterwards. In a pack or a project, a file
 * that it names outside is missing; a lone map reads the disk. */
OddTmx *odd_pack_load_lanes(OddPack *pack, const OddPackMap *map, GError **error);
