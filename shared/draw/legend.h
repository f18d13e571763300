/* What a printed map explains itself with: its legend, scale bar and north arrow. All in pixels. */
#pragma once

#include "shared/town/town.h"

#include <cairo.h>

typedef struct {
    const char *text; /* to be translated */
    /* Paints round the origin, in about 26 × 18. `variant` tells those apart that share it. */
    void (*swatch)(cairo_t *cr, const OddStyleColours *colours, int variant);
    int variant;
} OddLegendEntry;

/* Sets the entries in rows, from `corner`, and returns the height that they take. With no `cr` it
 * only measures. `colours` is for the swatches. */
double odd_paint_legend_entries(cairo_t *cr, const OddLegendEntry *entries, guint count,
                                const OddStyleColours *colours, OddVec corner, double width);

/* A town's, in the colours of `style`. Only `with_graph` does it explain the graph's marks. */
double odd_paint_legend(cairo_t *cr, const OddStyle *style, bool with_graph, OddVec corner,
                        double width);

/* `scale` is the pixels to a metre, or if not `metric` to one of a lane map's pixels. */
void odd_paint_scale_bar(cairo_t *cr, OddVec right_end, double scale, bool metric);

/* Both in one box of this size. */
#define ODD_COMPASS_SIZE ((OddVec){330, 60})
void odd_paint_scale_and_north(cairo_t *cr, OddVec corner, double pixels_per_metre);

/* The longest of 1, 2 or 5 times a power of ten that is at most `metres`, and at least 1. */
int odd_round_length(double metres);
