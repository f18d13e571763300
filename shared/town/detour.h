/* The shortest way for a walker round whatever stands in a quarter, with no regard to its paths. */
#pragma once

#include "shared/base/grid.h"

typedef struct {
    const OddGrid *solids;
    const OddGrid *stops; /* more to walk round, or NULL */
    bool (*is_walkable)(const void *data, OddVec a, OddVec b);
    const void *data;
} OddDetourGround;

/* Searches within `bounds`, from any of `starts` to any of `goals` (both OddVec). Returns the way's
 * points, goal first, or NULL if there is none. */
GArray *odd_find_detour(const OddDetourGround *ground, OddBounds bounds, const GArray *starts,
                        const GArray *goals);
