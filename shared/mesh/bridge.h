/* The side of a bridge: stone arches under a parapet for cobbles, and under an iron railing for
 * asphalt; piles and a wooden railing for gravel and dirt. A wooden pier has posts in place of the
 * railing. */
#pragma once

#include "shared/mesh/extrude.h"
#include "shared/mesh/quarter-mesh.h"

#define ODD_PLANK_COLOUR odd_rgb(0xa8896a)

static inline bool odd_bridge_is_wooden(OddSurface surface)
{
    return surface >= ODD_SURFACE_GRAVEL;
}

/* `edge` runs along the pavement, with open water on its left. All of this stands over that water,
 * so it is in no walker's way. */
void odd_add_bridge_side(OddMesh *const tiers[ODD_N_TIERS], OddTrack edge, OddSurface surface,
                         OddColour stone);

/* Likewise, round a wooden pier. */
void odd_add_pier_side(OddMesh *const tiers[ODD_N_TIERS], OddTrack edge);
