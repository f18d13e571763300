/* One side's commands, tick by tick, and their form in a replay: for each member of OddCommand a
 * list of runs, as in {"forward": [30, 0, 120, 100]} for 30 ticks of 0 and then 120 of 100. What a
 * log does not reach is zero. */
#pragma once

#include "runtime/match/command.h"
#include "shared/base/json-reader.h"

/* The longest replay, and so the longest log. */
enum {
    ODD_MAX_REPLAY_HOURS = 12,
    ODD_MAX_REPLAY_TICKS = ODD_MAX_REPLAY_HOURS * 3600 * ODD_TICKS_PER_SECOND,
};

/* An array of OddCommand. */
GArray *odd_command_log_new(void);
OddCommand odd_command_log_at(const GArray *log, OddTick tick);

/* The object's members stand on lines of their own, `depth` levels in. */
void odd_command_log_write(GString *out, const GArray *log, int depth);

/* The log is empty. */
void odd_command_log_read(OddJsonReader *reader, GArray *log);
