/* The actions that add, open, move and remove the maps of a pack project. */
#pragma once

#include "editor/frame/page.h"

/* Returns the box of their buttons. */
GtkWidget *odd_map_actions_add(OddPage *page);

/* Adds the maps that these documents edit, as one step. Those that are open become the project's
 * own. */
void odd_map_actions_take(OddPage *page, const GPtrArray *maps);
