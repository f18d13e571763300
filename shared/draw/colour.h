/* The colours that every 2D picture shares. */
#pragma once

#include "shared/base/colour.h"

#include <cairo.h>

#define ODD_PAPER odd_rgb(0xfaf7f0)
#define ODD_LINK_COLOUR odd_rgb(0x0f7f78)   /* gates of plain links */
#define ODD_MIRROR_COLOUR odd_rgb(0xb42d9c) /* mirror links and their gates */
#define ODD_GRAPH_LINE_COLOUR odd_rgb(0x8d96a1)
#define ODD_FAINT_INK odd_rgb(0x666d78)
#define ODD_RULE_COLOUR odd_rgb(0xc4bba6) /* fine lines on paper */
#define ODD_FAULT_COLOUR odd_rgb(0xd92b2b)

static inline void odd_set_colour(cairo_t *cr, OddColour colour, double alpha)
{
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, alpha);
}
