#include "shared/scene/horizon.h"

#include <glib.h>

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

/* The rays that meet a box that the eye is outside, and the next on each side. */
static Fan fan_over(const OddBox *box)
{
    OddVec corners[4];
    odd_box_corners(box, corners);
    double middle = bearing(box->centre), low = 0, high = 0;
    for (int i = 0; i < 4; i++) {
        double off = bearing(corners[i]) - middle;
        if (fabs(off) > HALF_TURN)
            off -= copysign(ODD_HORIZON_RAYS, off);
        low = MIN(low, off);
        high = MAX(high, off);
    }
    return (Fan){(int)floor(middle + low), (int)ceil(middle + high)};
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
    for (int ray = 0; ray < ODD_HORIZON_RAYS; ray++) {
        horizon->rays[ray].distance = INFINITY;
        horizon->rays[ray].slope = 0;
    }
    int reach = (int)ceil(fabs(bearing(edge)));
    if (edge.y < 0)
        close_outside(horizon, (Fan){-reach, reach});
}

void odd_horizon_narrow(OddHorizon *horizon, const OddBox *window)
{
    if (odd_box_distance(window, odd_vec(0, 0)) > 0)
        close_outside(horizon, fan_over(window));
}

bool odd_horizon_shows(const OddHorizon *horizon, const OddBox *box, double top)
{
    double distance = odd_box_distance(box, odd_vec(0, 0));
    if (distance <= 0)
        return true;
    double slope = top / distance;
    Fan fan = fan_over(box);
    for (int ray = fan.first; ray <= fan.last; ray++) {
        if (distance <= horizon->rays[wrap(ray)].distance || slope > horizon->rays[wrap(ray)].slope)
            return true;
    }
    return false;
}

void odd_horizon_block(OddHorizon *horizon, const OddBox *box, double top)
{
    double distance = odd_box_distance(box, odd_vec(0, 0));
    if (top <= 0 || distance <= 0)
        return;
    Fan fan = fan_over(box);
    for (int ray = fan.first; ray <= fan.last; ray++) {
        float *slope = &horizon->rays[wrap(ray)].slope;
        double enter = 0, leave = G_MAXFLOAT;
        if (top / distance > *slope &&
            odd_box_clip(box, odd_vec(0, 0), ray_direction(ray), &enter, &leave) &&
            top / enter > *slope) {
            horizon->rays[wrap(ray)].distance = (float)enter;
            *slope = (float)(top / enter);
        }
    }
}
