/* The tools and actions for a lane map's lanes and buildings. */
#pragma once

#include "editor/frame/page.h"

void odd_lane_actions_add(OddPage *page);
