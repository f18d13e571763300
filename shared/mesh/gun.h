/* Guns, and the flash at their muzzles. */
#pragma once

#include "shared/mesh/figure.h"
#include "shared/mesh/pen.h"

/* The figure's gun. The pen is at the grip, and the barrel points to its front. */
void odd_gun_build(const OddPen *pen, const OddFigure *holder);
