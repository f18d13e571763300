/* Places along a chain of straight pieces, by their distance from its first point. */
#pragma once

#include "shared/base/geometry.h"

#include <glib.h>

/* Borrowed points, of which there is at least one. */
typedef struct {
    const OddVec *points;
    guint count;
} OddPolyline;

/* The place on a line that is nearest to some point. */
typedef struct {
    OddVec at;
    double along;
    double away; /* from that point */
    guint piece; /* it lies between this point of the line and the next */
} OddFoot;

double odd_polyline_length(OddPolyline line);

/* Held to the line's ends. */
OddVec odd_polyline_at(OddPolyline line, double along);

/* Of several that are as near, the first. */
OddFoot odd_polyline_foot(OddPolyline line, OddVec point);
