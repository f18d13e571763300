/* Water that reaches a sheet's rim runs straight on to the horizon, in place of open country. */
#pragma once

#include "shared/scene/stage.h"

/* The surface outside the rim, in the quarter's coordinates. It is empty for most quarters. */
OddMesh *odd_open_sea_new(const OddSceneStage *stage, guint index);
