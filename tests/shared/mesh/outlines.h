/* Outlines and solids for the tests of roofs and meshes, and rays to probe a mesh with. */
#pragma once

#include "shared/mesh/quarter-mesh.h"
#include "shared/town/shape.h"

/* A valid polygon within 60 m of (0, 0), with its outer ring first. By turns it is a star, a union
 * of boxes on a grid, which has holes and events that coincide, and a union of turned boxes. */
OddPolygon *test_random_outline(guint seed);

/* Adds a solid on that outline, which is on the map, with its front to the north. Returns NULL if
 * the outline is not valid in centimetres. The pointer is good until the next solid is added. */
OddSolid *test_add_outlined(OddQuarter *quarter, const OddPolygon *outline, const char *look,
                            double height);

/* Likewise, a building on an upright rectangle. */
OddSolid *test_add_building(OddQuarter *quarter, OddBounds plan, const char *look, double height);

/* An empty one, 100 m square. */
OddQuarter *test_yard(void);

typedef struct {
    double distance;  /* INFINITY if the ray meets nothing */
    OddVertex vertex; /* the first of the triangle that it meets */
} TestHit;

/* The first front of a triangle that a ray meets, in one tier or, for ODD_N_TIERS, in any that is
 * opaque. */
TestHit test_cast(const OddQuarterMesh *mesh, OddTier tier, OddVec3 from, OddVec3 direction);

/* Likewise straight down, and `distance` is the height of what it meets. */
TestHit test_drop(const OddQuarterMesh *mesh, OddVec at);
