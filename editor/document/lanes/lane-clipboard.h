/* Tiles and objects as text, so that they can be pasted into any lane map. */
#pragma once

#include "editor/document/lanes/lane-draft.h"

extern const OddClipType odd_lane_clip_type;
