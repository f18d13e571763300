/* Finds what a ray meets in a quarter, by the shapes that the preview draws. It has no GTK. */
#pragma once

#include "editor/preview/projection.h"
#include "editor/town/tools/pick.h"

typedef struct {
    OddRef ref;
    double depth;
} OddRayHit;

/* The nearest object of those lists; the ray passes through any other. Nodes and edges are not
 * drawn, so it meets none. `wardrobe` may be NULL. False if there is nothing. */
bool odd_ray_pick(const OddRay *ray, const OddQuarter *quarter, const OddStyle *style,
                  const OddWardrobe *wardrobe, OddListSet lists, OddRayHit *hit);

/* How high an object reaches, in metres; 0 for one that lies on the ground. */
double odd_object_top(OddList list, const OddObject *object);
