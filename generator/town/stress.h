/* Draws a connected graph so that distances on the page follow distances in links. */
#pragma once

#include "generator/town/graph.h"
#include "shared/base/random.h"

/* Fills `places`, one for each vertex, from a random start. Its time is linear in the graph's size.
 * Vertices may come to lie on one another. */
void odd_stress_layout(const OddAdjacency *adjacency, OddRandom *random, OddVec *places);
