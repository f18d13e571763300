/* Where a quarter's streets meet, and the markings that follow from it, alike on a map and in the
 * 3D view. Streets may lie at any angle. All in metres. */
#pragma once

#include "shared/town/quarter.h"

/* A length of road that no other road enters. */
typedef struct {
    guint street; /* its index */
    OddBox road;  /* its axis runs along the street */
} OddStretch;

/* The wedge that two streets leave open on the outside of a bend, as convex polygons. */
typedef struct {
    OddVec road[4];
    OddVec paved[4]; /* takes in the sidewalks */
} OddBend;

typedef struct {
    GArray *stretches; /* OddStretch, by street and then along it */
    GArray *bends;     /* OddBend */
    GArray *stripes;   /* OddBox: the bars of the crossings, where three or more roads meet */
    GArray *dashes;    /* OddBox: the centre lines, which stop short of the crossings */
} OddJunctions;

/* Takes any quarter. One with more than a thousand streets gets no markings at all. */
OddJunctions *odd_junctions_new(const OddQuarter *quarter);
void odd_junctions_free(OddJunctions *junctions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddJunctions, odd_junctions_free)
