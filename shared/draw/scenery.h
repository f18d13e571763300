/* The ground, streets and solids of a quarter: the lower layers of odd_paint_quarter(). */
#pragma once

#include "shared/draw/shapes.h"
#include "shared/town/quarter.h"
#include "shared/town/style.h"

/* One painting of one quarter. Lengths are metres, the user units of `cr`. */
typedef struct {
    cairo_t *cr;
    const OddQuarter *quarter;
    const OddStyle *style;
    OddBounds clip;
    double pixel;
} OddEasel;

/* Whether anything within `reach` of a point can show. */
static inline bool odd_easel_shows(const OddEasel *easel, OddVec at, double reach)
{
    return odd_bounds_meet(easel->clip, odd_bounds_around(at, at, reach));
}

static inline bool odd_easel_shows_box(const OddEasel *easel, const OddBox *box)
{
    return odd_bounds_meet(easel->clip, odd_box_bounds(box));
}

/* Whether something of this length takes at least so many pixels. */
static inline bool odd_easel_resolves(const OddEasel *easel, double length, double pixels)
{
    return length >= pixels * easel->pixel;
}

void odd_paint_ground(const OddEasel *easel);
void odd_paint_streets(const OddEasel *easel);
void odd_paint_solids(const OddEasel *easel);

/* A tree seen from above, lit from the top left. */
void odd_paint_crown(cairo_t *cr, OddVec centre, double radius, OddColour foliage);
