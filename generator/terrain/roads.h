/* Roads along the lanes, paving under the bases, and bridges where roads meet water. */
#pragma once

#include "generator/terrain/canvas.h"

/* Nothing tall or wet comes nearer to a corner of road or paving. */
enum {
    ODD_VERGE = 2 * ODD_PACE
};

/* The colours of those two layers, as yet without bridges. */
OddCornerField *odd_roads_plan(const OddTerrainCanvas *canvas, const OddLayout *layout);
OddCornerField *odd_paving_plan(const OddTerrainCanvas *canvas, const OddLayout *layout);

/* As if every building were paved. The smaller ones are not: they stand anywhere within a tile,
 * so a pad would lie askew. */
OddCornerField *odd_plots_plan(const OddTerrainCanvas *canvas, const OddLayout *layout);

/* Makes a bridge of the road in the map's water, and one corner onto each bank. Water is of any
 * tileset: a Wang colour or a tile's type with a word such as "water" in its name. */
void odd_roads_bridge(const OddTerrainCanvas *canvas, OddCornerField *roads);
