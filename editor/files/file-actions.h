/* The actions that make, open, save and export maps. */
#pragma once

#include "editor/app/window.h"

void odd_file_actions_add(OddWindow *window);
