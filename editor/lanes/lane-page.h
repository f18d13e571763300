/* The tab of a lane map. Each feature has a function that adds its tools, actions and panels to the
 * page, and a line in the list in lane-page.c. It keeps its state with g_object_set_data_full(). */
#pragma once

#include "editor/frame/page.h"
#include "editor/lanes/lane-view.h"

/* The screen's pixels to one of the map's at which a place can be made out. */
#define ODD_LANE_CLOSE_SCALE 1.0

#define ODD_TYPE_LANE_PAGE (odd_lane_page_get_type())
G_DECLARE_FINAL_TYPE(OddLanePage, odd_lane_page, ODD, LANE_PAGE, OddPage)

OddLaneView *odd_lane_page_view(OddPage *page);

/* The tool in hand. It must live as long as the page. Setting one ends what the last was doing,
 * shows its hint, and emits "actions-changed". */
OddLaneTool *odd_lane_page_tool(OddPage *page);
void odd_lane_page_set_tool(OddPage *page, OddLaneTool *tool);

/* Takes the selection, and changes to a tool that shows it. */
void odd_lane_page_select(OddPage *page, GArray *selection);
