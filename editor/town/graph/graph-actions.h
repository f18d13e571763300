/* The actions and buttons of the town graph, and its context menu. */
#pragma once

#include "editor/town/graph/graph-view.h"
#include "editor/town/town-page.h"

/* The view must live as long as the page. */
void odd_graph_actions_add(OddTownPage *page, OddGraphView *view);
