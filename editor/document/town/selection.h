/* Where the user is working: a quarter, and a set of its objects. It names them by id, so it stays
 * true while the town is edited. */
#pragma once

#include "shared/town/quarter.h"

/* An object of a quarter. */
typedef struct {
    OddList list;
    OddId id;    /* for an edge, the lower of its nodes' ids */
    OddId other; /* for an edge, the higher; else 0 */
} OddRef;

/* What the town graph is made of. */
typedef enum {
    ODD_GRAPH_QUARTERS,
    ODD_GRAPH_LINKS,
    ODD_N_GRAPH_PARTS,
} OddGraphPart;

typedef struct {
    OddId quarter; /* 0 for the town as a whole */
    GArray *refs;  /* OddRef, sorted and distinct */
    /* In the town as a whole: OddId, sorted and distinct. See graph-selection.h. */
    GArray *graph[ODD_N_GRAPH_PARTS];
} OddSelection;

static inline OddRef odd_node_ref(OddId id)
{
    return (OddRef){ODD_LIST_NODES, id, 0};
}

OddRef odd_ref_of(OddList list, const OddObject *object);

/* NULL if the quarter has no such object. */
OddObject *odd_ref_find(OddRef ref, const OddQuarter *quarter);

bool odd_ref_is_door(OddRef ref, const OddQuarter *quarter);

OddSelection *odd_selection_new(OddId quarter);
OddSelection *odd_selection_copy(const OddSelection *selection);
void odd_selection_free(OddSelection *selection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddSelection, odd_selection_free)

bool odd_selection_equal(const OddSelection *a, const OddSelection *b);
bool odd_selection_has(const OddSelection *selection, OddRef ref);

/* Puts the object in, or takes it out. */
void odd_selection_set(OddSelection *selection, OddRef ref, bool selected);
void odd_selection_clear(OddSelection *selection);

/* A new selection in which each edge is replaced by its two nodes. */
OddSelection *odd_selection_edges_as_nodes(const OddSelection *selection);

/* Whether every selected object is pinned; for an edge, both its nodes. */
bool odd_selection_is_pinned(const OddSelection *selection, const OddQuarter *quarter);
