/* A stroll through a town: the player among walkers, in fixed ticks. It is a pure function of the
 * world, the seed and the commands. Pictures read its state and never write. */
#pragma once

#include "runtime/match/command.h"
#include "runtime/town/walk.h"
#include "shared/base/random.h"

enum {
    ODD_WALKERS_PER_QUARTER = 10
};

typedef struct {
    OddBody body;
    OddWalk walk;
    double speed;  /* in the last tick, in metres a second */
    double walked; /* in all, in metres */
} OddPerson;

typedef struct {
    const OddWorld *world;
    OddTick tick;
    OddRandom random;
    OddNavigator navigator;
    OddPerson player;
    OddPerson *walkers; /* quarter by quarter */
} OddTownMatch;

/* The player starts at blue's spawn. The world must outlive the match. */
OddTownMatch *odd_town_match_new(const OddWorld *world, guint64 seed);
void odd_town_match_free(OddTownMatch *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddTownMatch, odd_town_match_free)

/* Starts the player elsewhere. Refuses a place where nobody can stand. */
bool odd_town_match_place_player(OddTownMatch *match, OddPlace place, double azimuth,
                                 GError **error);

void odd_town_match_step(OddTownMatch *match, const OddCommand *command);

static inline OddPerson *odd_town_match_walkers(const OddTownMatch *match, guint quarter)
{
    return match->walkers + quarter * ODD_WALKERS_PER_QUARTER;
}
