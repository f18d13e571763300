/* What stops a walker in one quarter: solids, water that no street bridges, and doors. */
#pragma once

#include "shared/town/gate.h"

/* Immutable. */
typedef struct {
    /* The pieces of the solids and then of the open water. The owner of a solid's is its index,
     * and that of water is `n_solids` more than its area's. */
    OddGrid *grid;
    OddVec size; /* of the quarter */
    guint n_solids;
    guint n_gates;
    OddGateFrame gates[]; /* all of the quarter's; a way that crosses a door's opening is barred */
} OddObstacles;

typedef struct {
    OddList list; /* of solids, areas or gates */
    guint index;
    OddVec at; /* where the way passes it */
} OddBlocker;

OddObstacles *odd_obstacles_new(const OddQuarter *quarter);

/* Only the solids that are at least that high, and no water: what stops a shot, or a raised eye. */
OddObstacles *odd_obstacles_new_above(const OddQuarter *quarter, double height);
void odd_obstacles_free(OddObstacles *obstacles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddObstacles, odd_obstacles_free)

/* The object that a piece of the grid belongs to. */
OddBlocker odd_obstacles_owner(const OddObstacles *obstacles, guint piece);

/* Whether something stops a walker between two points, with the slack that a sound town is allowed.
 * `blocker`, which may be NULL, is told what. */
bool odd_obstacles_block(const OddObstacles *obstacles, OddVec from, OddVec to,
                         OddBlocker *blocker);
