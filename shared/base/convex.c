#include "shared/base/convex.h"

#include <glib.h>

/* Shapes that were placed edge to edge may overlap by this much after rounding. */
#define TOUCH 1e-9

OddConvex odd_convex_shifted(const OddConvex *convex, OddVec by)
{
    OddConvex shifted = *convex;
    if (convex->kind == ODD_CONVEX_BOX)
        shifted.box.centre = odd_vec_add(convex->box.centre, by);
    else if (convex->kind == ODD_CONVEX_DISC)
        shifted.disc.centre = odd_vec_add(convex->disc.centre, by);
    for (int i = 0; i < convex->n_corners; i++)
        shifted.corners[i] = odd_vec_add(convex->corners[i], by);
    return shifted;
}

int odd_convex_corners(const OddConvex *convex, OddVec corners[ODD_MAX_CORNERS])
{
    if (convex->kind == ODD_CONVEX_POLYGON) {
        memcpy(corners, convex->corners, sizeof convex->corners);
        return convex->n_corners;
    }
    OddBox box = convex->box;
    if (convex->kind == ODD_CONVEX_DISC)
        box = (OddBox){convex->disc.centre, {convex->disc.radius, convex->disc.radius}, {1, 0}};
    odd_box_corners(&box, corners);
    return 4;
}

OddBounds odd_convex_bounds(const OddConvex *convex)
{
    if (convex->kind == ODD_CONVEX_BOX)
        return odd_box_bounds(&convex->box);
    if (convex->kind == ODD_CONVEX_DISC)
        return odd_bounds_around(convex->disc.centre, convex->disc.centre, convex->disc.radius);
    return odd_bounds_of(convex->corners, convex->n_corners);
}

OddVec odd_convex_centre(const OddConvex *convex)
{
    if (convex->kind != ODD_CONVEX_POLYGON)
        return convex->kind == ODD_CONVEX_BOX ? convex->box.centre : convex->disc.centre;
    OddVec sum = {0, 0};
    for (int i = 0; i < convex->n_corners; i++)
        sum = odd_vec_add(sum, convex->corners[i]);
    return odd_vec_scale(sum, 1.0 / convex->n_corners);
}

static bool polygon_contains(const OddConvex *polygon, OddVec point)
{
    OddVec a = polygon->corners[polygon->n_corners - 1];
    for (int i = 0; i < polygon->n_corners; a = polygon->corners[i++])
        if (odd_vec_cross(odd_vec_sub(polygon->corners[i], a), odd_vec_sub(point, a)) < 0)
            return false;
    return true;
}

/* The nearest point of the outline. `side` gets the direction of the side that it lies on. */
static OddVec outline_nearest(const OddConvex *polygon, OddVec point, OddVec *side)
{
    OddVec nearest = point;
    double least = INFINITY;
    OddVec a = polygon->corners[polygon->n_corners - 1];
    for (int i = 0; i < polygon->n_corners; a = polygon->corners[i++]) {
        OddVec at = odd_segment_nearest(a, polygon->corners[i], point);
        double squared = odd_vec_dot(odd_vec_sub(at, point), odd_vec_sub(at, point));
        if (squared < least) {
            least = squared;
            nearest = at;
            *side = odd_vec_sub(polygon->corners[i], a);
        }
    }
    return nearest;
}

OddVec odd_convex_nearest(const OddConvex *convex, OddVec point)
{
    if (convex->kind == ODD_CONVEX_BOX) {
        const OddBox *box = &convex->box;
        OddVec local = odd_box_to_local(box, point);
        return odd_box_to_map(box, odd_vec(CLAMP(local.x, -box->half.x, box->half.x),
                                           CLAMP(local.y, -box->half.y, box->half.y)));
    }
    if (convex->kind == ODD_CONVEX_DISC) {
        double distance = odd_vec_distance(convex->disc.centre, point);
        return distance <= convex->disc.radius
                   ? point
                   : odd_vec_lerp(convex->disc.centre, point, convex->disc.radius / distance);
    }
    OddVec side;
    return polygon_contains(convex, point) ? point : outline_nearest(convex, point, &side);
}

double odd_convex_distance(const OddConvex *convex, OddVec point)
{
    if (convex->kind == ODD_CONVEX_BOX)
        return odd_box_distance(&convex->box, point);
    return odd_vec_distance(odd_convex_nearest(convex, point), point);
}

double odd_convex_segment_distance(const OddConvex *convex, OddVec a, OddVec b)
{
    if (convex->kind == ODD_CONVEX_BOX)
        return odd_box_segment_distance(&convex->box, a, b);
    if (convex->kind == ODD_CONVEX_DISC)
        return odd_convex_distance(convex, odd_segment_nearest(a, b, convex->disc.centre));
    if (a.x == b.x && a.y == b.y)
        return odd_convex_distance(convex, a);
    double enter = 0;
    double leave = 1;
    if (odd_convex_clip(convex, a, odd_vec_sub(b, a), &enter, &leave))
        return 0;

    /* Two convex shapes that are apart come nearest at a corner of one of them. */
    double least = fmin(odd_convex_distance(convex, a), odd_convex_distance(convex, b));
    for (int i = 0; i < convex->n_corners; i++) {
        double distance = odd_segment_distance(a, b, convex->corners[i]);
        least = MIN(least, distance);
    }
    return least;
}

/* Whether both ends lie further than `radius` beyond one side, as they mostly do. */
static bool keeps_clear(const OddConvex *convex, OddVec a, OddVec b, double radius)
{
    if (convex->kind == ODD_CONVEX_BOX) {
        OddVec first = odd_box_to_local(&convex->box, a);
        OddVec second = odd_box_to_local(&convex->box, b);
        OddVec reach = {convex->box.half.x + radius + TOUCH, convex->box.half.y + radius + TOUCH};
        return !odd_bounds_meet(odd_bounds_around(first, second, 0),
                                (OddBounds){odd_vec_scale(reach, -1), reach});
    }
    for (int i = 0, last = convex->n_corners - 1; i < convex->n_corners; last = i++) {
        OddVec side = odd_vec_sub(convex->corners[i], convex->corners[last]);
        double first = odd_vec_cross(side, odd_vec_sub(a, convex->corners[last]));
        double second = odd_vec_cross(side, odd_vec_sub(b, convex->corners[last]));
        double inward = MAX(first, second);
        if (inward < 0 &&
            inward * inward > (radius + TOUCH) * (radius + TOUCH) * odd_vec_dot(side, side))
            return true;
    }
    return false;
}

bool odd_convex_blocks(const OddConvex *convex, OddVec a, OddVec b, double radius)
{
    if (keeps_clear(convex, a, b, radius))
        return false;
    double distance = a.x == b.x && a.y == b.y ? odd_convex_distance(convex, a)
                                               : odd_convex_segment_distance(convex, a, b);
    return distance < radius || distance == 0;
}

/* Whether the `others` reach no further than `depth` past some side of the polygon. */
static bool has_parting_side(const OddVec *corners, int count, const OddVec *others, int n_others,
                             double depth)
{
    OddVec a = corners[count - 1];
    for (int i = 0; i < count; a = corners[i++]) {
        OddVec side = odd_vec_sub(corners[i], a);
        double length = odd_vec_length(side);
        double deepest = -INFINITY;
        for (int k = 0; k < n_others; k++) {
            double inward = odd_vec_cross(side, odd_vec_sub(others[k], a));
            deepest = MAX(deepest, inward);
        }
        if (length > 0 && deepest <= (depth + TOUCH) * length)
            return true;
    }
    return false;
}

bool odd_convex_overlap(const OddConvex *a, const OddConvex *b, double depth)
{
    if (a->kind == ODD_CONVEX_BOX && b->kind == ODD_CONVEX_BOX && depth == 0)
        return odd_boxes_overlap(&a->box, &b->box);
    if (a->kind == ODD_CONVEX_DISC) {
        OddVec centre = a->disc.centre;
        double apart = odd_convex_distance(b, centre);
        if (apart < a->disc.radius - depth - TOUCH)
            return true;
        return apart == 0 && odd_vec_distance(odd_convex_push_out(b, centre, a->disc.radius),
                                              centre) > depth + TOUCH;
    }
    if (b->kind == ODD_CONVEX_DISC)
        return odd_convex_overlap(b, a, depth);
    OddVec first[ODD_MAX_CORNERS];
    OddVec second[ODD_MAX_CORNERS];
    int n_first = odd_convex_corners(a, first);
    int n_second = odd_convex_corners(b, second);
    return !has_parting_side(first, n_first, second, n_second, depth) &&
           !has_parting_side(second, n_second, first, n_first, depth);
}

static bool clip_to_disc(const OddConvex *convex, OddVec from, OddVec direction, double *enter,
                         double *leave)
{
    OddVec offset = odd_vec_sub(convex->disc.centre, from);
    double squared = odd_vec_dot(direction, direction);
    if (squared == 0)
        return odd_vec_length(offset) <= convex->disc.radius;
    double aside = odd_vec_cross(direction, offset);
    double room = convex->disc.radius * convex->disc.radius * squared - aside * aside;
    if (room < 0)
        return false;
    *enter = fmax(*enter, (odd_vec_dot(direction, offset) - sqrt(room)) / squared);
    *leave = fmin(*leave, (odd_vec_dot(direction, offset) + sqrt(room)) / squared);
    return *enter <= *leave;
}

bool odd_convex_clip(const OddConvex *convex, OddVec from, OddVec direction, double *enter,
                     double *leave)
{
    if (convex->kind == ODD_CONVEX_BOX)
        return odd_box_clip(&convex->box, from, direction, enter, leave);
    if (convex->kind == ODD_CONVEX_DISC)
        return clip_to_disc(convex, from, direction, enter, leave);
    OddVec a = convex->corners[convex->n_corners - 1];
    for (int i = 0; i < convex->n_corners; a = convex->corners[i++]) {
        OddVec side = odd_vec_sub(convex->corners[i], a);
        double inside = odd_vec_cross(side, odd_vec_sub(from, a));
        double speed = odd_vec_cross(side, direction);
        if (speed > 0)
            *enter = MAX(*enter, -inside / speed);
        else if (speed < 0)
            *leave = MIN(*leave, -inside / speed);
        if (*enter > *leave || (speed == 0 && inside < 0))
            return false;
    }
    return true;
}

OddVec odd_convex_push_out(const OddConvex *convex, OddVec centre, double radius)
{
    if (convex->kind == ODD_CONVEX_BOX)
        return odd_box_push_out(&convex->box, centre, radius);
    if (convex->kind == ODD_CONVEX_DISC) {
        OddBox point = {convex->disc.centre, .axis.x = 1};
        return odd_box_push_out(&point, centre, radius + convex->disc.radius);
    }
    OddVec side = {1, 0};
    OddVec nearest = outline_nearest(convex, centre, &side);
    double distance = odd_vec_distance(nearest, centre);
    if (distance == 0 || polygon_contains(convex, centre))
        return odd_vec_step(nearest, odd_vec_right(odd_vec_unit(side)), -radius);
    return distance >= radius ? centre : odd_vec_lerp(nearest, centre, radius / distance);
}
