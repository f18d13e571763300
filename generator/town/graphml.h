/* Reads a town's graph from GraphML, as NetworkX, igraph, yEd and Gephi write it. */
#pragma once

#include "generator/town/graph.h"

/* The graph is connected, named and within the limits of a town. `name` is the file to blame.
 * `warnings`, which may be NULL, gains strings to g_free(). */
OddGraph *odd_graph_read(GBytes *text, const char *name, GPtrArray *warnings, GError **error);
OddGraph *odd_graph_load(const char *path, GPtrArray *warnings, GError **error);
