/* What the pointer is doing over a map. Places are in the map's own units. */
#pragma once

#include "shared/base/geometry.h"

typedef struct {
    bool inside;  /* over the canvas at all */
    bool pressed; /* the primary button */
    bool dragged; /* it has moved too far since the press for that to be a click */
    bool shift, control, alt;
    int clicks;   /* 2 from the second press of a double click to its release, else 1 */
    OddVec start; /* of the press */
    OddVec at;
    double pixel; /* the length that one pixel covers */
} OddGesture;
