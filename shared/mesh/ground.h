/* A quarter's ground: flat layers a centimetre apart, so that roads cover the sidewalks that they
 * cross with no cutting of polygons. The topmost is at zero. */
#pragma once

#include "shared/mesh/quarter-mesh.h"
#include "shared/town/junction.h"

void odd_ground_build(OddMesh *mesh, const OddQuarter *quarter, const OddStyle *style,
                      const OddJunctions *junctions);

/* A bar of a crossing or a dash of a centre line. */
void odd_ground_add_marking(OddMesh *mesh, const OddBox *marking);
