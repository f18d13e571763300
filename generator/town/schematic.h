/* Finds each quarter its place in the drawing of the town graph. */
#pragma once

#include "generator/town/graph.h"

/* No two places are nearer than this. */
#define ODD_SCHEMATIC_GAP 0.6

/* A place for each vertex of a connected graph, to g_free(). Neighbours lie about 1 apart where
 * the graph allows it, and the least x and the least y are 0. */
OddVec *odd_schematic_new(const OddGraph *graph, const OddAdjacency *adjacency, guint64 seed);
