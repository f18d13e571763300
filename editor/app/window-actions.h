/* The actions that suit every tab, and those of the window itself. */
#pragma once

#include "editor/window/window.h"

void odd_window_actions_add(OddWindow *window);
