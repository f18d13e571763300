/* What the editor remembers of its looks: light or dark, and the window's size. They are kept in
 * oddtown/editor.ini in the XDG config folder. */
#pragma once

#include "editor/window/window.h"

/* Applies them, adds the actions that choose a style, and stores them when the window goes. */
void odd_preferences_add(OddWindow *window);
