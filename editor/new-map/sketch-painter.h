/* Paints the sketch of an extract. No GTK. */
#pragma once

#include "generator/osm/sketch.h"

#include <cairo.h>

/* In the metres of that projection, which need not be the sketch's own. */
OddBounds odd_project_box(const OddProjection *projection, OddGeoBox box);
OddGeoBox odd_unproject_box(const OddProjection *projection, OddBounds bounds);

/* Whether it has only dots, so that a sketch of a smaller view would show more. */
bool odd_sketch_is_coarse(const OddSketch *sketch);

/* It covers the sketch's bounds, and nothing else. The user units are the projection's metres. */
void odd_paint_sketch(cairo_t *cr, const OddSketch *sketch, const OddProjection *projection,
                      bool dark);
