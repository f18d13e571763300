/* Rule 5: a walker reaches a quarter's edge only at its gates. */
#pragma once

#include "shared/town/obstacles.h"
#include "shared/town/problem.h"

/* Appends the gaps that let a walker out. */
void odd_quarter_check_enclosure(const OddQuarter *quarter, const OddObstacles *obstacles,
                                 GArray *problems);

/* Whether there is any such gap. */
bool odd_quarter_leaks(const OddQuarter *quarter);
