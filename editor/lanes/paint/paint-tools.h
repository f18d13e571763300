/* How the painting tools answer the pointer. Each is an OddPaintTool. */
#pragma once

#include "editor/lanes/paint/kit.h"

const OddToolType *odd_paint_tool_type(OddPaintToolId id);
