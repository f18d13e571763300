/* People among people: stepping round each other, never through, and moving. */
#pragma once

#include "runtime/town/match.h"

/* Notes that so many ticks have passed, and tells whether the person has been trying in vain to get
 * on. It should then squeeze past the others, as two must who meet where there is room for one. */
bool odd_crowd_is_jammed(OddPerson *person, int ticks);

/* Bends the person's velocity round whoever is just ahead. */
void odd_crowd_step_around(const OddTownMatch *match, OddPerson *person);

/* Trims its velocity so that, kept up for so many ticks, it slides along others. */
void odd_crowd_keep_apart(const OddTownMatch *match, OddPerson *person, int ticks);

/* One tick at its velocity. */
void odd_crowd_move(const OddTownMatch *match, OddPerson *person);
