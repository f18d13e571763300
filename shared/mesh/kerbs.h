/* The edges of the roads: raised kerbs along sidewalks, and a flat row of stones elsewhere. */
#pragma once

#include "shared/mesh/paving.h"
#include "shared/mesh/pen.h"

/* Draws the edges of all roads but paths. The kerbs round the corners of junctions, and `corners`
 * gets a ring for the bit of road that each gains. */
void odd_add_kerbs(const OddPen *pen, const OddPaving *paving, OddPolygon *corners);
