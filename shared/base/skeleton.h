/* The straight skeleton of a polygon: the roof that rises from its sides at a slope of 1. */
#pragma once

#include "shared/base/polygon.h"

enum {
    ODD_SKELETON_MAX_POINTS = 256 /* the time that it takes grows with the cube of this */
};

typedef struct {
    OddVec at;
    double height;
} OddSkeletonCorner;

/* One face for each side of the polygon, in the order of its points. A face begins with the two
 * ends of its side, and runs clockwise seen from above or from outside. */
typedef struct {
    GArray *corners; /* OddSkeletonCorner, face after face */
    GArray *ends;    /* guint: for each face, the index just past its last corner */
    double height;   /* the greatest */
} OddSkeleton;

/* `is_upright` tells for each side whether its face stands upright, as a gable. The corners above
 * the sides are true to about a millimetre. Returns NULL if the polygon has too many points, or if
 * such faces make no roof. */
OddSkeleton *odd_skeleton_new(const OddPolygon *polygon, const bool *is_upright);
void odd_skeleton_free(OddSkeleton *skeleton);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddSkeleton, odd_skeleton_free)
