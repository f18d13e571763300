/* The files last opened or saved, in the main menu and on the welcome page. The desktop's list of
 * recent files keeps them, so its privacy settings hold. */
#pragma once

#include "editor/window/window.h"

void odd_recent_note(const char *path);

void odd_recent_add(OddWindow *window);
