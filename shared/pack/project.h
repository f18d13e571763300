/* A pack as a folder. Symbolic links within it are never followed. */
#pragma once

#include "shared/pack/entry.h"

#define ODD_RULES_ENTRY "rules"

/* The folder of the nearest project that holds this file, or NULL. To g_free(). */
char *odd_project_find(const char *path);

/* Lists the files below `folder` in `entries`, but for temporary ones. */
bool odd_project_list(const char *folder, OddEntries *entries, GError **error);

/* Likewise for a project's rules alone, under their whole names. */
bool odd_project_list_rules(const char *folder, OddEntries *entries, GError **error);

/* Whether the entry can be written without passing a link or, unless `replace` is set, changing a
 * file that is there. */
bool odd_project_check_write(const char *folder, const char *entry, GBytes *contents, bool replace,
                             GError **error);

/* Atomic, and makes the folders that it needs. A file that holds this already is left alone. */
bool odd_project_write(const char *folder, const char *entry, GBytes *contents, GError **error);
