/* A window's pack projects: it makes new ones, and introduces each to the maps that are open. */
#pragma once

#include "editor/window/window.h"

void odd_projects_add(OddWindow *window);

/* Opens a new project, with no maps. */
OddPage *odd_projects_start(OddWindow *window);

/* The open project that has this document's map, or NULL. */
OddDocument *odd_projects_find(OddWindow *window, OddDocument *map);

/* What an open project says of the map that this document edits, until its next change; or NULL. */
const OddPackMap *odd_projects_find_map(OddWindow *window, OddDocument *document);
