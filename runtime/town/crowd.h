/* People among people: stepping round each other, never through, and moving. */
#pragma once

#include "runtime/town/match.h"

/* Bends the person's velocity round whoever is just ahead. */
void odd_crowd_step_around(const OddTownMatch *match, OddPerson *person);

/* Trims its velocity so that, kept up for so many ticks, it slides along others. */
void odd_crowd_keep_apart(const OddTownMatch *match, OddPerson *person, int ticks);

/* One tick at its velocity. */
void odd_crowd_move(const OddTownMatch *match, OddPerson *person);
