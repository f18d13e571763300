/* The marks that every kind of view draws over its map. They have no GTK. Places are in the map's
 * own units, and `pixel` is the length that one pixel covers. */
#pragma once

#include "shared/base/geometry.h"
#include "shared/draw/colour.h"

#define ODD_SELECTION_COLOUR odd_rgb(0xffe01a)

/* Strokes the current path in `colour` over a contrasting rim, so that it shows on any ground. */
void odd_stroke_rimmed(cairo_t *cr, double pixel, OddColour colour, double alpha);

/* The box that is being dragged to select. */
void odd_paint_band(cairo_t *cr, OddBounds box, double pixel);

/* The pointer, while the keyboard moves it. */
void odd_paint_crosshair(cairo_t *cr, OddVec at, double pixel);

/* A few words on a dark plate, just below and right of a place. */
void odd_paint_tag(cairo_t *cr, OddVec at, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Shows where a problem is, at one size on the screen. */
void odd_paint_problem_badge(cairo_t *cr, OddVec at, double pixel);
