/* What the editor remembers from one run to the next: light or dark, the window's size, and whether
 * Play from Here is peaceful. They are kept in oddtown/editor.ini in the XDG config folder. */
#pragma once

#include "editor/window/window.h"

/* Applies them, adds the actions that choose a style, and stores them when the window goes. */
void odd_preferences_add(OddWindow *window);
