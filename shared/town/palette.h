/* The colours that a solid takes from its quarter's style, alike on a map and in the 3D view. */
#pragma once

#include "shared/town/quarter.h"
#include "shared/town/style.h"

typedef struct {
    OddColour wall, roof;
} OddSolidColours;

/* Depends on the two ids and the look alone, so a solid keeps its colours when it moves. Each
 * quarter favours one wall and one roof of its style. A landmark's roof is the style's accent. */
OddSolidColours odd_solid_colours(const OddStyle *style, const OddQuarter *quarter,
                                  const OddSolid *solid);

bool odd_solid_is_landmark(const OddSolid *solid);
