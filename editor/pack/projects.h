/* A window's pack projects: it makes new ones, and introduces each to the maps that are open. */
#pragma once

#include "editor/window/window.h"

void odd_projects_add(OddWindow *window);

/* What an open project says of the map that this document edits, until its next change; or NULL. */
const OddPackMap *odd_projects_find_map(OddWindow *window, OddDocument *document);
