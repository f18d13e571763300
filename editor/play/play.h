/* Gives each tab the actions and the button that play it. */
#pragma once

#include "editor/window/window.h"

void odd_play_add(OddWindow *window);

/* Whether Play from Here starts a town with no enemy, no guards and no clock. */
bool odd_play_is_peaceful(OddWindow *window);
void odd_play_set_peaceful(OddWindow *window, bool peaceful);
