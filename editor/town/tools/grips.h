/* What a drag does to the thing that its press took hold of: a body, a handle or the rim. */
#pragma once

#include "editor/town/tools/quarter-tool.h"

OddToolCommand odd_grip_command;

/* The measure that the drag is setting and, for the rim, the quarter's new outline. */
void odd_paint_grip(const OddQuarterTool *context, cairo_t *cr);
