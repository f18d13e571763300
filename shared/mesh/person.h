/* Jointed people and robot guards. */
#pragma once

#include "shared/mesh/figure.h"
#include "shared/mesh/pen.h"

/* The pen stands between the feet. */
void odd_person_build(const OddPen *pen, const OddFigure *figure);

/* Likewise, for ODD_FIGURE_HANDS. */
void odd_hands_build(const OddPen *pen, const OddFigure *figure);
