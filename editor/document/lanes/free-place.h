/* Finds room for a building that a fix adds or moves. */
#pragma once

#include "shared/lanes/layout.h"

/* The place nearest to `wish` where the building lies wholly on the map, clear of the other
 * buildings and, unless it is a base, of the roads. With a `lane` it also stays beside that, and as
 * far along it as it can. Where the map is too crowded, the roads give way first. `building` may be
 * one of the layout's. */
OddVec odd_free_place(const OddLayout *layout, const OddBuilding *building, const OddLane *lane,
                      OddVec wish);
