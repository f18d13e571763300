/* A line of points: a GArray of OddVec, in metres. A closed one does not repeat its first point. */
#pragma once

#include "shared/base/polygon.h"
#include "shared/town/quarter.h"

static inline GArray *odd_line_new(void)
{
    return g_array_sized_new(false, false, sizeof(OddVec), 16);
}

static inline void odd_line_add(GArray *line, OddVec point)
{
    g_array_append_val(line, point);
}

/* Unless it rounds to the same centimetre as the last. */
static inline void odd_line_add_distinct(GArray *line, OddVec point)
{
    if (line->len == 0 || !odd_point_equal(odd_point_cm(point), odd_point_cm(g_array_index(
                                                                    line, OddVec, line->len - 1))))
        odd_line_add(line, point);
}

static inline OddRing odd_line_ring(const GArray *line)
{
    return (OddRing){(const void *)line->data, line->len};
}

/* Sets the ends and bends of a street that has no bends of its own. */
void odd_street_follow(OddStreet *street, OddRing line);

/* Cuts `share` of each side off every corner, so that the line keeps within its old hull. */
void odd_line_round(GArray *line, bool closed, double share);

/* Takes out the points whose loss moves the line by no more than `tolerance`. */
void odd_line_simplify(GArray *line, bool closed, double tolerance);

/* Appends the line that runs `distance` to the right of an open one, forward or backward. */
void odd_line_add_parallel(GArray *out, OddRing line, double distance, bool backward);

/* Adds a ring round an open line, for the calls of clip.h. It takes in a disc at each bend. */
void odd_line_stroke(OddRing line, double half_width, OddPolygon *rings);

/* How far a ray goes before it meets the ring, or INFINITY. */
double odd_ring_cast(OddRing ring, OddVec from, OddVec direction);

/* A point deep inside a polygon. `room` gets its distance from the edge. */
OddVec odd_polygon_heart(const OddPolygon *polygon, double *room);

/* Keeps the side of a line that `normal` points to. It may leave no corners. */
void odd_convex_cut(OddConvex *polygon, OddVec point, OddVec normal);

/* Taking a corner off a convex polygon only makes it smaller. */
void odd_drop_corner(OddVec *corners, int *count, int index);

/* `direction`, turned clockwise. */
OddVec odd_vec_turn(OddVec direction, double degrees);

/* The t at which from + direction * t meets a segment, or INFINITY if there is none above 0. */
static inline double odd_ray_segment(OddVec from, OddVec direction, OddVec a, OddVec b)
{
    double left = odd_vec_cross(direction, odd_vec_sub(a, from));
    double right = odd_vec_cross(direction, odd_vec_sub(b, from));
    /* For a segment that lies along the ray, the two differ only by rounding. */
    if (left * right > 0 || fabs(right - left) < 1e-7)
        return INFINITY;
    double t = odd_vec_cross(odd_vec_sub(a, from), odd_vec_sub(b, a)) / (right - left);
    return t > 0 ? t : INFINITY;
}
