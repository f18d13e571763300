/* Rule 5: a walker reaches a quarter's edge only at its gates. */
#pragma once

#include "shared/town/obstacles.h"
#include "shared/town/problem.h"

/* Appends the gaps that let a walker out. */
void odd_quarter_check_enclosure(const OddQuarter *quarter, const OddObstacles *obstacles,
                                 GArray *problems);

/* Whether there is any such gap. */
bool odd_quarter_leaks(const OddQuarter *quarter);

/* A stretch of a side, from its west or north end. */
typedef struct {
    OddCompass side;
    OddVec from, to;
} OddOpenEdge;

/* Those that are no gate, and that a walker of this radius reaches from a gate or a node. */
GArray *odd_quarter_find_open_edges(const OddQuarter *quarter, const OddObstacles *obstacles,
                                    double radius);
