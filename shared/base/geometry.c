#include "shared/base/geometry.h"

#include "shared/base/trig.h"

#include <glib.h>

/* Boxes that were placed edge to edge may differ by this much after rounding. */
#define TOUCH 1e-9

OddVec odd_direction(double azimuth)
{
    OddVec way;
    odd_sin_cos(azimuth, &way.x, &way.y);
    return (OddVec){way.x, -way.y};
}

double odd_azimuth(OddVec direction)
{
    double angle = odd_atan2(direction.x, -direction.y);
    if (angle < 0)
        angle += 360;
    return angle < 360 ? angle : 0;
}

OddBounds odd_bounds_of(const OddVec *points, int count)
{
    OddBounds bounds = ODD_NO_BOUNDS;
    for (int i = 0; i < count; i++)
        bounds = odd_bounds_with(bounds, points[i]);
    return bounds;
}

/* Most boxes stand square, and the series would give just the values of this table. */
static OddVec axis_of(double azimuth)
{
    static const OddVec square[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    int right_angles = (azimuth >= 90) + (azimuth >= 180) + (azimuth >= 270);
    return azimuth == 90 * right_angles ? square[right_angles]
                                        : odd_vec_right(odd_direction(azimuth));
}

OddBox odd_box(OddVec centre, OddVec size, double azimuth)
{
    return (OddBox){centre, odd_vec_scale(size, 0.5), axis_of(azimuth)};
}

OddBox odd_box_between(OddVec from, OddVec to, double width)
{
    OddVec span = odd_vec_sub(to, from);
    double length = odd_vec_length(span);
    OddVec axis = length > 0 ? odd_vec_unit(span) : odd_vec(1, 0);
    return (OddBox){odd_vec_lerp(from, to, 0.5), {length / 2, width / 2}, axis};
}

/* Half the length of the box's shadow on a unit direction. */
static double reach(const OddBox *box, OddVec direction)
{
    return box->half.x * fabs(odd_vec_dot(box->axis, direction)) +
           box->half.y * fabs(odd_vec_cross(box->axis, direction));
}

static OddVec direction_to_local(const OddBox *box, OddVec direction)
{
    return (OddVec){odd_vec_dot(box->axis, direction), odd_vec_cross(box->axis, direction)};
}

static OddVec nearest_local(const OddBox *box, OddVec local)
{
    return (OddVec){CLAMP(local.x, -box->half.x, box->half.x),
                    CLAMP(local.y, -box->half.y, box->half.y)};
}

double odd_box_distance(const OddBox *box, OddVec point)
{
    OddVec local = odd_box_to_local(box, point);
    return odd_vec_distance(local, nearest_local(box, local));
}

double odd_box_segment_distance(const OddBox *box, OddVec a, OddVec b)
{
    double enter = 0;
    double leave = 1;
    if (odd_box_clip(box, a, odd_vec_sub(b, a), &enter, &leave))
        return 0;

    /* Two convex shapes that are apart come nearest at a corner of one of them. */
    double from_a = odd_box_distance(box, a);
    double from_b = odd_box_distance(box, b);
    double least = MIN(from_a, from_b);
    OddVec corners[4];
    odd_box_corners(box, corners);
    for (int i = 0; i < 4; i++) {
        double distance = odd_vec_distance(corners[i], odd_segment_nearest(a, b, corners[i]));
        least = MIN(least, distance);
    }
    return least;
}

static bool has_parting_side(const OddBox *box, const OddBox *other)
{
    OddVec offset = odd_box_to_local(box, other->centre);
    return fabs(offset.x) >= box->half.x + reach(other, box->axis) - TOUCH ||
           fabs(offset.y) >= box->half.y + reach(other, odd_vec_right(box->axis)) - TOUCH;
}

bool odd_boxes_overlap(const OddBox *a, const OddBox *b)
{
    return !has_parting_side(a, b) && !has_parting_side(b, a);
}

static bool clip_to_slab(double half, double start, double speed, double *enter, double *leave)
{
    if (speed == 0)
        return fabs(start) <= half;
    double low = (-half - start) / speed;
    double high = (half - start) / speed;
    *enter = MAX(*enter, speed > 0 ? low : high);
    *leave = MIN(*leave, speed > 0 ? high : low);
    return *enter <= *leave;
}

bool odd_box_clip(const OddBox *box, OddVec from, OddVec direction, double *enter, double *leave)
{
    OddVec start = odd_box_to_local(box, from);
    OddVec speed = direction_to_local(box, direction);
    return clip_to_slab(box->half.x, start.x, speed.x, enter, leave) &&
           clip_to_slab(box->half.y, start.y, speed.y, enter, leave);
}

OddVec odd_box_push_out(const OddBox *box, OddVec centre, double radius)
{
    OddVec local = odd_box_to_local(box, centre);
    OddVec nearest = nearest_local(box, local);
    OddVec away = odd_vec_sub(local, nearest);
    if (odd_vec_dot(away, away) >= radius * radius)
        return centre;

    double distance = odd_vec_length(away);
    if (distance > 0)
        local = odd_vec_step(nearest, away, radius / distance);
    else if (box->half.x - fabs(local.x) < box->half.y - fabs(local.y))
        local.x = copysign(box->half.x + radius, local.x);
    else
        local.y = copysign(box->half.y + radius, local.y);
    return odd_box_to_map(box, local);
}

OddTransform odd_transform_then(const OddTransform *first, const OddTransform *second)
{
    return (OddTransform){odd_transform_direction(second, first->x_axis),
                          odd_transform_direction(second, first->y_axis),
                          odd_transform_point(second, first->origin)};
}

OddTransform odd_transform_invert(const OddTransform *transform)
{
    OddTransform inverse = {{transform->x_axis.x, transform->y_axis.x},
                            {transform->x_axis.y, transform->y_axis.y}};
    inverse.origin = odd_vec_scale(odd_transform_direction(&inverse, transform->origin), -1);
    return inverse;
}
