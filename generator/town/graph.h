/* The graph that a town is made from: a vertex for each quarter, and the links between them. */
#pragma once

#include "shared/base/side.h"
#include "shared/town/quarter.h"

/* Its ends are indices of vertices. They may be equal, and two links may have the same ends. */
typedef struct {
    guint a, b;
    bool mirror;
    bool is_door;
} OddGraphLink;

typedef struct {
    guint n_vertices;
    GArray *links;  /* OddGraphLink */
    char **names;   /* unique, one a vertex and then NULL; or NULL if the generator is to choose */
    OddVec *places; /* a good drawing with links about 1 long, or NULL if none is known */
    const char *
        *styles; /* interned, by vertex; it or any one is NULL to let the generator choose */
    GPtrArray *own_styles; /* OddStyle references for the town to carry, or NULL */
    OddPattern *patterns;  /* by vertex; it may be NULL, and any one unset */
    bool has_doors;        /* each link's `is_door` is settled, so the generator chooses none */
    bool has_starts;
    guint starts[ODD_N_SIDES]; /* vertices */
} OddGraph;

OddGraph *odd_graph_new(guint n_vertices);
OddGraph *odd_graph_copy(const OddGraph *graph);
void odd_graph_free(OddGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddGraph, odd_graph_free)

void odd_graph_add_link(OddGraph *graph, guint a, guint b, bool mirror);

/* The ends of links, by vertex. End 2i is the `a` of link i and end 2i + 1 its `b`, so the far end
 * of `end` is `end ^ 1`. Vertex v has ends[first[v]] up to, and without, ends[first[v + 1]]. */
typedef struct {
    guint n_vertices, n_ends;
    guint *first, *ends;
    guint *vertices; /* by end */
} OddAdjacency;

OddAdjacency *odd_adjacency_new(const OddGraph *graph);
void odd_adjacency_free(OddAdjacency *adjacency);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddAdjacency, odd_adjacency_free)

/* A loop counts twice, as it takes two gates. */
static inline guint odd_adjacency_degree(const OddAdjacency *adjacency, guint vertex)
{
    return adjacency->first[vertex + 1] - adjacency->first[vertex];
}

/* The end of a vertex's nth link that is at that vertex. */
static inline guint odd_adjacency_end(const OddAdjacency *adjacency, guint vertex, guint nth)
{
    return adjacency->ends[adjacency->first[vertex] + nth];
}

static inline guint odd_adjacency_neighbour(const OddAdjacency *adjacency, guint vertex, guint nth)
{
    return adjacency->vertices[odd_adjacency_end(adjacency, vertex, nth) ^ 1];
}

/* Walks outward from `source` until it has met `limit` vertices, and returns how many it met.
 * `order` gets them, nearest first, and `hops` gets for each of them one more than the number of
 * links that lead there. `hops` must come in as zeros. */
guint odd_adjacency_walk(const OddAdjacency *adjacency, guint source, guint limit, guint *order,
                         guint *hops);

/* Chooses up to `limit` vertices of a connected graph, each as far as can be from the earlier ones,
 * and returns how many. */
guint odd_adjacency_spread(const OddAdjacency *adjacency, guint limit, guint *chosen);
