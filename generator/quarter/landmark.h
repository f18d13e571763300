/* The one landmark of a quarter. */
#pragma once

#include "generator/quarter/blocks.h"

/* The first solid with the look of one of the style's landmarks, or NULL. In an imported quarter
 * any landmark's look will do. */
const OddSolid *odd_find_landmark(const OddSite *site);

/* Adds one, unless one is kept: in the market place or a park, or else beside a street. */
void odd_raise_landmark(OddSite *site, const OddBlocks *blocks);
