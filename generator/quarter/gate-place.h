/* Where on a quarter's rim a gate has room. */
#pragma once

#include "shared/town/quarter.h"

/* How much further the gate is from the corners and the other gates than the full form needs, in
 * centimetres: negative if it is nearer, and G_MININT32 if there is no room to flank it. The gate
 * may be one of the quarter's. */
OddCm odd_gate_spare_room(const OddQuarter *quarter, const OddGate *gate);

/* Fails unless the quarter can take this gate as one more. */
bool odd_gate_require_place(const OddQuarter *quarter, const OddGate *gate, GError **error);
