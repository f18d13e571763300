/* Lots: how the edge of each block is shared out, and a building on each share. */
#pragma once

#include "generator/quarter/blocks.h"

/* Lines every frontage with buildings, wherever there is room. */
void odd_build_lots(OddSite *site, const OddBlocks *blocks);
