/* A building that spans a cut between quarters is a piece in each. Every piece is drawn as the
 * whole building, cut off at its quarter's rim, so that the pieces join up. */
#pragma once

#include "shared/town/quarter.h"

/* Makes `uncut` the whole building of a piece. It borrows the extras, and its footprint is to
 * odd_footprint_clear(). Returns false, and makes nothing, unless the piece has a `whole` and is
 * still what the rim cuts from it. So one that was moved or reshaped stands by itself. */
bool odd_solid_uncut(const OddQuarter *quarter, const OddSolid *piece, OddSolid *uncut);

/* The side of the rim along which a side of a piece runs, or -1. The points are in metres. */
int odd_cut_side(const OddQuarter *quarter, OddVec a, OddVec b);

/* What chooses among a solid's colours, roofs and facades: its id or, for a piece, something that
 * all the pieces of its building have alike. */
guint64 odd_solid_variety(const OddSolid *solid);
