/* The feature of a town's page that shows and edits a quarter: its view, tools and panels. What is
 * set here is followed by the page's "actions-changed". */
#pragma once

#include "editor/town/quarter/quarter-view.h"
#include "editor/town/town-page.h"

void odd_quarter_editing_add(OddPage *page);

/* The page owns it. */
OddQuarterView *odd_quarter_editing_view(OddTownPage *page);

/* It shows and unlocks what the tool needs. */
void odd_quarter_editing_set_tool(OddTownPage *page, const OddTool *tool);

/* What is hidden or locked leaves the selection, and a tool that needs it is put down. */
void odd_quarter_editing_set_layers(OddTownPage *page, OddListSet hidden, OddListSet locked);
