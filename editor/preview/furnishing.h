/* What the preview shows in a quarter besides the quarter itself: its items as a match begins, and
 * the outline of what is selected. */
#pragma once

#include "shared/scene/scene.h"

/* An OddSceneFill, whose data is the town's OddDocument. */
void odd_furnish_quarter(guint index, OddSceneContents *contents, void *document);
