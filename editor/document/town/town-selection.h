/* What is selected in a quarter of a town. A ref's list is an OddList. For an edge, its id is the
 * lower of its nodes' ids and its part the higher; any other has the part 0. While the selection's
 * quarter is 0, the town graph is open: see graph-selection.h. */
#pragma once

#include "editor/document/selection.h"
#include "shared/town/quarter.h"

static inline OddRef odd_node_ref(OddId id)
{
    return (OddRef){ODD_LIST_NODES, id, 0};
}

OddRef odd_ref_of(OddList list, const OddObject *object);

/* NULL if the quarter has no such object. */
OddObject *odd_ref_find(OddRef ref, const OddQuarter *quarter);

bool odd_ref_is_door(OddRef ref, const OddQuarter *quarter);

/* A new selection in which each edge is replaced by its two nodes. */
OddSelection *odd_selection_edges_as_nodes(const OddSelection *selection);

/* Whether every selected object is pinned; for an edge, both its nodes. */
bool odd_selection_is_pinned(const OddSelection *selection, const OddQuarter *quarter);
