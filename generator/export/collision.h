/* The shapes that say where one can go: what stops a walker, and the ground that is left. */
#pragma once

#include "generator/export/scene-mesh.h"
#include "shared/base/polygon.h"

/* The height of the barrier over open water: too high to step on, and low enough to shoot over. */
#define ODD_WATER_BARRIER 1.0

/* The heights of the slab under a quarter. */
#define ODD_GROUND_SLAB ((OddRange){-1, 0})

/* A closed prism over a convex piece of the map, in the frame of the box. */
OddSceneMesh *odd_convex_collision(const OddConvex *plan, const OddBox *frame, OddRange heights);

/* The slab, every solid and the barriers over open water as one mesh. The last two have no
 * undersides. */
OddSceneMesh *odd_quarter_collision(const OddQuarter *quarter);

/* The ground that no solid and no open water covers. */
OddSceneMesh *odd_quarter_walkable(const OddQuarter *quarter);
