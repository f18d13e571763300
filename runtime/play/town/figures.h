/* The people, flags and boxes of a match, as the 3D scene takes them. */
#pragma once

#include "runtime/play/town/moment.h"

/* Adds those of one quarter, and colours its signs. */
void odd_figures_fill(const OddMoment *moment, guint quarter, OddSceneContents *contents);
