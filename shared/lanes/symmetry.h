/* Whether a layout's two halves are mirror images. */
#pragma once

#include "shared/lanes/layout.h"

/* Whether the mirror that swaps the bases takes each lane to itself, and each building to one like
 * it of the other side, within a pixel. False for a layout past the limits. */
bool odd_layout_is_symmetric(const OddLayout *layout);
