/* What stands on a lot: a building, which may be a corner house or have wings or a courtyard; and
 * the fences of its garden. Each is cut from the lot, and so overlaps nothing. In metres. */
#pragma once

#include "generator/quarter/site.h"

typedef struct {
    const OddStyleSolid *model;
    const OddFront *front; /* its frontage, in whose frame the next two are */
    OddConvex ground;
    OddRange along;
    double azimuth;             /* that it faces */
    double setback, depth, gap; /* of the building; the gap is to each neighbour */
    double prominence;          /* of its street, where a main street has 1 */
    bool has_wings;
    bool is_corner[2]; /* at each end */
} OddLot;

/* A polygon in the lot's frame, on the map. */
OddConvex odd_lot_on_map(const OddLot *lot, const OddConvex *polygon);

/* Builds nothing if too little is left of the lot. */
void odd_build_on_lot(OddSite *site, const OddLot *lot);
