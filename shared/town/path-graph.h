/* One quarter's nodes and edges as a graph by index, in metres. */
#pragma once

#include "shared/town/obstacles.h"

/* An edge, walked one way. */
typedef struct {
    guint node; /* where it leads */
    guint edge; /* its index in the quarter's edges */
    double length;
} OddArc;

/* Immutable. Edges whose nodes are missing are left out; of nodes with one id the first counts. */
typedef struct {
    guint n_nodes, n_gates;
    OddVec *places; /* of each node */
    guint *first;   /* node i's arcs are those from first[i] to just before first[i + 1] */
    OddArc *arcs;
    int *gate_nodes; /* the node that serves each gate, or -1 */
} OddPathGraph;

OddPathGraph *odd_path_graph_new(const OddQuarter *quarter);
void odd_path_graph_free(OddPathGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddPathGraph, odd_path_graph_free)

/* Gives each node the number of its connected part, counted from 0 in the order of their first
 * nodes. Returns how many there are. */
guint odd_path_graph_label_parts(const OddPathGraph *graph, guint *parts);

/* The nearest node to which a walker can go straight from `point`, or -1. With no `obstacles`
 * it is the nearest of all. Allocates nothing. */
int odd_path_graph_nearest(const OddPathGraph *graph, const OddObstacles *obstacles, OddVec point);
