/* A gate's own street, which comes and goes with it. Both change the quarter's streets alone. */
#pragma once

#include "generator/quarter/build.h"

/* Spares one that is pinned, and only shortens one that goes on through the quarter. */
void odd_withdraw_gate_street(OddQuarter *quarter, const OddGate *gate);

/* As far as the first street that it meets, whatever stands there, unless that is pinned. */
void odd_lay_gate_street(OddQuarter *quarter, const OddGate *gate, const OddBuildOptions *options);
