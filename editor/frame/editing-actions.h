/* The actions that every kind of map has: those that steer the tool in hand, Select All, Delete
 * and the clipboard. */
#pragma once

#include "editor/frame/page.h"

void odd_editing_actions_add(OddPage *page);

/* For `enabled`: the view on show takes clips; and it has something selected to make one of. */
bool odd_action_has_clipboard(const OddActionContext *context);
bool odd_action_can_copy(const OddActionContext *context);
