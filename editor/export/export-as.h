/* Export As: writes the town on show, saved or not, in a format for another tool. */
#pragma once

#include "editor/window/window.h"

void odd_export_as_add(OddWindow *window);
