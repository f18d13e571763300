/* The panel that edits what is selected on a lane map, or else the map's own properties. */
#pragma once

#include "editor/frame/page.h"

void odd_lane_inspector_add(OddPage *page);
