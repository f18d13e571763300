/* The actions on a quarter's selection and its pins, and the canvas's menu of them. */
#pragma once

#include "editor/town/town-page.h"

void odd_selection_actions_add(OddTownPage *page);
