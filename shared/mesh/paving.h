/* A quarter's streets as polygons with few corners, for the ground, its kerbs and its bridges. */
#pragma once

#include "shared/base/polygon.h"
#include "shared/town/junction.h"
#include "shared/town/style.h"

/* Which part of which streets. */
typedef struct {
    bool roads, paths; /* see odd_street_is_path() */
    bool with_sidewalks;
    OddSurface surface; /* only those of this one, unless it is unset */
} OddPavingChoice;

typedef struct {
    const OddQuarter *quarter;
    const OddStyle *style;
    OddJunctions *junctions;
    OddGrid *grid;   /* of all streets with their sidewalks; the owners are their indices */
    bool is_tangled; /* its streets overlap too often to be united, so it has no kerbs or bridges */
} OddPaving;

/* Borrows both. */
OddPaving *odd_paving_new(const OddQuarter *quarter, const OddStyle *style);
void odd_paving_free(OddPaving *paving);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddPaving, odd_paving_free)

/* The united ground of the chosen streets, cut off just past the rim. If they are tangled it is
 * only their convex pieces, which overlap. */
OddPolygon *odd_paving_polygon(const OddPaving *paving, OddPavingChoice choice);

/* The widest street whose pavement lies within `margin` of a point, or NULL. */
const OddStreet *odd_paving_find(const OddPaving *paving, OddVec point, double margin);

/* The quarter's ground, and ODD_SEAM_OVERLAP beyond. */
OddPolygon *odd_seamless_ground(const OddQuarter *quarter);

/* Whether a side of a polygon runs along the rim, where the polygon was cut off. */
bool odd_is_on_rim(const OddQuarter *quarter, OddVec a, OddVec b);
