/* What the preview shows in a quarter besides the quarter itself: its items as a match begins, and
 * the outline of what is selected. */
#pragma once

#include "editor/document/document.h"
#include "shared/scene/scene.h"

typedef struct {
    OddDocument *document;
    bool hides_items;
} OddFurnishing;

/* An OddSceneFill, whose data is an OddFurnishing. */
void odd_furnish_quarter(guint index, OddSceneContents *contents, void *data);
