/* Cuts a face of a model into triangles. */
#pragma once

#include "shared/mesh/mesh.h"

/* The indices of `count` - 2 triangles that run the same way round as the corners, to g_free().
 * The polygon may be concave, and need not be quite flat. It has at least three corners. */
guint *odd_polygon_triangulate(const OddVec3 *corners, guint count);
