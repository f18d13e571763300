/* A new match on each of the sample maps, for the fuzzers of what a match reads. */
#pragma once

#include "runtime/games/games.h"
#include "runtime/match/match.h"
#include "tests/fuzz/fuzz.h"

enum {
    FUZZ_N_MAPS = 2,
    FUZZ_TICKS = 90,
};

static inline OddArena *fuzz_arena(int index)
{
    static const char *const maps[FUZZ_N_MAPS] = {FUZZ_TOWN, FUZZ_LANES};
    static OddArena *arenas[FUZZ_N_MAPS];
    if (!arenas[index])
        arenas[index] =
            odd_arena_open(odd_games, &(OddArenaSource){.path = maps[index]}, NULL, NULL);
    return arenas[index];
}

static inline OddMatch *fuzz_match(int index, const char *blue, const char *yellow)
{
    OddSetup setup = {1};
    odd_arena_seat(fuzz_arena(index), &(OddLineUp){{blue, yellow}}, ODD_ALSO_CALLER, &setup, NULL);
    return odd_match_new(fuzz_arena(index), &setup, NULL);
}

/* `given` is for the first tick, and may be NULL. */
static inline void fuzz_play(OddMatch *match, const OddIntent *given)
{
    for (int tick = 0; tick < FUZZ_TICKS; tick++)
        odd_match_step(match, tick ? NULL : given);
    odd_match_hash(match);
}
