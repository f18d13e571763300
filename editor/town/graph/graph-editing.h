/* The feature of a town's page that shows and edits the town graph. */
#pragma once

#include "editor/town/town-page.h"

void odd_graph_editing_add(OddPage *page);
