/* People among people: stepping round each other, never through, and moving. */
#pragma once

#include "runtime/town/match.h"

/* Notes that so many ticks have passed, and tells whether the person has been trying in vain to get
 * on. It should then squeeze past the others, as two must who meet where there is room for one. */
bool odd_crowd_is_jammed(OddPerson *person, int ticks);

/* Counts the person as jammed from now on. False if it is already. */
bool odd_crowd_squeeze(OddPerson *person);

/* Trims its velocity so that, kept up for so many ticks, it slides along others. */
void odd_crowd_keep_apart(const OddTownMatch *match, OddPerson *person, int ticks);

/* The same, after bending it round whoever is just ahead. */
void odd_crowd_steer(const OddTownMatch *match, OddPerson *person, int ticks);

/* One tick at its velocity, if its clearance shows that it can touch nothing. Most steps are such,
 * and a call for each would be a third of the cost of a match. */
static inline bool odd_crowd_stride(OddPerson *person)
{
    OddBody *body = &person->body;
    OddVec step = odd_vec_scale(person->velocity, ODD_TICK_SECONDS);
    double length = odd_vec_length(step);
    if (length >= body->clearance)
        return false;
    body->clearance -= length;
    body->place.at = odd_vec_add(body->place.at, step);
    person->speed = length * ODD_TICKS_PER_SECOND;
    person->walked += length;
    return true;
}

/* One tick at its velocity, whatever is in the way. */
void odd_crowd_slide(const OddTownMatch *match, OddPerson *person);
