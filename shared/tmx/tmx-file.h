/* Tiled maps from and to files. A tileset, template or image that cannot be read is no error: the
 * map lists it as missing, and keeps all that refers to it. */
#pragma once

#include "shared/base/error.h"
#include "shared/tmx/tmx.h"

/* Where the files that a map names come from. `path` is absolute, with no "." or "..". */
typedef struct {
    GBytes *(*read)(void *data, const char *path, gsize limit, GError **error);
    void *data;
    /* The names of a folder's files, to g_strfreev(), among which to look for a Tiled project. It
     * may be NULL, and is not asked about a map that lies on the disk. */
    char **(*list)(void *data, const char *folder);
} OddTmxSource;

/* From the disk. */
OddTmx *odd_tmx_load(const char *path, GError **error);

/* `path` is the file to blame, and what the paths in it are relative to. `source` is needed only
 * during the call; NULL is the disk. */
OddTmx *odd_tmx_read(GBytes *text, const char *path, const OddTmxSource *source, GError **error);

/* The text of the map for a file at `path`, or with NULL for where it was read. Relative paths are
 * rewritten to lead to the same files, and each layer keeps its encoding. Where the map's Tiled
 * project does not reach, its defaults are written out. */
GBytes *odd_tmx_write(const OddTmx *map, const char *path);

/* Writes that text atomically, after those of the files that the map carries (see edit.h) which are
 * not there yet. The map stays as it is, and can be saved anywhere again. */
bool odd_tmx_save(const OddTmx *map, const char *path, GError **error);
