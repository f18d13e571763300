/* The dialog that asks for a seed and options, shows candidates, and adds the chosen one to the
 * window. Closing it cancels all its work. */
#pragma once

#include "editor/window/window.h"

void odd_new_map_dialog_show(OddWindow *window);

/* On the page for a real place, with those extracts. `paths` ends with NULL. */
void odd_new_map_dialog_show_place(OddWindow *window, const char *const *paths);
