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
} OddCanvas;

/* Whether anything within `reach` of a point can show. */
static inline bool odd_canvas_shows(const OddCanvas *canvas, OddVec at, double reach)
{
    return odd_bounds_meet(canvas->clip, odd_bounds_around(at, at, reach));
}

static inline bool odd_canvas_shows_box(const OddCanvas *canvas, const OddBox *box)
{
    return odd_bounds_meet(canvas->clip, odd_box_bounds(box));
}

/* Whether something of this length takes at least so many pixels. */
static inline bool odd_canvas_resolves(const OddCanvas *canvas, double length, double pixels)
{
    return length >= pixels * canvas->pixel;
}

void odd_paint_ground(const OddCanvas *canvas);
void odd_paint_streets(const OddCanvas *canvas);
void odd_paint_solids(const OddCanvas *canvas);

/* A tree seen from above, lit from the top left. */
void odd_paint_crown(cairo_t *cr, OddVec centre, double radius, OddColour foliage);
