/* The tool that draws, moves and resizes one upright box. It has no GTK and no document. */
#pragma once

#include "editor/frame/tool.h"

typedef struct {
    ODD_TOOL_HEAD;
    OddBounds limits; /* a drag stays within them */
    OddBounds box;
    /* Called as a drag changes the box, and when that is abandoned. */
    void (*changed)(void *data);
    void *data;
    OddBounds before; /* the box at the last press */
} OddBoxTool;

/* Its box is all of the limits. */
OddBoxTool odd_box_tool(OddBounds limits, void (*changed)(void *data), void *data);

bool odd_box_tool_has_all(const OddBoxTool *tool);
