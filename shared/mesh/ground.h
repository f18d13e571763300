/* A quarter's ground: flat layers a few millimetres apart, so that roads cover the sidewalks that
 * they cross, and the sidewalks the lawns. The topmost is at zero, and water lies well below. */
#pragma once

#include "shared/mesh/paving.h"
#include "shared/mesh/quarter-mesh.h"
#include "shared/mesh/water.h"

void odd_ground_build(OddMesh *const tiers[ODD_N_TIERS], const OddPaving *paving,
                      const OddWater *water);

/* A bar of a crossing or a dash of a centre line. */
void odd_ground_add_marking(OddMesh *mesh, const OddBox *marking);
