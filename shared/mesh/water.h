/* A quarter's water, and what holds it in and crosses it: banks, quay walls and bridges. */
#pragma once

#include "shared/mesh/paving.h"
#include "shared/mesh/quarter-mesh.h"

/* The height of its surface; that of a pond's, which would otherwise lie out of sight behind its
 * own bank; and that of the foot of whatever stands in either. */
#define ODD_WATER_LEVEL (-1.2)
#define ODD_POND_LEVEL (-0.35)
#define ODD_WATER_BED (ODD_WATER_LEVEL - 0.1)

typedef struct {
    OddPolygon *all;
    OddPolygon *open, *bridged; /* its parts that pavement leaves and covers */
    OddGrid *grid;              /* the pieces of all of it; the owners are the areas' indices */
    double *levels;             /* by area. A pond meets no other water, no street and no rim */
} OddWater;

OddWater *odd_water_new(const OddPaving *paving);
void odd_water_free(OddWater *water);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddWater, odd_water_free)

/* False only if none lies within the bounds. */
bool odd_water_is_near(const OddWater *water, OddBounds bounds);

/* Whether a footprint stands in it, and not wholly on a bridge. */
bool odd_water_holds(const OddWater *water, const OddFootprint *footprint);

/* That of the water within `margin` of a point, or ODD_WATER_LEVEL. */
double odd_water_level_at(const OddWater *water, OddVec point, double margin);

OddColour odd_quay_colour(const OddStyleColours *colours);

/* Everything but the surface, which is a layer of the ground. */
void odd_add_shores(OddMesh *const tiers[ODD_N_TIERS], const OddPaving *paving,
                    const OddWater *water);
