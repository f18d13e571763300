/* The tools and actions of a lane map, other than those that paint. */
#pragma once

#include "editor/frame/page.h"

/* The tools, with the switches for symmetry and the grid. It puts Select in hand. */
void odd_lane_tool_actions_add(OddPage *page);

/* What acts on the selection, with the canvas's menu. */
void odd_lane_selection_actions_add(OddPage *page);

/* The arrow keys, and Space to click. */
void odd_lane_arrow_actions_add(OddPage *page);

/* The tools that select cells, with their panel. */
void odd_lane_cell_actions_add(OddPage *page);

/* Resizing and cropping the map, with their dialog. */
void odd_lane_resize_add(OddPage *page);

/* Repainting, rerolling and fixing, with the banner of a map that has no lanes. */
void odd_lane_rebuild_actions_add(OddPage *page);
