#include "shared/scene/horizon.h"

#include <glib.h>

/* Metres to each side of a door's plane within which a wall may be cut away. */
#define DOOR_MARGIN 0.05

/* Rays are spread evenly along the diamond |x| + |y| = 1, which needs no trigonometry. */
enum {
    QUARTER_TURN = ODD_HORIZON_RAYS / 4,
    HALF_TURN = ODD_HORIZON_RAYS / 2,
};

/* Clockwise, both included; either may need wrapping. */
typedef struct {
    int first, last;
} Fan;

static guint wrap(int ray)
{
    return (guint)ray % ODD_HORIZON_RAYS;
}

/* In rays, clockwise from north, within half a turn. */
static double bearing(OddVec direction)
{
    double across = direction.x / (fabs(direction.x) + fabs(direction.y));
    return QUARTER_TURN * (direction.y <= 0 ? across : copysign(2, direction.x) - across);
}

static OddVec ray_direction(int ray)
{
    double turns = (double)((int)wrap(ray + HALF_TURN) - HALF_TURN) / QUARTER_TURN;
    double y = fabs(turns) - 1;
    return odd_vec_unit(odd_vec(copysign(1 - fabs(y), turns), y));
}

/* The rays that meet a convex polygon that the eye is outside, and the next on each side. */
static Fan fan_over(const OddVec *corners, int count, OddVec centre)
{
    double middle = bearing(centre), low = 0, high = 0;
    for (int i = 0; i < count; i++) {
        double off = bearing(corners[i]) - middle;
        if (fabs(off) > HALF_TURN)
            off -= copysign(ODD_HORIZON_RAYS, off);
        low = MIN(low, off);
        high = MAX(high, off);
    }
    return (Fan){(int)floor(middle + low), (int)ceil(middle + high)};
}

static Fan fan_over_box(const OddBox *box)
{
    OddVec corners[4];
    odd_box_corners(box, corners);
    return fan_over(corners, G_N_ELEMENTS(corners), box->centre);
}

static void clear_ray(OddHorizon *horizon, int ray)
{
    horizon->rays[ray].distance = INFINITY;
    horizon->rays[ray].slope = 0;
}

static void close_outside(OddHorizon *horizon, Fan open)
{
    for (int ray = open.last + 1; ray < open.first + ODD_HORIZON_RAYS; ray++) {
        horizon->rays[wrap(ray)].distance = 0;
        horizon->rays[wrap(ray)].slope = INFINITY;
    }
}

void odd_horizon_init(OddHorizon *horizon, OddVec edge)
{
    for (int ray = 0; ray < ODD_HORIZON_RAYS; ray++)
        clear_ray(horizon, ray);
    horizon->drawn = ODD_NO_CUT;
    int reach = (int)ceil(fabs(bearing(edge)));
    if (edge.y < 0)
        close_outside(horizon, (Fan){-reach, reach});
}

void odd_horizon_narrow(OddHorizon *horizon, const OddBox *window)
{
    if (odd_box_distance(window, odd_vec(0, 0)) > 0)
        close_outside(horizon, fan_over_box(window));
}

void odd_horizon_pass_door(OddHorizon *horizon, OddCut beyond)
{
    horizon->drawn = beyond;
    for (int ray = 0; ray < ODD_HORIZON_RAYS; ray++) {
        double distance = horizon->rays[ray].distance;
        if (distance > 0 && isfinite(distance) &&
            odd_cut_depth(beyond, odd_vec_scale(ray_direction(ray), distance)) > -DOOR_MARGIN)
            clear_ray(horizon, ray);
    }
}

bool odd_horizon_shows(const OddHorizon *horizon, const OddBox *box, double top)
{
    double distance = odd_box_distance(box, odd_vec(0, 0));
    if (distance <= 0)
        return true;
    double slope = top / distance;
    Fan fan = fan_over_box(box);
    for (int ray = fan.first; ray <= fan.last; ray++) {
        if (distance <= horizon->rays[wrap(ray)].distance || slope > horizon->rays[wrap(ray)].slope)
            return true;
    }
    return false;
}

void odd_horizon_block(OddHorizon *horizon, const OddConvex *piece, const OddTransform *to_eye,
                       double top)
{
    OddTransform from_eye = odd_transform_invert(to_eye);
    double distance = odd_convex_distance(piece, from_eye.origin);
    if (top <= 0 || distance <= 0)
        return;
    OddVec corners[ODD_MAX_CORNERS];
    int count = odd_convex_corners(piece, corners);
    for (int i = 0; i < count; i++)
        corners[i] = odd_transform_point(to_eye, corners[i]);

    Fan fan = fan_over(corners, count, odd_transform_point(to_eye, odd_convex_centre(piece)));
    for (int ray = fan.first; ray <= fan.last; ray++) {
        float *slope = &horizon->rays[wrap(ray)].slope;
        if (top / distance <= *slope)
            continue;
        OddVec way = ray_direction(ray);
        double enter = 0, leave = G_MAXFLOAT;
        if (odd_convex_clip(piece, from_eye.origin, odd_transform_direction(&from_eye, way), &enter,
                            &leave) &&
            top / enter > *slope &&
            odd_cut_depth(horizon->drawn, odd_vec_scale(way, enter)) > DOOR_MARGIN) {
            horizon->rays[wrap(ray)].distance = (float)enter;
            *slope = (float)(top / enter);
        }
    }
}
