/* Cuts the unpinned streets of a draft, or bends them aside. */
#pragma once

#include "shared/town/shape.h"

/* Whether it enters any of the OddConvex by more than rounding explains. */
bool odd_solid_stands_on(const OddSolid *solid, const GArray *pieces);

/* Takes away the parts of their centre lines that lie on the ground. */
void odd_cut_streets(OddQuarter *draft, const OddPolygon *ground);

/* Takes them off a solid. They go round a building where they have room, and else end before it.
 * Where the solid stands in a gate, that gate's street stays. */
void odd_clear_streets_off(OddQuarter *draft, const OddSolid *solid);
