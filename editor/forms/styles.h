/* A window's styles: it starts new ones, opens those of a town, and lets each be used in the town
 * that was last on show. */
#pragma once

#include "editor/window/window.h"

void odd_styles_add(OddWindow *window);
