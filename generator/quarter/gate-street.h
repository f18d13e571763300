/* The street of a gate in the rim, which comes and goes with it. A door has none. */
#pragma once

#include "generator/quarter/build.h"

/* In metres: a gate looks no further for a street to join. */
#define ODD_LONGEST_GATE_STREET 70.0

/* The street that runs `length` metres inward from a gate, as wide as its opening. */
OddStreet odd_gate_street(const OddQuarter *quarter, const OddGate *gate, double length);

/* Gives it the style's surface. A loose one has no sidewalks. */
void odd_surface_gate_street(OddStreet *street, const OddStyle *style);

/* How much of that length is free of pinned buildings, walls, fences and dry areas. */
double odd_gate_street_room(const OddQuarter *quarter, const OddGate *gate, double length);

/* These two change the quarter's streets alone, and nothing where those are the author's. */

/* Spares one that is pinned, and only shortens one that goes on through the quarter. */
void odd_withdraw_gate_street(OddQuarter *quarter, const OddGate *gate);

/* As far as the first street that it meets, whatever stands there, unless that is pinned. */
void odd_lay_gate_street(OddQuarter *quarter, const OddGate *gate, const OddBuildOptions *options);
