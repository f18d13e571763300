/* Mends the drawing of a small graph: fewer crossings, and no vertex on a link or another vertex.
 * Its time grows with the square of the graph's size. */
#pragma once

#include "generator/town/graph.h"
#include "shared/base/random.h"

/* Moves vertices, and returns what is still wrong: about 1 for each crossing, and 0 for a drawing
 * that has no fault. */
double odd_untangle(const OddAdjacency *adjacency, OddRandom *random, OddVec *places);
