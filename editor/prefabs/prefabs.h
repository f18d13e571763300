/* The library in which a selection is kept, to be placed in any map of its kind: a town's prefabs,
 * and a lane map's stamps. */
#pragma once

#include "editor/frame/page.h"

void odd_town_prefabs_add(OddPage *page);
void odd_lane_stamps_add(OddPage *page);

/* Takes a clip, and asks for the name under which to keep it in the page's library. */
void odd_library_save(OddPage *page, char *clip);
