/* A town match on a small hand-made town, with people put where a test wants them. */
#pragma once

#include "runtime/ai/town/strategist.h"
#include "tests/support/seats.h"

/* One that has begun. `ais` gains the controller of each seat that has a built-in AI. */
OddTownMatch *test_town_match_new(const OddWorld *world, const OddTownRules *rules,
                                  const OddSetup *setup, OddController *ais[ODD_MAX_SEATS]);

/* Plays one tick. `commands` are those of the people. */
void test_town_step(OddTownMatch *match, OddController *const ais[ODD_MAX_SEATS],
                    const OddCommand *commands);

typedef struct {
    OddTown *town;      /* a ring of three corridors, 100 m long; see towns.h */
    OddTownRules rules; /* the defaults, with no walkers and no guard due for an hour */
    OddSetup setup;     /* two humans */
    /* From test_match_start() on: */
    OddWorld *world;
    OddTownMatch *match;
    OddController *ais[ODD_MAX_SEATS]; /* NULL for a person or an idle side */
    OddPerson *blue, *yellow;
    OddCommand commands[ODD_MAX_SEATS]; /* held by people in every tick */
    GArray *events;                     /* of all ticks so far */
} TestMatch;

/* Change the town, the rules or the setup, and then start it. */
TestMatch *test_match_new(void);
void test_match_start(TestMatch *test);
void test_match_free(TestMatch *test);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestMatch, test_match_free)

/* Such as "planner:hard". */
void test_match_seat(TestMatch *test, OddSide side, const char *player);

void test_match_play(TestMatch *test, int ticks);
guint test_match_count_events(const TestMatch *test, OddTownEventKind kind);

/* Quarters are given by index. */
void test_put_person(OddPerson *person, guint quarter, double x, double y, double azimuth);

/* A guard who stands there with no task. */
OddPerson *test_match_add_guard(TestMatch *test, OddSide side, guint quarter, double x, double y,
                                double azimuth);
