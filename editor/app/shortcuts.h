/* The window that lists the keys of the window's actions and of the tab on show. */
#pragma once

#include "editor/window/window.h"

void odd_shortcuts_show(OddWindow *window);
