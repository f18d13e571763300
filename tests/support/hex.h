/* Turns the colours that the editor draws with into those that a TestDisplay looks for. */
#pragma once

#include "shared/draw/colour.h"

#include <math.h>

/* As 0xrrggbb. */
static inline guint32 test_hex(OddColour colour)
{
    return (guint32)(lroundf(colour.red * 255) << 16 | lroundf(colour.green * 255) << 8 |
                     lroundf(colour.blue * 255));
}
