/* The tab of a lane map. What it can do comes from its features. */
#pragma once

#include "editor/frame/page.h"
#include "editor/lanes/lane-view.h"

/* The screen's pixels to one of the map's at which a place can be made out. */
#define ODD_LANE_CLOSE_SCALE 1.0

#define ODD_TYPE_LANE_PAGE (odd_lane_page_get_type())
G_DECLARE_FINAL_TYPE(OddLanePage, odd_lane_page, ODD, LANE_PAGE, OddPage)

OddLaneView *odd_lane_page_view(OddPage *page);

/* Takes the selection, and changes to a tool that shows it. */
void odd_lane_page_select(OddPage *page, OddSelection *selection);

/* Takes up a tool, and gives the canvas the keyboard, so that the arrows work it. */
void odd_lane_page_take_tool(OddPage *page, OddTool *tool);

/* Adds a panel that shows while the tool in hand needs it: ODD_NEEDS_TILESETS, ODD_NEEDS_CELLS or,
 * with 0, neither. */
void odd_lane_page_add_panel(OddPage *page, GtkWidget *panel, guint need);
