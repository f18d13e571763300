/* Pictures in memory, and what tests ask of their pixels. */
#pragma once

#include "shared/draw/shapes.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* A context on a new black picture. */
cairo_t *test_picture(int width, int height);

/* Whether the pixel under a point, in user units, has this colour to within rounding. */
bool test_pixel_is(cairo_t *cr, OddVec at, OddColour colour);

/* Around all that is not black, in pixels. `min` exceeds `max` if there is none. */
OddBounds test_painted_bounds(cairo_t *cr);

/* How many pixels of a rectangle differ by more than smoothing does. */
guint test_count_differences(cairo_t *a, cairo_t *b, OddBounds pixels);

bool test_bounds_overlap(OddBounds a, OddBounds b);
bool test_bounds_within(OddBounds inner, OddBounds outer);
