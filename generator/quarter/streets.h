/* The streets stage: a ring road, a street to each gate, and cuts through the inside. */
#pragma once

#include "generator/quarter/site.h"

void odd_lay_streets(OddSite *site);

/* The street that runs `length` metres inward from a gate, as wide as its opening. */
OddStreet odd_gate_street(const OddQuarter *quarter, const OddGate *gate, double length);

/* Adds the parts of `street` that no building, wall or fence blocks and no street already runs
 * along. */
void odd_lay_street(OddSite *site, OddStreet street);

/* From the quarter's edge to the middle of the ring road, in metres. */
#define ODD_RING_INSET 22.0
