/* What a replay holds besides the map and the rules, and its text: the entry replay.json of a pack
 * that has those two. */
#pragma once

#include "runtime/match/command-log.h"
#include "runtime/match/game.h"

typedef struct {
    OddSetup setup; /* with no trace */
    OddTick ticks;
    GArray *commands[ODD_N_SIDES]; /* command logs; an AI's is empty */
    GArray *hashes; /* guint64: at tick 0, after each second, and after the last tick */
} OddReplay;

/* With no ticks and no hashes yet. */
void odd_replay_init(OddReplay *replay);
void odd_replay_clear(OddReplay *replay);

/* The index of the first hash that was taken at `tick` or later. */
static inline guint odd_replay_hash_index(OddTick tick)
{
    return (tick + ODD_TICKS_PER_SECOND - 1) / ODD_TICKS_PER_SECOND;
}

GBytes *odd_replay_write(const OddReplay *replay);

/* Into a new replay. Refuses one from another engine version. `name` is the file to blame. */
bool odd_replay_read(OddReplay *replay, GBytes *text, const char *name, GError **error);
