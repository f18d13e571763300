/* Guns, and the flash at their muzzles. */
#pragma once

#include "shared/mesh/figure.h"
#include "shared/mesh/pen.h"

/* The pen is at the grip, and the barrel points to its front. `recoil` is as in OddFigure. */
void odd_gun_build(const OddPen *pen, OddHeldGun gun, double recoil);
