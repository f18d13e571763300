/* The window's named actions: what each does, its shortcuts, and when it is enabled. */
#pragma once

#include "editor/window.h"

void odd_actions_install(OddWindow *window);

/* Enables and disables them, and sets their states, to suit the tab on show. */
void odd_actions_update(OddWindow *window);
