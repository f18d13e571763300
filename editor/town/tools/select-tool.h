/* Selects by click or by box, and drags the selection, its handles and the rim. As the point tool,
 * it shows the points of what is selected in place of the handles of its size. */
#pragma once

#include "editor/town/tools/grips.h"

/* Both of an OddGripTool. */
extern const OddToolType odd_select_tool, odd_point_tool;

/* The index of the point that the point tool last held, or -1 if there is none by now. */
int odd_chosen_point(const OddGripTool *tool);
