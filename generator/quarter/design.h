/* Keeps an author's design plain to see among what is generated round it. */
#pragma once

#include "generator/quarter/blocks.h"
#include "generator/quarter/network.h"
#include "generator/quarter/plan.h"

/* Whether the pinned streets are long enough to be a plan of their own. */
bool odd_has_drawn_plan(const OddSite *site);

/* Grows streets that branch off those in the plan and end on the next, so that none crosses
 * another. They bend as the pattern's own do. */
void odd_grow_round_kept(OddPlan *plan, OddPattern pattern);

/* Keeps lots off a yard round each pinned building, wall and fence, and off the way from a building
 * to its street. A street that passes close by pinned water stays open to it, and in a drawn
 * quarter so does the way from each gate to the nearest street. */
void odd_reserve_pinned_yards(OddSite *site, const OddBlocks *blocks);

/* A drawn curve bends every few metres, and its paths get a node at each bend. Once they are
 * written, this takes out the nodes, from the id `first` on, that a walker does not need. */
void odd_thin_drawn_paths(OddSite *site, OddId first);

/* Whether the author has furnished a pinned park or square: with a solid, or a park with a street.
 * It then gets no walks and no landmark, and a square gets no props. */
bool odd_area_is_furnished(const OddQuarter *quarter, const OddArea *area);

/* Lays a lattice of paths over such a square, and joins it to those that pass. */
void odd_trace_floor(OddNetwork *network, const OddArea *square);
