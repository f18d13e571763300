/* A door among the things round it. Whatever stands behind its plane is nothing to those who go in
 * or come out, and from behind the door is a wall. All in metres. */
#pragma once

#include "shared/town/check.h"
#include "shared/town/obstacles.h"

/* A wall that a door stands in may come this far before its plane. */
#define ODD_DOOR_LIP (ODD_SLACK + 0.001)

/* How far a door reaches behind its plane. */
#define ODD_DOOR_THICKNESS 0.1

/* A point that is less than this far behind an opening is on its way through. No walker and no
 * camera comes as near from behind. */
#define ODD_DOORWAY_OVERSHOOT 0.2

/* The door as a wall. */
OddConvex odd_door_leaf(const OddGateFrame *door);

/* Whether a point is on its way through the opening, or less than `depth` before it. */
bool odd_doorway_holds(const OddGateFrame *door, OddVec point, double depth);

/* The index of the nearest door whose doorway holds the point, or -1. */
int odd_doorway_find(const OddObstacles *obstacles, OddVec point, double depth);

/* Whether a piece is nothing to somebody who stands in the doorway. */
bool odd_doorway_hides(const OddGateFrame *door, const OddConvex *piece, OddVec at);

/* For a point in a doorway, a place just before it that a walker clears; else the point itself. */
OddVec odd_doorway_step_out(const OddObstacles *obstacles, OddVec point);

/* Where a ray ends in one quarter. */
typedef struct {
    double length;
    bool stopped; /* by a piece, or by the back of a door */
    int door;     /* that it enters there, or -1 */
} OddRayEnd;

/* Follows a ray with a unit `direction` for at most `range`. It takes no notice of the rim. */
OddRayEnd odd_obstacles_cast(const OddObstacles *obstacles, OddVec from, OddVec direction,
                             double range);
