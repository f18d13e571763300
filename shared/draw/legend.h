/* What a printed map explains itself with: its legend, scale bar and north arrow. All in pixels. */
#pragma once

#include "shared/town/town.h"

#include <cairo.h>

/* Sets the entries in rows, from `corner`, and returns the height that they take. With no `cr` it
 * only measures. The swatches have the colours of `style`. Only `with_graph` does it explain the
 * town graph's marks. */
double odd_paint_legend(cairo_t *cr, const OddStyle *style, bool with_graph, OddVec corner,
                        double width);

/* Both in one box of this size. */
#define ODD_COMPASS_SIZE ((OddVec){330, 60})
void odd_paint_scale_and_north(cairo_t *cr, OddVec corner, double pixels_per_metre);

/* The longest of 1, 2 or 5 times a power of ten that is at most `metres`, and at least 1. */
int odd_round_length(double metres);
