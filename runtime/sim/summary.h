/* A batch and a replay as they are told to people. Each text is to g_free(). */
#pragma once

#include "runtime/match/batch.h"
#include "runtime/match/tally.h"

/* The batch's players have their full names. */
char *odd_summarise_batch(const OddBatch *batch, const OddTally *tally);

/* Of a replay that has played out as recorded. */
char *odd_summarise_replay(const char *path, const OddMatch *match);

/* "6:52", or "1:06:52". */
char *odd_format_duration(double seconds);
