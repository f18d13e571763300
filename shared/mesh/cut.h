/* Cuts the model of a whole building down to the piece that a quarter has: see uncut.h. */
#pragma once

#include "shared/mesh/quarter-mesh.h"

/* Of the triangles from each tier's span on, keeps what lies over the piece and within the rim.
 * Then closes each cut with a wall of that colour, which shows only where no quarter is drawn
 * beyond it. `solid_height` is how far up the building fills its plan. */
void odd_cut_to_piece(OddMesh *const tiers[ODD_N_TIERS], const OddIndexRun spans[ODD_N_TIERS],
                      const OddQuarter *quarter, const OddSolid *piece, OddColour wall,
                      double solid_height);
