/* Changes the streets, gates and size of a quarter that is built, and refits what is near and not
 * pinned: buildings make way or fill in, walls open and close, items move clear and paths join up.
 *
 * Nothing here is refused for being unsound, which the result is only where the pins allow no
 * better. After a failure the quarter is half changed, so work on a copy. */
#pragma once

#include "generator/quarter/build.h"

/* Refits wherever the streets and gates differ from those of `before`, and builds anew on the
 * OddBox in `razed`, which may be NULL. Each gate whose `node` is 0 gets one. */
bool odd_quarter_refit(OddQuarter *quarter, const OddQuarter *before, const GArray *razed,
                       const OddBuildOptions *options, GError **error);

/* Moves one side outward, or inward if `by` is negative, with its gates, grows the streets along it
 * anew, and refits. Moving the north or the west side shifts all coordinates. */
bool odd_quarter_move_side(OddQuarter *quarter, OddCompass side, OddCm by,
                           const OddBuildOptions *options, GError **error);

/* Only changes the size and shifts the coordinates. */
void odd_quarter_move_bare_side(OddQuarter *quarter, OddCompass side, OddCm by);
