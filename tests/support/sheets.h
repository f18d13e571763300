/* Towns of quarters that lie side by side, built by hand. Lengths are metres. */
#pragma once

#include "tests/support/towns.h"

/* Open ground of 120 by 60 within a wall 1 m thick and 3 m high, cut into two rows of quarters:
 *
 *     | 0: 40 | 1: 40 | 2: 40 |
 *     | 3: 40 | 4: 60     | 5 |
 *
 * Each has an origin, and a flag beside a node in its middle. It has no gates yet. */
OddTown *test_uncrossed_patchwork(void);

/* The same made sound, with every cut open from end to end. */
OddTown *test_patchwork(void);

/* The north-west corner of one of its quarters. */
OddVec test_patchwork_corner(guint quarter);

/* Adds a bare gate, with a node 2 m before it that is joined to the quarter's first node. `from`
 * and `to` count along the side in the whole patchwork. */
OddLinkEnd test_add_opening(OddTown *town, guint index, OddCompass side, double from, double to);

/* Links two such gates; `b` lies on that side of `a`. */
void test_add_seam(OddTown *town, guint a, OddCompass side, guint b, double from, double to);

/* All the patchwork's seams but those between its first two quarters. */
void test_add_other_seams(OddTown *town);
