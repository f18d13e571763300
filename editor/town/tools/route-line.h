/* The shortest way along the path-graph between any two places of a town, as lines to draw. */
#pragma once

#include "shared/town/route.h"

typedef struct {
    OddId quarter;
    OddVec at; /* in metres */
} OddTownPlace;

typedef struct {
    int count; /* that have been chosen */
    OddTownPlace places[2];
} OddRouteEnds;

typedef struct {
    OddId quarter;
    OddVec from, to;
} OddRouteLeg;

typedef struct {
    double length; /* in metres, or INFINITY if there is no route */
    guint gates;   /* that it crosses */
    GArray *legs;  /* OddRouteLeg, in order */
} OddRouteLine;

/* Each end goes straight to the nearest node that no solid hides. One that is shut in, as by a
 * building, counts as the nearest node of all. `router` is the town's. */
OddRouteLine *odd_route_line_new(const OddTown *town, const OddRouter *router,
                                 const OddTownPlace ends[2]);
void odd_route_line_free(OddRouteLine *line);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddRouteLine, odd_route_line_free)
