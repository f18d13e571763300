/* A series of matches and a replay, summed up. Each text is to g_free(). */
#pragma once

#include "runtime/match/match.h"
#include "shared/balance/proposal.h"
#include "shared/balance/series.h"

/* Both need at least one match. The second is one line. */
char *odd_summarise_series(const OddSeries *series);
char *odd_summarise_as_json(const OddSeries *series);

/* Appends lines. */
void odd_summarise_proposal(const OddProposal *proposal, GString *out);

/* Of a replay that has played out as recorded. */
char *odd_summarise_replay(const char *path, const OddMatch *match);
