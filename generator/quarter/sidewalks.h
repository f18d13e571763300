/* The paths along streets: a line on each sidewalk, with crossings at the junctions; or one down
 * the middle of a street whose sidewalks are narrow. */
#pragma once

#include "generator/quarter/network.h"

/* How far inside a gate its street's paths end, in metres. */
#define ODD_GATE_NODE_DEPTH 3.0

void odd_trace_sidewalks(OddNetwork *network);
