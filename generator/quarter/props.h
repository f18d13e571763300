/* Props: along streets and quays, on the water, in parks and squares, and in yards. */
#pragma once

#include "generator/quarter/blocks.h"

void odd_furnish(OddSite *site, const OddBlocks *blocks);
