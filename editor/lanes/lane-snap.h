/* The grid that the tools keep to on a lane map. */
#pragma once

#include "editor/document/lanes/lane-document.h"
#include "editor/frame/gesture.h"

/* To half a tile, or with Ctrl to a pixel. */
OddVec odd_lane_round(OddDocument *document, const OddGesture *gesture, OddVec length);

/* The same for a place, which also stays on a finite map. */
OddVec odd_lane_snap(OddDocument *document, const OddGesture *gesture, OddVec at);
