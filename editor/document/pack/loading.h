/* Makes documents from a map, a pack, a pack project, a rule file or a style. Any thread may call
 * it. */
#pragma once

#include "editor/document/document.h"

/* An array that owns the one OddDocument. `path` may also be a project's manifest. The document of
 * a zipped pack has no path. `warnings` gains strings to g_free(). */
GPtrArray *odd_documents_load(const char *path, GPtrArray *warnings, GError **error);
