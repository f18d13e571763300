/* A quarter's water, and what holds it in and crosses it: banks, quay walls and bridges. */
#pragma once

#include "shared/mesh/paving.h"
#include "shared/mesh/quarter-mesh.h"

/* The height of its surface, and that of the foot of whatever stands in it. */
#define ODD_WATER_LEVEL (-1.2)
#define ODD_WATER_BED (ODD_WATER_LEVEL - 0.1)

typedef struct {
    OddPolygon *all;
    OddPolygon *open, *bridged; /* its parts that pavement leaves and covers */
    OddGrid *grid;              /* the pieces of all of it */
} OddWater;

OddWater *odd_water_new(const OddPaving *paving);
void odd_water_free(OddWater *water);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddWater, odd_water_free)

/* False only if none lies within the bounds. */
bool odd_water_is_near(const OddWater *water, OddBounds bounds);

/* Whether a footprint stands in it, and not wholly on a bridge. */
bool odd_water_holds(const OddWater *water, const OddFootprint *footprint);

OddColour odd_quay_colour(const OddStyleColours *colours);

/* Everything but the surface, which is a layer of the ground. */
void odd_add_shores(OddMesh *const tiers[ODD_N_TIERS], const OddPaving *paving,
                    const OddWater *water);
