/* The dialog that asks for a seed and options, shows candidates, and adds the chosen one to the
 * window. Closing it cancels all its work. */
#pragma once

#include "editor/window/window.h"

void odd_new_map_dialog_show(OddWindow *window);
