/* The graphs of the six topologies. */
#pragma once

#include "generator/town/options.h"

/* Quarters in rows: the one at index i is in column i % columns and row i / columns. */
typedef struct {
    guint columns, rows;
} OddLattice;

/* Whether the topology is one of the three grids. Each link of those leaves its `a` eastward or
 * southward, and all the eastward ones come first. */
bool odd_topology_is_grid(OddTopology topology);

/* The factor pair nearest a square, with no more rows than columns. */
OddLattice odd_lattice_for(guint quarters);

/* How many of a grid's links lead east. */
guint odd_lattice_count_eastward(OddLattice lattice, OddTopology topology);

/* Refuses a count that no grid has, and offers the nearest ones that fit. */
bool odd_topology_check(OddTopology topology, guint quarters, GError **error);

OddGraph *odd_topology_graph(OddTopology topology, guint quarters, guint64 seed);
