/* The project's geometry as Cairo paths. Each odd_path_*() adds to the current path. */
#pragma once

#include "shared/base/polygon.h"
#include "shared/draw/colour.h"

void odd_path_line(cairo_t *cr, const OddVec *points, guint count);
void odd_path_segment(cairo_t *cr, OddVec from, OddVec to);
void odd_path_polygon(cairo_t *cr, const OddVec *corners, guint count);
void odd_path_box(cairo_t *cr, const OddBox *box);
void odd_path_circle(cairo_t *cr, OddVec centre, double radius);
void odd_path_rounded(cairo_t *cr, OddBounds bounds, double radius);
void odd_path_convex(cairo_t *cr, const OddConvex *convex);
void odd_path_rings(cairo_t *cr, const OddPolygon *polygon);

/* Lines across a box, evenly spaced along its axis and at least `spacing` apart. */
void odd_path_rungs(cairo_t *cr, const OddBox *box, double spacing);

/* Each uses up the path. */
void odd_fill(cairo_t *cr, OddColour colour);
void odd_fill_faintly(cairo_t *cr, OddColour colour, double alpha);
void odd_stroke(cairo_t *cr, OddColour colour, double width);
void odd_fill_outlined(cairo_t *cr, OddColour fill, OddColour outline, double width);

/* Dashes of `on` and gaps of `off` from now on; solid lines again if `off` is 0. */
void odd_set_dashes(cairo_t *cr, double on, double off);

/* In user units. */
OddBounds odd_clip_bounds(cairo_t *cr);

/* The length of a pixel in user units; 0 if the matrix is degenerate. */
double odd_pixel_size(cairo_t *cr);

/* Saves `cr`, clears its path, and resets how it strokes and fills, until cairo_restore(). */
void odd_save_plain(cairo_t *cr);

/* Saves `cr` and makes its units pixels, upright and centred on `at`, until cairo_restore(). */
void odd_save_upright(cairo_t *cr, OddVec at);

/* Changes the user units so that `content` is as large as `room` allows, and in its middle. A side
 * of `content` counts as at least one unit long. */
void odd_fit_into(cairo_t *cr, OddBounds content, OddBounds room);

/* The same rectangle, with its axis along its other side. */
static inline OddBox odd_box_turned(const OddBox *box)
{
    return (OddBox){box->centre, {box->half.y, box->half.x}, odd_vec_right(box->axis)};
}

/* Likewise along its longer side. */
static inline OddBox odd_box_lengthwise(const OddBox *box)
{
    return box->half.x >= box->half.y ? *box : odd_box_turned(box);
}

static inline OddVec odd_bounds_size(OddBounds bounds)
{
    return odd_vec_sub(bounds.max, bounds.min);
}

static inline OddVec odd_bounds_centre(OddBounds bounds)
{
    return odd_vec_lerp(bounds.min, bounds.max, 0.5);
}

static inline OddBounds odd_bounds_centred(OddVec centre, OddVec size)
{
    return (OddBounds){odd_vec_step(centre, size, -0.5), odd_vec_step(centre, size, 0.5)};
}

static inline OddBounds odd_bounds_union(OddBounds a, OddBounds b)
{
    return (OddBounds){{MIN(a.min.x, b.min.x), MIN(a.min.y, b.min.y)},
                       {MAX(a.max.x, b.max.x), MAX(a.max.y, b.max.y)}};
}

/* What both take in. `min` exceeds `max` if they do not meet. */
static inline OddBounds odd_bounds_overlap(OddBounds a, OddBounds b)
{
    return (OddBounds){{MAX(a.min.x, b.min.x), MAX(a.min.y, b.min.y)},
                       {MIN(a.max.x, b.max.x), MIN(a.max.y, b.max.y)}};
}
