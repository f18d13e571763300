/* A pack as a folder. Symbolic links within it are never followed. */
#pragma once

#include "shared/pack/entry.h"

/* Lists the files below `folder` in `entries`. */
bool odd_project_list(const char *folder, OddEntries *entries, GError **error);

/* Whether the entry can be written without passing a link or, unless `replace` is set, changing a
 * file that is there. */
bool odd_project_check_write(const char *folder, const char *entry, GBytes *contents, bool replace,
                             GError **error);

/* Atomic, and makes the folders that it needs. A file that holds this already is left alone. */
bool odd_project_write(const char *folder, const char *entry, GBytes *contents, GError **error);
