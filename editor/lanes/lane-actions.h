/* The tools and actions for a lane map's lanes and buildings. */
#pragma once

#include "editor/frame/page.h"

/* The tools, with the switches for symmetry and the grid. It puts Select in hand. */
void odd_lane_tool_actions_add(OddPage *page);

/* What acts on the selection, with the canvas's menu. */
void odd_lane_selection_actions_add(OddPage *page);

/* Repainting, rerolling and fixing, with the banner of a map that has no lanes. */
void odd_lane_rebuild_actions_add(OddPage *page);
