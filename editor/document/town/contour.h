/* The points by which a street, a solid or an area is drawn and reshaped, in metres.
 *
 * A file holds a curved street as plain bends, with ODD_CURVE_STEPS stretches from each of its
 * points to the next. So its points can be told from the bends again, however it has been moved,
 * turned or copied, and the file needs no key for them. */
#pragma once

#include "shared/town/shape.h"

enum {
    ODD_CURVE_STEPS = 8
};

/* A point's index runs on from ring to ring. */
typedef struct {
    OddPolygon *rings; /* one; or an outline and its holes. A closed one repeats no point */
    bool is_closed;
    bool is_curved; /* it runs smoothly through its points */
    OddVec rim;     /* or zero: the size of a quarter, at whose rim even a curve turns a corner */
} OddContour;

/* With one empty ring. */
OddContour odd_contour_new(bool is_closed, bool is_curved);
void odd_contour_clear(OddContour *contour);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddContour, odd_contour_clear)

static inline guint odd_contour_count(const OddContour *contour)
{
    return contour->rings->points->len;
}

static inline OddVec *odd_contour_point(const OddContour *contour, guint index)
{
    return &g_array_index(contour->rings->points, OddVec, index);
}

/* The index of the next point of its ring, or with a `way` of -1 the last. -1 past an open end. */
int odd_contour_neighbour(const OddContour *contour, guint index, int way);

/* The index of the nearest point within `reach`, or -1. */
int odd_contour_find(const OddContour *contour, OddVec at, double reach);

/* The place that is a share of the way from a point to the next, which must exist. */
OddVec odd_contour_between(const OddContour *contour, guint index, double share);

/* At the end of the last ring. */
void odd_contour_append(OddContour *contour, OddVec at);
void odd_contour_insert_after(OddContour *contour, guint index, OddVec at);

/* A hole goes when it is left with fewer than three. */
void odd_contour_remove(OddContour *contour, guint index);

/* A new array of OddVec along the first ring, with any curve cut into stretches. No point is the
 * same as the one before it, and a closed line does not repeat its first. */
GArray *odd_contour_line(const OddContour *contour);

/* Whether the objects of a list have contours. */
static inline bool odd_list_has_contours(OddList list)
{
    return list == ODD_LIST_STREETS || list == ODD_LIST_SOLIDS || list == ODD_LIST_AREAS;
}

OddContour odd_object_contour(const OddQuarter *quarter, OddList list, const OddObject *object);

/* Gives an object that owns its rings and bends another contour. A street is kept within the
 * quarter, and a footprint keeps its azimuth. A failure changes nothing. */
bool odd_object_set_contour(const OddQuarter *quarter, OddList list, OddObject *object,
                            const OddContour *contour, GError **error);

/* The place on a street's middle line that is nearest to a point. */
typedef struct {
    guint stretch;
    double share; /* of that stretch */
    OddVec at;
} OddStreetPlace;

OddStreetPlace odd_street_locate(const OddStreet *street, OddVec point);

/* The index of the point of the street's contour that comes before that place. */
static inline guint odd_contour_span(const OddContour *contour, OddStreetPlace place)
{
    return contour->is_curved ? place.stretch / ODD_CURVE_STEPS : place.stretch;
}
