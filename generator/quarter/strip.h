/* What is left of a quarter when a stage runs again. */
#pragma once

#include "generator/quarter/build.h"

/* A copy without what `from` and the later stages made, unless that is pinned or a pin needs it. */
OddQuarter *odd_quarter_strip(const OddQuarter *quarter, OddStage from);
