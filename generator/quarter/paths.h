/* Makes a network serve its quarter: every gate, item and kept node, all connected.
 *
 * The network is planned before anything is built and its ground is reserved, so no generated solid
 * can cut off a pin. */
#pragma once

#include "generator/quarter/network.h"

typedef struct {
    OddNetwork *network;
    GArray *gate_joints; /* guint, by gate; ODD_NONE for a gate that is blocked */
} OddPaths;

/* Starts from the quarter's own nodes and edges, and gives each gate a joint. */
OddPaths *odd_paths_new(OddSite *site);
void odd_paths_free(OddPaths *paths);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddPaths, odd_paths_free)

/* Connects all that can be connected, and drops the parts that nothing needs. */
void odd_paths_connect(OddPaths *paths);

/* Reaches the quarter's items, connects, and reserves the ground. */
void odd_paths_complete(OddPaths *paths);

/* Once the houses stand: joins up the doors that have no node and no pin. */
void odd_paths_serve_doors(OddPaths *paths);

/* Brings the quarter's nodes and edges, and the nodes of its gates, up to date. */
void odd_paths_write(OddPaths *paths);
