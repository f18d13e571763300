/* Who can be seen from where, through gates and over cuts, water and low solids. */
#pragma once

#include "runtime/town/match.h"

typedef struct {
    OddPersonId enemy; /* ODD_NOBODY if there is none */
    OddTransform view; /* from the enemy's quarter to where it seems to be */
} OddSighting;

/* The nearest enemy in the person's view cone and in clear line. */
OddSighting odd_sight_find_enemy(const OddTownMatch *match, const OddPerson *person);

typedef struct {
    OddPersonId id;
    OddVec offset; /* to where it seems to be */
} OddGlimpse;

/* Lists the nearest so many of those in the person's view cone and in clear line, nearest first,
 * and returns how many there are. Through gates one may be seen more than once. */
guint odd_sight_list(const OddTownMatch *match, const OddPerson *person, bool only_enemies,
                     OddGlimpse *glimpses, guint most);

/* Whether the person can see the place, which seems to lie at `offset` from it. */
bool odd_sight_reaches(const OddTownMatch *match, const OddPerson *person, OddVec offset,
                       OddPlace place);

enum {
    ODD_N_ROOM_RAYS = 8
};
#define ODD_FARTHEST_ROOM 20.0

/* How far it is to the nearest obstacle in each direction, clockwise from straight ahead. */
void odd_sight_measure_room(const OddTownMatch *match, const OddPerson *person,
                            double room[ODD_N_ROOM_RAYS]);
