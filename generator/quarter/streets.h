/* The streets stage: water, a boundary, a street from each gate, and the pattern between them. What
 * is kept seeds the graph, and the rest grows only where that leaves room. */
#pragma once

#include "generator/quarter/site.h"

void odd_lay_streets(OddSite *site);

/* From the quarter's edge to the middle of the ring road, in metres. */
#define ODD_RING_INSET 22.0
