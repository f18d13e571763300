/* The legend of a town's printed map, which explains only what that map shows. All in pixels. */
#pragma once

#include "shared/town/seams.h"

#include <cairo.h>

typedef struct OddLegendSubject OddLegendSubject;

typedef struct {
    const char *text; /* translated */
    const OddLegendSubject *subject;
    const OddStyle *style; /* of the first quarter that has such a thing */
} OddTownLegendEntry;

/* An array of OddTownLegendEntry, which borrows the town. `quarter` is an index, or -1 for the
 * whole town. That has its graph, unless it is given `seams`, which a joined map hides. */
GArray *odd_town_legend_new(const OddTown *town, int quarter, const OddSeams *seams);

/* Sets the entries in two columns, from `corner`, and returns the height that they take. With no
 * `cr` it only measures. */
double odd_paint_town_legend(cairo_t *cr, const GArray *entries, OddVec corner, double width);
