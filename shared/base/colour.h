/* Colours, how they mix, and those of the two sides. */
#pragma once

#include "shared/base/side.h"

#include <glib.h>

/* From 0 to 1, in sRGB. */
typedef struct {
    float red, green, blue;
} OddColour;

/* From 0xrrggbb; the first is an initialiser. */
#define ODD_RGB(hex)                                                                               \
    {                                                                                              \
        ((hex) >> 16 & 255) / 255.0F, ((hex) >> 8 & 255) / 255.0F, ((hex)&255) / 255.0F            \
    }

static inline OddColour odd_rgb(guint32 hex)
{
    return (OddColour)ODD_RGB(hex);
}

/* A colour that a thing may lack: 0 for none, or else ODD_HAS_COLOUR | 0xrrggbb. */
typedef guint32 OddOwnColour;
#define ODD_HAS_COLOUR 0x1000000U

static inline OddColour odd_own_colour_or(OddOwnColour own, OddColour otherwise)
{
    return own ? odd_rgb(own) : otherwise;
}

#define ODD_WHITE odd_rgb(0xffffff)
#define ODD_INK odd_rgb(0x262b33)

/* Green for ODD_NO_SIDE. */
OddColour odd_side_colour(OddSide side);

/* `share` runs from 0, all `a`, to 1, all `b`. */
OddColour odd_colour_mix(OddColour a, OddColour b, double share);

/* Towards white for an `amount` up to 1, and towards black for one down to -1. */
OddColour odd_colour_shade(OddColour colour, double amount);

/* Ink or white, whichever reads better on that ground. */
OddColour odd_colour_legible_on(OddColour ground);
