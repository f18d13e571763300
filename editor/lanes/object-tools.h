/* The tools that select, draw lanes and place buildings. */
#pragma once

#include "editor/lanes/lane-view.h"

typedef struct {
    ODD_TOOL_HEAD;
    OddRef held;      /* since the press; its object is 0 for nothing */
    int piece;        /* or else the piece of the selected lane whose handle is held, or -1 */
    OddVec anchor;    /* where that was */
    bool holds_cells; /* the selected ones, in place of all that */
} OddLaneSelectTool;

typedef struct {
    ODD_TOOL_HEAD;
    GArray *points; /* OddVec: those clicked so far */
} OddLaneDrawTool;

typedef struct {
    ODD_TOOL_HEAD;
    OddBuildingKind kind;
} OddLanePlaceTool;

extern const OddToolType odd_lane_select_tool, odd_lane_draw_tool, odd_lane_place_tool;
