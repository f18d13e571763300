/* What each way of running oddtown-sim needs. */
#pragma once

#include "runtime/match/batch.h"
#include "runtime/sim/options.h"
#include "runtime/sim/progress.h"

/* Prints the strings, and empties the list. */
void odd_sim_warn(GPtrArray *warnings);

/* Where a match is stopped: as --max-seconds says, or in any case if the rules have no time limit.
 */
OddTick odd_sim_max_ticks(const OddArena *arena, int max_seconds);

/* The user's view of matches as they end. */
typedef struct {
    OddProgress progress;
    bool prints_lines;
    guint64 done;
    GHashTable *forfeits; /* a set of the texts that have been shown */
} OddTicker;

OddTicker odd_ticker(guint64 total, bool prints_lines);
void odd_ticker_clear(OddTicker *ticker);

/* Prints its line if those are wanted, and on standard error a forfeit that is of a new kind. */
void odd_ticker_show(OddTicker *ticker, const OddReport *report);
