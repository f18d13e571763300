/* Plane geometry on a map: x runs east and y south. An azimuth is degrees clockwise from north. */
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} OddVec;

/* An upright rectangle. */
typedef struct {
    OddVec min, max;
} OddBounds;

/* A rectangle at any angle. */
typedef struct {
    OddVec centre;
    OddVec half; /* half its size along `axis`, and across it */
    OddVec axis; /* the unit direction of its own x */
} OddBox;

/* A turn or a reflection, then a shift. */
typedef struct {
    OddVec x_axis, y_axis; /* where the unit directions go */
    OddVec origin;
} OddTransform;

#define ODD_IDENTITY ((OddTransform){{1, 0}, {0, 1}, {0, 0}})

static inline OddVec odd_vec(double x, double y)
{
    return (OddVec){x, y};
}

static inline OddVec odd_vec_add(OddVec a, OddVec b)
{
    return (OddVec){a.x + b.x, a.y + b.y};
}

static inline OddVec odd_vec_sub(OddVec a, OddVec b)
{
    return (OddVec){a.x - b.x, a.y - b.y};
}

static inline OddVec odd_vec_scale(OddVec v, double factor)
{
    return (OddVec){v.x * factor, v.y * factor};
}

/* from + direction * distance */
static inline OddVec odd_vec_step(OddVec from, OddVec direction, double distance)
{
    return odd_vec_add(from, odd_vec_scale(direction, distance));
}

static inline OddVec odd_vec_lerp(OddVec a, OddVec b, double share)
{
    return odd_vec_step(a, odd_vec_sub(b, a), share);
}

static inline double odd_vec_dot(OddVec a, OddVec b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive when `b` points to the right of `a`. */
static inline double odd_vec_cross(OddVec a, OddVec b)
{
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn clockwise. */
static inline OddVec odd_vec_right(OddVec v)
{
    return (OddVec){-v.y, v.x};
}

static inline double odd_vec_length(OddVec v)
{
    return sqrt(odd_vec_dot(v, v));
}

static inline double odd_vec_distance(OddVec a, OddVec b)
{
    return odd_vec_length(odd_vec_sub(a, b));
}

/* The zero vector stays zero. */
static inline OddVec odd_vec_unit(OddVec v)
{
    double length = odd_vec_length(v);
    return length > 0 ? (OddVec){v.x / length, v.y / length} : v;
}

OddVec odd_direction(double azimuth);

/* At least 0 and below 360. */
double odd_azimuth(OddVec direction);

static inline OddVec odd_segment_nearest(OddVec a, OddVec b, OddVec point)
{
    OddVec span = odd_vec_sub(b, a);
    double along = odd_vec_dot(odd_vec_sub(point, a), span);
    double whole = odd_vec_dot(span, span);
    if (along <= 0)
        return a;
    return along >= whole ? b : odd_vec_step(a, span, along / whole);
}

static inline double odd_segment_distance(OddVec a, OddVec b, OddVec point)
{
    return odd_vec_distance(odd_segment_nearest(a, b, point), point);
}

/* From a point to the nearest side of the rectangle from (0, 0) to `size`. Negative outside it. */
static inline double odd_gap_to_rim(OddVec size, OddVec at)
{
    double x = at.x < size.x - at.x ? at.x : size.x - at.x;
    double y = at.y < size.y - at.y ? at.y : size.y - at.y;
    return x < y ? x : y;
}

#define ODD_EVERYWHERE ((OddBounds){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}})

/* Around nothing: it meets no bounds, and odd_bounds_with() grows it. */
#define ODD_NO_BOUNDS ((OddBounds){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static inline OddBounds odd_bounds_with(OddBounds bounds, OddVec point)
{
    bounds.min.x = point.x < bounds.min.x ? point.x : bounds.min.x;
    bounds.min.y = point.y < bounds.min.y ? point.y : bounds.min.y;
    bounds.max.x = point.x > bounds.max.x ? point.x : bounds.max.x;
    bounds.max.y = point.y > bounds.max.y ? point.y : bounds.max.y;
    return bounds;
}

OddBounds odd_bounds_of(const OddVec *points, int count);

/* Around a segment, or around a point given twice. */
static inline OddBounds odd_bounds_around(OddVec a, OddVec b, double margin)
{
    OddVec min = {a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y};
    OddVec max = {a.x < b.x ? b.x : a.x, a.y < b.y ? b.y : a.y};
    return (OddBounds){{min.x - margin, min.y - margin}, {max.x + margin, max.y + margin}};
}

/* Touching counts. One branch on all four tests is foreseen better than a branch on each. */
static inline bool odd_bounds_meet(OddBounds a, OddBounds b)
{
    return (a.min.x <= b.max.x) & (b.min.x <= a.max.x) & (a.min.y <= b.max.y) &
           (b.min.y <= a.max.y);
}

static inline bool odd_bounds_hold(OddBounds bounds, OddVec point)
{
    return odd_bounds_meet(bounds, (OddBounds){point, point});
}

static inline bool odd_bounds_enclose(OddBounds outer, OddBounds inner)
{
    return odd_bounds_hold(outer, inner.min) && odd_bounds_hold(outer, inner.max);
}

OddBox odd_box(OddVec centre, OddVec size, double azimuth);

static inline OddBox odd_bounds_box(OddBounds bounds)
{
    return (OddBox){odd_vec_lerp(bounds.min, bounds.max, 0.5),
                    odd_vec_scale(odd_vec_sub(bounds.max, bounds.min), 0.5),
                    {1, 0}};
}

/* Its axis runs from `from` to `to`. */
OddBox odd_box_between(OddVec from, OddVec to, double width);

/* Moves every side outward. A negative margin shrinks it, at most to nothing. */
static inline OddBox odd_box_grow(const OddBox *box, double margin)
{
    OddVec half = {box->half.x + margin, box->half.y + margin};
    return (OddBox){box->centre, {half.x > 0 ? half.x : 0, half.y > 0 ? half.y : 0}, box->axis};
}

static inline OddBounds odd_box_bounds(const OddBox *box)
{
    OddVec share = {fabs(box->axis.x), fabs(box->axis.y)};
    OddVec half = {box->half.x * share.x + box->half.y * share.y,
                   box->half.x * share.y + box->half.y * share.x};
    return (OddBounds){odd_vec_sub(box->centre, half), odd_vec_add(box->centre, half)};
}

/* Between the map and the box's own frame, whose origin is its centre. */
static inline OddVec odd_box_to_local(const OddBox *box, OddVec point)
{
    OddVec offset = odd_vec_sub(point, box->centre);
    return (OddVec){odd_vec_dot(box->axis, offset), odd_vec_cross(box->axis, offset)};
}

static inline OddVec odd_box_to_map(const OddBox *box, OddVec local)
{
    return odd_vec_step(odd_vec_step(box->centre, box->axis, local.x), odd_vec_right(box->axis),
                        local.y);
}

/* Clockwise, from the corner that is north-west before turning. */
static inline void odd_box_corners(const OddBox *box, OddVec corners[4])
{
    corners[0] = odd_box_to_map(box, odd_vec(-box->half.x, -box->half.y));
    corners[1] = odd_box_to_map(box, odd_vec(box->half.x, -box->half.y));
    corners[2] = odd_box_to_map(box, box->half);
    corners[3] = odd_box_to_map(box, odd_vec(-box->half.x, box->half.y));
}

/* Both are 0 for anything that touches or enters the box. */
double odd_box_distance(const OddBox *box, OddVec point);
double odd_box_segment_distance(const OddBox *box, OddVec a, OddVec b);

/* Touching is not overlap. */
bool odd_boxes_overlap(const OddBox *a, const OddBox *b);

/* Narrows [*enter, *leave] to the values of t at which from + direction * t is in the box.
 * Returns false if none is left. */
bool odd_box_clip(const OddBox *box, OddVec from, OddVec direction, double *enter, double *leave);

/* The nearest place to `centre` at which a disc clears the box. */
OddVec odd_box_push_out(const OddBox *box, OddVec centre, double radius);

static inline OddVec odd_transform_direction(const OddTransform *transform, OddVec direction)
{
    return odd_vec_step(odd_vec_scale(transform->x_axis, direction.x), transform->y_axis,
                        direction.y);
}

static inline OddVec odd_transform_point(const OddTransform *transform, OddVec point)
{
    return odd_vec_add(transform->origin, odd_transform_direction(transform, point));
}

static inline bool odd_transform_mirrors(const OddTransform *transform)
{
    return odd_vec_cross(transform->x_axis, transform->y_axis) < 0;
}

/* Does `first`, then `second`. */
OddTransform odd_transform_then(const OddTransform *first, const OddTransform *second);
OddTransform odd_transform_invert(const OddTransform *transform);
