/* Works a quarter's tools as a pointer does, at ten pixels to the metre. */
#pragma once

#include "editor/document/town/town-document.h"
#include "editor/frame/tool.h"

/* A drag, or a click if the two places are one. `gesture` gives the keys and the count of clicks.
 * False if the tool refuses it. */
bool test_gesture(OddTool *tool, OddVec from, OddVec to, OddGesture gesture);

/* Asserts that one object is selected, and that it is of this list. */
const OddAnyObject *test_only_selected(OddDocument *document, OddList list);
