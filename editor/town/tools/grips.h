/* What a drag does to the thing that its press took hold of: a body, a handle or the rim. */
#pragma once

#include "editor/town/tools/handles.h"
#include "editor/town/tools/quarter-tool.h"

typedef struct {
    ODD_QUARTER_TOOL_HEAD;
    OddHandle grip; /* what the press took hold of, and which object that belongs to */
    OddRef held;
} OddGripTool;

typedef bool OddGripCommand(const OddGripTool *tool, OddTownDraft *draft, GError **error);

/* From the press to the pointer. */
OddVec odd_grip_travel(const OddGripTool *tool);

/* For an OddGripTool. */
OddToolCommand odd_grip_command;

/* The measure that the drag is setting and, for the rim, the quarter's new outline. */
void odd_paint_grip(const OddGripTool *tool, cairo_t *cr);
