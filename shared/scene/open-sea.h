/* Water that reaches a quarter's rim runs straight on to the horizon, in place of open country. */
#pragma once

#include "shared/mesh/mesh.h"
#include "shared/town/quarter.h"
#include "shared/town/style.h"

/* The surface outside the rim, in the quarter's coordinates. It is empty for most quarters. */
OddMesh *odd_open_sea_new(const OddQuarter *quarter, const OddStyle *style);
