/* A track's commands in a replay's file: for each member of OddCommand a list of runs, as in
 * {"forward": [30, 0, 120, 100]} for 30 ticks of 0 and then 120 of 100. What a list does not reach
 * is zero. */
#pragma once

#include "runtime/match/replay.h"

/* The object's members stand on lines of their own, `depth` levels in. */
void odd_command_log_write(GString *out, const OddTrack *track, OddTick ticks, int depth);

/* Into a track that has none yet, of a replay with so many ticks. */
void odd_command_log_read(OddJsonReader *reader, OddTrack *track, OddTick ticks);
