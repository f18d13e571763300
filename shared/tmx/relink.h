/* A map and its files with other paths in them, for one who puts them elsewhere, such as a pack. */
#pragma once

#include "shared/tmx/linked-file.h"

/* The path by which to name `target` from now on, to g_free(); NULL leaves it as it is. */
typedef char *(*OddTmxRelink)(void *data, const OddTmxFile *target);

/* The text of the map or, unless `file` is NULL, the bytes of one of its files that is not missing.
 * `relink` is asked about each tileset, template and image that this names. A file in which no path
 * changes keeps its bytes. The map has the defaults of its Tiled project written out. */
GBytes *odd_tmx_write_relinked(const OddTmx *map, const OddTmxFile *file, OddTmxRelink relink,
                               void *data);
