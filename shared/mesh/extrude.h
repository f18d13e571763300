/* Shapes that a pen draws along lines and over polygons of the ground plan, whose (x, y) is the
 * pen's (x, z). */
#pragma once

#include "shared/base/polygon.h"
#include "shared/mesh/pen.h"

/* Points in a row, borrowed. What is solid lies on its right, so its left is "out". */
typedef struct {
    const OddVec *points;
    guint count;
    bool is_closed;
} OddTrack;

/* A point of a cross-section. A profile runs up the outside, and then inward over the top. */
typedef struct {
    double out, y;
    OddColour colour; /* of the face from here to the next point */
} OddProfilePoint;

static inline OddTrack odd_track_round(OddRing ring)
{
    return (OddTrack){ring.points, ring.count, true};
}

static inline guint odd_track_count_sides(OddTrack track)
{
    return track.count - !track.is_closed;
}

/* The way in which a point moves as the track's sides move out by 1. A sharp one falls short. */
OddVec odd_track_mitre(OddTrack track, guint index);

/* Where it lies once they have moved out by `out`. */
static inline OddVec odd_track_offset(OddTrack track, guint index, double out)
{
    return odd_vec_step(track.points[index], odd_track_mitre(track, index), out);
}

/* Calls `visit` for each longest run of a ring's sides that are of one kind. `kinds` has one for
 * each side. */
typedef void (*OddRunVisitor)(OddTrack run, int kind, const void *data);
void odd_ring_visit_runs(OddRing ring, const int *kinds, OddRunVisitor visit, const void *data);

/* A face that may be concave, and have any number of corners. */
void odd_pen_any_face(const OddPen *pen, OddColour colour, const OddVec3 *corners, guint count);

/* A level polygon that faces up. */
void odd_pen_floor(const OddPen *pen, OddColour colour, const OddPolygon *plan, double y);

/* Draws a profile along a track. An open track gets a face at each end. */
void odd_pen_sweep(const OddPen *pen, OddTrack track, const OddProfilePoint *profile, guint count);

/* Draws a profile round every ring, and closes the top with the colour of its last point. */
void odd_pen_extrude(const OddPen *pen, const OddPolygon *plan, const OddProfilePoint *profile,
                     guint count);

/* With upright sides. */
void odd_pen_prism(const OddPen *pen, OddColour colour, const OddPolygon *plan, double bottom,
                   double top);

typedef struct {
    OddColour colour;
    double height;
    double post;   /* its thickness */
    double picket; /* its width, or 0 for none */
} OddRailing;

/* Two rails between two points, and the pickets on them, as seen from the left. Draw it from both
 * ends to see it from both sides; one of the two calls adds the posts. */
void odd_pen_railing(const OddPen *body, const OddPen *trim, OddVec a, OddVec b,
                     const OddRailing *railing);
