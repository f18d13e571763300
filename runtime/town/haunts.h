/* Where a quarter's guards and walkers, who never leave it, appear and stroll. Its ground may be in
 * several parts that meet only through other quarters, and some of them are mere corners. */
#pragma once

#include "shared/town/footing.h"
#include "shared/town/path-graph.h"

/* Immutable. Each list has the indices of nodes, as guint, and none is empty. */
typedef struct {
    GPtrArray *parts;   /* a list for each, without the nodes that lie too near the rim to reach */
    guint *part_of;     /* each node's part */
    GArray *of_walkers; /* the parts with room for a stroll */
    GArray *of_guards;  /* the flag's part, if it has that room; else the walkers' */
} OddHaunts;

/* For a quarter of a sound town. Doors that lead to each other join their parts. */
OddHaunts *odd_haunts_new(const OddFooting *footing, guint quarter, const OddPathGraph *graph,
                          OddVec flag);

/* All of the nodes, taken as one part. */
OddHaunts *odd_haunts_new_whole(const OddPathGraph *graph);
void odd_haunts_free(OddHaunts *haunts);
