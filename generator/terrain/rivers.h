/* Rivers from north to south, which keep off buildings and cross roads where those run straight. */
#pragma once

#include "generator/terrain/land.h"

/* Sets their corners in `wet` to 1. All but the central one come in mirrored pairs. */
void odd_rivers_add(const OddLand *land, OddCornerField *wet);
