/* The links that a real place does not have, which lead through arches. */
#pragma once

#include "generator/import/cells.h"
#include "generator/import/reach.h"

/* Pairs the mainland's gates in opposite outer edges, in their order. With `is_twisted`, one pair
 * of edges is glued the other way round, by mirrors. */
void odd_town_fold(OddTown *town, const GArray *cells, const OddReach *reach, bool is_twisted);

/* Gives two gates in the outer edge arches of one set width, so that they can lead to other places:
 * `a` as far east as can be, and `b` west. Their ids are 0 if there are no such gates. It links
 * nothing, and folding passes them over. */
OddLink odd_town_choose_junction(OddTown *town, const GArray *cells, const OddReach *reach);

/* Keeps the links on streets, and such others as a quarter needs to be reached. */
void odd_town_keep_street_links(OddTown *town, const OddReach *reach);

/* Links the same gates at random, so that all parts that had links hang together. */
void odd_town_shuffle_links(OddTown *town, const OddReach *reach, guint64 seed);
