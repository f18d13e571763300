/* The clouds, as a mesh round an eye at the origin. A link can turn the sky by any quarter turn and
 * mirror it, so they look the same after each of those. */
#pragma once

#include "shared/mesh/mesh.h"

OddMesh *odd_clouds_new(void);
