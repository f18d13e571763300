/* Painting tiles on a lane map's page: the tools, and the panels of layers and tilesets. */
#pragma once

#include "editor/frame/page.h"

void odd_paint_add(OddPage *page);
