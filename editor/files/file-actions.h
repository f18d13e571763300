/* The actions that make, open, save and export maps. */
#pragma once

#include "editor/window/window.h"

void odd_file_actions_add(OddWindow *window);
