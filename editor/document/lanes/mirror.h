/* The mirror between a lane map's two sides, and what it pairs. */
#pragma once

#include "editor/document/lanes/lane-draft.h"

typedef struct {
    OddVec middle; /* on its axis */
    OddVec across; /* the unit direction from blue's side to yellow's */
} OddMirror;

/* The one that swaps the bases. Without both, it swaps the map's west and east. */
OddMirror odd_mirror_of(const OddLayout *layout);

OddVec odd_mirror_point(OddMirror mirror, OddVec point);
OddVec odd_mirror_direction(OddMirror mirror, OddVec direction);
OddTransform odd_mirror_transform(OddMirror mirror);

/* Whether the axis passes a box by, or at most touches it. */
bool odd_mirror_is_beside(OddMirror mirror, OddBounds box);

/* The side on whose half a point lies. */
OddSide odd_mirror_side(OddMirror mirror, OddVec point);

/* The other side's building of the same kind and lane that stands within a tile of the mirror
 * image, or NULL. A base's twin is the other base, wherever that is. */
const OddBuilding *odd_mirror_twin(const OddLayout *layout, const OddBuilding *building);

/* The lane's waypoint within half a tile of that one's mirror image, or -1. On the axis it is
 * itself. */
int odd_mirror_waypoint(const OddLayout *layout, const OddLane *lane, int point);
