/* What a painting tool shows under the pointer: a ghost of what a click would paint. */
#pragma once

#include "editor/lanes/paint/kit.h"

/* `tool` is an OddPaintTool. */
void odd_paint_tool_marks(OddTool *tool, cairo_t *cr);
