/* The balance report: one HTML page that needs no other file, and no script. */
#pragma once

#include "runtime/match/arena.h"
#include "shared/balance/proposal.h"
#include "shared/balance/series.h"

/* The series and the survey are of the same matches in that arena. `proposal` may be NULL. It
 * writes atomically. */
bool odd_report_save(const OddArena *arena, const OddSeries *series, const OddSurvey *survey,
                     const OddProposal *proposal, const char *path, GError **error);
