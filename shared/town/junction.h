/* Where a quarter's streets meet, and the markings that follow from it, alike on a map and in the
 * 3D view. Streets may bend, and meet at any angle. Only asphalt has markings. All in metres. */
#pragma once

#include "shared/town/street-ends.h"
#include "shared/town/style.h"

typedef struct {
    OddStreetEnds *ends;
    GArray *stripes; /* OddBox: the bars of the crossings, where three or more roads meet */
    GArray *dashes;  /* OddBox: the centre lines, which stop short of the crossings */
} OddJunctions;

/* Takes any quarter, and borrows it. One whose streets have more than 20,000 stretches gets empty
 * lists. */
OddJunctions *odd_junctions_new(const OddQuarter *quarter, const OddStyle *style);
void odd_junctions_free(OddJunctions *junctions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddJunctions, odd_junctions_free)

/* Its own surface. One that has none is of asphalt, or of cobbles if the style gives its roads a
 * warm colour. */
OddSurface odd_street_surface(const OddStyle *style, const OddStreet *street);
