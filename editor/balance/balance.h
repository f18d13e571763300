/* Gives each tab of a town or a lane map its Balance panel. */
#pragma once

#include "editor/window/window.h"

void odd_balance_add(OddWindow *window);
