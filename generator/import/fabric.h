/* A real place in which things have given way to each other: no building stands on a street or in
 * another. It is still in one piece, in the metres of the place. */
#pragma once

#include "generator/osm/place.h"

typedef struct {
    OddSource source;
    OddStreet street; /* with no head */
    OddWayRank rank;
} OddFabricStreet;

/* A building, or one stretch of a wall or a fence. */
typedef struct {
    OddSource source;
    OddSolid solid;   /* with no head, and of its footprint only the azimuth */
    OddPolygon *plan; /* one piece of ground */
    OddBounds bounds;
    int prominence;
} OddFabricSolid;

typedef struct {
    const OddRealPlace *place; /* borrowed; its areas need no change */
    GArray *streets;           /* OddFabricStreet */
    GArray *solids;            /* OddFabricSolid, the most prominent first */
    GArray *props;             /* OddPlaceProp */
    GArray *street_bounds;     /* OddBounds, round the pavement of each street */
    GArray *area_bounds;       /* OddBounds, round each of the place's areas */
    guint changes[ODD_N_CHANGES];
} OddFabric;

/* `footways` are OddPlaceWay to lay besides the place's own. */
OddFabric *odd_fabric_new(const OddRealPlace *place, const GArray *footways);
void odd_fabric_free(OddFabric *fabric);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddFabric, odd_fabric_free)

/* Adds the pieces of the grid that overlap any of `pieces`, which are OddConvex, as rings. */
void odd_add_overlapping(const OddGrid *grid, const GArray *pieces, OddPolygon *rings);
