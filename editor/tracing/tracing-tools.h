/* The two tools that fit a picture to its quarter. They have no GTK. */
#pragma once

#include "editor/frame/tool.h"
#include "editor/tracing/tracing-image.h"

typedef struct {
    ODD_TOOL_HEAD;
    const OddTracingImage *image; /* of the open quarter's picture, or NULL */
    int grip;                     /* what the press took hold of */

    /* For the measuring tool: whether a line has been marked, and its ends. */
    bool has_line;
    OddVec line[2];
    void (*marked)(void *data); /* either has changed */
    void *data;
} OddTracingTool;

/* The first moves, scales and turns the picture. The second marks a line on it. */
extern const OddToolType odd_tracing_tool, odd_measuring_tool;

/* Scales the picture, about the line's first end, so that the line is so many metres long. */
void odd_measuring_tool_apply(OddTracingTool *tool, double metres);
