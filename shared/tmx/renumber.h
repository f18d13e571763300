/* Makes room for a tileset that has grown past the next one's first gid, as Tiled does. */
#pragma once

#include "shared/base/error.h"
#include "shared/tmx/tmx.h"

/* Raises the later tilesets' first gids until each tile has a gid of its own. Cells and objects go
 * on showing what they showed. Reading a map ends with this, and so does each edit that brings in a
 * file. The map's document must not be shared. */
bool odd_tmx_renumber(OddTmx *map, GError **error);

/* The gid that a tile of `from` has in `to`, which is the same map before or after such a change.
 */
guint32 odd_tmx_translate_gid(const OddTmx *from, const OddTmx *to, guint32 gid);
