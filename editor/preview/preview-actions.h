/* The 3D preview as a feature of the town's page: its pane, its actions, and its mark on the map.
 */
#pragma once

#include "editor/town/town-page.h"

void odd_preview_add(OddPage *page);
