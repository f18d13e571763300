/* A town match on a small hand-made town, with people put where a test wants them. */
#pragma once

#include "runtime/town/match.h"

typedef struct {
    OddTown *town;      /* a ring of three corridors, 100 m long; see towns.h */
    OddTownRules rules; /* the defaults, with no walkers and no guard due for an hour */
    OddTownSetup setup; /* two humans */
    /* From test_match_start() on: */
    OddWorld *world;
    OddTownMatch *match;
    OddPerson *blue, *yellow;
    OddCommand commands[ODD_N_SIDES]; /* held in every tick */
    GArray *events;                   /* of all ticks so far */
} TestMatch;

/* Change the town, the rules or the setup, and then start it. */
TestMatch *test_match_new(void);
void test_match_start(TestMatch *test);
void test_match_free(TestMatch *test);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestMatch, test_match_free)

void test_match_play(TestMatch *test, int ticks);
guint test_match_count_events(const TestMatch *test, OddTownEventKind kind);

/* Quarters are given by index. */
void test_put_person(OddPerson *person, guint quarter, double x, double y, double azimuth);

/* A guard who stands there with no task. */
OddPerson *test_match_add_guard(TestMatch *test, OddSide side, guint quarter, double x, double y,
                                double azimuth);
