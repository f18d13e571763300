/* The gates of an imported town, where open ground crosses a cut or meets the outer edge. */
#pragma once

#include "generator/import/cells.h"

/* Fills an empty town with a quarter for each cell, with the ids 1, 2, 3…, and links a pair of bare
 * gates wherever the ground goes on from one to the next. With `opens_edge`, the outer edge gets
 * gates too, which have no links. Things may still stand before the gates between quarters. */
void odd_town_open_cuts(OddTown *town, const GArray *cells, bool opens_edge);

/* The widest street that ends in a gate, or NULL. `at`, which may be NULL, is told where along the
 * side. */
const OddStreet *odd_gate_find_street(const OddQuarter *quarter, const OddGate *gate, double *at);

/* Of a town whose quarters have those ids, and are its own. */
OddQuarter *odd_quarter_at(OddTown *town, OddLinkEnd end);
OddGate *odd_gate_at(OddTown *town, OddLinkEnd end);

void odd_town_add_link(OddTown *town, OddLinkEnd a, OddLinkEnd b, bool mirror);

/* Joins gates that lie side by side, or else gives up links, until no quarter has too many. The
 * gates of the links that go stay behind. */
void odd_town_limit_links(OddTown *town);

void odd_town_remove_unlinked_gates(OddTown *town);
