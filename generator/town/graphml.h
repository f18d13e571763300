/* Reads a town's graph from GraphML, as NetworkX, yEd and Gephi write it. */
#pragma once

#include "generator/town/graph.h"

/* The graph is connected, named and within the limits of a town. `name` is the file to blame. */
OddGraph *odd_graph_read(GBytes *text, const char *name, GError **error);
OddGraph *odd_graph_load(const char *path, GError **error);
