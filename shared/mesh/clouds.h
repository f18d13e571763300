/* The clouds, as a mesh round an eye at the origin. They are to be drawn in order, with no depth
 * buffer. */
#pragma once

#include "shared/mesh/mesh.h"

OddMesh *odd_clouds_new(void);
