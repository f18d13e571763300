/* The side of a bridge: stone arches under a parapet for cobbles, and under an iron railing for
 * asphalt; piles and a wooden railing for gravel and dirt. */
#pragma once

#include "shared/mesh/extrude.h"
#include "shared/mesh/quarter-mesh.h"

/* `edge` runs along the pavement, with open water on its left. All of this stands over that water,
 * so it is in no walker's way. */
void odd_add_bridge_side(OddMesh *const tiers[ODD_N_TIERS], OddTrack edge, OddSurface surface,
                         OddColour stone);
