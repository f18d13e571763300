/* Between the preview's picture and the quarter that its camera stands in. It has no GTK. A place
 * in the picture is in pixels from its top left corner, and all else is in metres. */
#pragma once

#include "shared/scene/lens.h"

/* A plain value. */
typedef struct {
    OddLens lens;
    OddTransform to_eye;
} OddProjection;

/* A point in the air. */
typedef struct {
    OddVec at;
    double height;
} OddAirPoint;

/* It goes `along` and rises by `rise` for each metre of depth in the picture. */
typedef struct {
    OddAirPoint from;
    OddVec along;
    double rise;
} OddRay;

OddProjection odd_projection(const OddCamera *camera, int width, int height);

OddRay odd_projection_ray(const OddProjection *self, OddVec pixel);

/* Returns the point's depth. Where that is not positive, it is behind the eye and has no pixel. */
double odd_projection_place(const OddProjection *self, OddAirPoint point, OddVec *pixel);

/* The metres that a pixel covers at that depth. */
double odd_projection_pixel_size(const OddProjection *self, double depth);

/* The level direction on the map that the picture shows as so far to the right and ahead. */
OddVec odd_projection_direction(const OddProjection *self, double right, double ahead);

static inline OddAirPoint odd_ray_point(const OddRay *ray, double depth)
{
    return (OddAirPoint){odd_vec_step(ray->from.at, ray->along, depth),
                         ray->from.height + ray->rise * depth};
}
