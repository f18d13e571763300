/* Water that a quarter has before its streets grow, which is known only by its outline. */
#pragma once

#include "generator/quarter/plan.h"

/* Makes channels of the long, narrow reaches, and bars the rest.
 * Adds to `quays` a line, as a GArray of OddVec, round each piece of water but a small pond. */
void odd_plan_keep_water(OddPlan *plan, GPtrArray *quays);
