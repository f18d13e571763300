/* The actions that add, open, move and remove the maps of a pack project. */
#pragma once

#include "editor/frame/page.h"

void odd_map_actions_add(OddPage *page);
