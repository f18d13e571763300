/* The tab of a lane map. Each feature has a function that adds its tools, actions and panels to the
 * page, and a line in the list in lane-page.c. It keeps its state with g_object_set_data_full(). */
#pragma once

#include "editor/frame/page.h"
#include "editor/lanes/lane-view.h"

#define ODD_TYPE_LANE_PAGE (odd_lane_page_get_type())
G_DECLARE_FINAL_TYPE(OddLanePage, odd_lane_page, ODD, LANE_PAGE, OddPage)

OddLaneView *odd_lane_page_view(OddPage *page);

/* The tool in hand. It must live as long as the page. Setting one ends what the last was doing,
 * shows its hint, and emits "actions-changed". */
OddLaneTool *odd_lane_page_tool(OddPage *page);
void odd_lane_page_set_tool(OddPage *page, OddLaneTool *tool);
