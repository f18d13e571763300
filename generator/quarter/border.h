/* A quarter's border. Walkers see a line of buildings, walls and fences along the ring road and
 * the gate streets. Behind it a wall runs along the rim itself, so that the quarter stays closed
 * where a pin or an edit breaks the line. */
#pragma once

#include "generator/quarter/site.h"

/* Fills the gaps of the line, as far as they lie in `window`. */
void odd_build_border(OddSite *site, OddBounds window);

/* Walls whatever part of the rim is neither a gate nor closed already. */
void odd_close_rim(OddSite *site);
