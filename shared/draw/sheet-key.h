/* The column that explains a town's printed map: its title, the town graph, the legend, the north
 * and the scale, and the credit. All in pixels. */
#pragma once

#include "shared/draw/sheet-layout.h"

#include <cairo.h>

/* The width at which its lettering has its usual size. In a wider column that grows. */
#define ODD_KEY_WIDTH 480.0

/* The least height of a key of that width, without the graph. */
double odd_key_height(const OddSheet *sheet, double width);

/* Where the graph goes in the sheet's `key`, if it is to be that high. */
OddBounds odd_key_graph_box(const OddSheet *sheet, double height);

void odd_paint_key(cairo_t *cr, const OddSheet *sheet);
