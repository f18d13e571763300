/* Shortest ways within one quarter: a search of its path-graph, and tables of the ways to its
 * gates. */
#pragma once

#include "shared/base/heap.h"
#include "shared/town/path-graph.h"

#define ODD_NO_NODE G_MAXUINT

/* The result of the last search, and the room for the next. */
typedef struct {
    double *lengths; /* from the start to each node */
    guint *previous; /* the node before each one that was reached; ODD_NO_NODE for the start */
    OddHeap open;
} OddNodeSearch;

/* For graphs of up to this many nodes and arcs. */
OddNodeSearch odd_node_search(guint n_nodes, guint n_arcs);
void odd_node_search_clear(OddNodeSearch *search);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddNodeSearch, odd_node_search_clear)

/* Finds the way to `goal` alone, or with ODD_NO_NODE to every node. */
void odd_node_search_run(OddNodeSearch *search, const OddPathGraph *graph, guint start, guint goal);

/* Immutable and counted. Lengths to a gate are to its middle. */
typedef struct OddRouteTable {
    OddQuarter *quarter; /* a reference */
    OddPathGraph *graph;
    double *approaches; /* from each gate's node; INFINITY if it has none */
    double *between;    /* [gate * n_gates + other]: from one gate's middle to the other's */
    /* [node * n_gates + gate]: the next node on the way to the gate. A length is summed from these,
     * which takes a third of the memory that storing both would. */
    guint *toward;
} OddRouteTable;

OddRouteTable *odd_route_table_new(const OddQuarter *quarter);
OddRouteTable *odd_route_table_ref(OddRouteTable *table);
void odd_route_table_unref(OddRouteTable *table);

/* ODD_NO_NODE at the gate's own node, and where there is no way. */
static inline guint odd_route_table_next(const OddRouteTable *table, guint node, guint gate)
{
    return table->toward[(gsize)node * table->graph->n_gates + gate];
}

/* INFINITY if there is no way. */
double odd_route_table_length(const OddRouteTable *table, guint node, guint gate);
