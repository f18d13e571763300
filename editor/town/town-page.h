/* The tab of a town: its graph, or one of its quarters. */
#pragma once

#include "editor/frame/page.h"
#include "editor/town/tools/tool.h"

#define ODD_TYPE_TOWN_PAGE (odd_town_page_get_type())
G_DECLARE_FINAL_TYPE(OddTownPage, odd_town_page, ODD, TOWN_PAGE, OddPage)

const OddTool *odd_town_page_tool(OddTownPage *self);
void odd_town_page_set_tool(OddTownPage *self, const OddTool *tool);

/* The path-graph shows while a tool needs it, and hiding it puts such a tool down. */
bool odd_town_page_shows_paths(OddTownPage *self);
void odd_town_page_show_paths(OddTownPage *self, bool show);

/* Selects all that can be picked in the quarter. */
void odd_town_page_select_all(OddTownPage *self);
