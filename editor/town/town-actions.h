/* The actions for getting around a town. */
#pragma once

#include "editor/town/town-page.h"

void odd_town_actions_add(OddPage *page);
