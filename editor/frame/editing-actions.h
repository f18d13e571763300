/* The actions that every kind of map has: those that steer the tool in hand, Select All, Delete
 * and the clipboard. */
#pragma once

#include "editor/frame/page.h"

void odd_editing_actions_add(OddPage *page);
