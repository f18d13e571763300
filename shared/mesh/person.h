/* Jointed people and robot guards. */
#pragma once

#include "shared/mesh/figure.h"
#include "shared/mesh/pen.h"

/* The pen stands between the feet. */
void odd_person_build(const OddPen *pen, const OddFigure *figure);

/* The pen is at the grip, and the barrel points to its front. */
void odd_gun_build(const OddPen *pen, OddHeldGun gun);
