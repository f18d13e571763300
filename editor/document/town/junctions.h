/* Keeps streets joined while some of them move. */
#pragma once

#include "shared/town/quarter.h"

/* How near, in metres, a street's point must be to another street to count as joined to it. */
#define ODD_JOINED 0.25

/* Follows up the streets whose middle lines differ from those in `before`. Points that met one of
 * theirs go along. An end that lay on one stays on it. Where one ended on the side of another, it
 * slides along that or, once it has left the road, bends it. A street that moves whole leaves an
 * end that is in a gate where it was. Each street that is changed is pinned. */
void odd_hold_junctions(OddQuarter *quarter, const OddQuarter *before);
