/* Plays a replay again, and checks that it plays out as recorded. */
#pragma once

#include "runtime/match/match.h"

typedef struct OddPlayback OddPlayback;

/* A replay from another engine version fails with ODD_ERROR_VERSION. `games` is as for
 * odd_arena_open(). `trace`, which may be NULL, is as in an OddSetup. */
OddPlayback *odd_playback_open(const OddGame *const *games, const char *path, GString *trace,
                               GError **error);
void odd_playback_free(OddPlayback *playback);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddPlayback, odd_playback_free)

/* It is another one after a rewind or a seek back, on the same arena. */
const OddMatch *odd_playback_match(const OddPlayback *playback);

/* How many ticks were recorded. The match need not be over after them. */
OddTick odd_playback_length(const OddPlayback *playback);
bool odd_playback_at_end(const OddPlayback *playback);

/* Plays one tick, unless it is at the end. If the match diverges from the record, the error says
 * at which tick, and each further step fails likewise until a rewind. */
bool odd_playback_step(OddPlayback *playback, GError **error);

void odd_playback_rewind(OddPlayback *playback);

/* Steps to `tick`, or to the nearer end, after a rewind if it lies behind. To stay responsive
 * through a long way, rewind if need be and seek a part of it in each frame. */
bool odd_playback_seek(OddPlayback *playback, OddTick tick, GError **error);
