/* The paths along streets: a line on each sidewalk, and crossings where the lines meet. */
#pragma once

#include "generator/quarter/network.h"

/* How far inside a gate its street's paths end, in metres. */
#define ODD_GATE_NODE_DEPTH 3.0

/* From the middle of a street to the line that walkers follow, in metres. */
double odd_sidewalk_offset(const OddStreet *street);

void odd_trace_sidewalks(OddNetwork *network);
