/* What a new lane or building would be like: the defaults that tools show and commands apply. */
#pragma once

#include "editor/document/lanes/mirror.h"
#include "shared/rules/units.h"

/* The waypoints (OddVec) of the lane that a drawn line stands for: from blue to yellow, and led on
 * to each base that there is. With `symmetric`, the line counts as far as the axis, and its mirror
 * image follows. */
GArray *odd_plan_lane(const OddLayout *layout, OddPolyline drawn, bool symmetric);

/* One that no lane has. To g_free(). */
char *odd_plan_lane_name(const OddLayout *layout);

/* Of the lanes that a building could name, or NULL. */
const OddLane *odd_plan_nearest_lane(const OddLayout *layout, OddVec at);

/* What another factory on the lane makes, else the first of the units. `lane` may be NULL. */
const char *odd_plan_unit(const OddLayout *layout, const char *lane, const OddUnits *units);

/* A base is of a side that lacks one. The strings are borrowed. */
OddBuilding odd_plan_building(const OddLayout *layout, OddBuildingKind kind, OddVec at,
                              const OddUnits *units);

/* The other side's copy of it. */
OddBuilding odd_plan_twin(const OddLayout *layout, const OddBuilding *building);

/* How many of its kind its side has on its lane. */
guint odd_plan_count_like(const OddLayout *layout, const OddBuilding *building);

/* The nearest place in the bounds. */
OddVec odd_plan_within(OddBounds bounds, OddVec at);
