/* What a printed map explains itself with: a legend in rows, and a scale bar. All in pixels. */
#pragma once

#include "shared/base/geometry.h"

#include <cairo.h>
#include <glib.h>

typedef struct {
    const char *text; /* to be translated */
    /* Paints round the origin, in about 26 × 18. `variant` tells those apart that share it. */
    void (*swatch)(cairo_t *cr, int variant);
    int variant;
} OddLegendEntry;

/* Sets the entries in rows, from `corner`, and returns the height that they take. With no `cr` it
 * only measures. */
double odd_paint_legend_entries(cairo_t *cr, const OddLegendEntry *entries, guint count,
                                OddVec corner, double width);

/* `scale` is the pixels to a metre, or if not `metric` to one of a lane map's pixels. */
void odd_paint_scale_bar(cairo_t *cr, OddVec right_end, double scale, bool metric);
double odd_scale_bar_length(double scale);

/* The longest of 1, 2 or 5 times a power of ten that is at most `metres`, and at least 1. */
int odd_round_length(double metres);
