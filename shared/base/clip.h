/* Booleans and offsets of polygons, by Clipper. It works in whole millimetres, so its results are
 * the same on every machine. Each call returns a new polygon, and takes rings that overlap: ground
 * is wherever more rings wind clockwise than anticlockwise. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#include "shared/base/polygon.h"

OddPolygon *odd_polygon_unite(const OddPolygon *rings);

/* The exception: ground is wherever an odd number of rings lie, whichever way they run. */
OddPolygon *odd_polygon_even_odd(const OddPolygon *rings);

OddPolygon *odd_polygon_intersect(const OddPolygon *a, const OddPolygon *b);
OddPolygon *odd_polygon_subtract(const OddPolygon *a, const OddPolygon *b);

/* Moves every side outward by `distance`, or inward if that is negative. Corners stay sharp, unless
 * they would reach out more than twice as far. The rings must not overlap. */
OddPolygon *odd_polygon_offset(const OddPolygon *polygon, double distance);

/* The band of that width along a line, with such corners. An open line's ends are cut square. */
OddPolygon *odd_polygon_stroke(OddRing line, bool is_closed, double width);

G_END_DECLS
