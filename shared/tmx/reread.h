/* Keeps a map that is open up to date with the files that other programs change. */
#pragma once

#include "shared/base/error.h"
#include "shared/tmx/tmx.h"

/* The absolute paths that the map depends on, also those that are missing. To g_strfreev(). */
char **odd_tmx_dependencies(const OddTmx *map);

/* Reads those from the disk again, and renumbers if a tileset has grown. A file that cannot be read
 * now stays as it was, and so does the whole map after a failure. */
bool odd_tmx_reread(OddTmx *map, GError **error);

/* Whether the two states of one map agree on the contents of each file that both have read. */
bool odd_tmx_same_files(const OddTmx *a, const OddTmx *b);
