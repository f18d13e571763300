/* Makes documents from a map file, a pack or a pack project. Any thread may call it. */
#pragma once

#include "editor/document/document.h"

/* An array that owns an OddDocument for each map. Those of a project save back into it, and those
 * of a zipped pack have no path. `warnings` gains strings to g_free(). */
GPtrArray *odd_documents_load(const char *path, GPtrArray *warnings, GError **error);
