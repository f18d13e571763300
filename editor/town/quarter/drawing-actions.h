/* The actions that choose a quarter's tools and set them, and that edit points, shapes and doors.
 */
#pragma once

#include "editor/frame/page.h"

/* It comes before the page's other features, so that Delete takes a chosen point and not the whole
 * object, and the arrow keys a drawing tool's pointer and not the selection. */
void odd_drawing_actions_add(OddPage *page);
