/* The tools that select, draw lanes and place buildings. */
#pragma once

#include "editor/lanes/lane-tool.h"

typedef struct {
    OddLaneTool tool;
    OddLaneRef held; /* since the press; its object is 0 for nothing */
    int piece;       /* or else the piece of the selected lane whose handle is held, or -1 */
    OddVec anchor;   /* where that was */
} OddLaneSelectTool;

typedef struct {
    OddLaneTool tool;
    GArray *points; /* OddVec: those clicked so far */
} OddLaneDrawTool;

typedef struct {
    OddLaneTool tool;
    OddBuildingKind kind;
} OddLanePlaceTool;

extern const OddLaneToolType odd_lane_select_tool, odd_lane_draw_tool, odd_lane_place_tool;

/* Commits the lane as far as it is drawn, which is at least one point. */
bool odd_lane_draw_tool_finish(OddLaneDrawTool *self, GError **error);
