/* The panel that lists a lane map's objects: lanes with their lengths, buildings, and the rest. */
#pragma once

#include "editor/frame/page.h"

void odd_lane_outline_add(OddPage *page);
