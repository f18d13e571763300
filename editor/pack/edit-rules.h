/* Edit Rules: from any tab, the way to the forms of the rules that are in force there. */
#pragma once

#include "editor/window/window.h"

void odd_edit_rules_add(OddWindow *window);
