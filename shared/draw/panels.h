/* The title and the panels of a printed map. All in pixels. */
#pragma once

#include "shared/base/geometry.h"

#include <cairo.h>

#define ODD_CARD_PADDING 18.0
#define ODD_CARD_HEADING 54.0 /* the height above a card's picture */
#define ODD_SEPARATOR "  ·  " /* between facts */

/* A line of text from the middle of its left end, which shrinks to the `width` that it has. */
void odd_paint_line(cairo_t *cr, const char *text, OddVec at, double width, double size,
                    bool strong);

void odd_paint_title(cairo_t *cr, OddVec corner, double width, const char *title,
                     const char *facts);

/* `indent` leaves room before the heading. */
void odd_paint_panel(cairo_t *cr, OddBounds box, double indent, const char *heading,
                     const char *facts);
