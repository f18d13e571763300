/* Cuts polygons into triangles, by clipping ears. No corner is added or moved. */
#pragma once

#include "shared/base/polygon.h"
#include "shared/mesh/mesh.h"

/* guint, three to a triangle: indices of the polygon's points, clockwise on the map. The polygon
 * may have holes and several parts, and its rings may touch. Some triangles may have no area. */
GArray *odd_polygon_triangulate(const OddPolygon *polygon);

/* Likewise, `count` - 2 triangles that run the same way round as the corners of a face. The face
 * may be concave, and need not be quite flat. It has at least three corners. */
GArray *odd_face_triangulate(const OddVec3 *corners, guint count);
