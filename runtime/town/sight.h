/* Who can be seen from where, through gates and over cuts, water and low solids. */
#pragma once

#include "runtime/town/match.h"

typedef struct {
    OddPersonId enemy; /* ODD_NOBODY if there is none */
    OddTransform view; /* from the enemy's quarter to where it seems to be */
} OddSighting;

/* The nearest enemy in the person's view cone and in clear line. */
OddSighting odd_sight_find_enemy(const OddTownMatch *match, const OddPerson *person);

/* Whether the person can see the place, which seems to lie at `offset` from it. */
bool odd_sight_reaches(const OddTownMatch *match, const OddPerson *person, OddVec offset,
                       OddPlace place);
