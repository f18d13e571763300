/* Makes solids and areas of ground that has been cut to any shape. */
#pragma once

#include "shared/town/shape.h"

/* Appends an object like `model`, which has no footprint but its azimuth, on each part of `ground`.
 * Their ids count up from `next_id`. Splinters are left out, and a part that would not be valid in
 * whole centimetres is made a little smaller. `whole` is a building's uncut plan, or NULL. */
void odd_quarter_add_pieces(OddQuarter *quarter, OddList list, const OddObject *model,
                            const OddPolygon *ground, const OddPolygon *whole, OddId *next_id);

OddPolygon *odd_polygon_of_bounds(OddBounds bounds);
void odd_polygon_shift(OddPolygon *polygon, OddVec by);
