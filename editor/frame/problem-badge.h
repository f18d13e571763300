/* The mark that shows where a problem is. */
#pragma once

#include "shared/base/geometry.h"

#include <cairo.h>

/* It keeps its size on the screen; `pixel` is the length that one pixel covers. */
void odd_paint_problem_badge(cairo_t *cr, OddVec at, double pixel);
