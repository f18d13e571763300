/* Between degrees on the globe and metres on a flat map of one neighbourhood. */
#pragma once

#include "shared/base/geometry.h"

typedef struct {
    double latitude, longitude;
} OddGeoPoint;

typedef struct {
    double west, south, east, north;
} OddGeoBox;

typedef struct {
    OddGeoPoint origin;
    OddVec metres_a_degree; /* of longitude, and of latitude */
} OddProjection;

/* Its origin is the box's north-west corner, and it is true to scale at the box's middle. */
OddProjection odd_projection_new(OddGeoBox box);

static inline OddVec odd_project(const OddProjection *projection, OddGeoPoint point)
{
    return odd_vec((point.longitude - projection->origin.longitude) * projection->metres_a_degree.x,
                   (projection->origin.latitude - point.latitude) * projection->metres_a_degree.y);
}

static inline OddGeoPoint odd_unproject(const OddProjection *projection, OddVec at)
{
    return (OddGeoPoint){projection->origin.latitude - at.y / projection->metres_a_degree.y,
                         projection->origin.longitude + at.x / projection->metres_a_degree.x};
}
