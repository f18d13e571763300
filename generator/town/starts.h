/* Chooses where the two sides begin. */
#pragma once

#include "generator/town/graph.h"
#include "shared/town/route.h"

/* Sets the starts of a town that has just been built: two quarters that are far apart, and alike in
 * their mean route to the other flags. */
void odd_town_choose_starts(OddTown *town, const OddRouter *router, const OddAdjacency *adjacency,
                            guint64 seed, guint threads);
