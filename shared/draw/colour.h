/* The colours that every 2D picture shares, and how they mix. */
#pragma once

#include "shared/base/record.h"
#include "shared/base/side.h"

#include <cairo.h>

/* From 0xrrggbb. */
static inline OddColour odd_rgb(guint32 hex)
{
    return (OddColour){(float)(hex >> 16 & 0xff) / 255, (float)(hex >> 8 & 0xff) / 255,
                       (float)(hex & 0xff) / 255};
}

#define ODD_WHITE odd_rgb(0xffffff)
#define ODD_INK odd_rgb(0x262b33)
#define ODD_PAPER odd_rgb(0xfaf7f0)
#define ODD_LINK_COLOUR odd_rgb(0x0f7f78)   /* gates of plain links */
#define ODD_MIRROR_COLOUR odd_rgb(0xb42d9c) /* mirror links and their gates */
#define ODD_FAULT_COLOUR odd_rgb(0xd92b2b)

/* Green for ODD_NO_SIDE. */
OddColour odd_side_colour(OddSide side);

/* `share` runs from 0, all `a`, to 1, all `b`. */
OddColour odd_colour_mix(OddColour a, OddColour b, double share);

/* Towards white for an `amount` up to 1, and towards black for one down to -1. */
OddColour odd_colour_shade(OddColour colour, double amount);

/* Ink or white, whichever reads better on that ground. */
OddColour odd_colour_legible_on(OddColour ground);

void odd_set_colour(cairo_t *cr, OddColour colour, double alpha);
