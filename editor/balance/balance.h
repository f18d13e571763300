/* Gives each tab of a town or a lane map its Balance panel. */
#pragma once

#include "editor/app/window.h"

void odd_balance_add(OddWindow *window);
