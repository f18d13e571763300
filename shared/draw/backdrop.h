/* The plans of imported quarters, in pale colours under the town graph. Each is centred on its
 * disc, so that they make up the real place for as long as nobody moves them. */
#pragma once

#include "shared/draw/diagram.h"

#include <cairo.h>

typedef struct OddBackdrop OddBackdrop;

/* It is empty unless several quarters have an origin. */
OddBackdrop *odd_backdrop_new(const OddTown *town, const OddDiagram *diagram);
void odd_backdrop_free(OddBackdrop *backdrop);

/* Both are in schematic units. */
OddBounds odd_backdrop_bounds(const OddBackdrop *backdrop);
void odd_paint_backdrop(cairo_t *cr, const OddBackdrop *backdrop, bool dark);
