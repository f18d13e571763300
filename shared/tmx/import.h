/* Brings tilesets and objects from one map into another, with the files that they need. */
#pragma once

#include "shared/base/error.h"
#include "shared/tmx/tmx.h"

/* The map's own tileset that shows the same tiles as one of another map, or NULL. It is the same
 * file, or has the same name, cut and pictures. One that is missing is known by its file's name. */
const OddTmxTileset *odd_tmx_match_tileset(const OddTmx *map, const OddTmxTileset *tileset);

/* Adds one of `from`'s tilesets, unless the map has a match. Returns its first gid here, or 0. */
guint32 odd_tmx_import_tileset(OddTmx *map, const OddTmx *from, const OddTmxTileset *tileset,
                               GError **error);

/* Puts a copy of one of `from`'s objects on top of an object layer, at the same place on the map.
 * `gid` is what its tile is called here, if it has one. Returns the fresh id, or 0. */
OddId odd_tmx_import_object(OddTmx *map, OddId layer, const OddTmx *from,
                            const OddTmxObject *object, guint32 gid, GError **error);
