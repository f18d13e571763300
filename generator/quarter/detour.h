/* The shortest way for a walker round the solids, water and doors of a site. */
#pragma once

#include "generator/quarter/site.h"

/* Searches within `bounds`, from any of `starts` to any of `goals` (both OddVec). Returns the way's
 * points, goal first, or NULL if there is none. */
GArray *odd_find_detour(const OddSite *site, OddBounds bounds, const GArray *starts,
                        const GArray *goals);
