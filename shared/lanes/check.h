/* The soundness checker for lane maps. It takes any layout, however wrong, and its lists of
 * OddLaneProblem are in a fixed order and the caller's to g_array_unref(). lane-map.h runs it on a
 * whole TMX map. */
#pragma once

#include "shared/lanes/layout.h"
#include "shared/lanes/problem.h"

/* In pixels from its lane's middle: two roads' widths, and then some. */
#define ODD_FAR_FROM_LANE 160.0

/* Rules 1 to 5: all but missing files. `units` is the NULL-terminated list of those that the rules
 * have; with NULL, any name passes. */
GArray *odd_layout_check(const OddLayout *layout, const char *const *units);

/* Warnings: what the game can play, but the author can hardly have meant. */
GArray *odd_layout_advise(const OddLayout *layout);

/* Whether a lane that ends at `end` has reached a base at `base`: within a tile either way. */
bool odd_layout_end_reaches(const OddLayout *layout, OddVec end, OddVec base);
