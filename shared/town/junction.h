/* Where a quarter's streets meet, and the markings that follow from it, alike on a map and in the
 * 3D view. Streets may bend, and meet at any angle. Only asphalt has markings. All in metres. */
#pragma once

#include "shared/town/quarter.h"
#include "shared/town/style.h"

/* The wedge that two streets leave open where they meet end to end at an angle, as convex polygons
 * that run clockwise. */
typedef struct {
    guint street; /* the index of the narrower one */
    OddVec road[4];
    OddVec paved[4]; /* takes in the sidewalks */
} OddBend;

typedef struct {
    GArray *bends;   /* OddBend */
    GArray *stripes; /* OddBox: the bars of the crossings, where three or more roads meet */
    GArray *dashes;  /* OddBox: the centre lines, which stop short of the crossings */
} OddJunctions;

/* Takes any quarter. One whose streets have more than 20,000 stretches gets empty lists. With a
 * NULL style it finds only the bends. */
OddJunctions *odd_junctions_new(const OddQuarter *quarter, const OddStyle *style);
void odd_junctions_free(OddJunctions *junctions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddJunctions, odd_junctions_free)

/* Its own surface. One that has none is of asphalt, or of cobbles if the style gives its roads a
 * warm colour. */
OddSurface odd_street_surface(const OddStyle *style, const OddStreet *street);

/* Whether a street is of gravel or dirt and has no sidewalks. Roads take no notice of such a path:
 * their kerbs and centre lines run on past it. */
bool odd_street_is_path(const OddStreet *street);
