/* A convex shape: the piece that every footprint and pavement is cut into, so that one set of
 * queries serves them all. It is a plain value. */
#pragma once

#include "shared/base/geometry.h"

enum {
    ODD_MAX_CORNERS = 8
};

typedef enum {
    ODD_CONVEX_BOX,
    ODD_CONVEX_DISC,
    ODD_CONVEX_POLYGON,
} OddConvexKind;

typedef struct {
    OddConvexKind kind;
    int n_corners; /* of a polygon */
    union {
        OddBox box;
        struct {
            OddVec centre;
            double radius;
        } disc;
        OddVec corners[ODD_MAX_CORNERS]; /* clockwise on the map, and no two alike */
    };
} OddConvex;

static inline OddConvex odd_convex_box(OddBox box)
{
    OddConvex convex;
    convex.kind = ODD_CONVEX_BOX;
    convex.n_corners = 0;
    convex.box = box;
    return convex;
}

static inline OddConvex odd_convex_disc(OddVec centre, double radius)
{
    OddConvex convex = odd_convex_box((OddBox){centre, {radius, radius}, {1, 0}});
    convex.kind = ODD_CONVEX_DISC;
    convex.disc.centre = centre;
    convex.disc.radius = radius;
    return convex;
}

OddConvex odd_convex_shifted(const OddConvex *convex, OddVec by);

/* Returns how many there are, clockwise. A disc gives those of the square round it. */
int odd_convex_corners(const OddConvex *convex, OddVec corners[ODD_MAX_CORNERS]);

OddBounds odd_convex_bounds(const OddConvex *convex);

/* A point well inside it. */
OddVec odd_convex_centre(const OddConvex *convex);

/* Its nearest point, which is `point` itself if that lies in it. */
OddVec odd_convex_nearest(const OddConvex *convex, OddVec point);

/* Both are 0 for anything that touches or enters it. */
double odd_convex_distance(const OddConvex *convex, OddVec point);
double odd_convex_segment_distance(const OddConvex *convex, OddVec a, OddVec b);

/* Whether a disc hits it on the way from `a` to `b`. One with no radius hits what it touches. */
bool odd_convex_blocks(const OddConvex *convex, OddVec a, OddVec b, double radius);

/* Whether one would have to move further than `depth` to clear the other. Touching is not overlap,
 * and a negative depth asks for a gap. */
bool odd_convex_overlap(const OddConvex *a, const OddConvex *b, double depth);

/* Narrows [*enter, *leave] to the values of t at which from + direction * t is in the shape.
 * Returns false if none is left. */
bool odd_convex_clip(const OddConvex *convex, OddVec from, OddVec direction, double *enter,
                     double *leave);

/* The nearest place to `centre` at which a disc clears the shape. */
OddVec odd_convex_push_out(const OddConvex *convex, OddVec centre, double radius);
