/* The rim of a quarter that was cut out of a real place, where things run right up to the edge. */
#pragma once

#include "generator/quarter/front.h"
#include "shared/town/obstacles.h"

#define ODD_RIM_WALL 0.5 /* its thickness, in metres */

/* A side from its west or north end, as a gate's offset runs, with the quarter at its back. */
OddFront odd_side_front(OddVec size, OddCompass side);

/* The stretch of its side that a gate in the rim takes. */
OddRange odd_gate_span(const OddGate *gate);
void odd_gate_set_span(OddGate *gate, OddRange span);

/* The spans of a side within `depth` of which the grid has nothing. */
GArray *odd_rim_free_spans(const OddGrid *grid, OddVec size, OddCompass side, double depth);

/* Trims what stands before the gates of the rim, and counts the buildings that gave way. */
guint odd_rim_clear_thresholds(OddQuarter *quarter, bool spares_pins);

/* Walls up all that is open and no gate on the sides whose bits, 1 << side, are set; and on the
 * others, what a walker can reach. */
void odd_rim_close(OddQuarter *quarter, guint whole_sides);
