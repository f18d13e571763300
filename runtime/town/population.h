/* People appearing, dying and coming back. */
#pragma once

#include "runtime/town/match.h"

/* Fills the match's people: the leaders at their starts, the walkers, and no guards. */
void odd_population_settle(OddTownMatch *match);

/* Fills a free post of the quarter with a patrolling guard; NULL if there is none. */
OddPerson *odd_population_add_guard(OddTownMatch *match, OddPlace place, OddSide side);

/* Turns this tick's wounds into lost health, and into deaths. */
void odd_population_take_wounds(OddTownMatch *match);

/* Brings in the guards, leaders and walkers that are due. */
void odd_population_step(OddTownMatch *match);
