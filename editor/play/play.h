/* Gives each tab the actions and the button that play it. */
#pragma once

#include "editor/window/window.h"

void odd_play_add(OddWindow *window);
