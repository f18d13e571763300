/* Gives the two sides like routes to their first gun and their first flags. */
#pragma once

#include "shared/town/route.h"

/* Moves the spawn and one gun box of each start quarter for which `is_new` is true, unless they are
 * pinned. `router` is the town's. */
void odd_town_even_starts(OddTown *town, const OddRouter *router, const bool is_new[ODD_N_SIDES]);
