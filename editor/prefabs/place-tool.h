/* Shows a clip under the pointer, and pastes it at each click. */
#pragma once

#include "editor/frame/view.h"

typedef struct {
    ODD_TOOL_HEAD;
    OddView *view;     /* borrowed: the one that has it in hand */
    char *clip;        /* its own */
    const char *label; /* translated and static, for Undo to show */
    OddVec shown;      /* where the preview is, while there is one */
    OddVec placed;     /* where the pointer was at the last click */
} OddPlaceTool;

extern const OddToolType odd_clip_tool;
