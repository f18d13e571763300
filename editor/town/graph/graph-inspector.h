/* The panel that edits what the town graph is made of: the town, a quarter, a link or several. It
 * shows with the graph, and in a quarter while none of its objects is selected. */
#pragma once

#include "editor/town/town-page.h"

/* Its buttons need the actions of graph-actions.h. It adds those that rename. */
void odd_graph_inspector_add(OddTownPage *page);
