/* What the matches of a batch add up to, and the files that tell of it. */
#pragma once

#include "runtime/match/batch.h"
#include "runtime/sim/options.h"
#include "shared/balance/proposal.h"
#include "shared/balance/series.h"

/* All zeros is an empty one. */
typedef struct {
    OddSeries series;
    OddSurvey *survey; /* NULL until a match brings one */
} OddFindings;

void odd_findings_clear(OddFindings *findings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddFindings, odd_findings_clear)

/* Takes in a match's line, and its survey if it has one. Refuses a match that does not belong with
 * the earlier ones. */
bool odd_findings_add(OddFindings *findings, const OddReport *report, GError **error);

/* Writes the survey and the report that the options ask for. `proposal` may be NULL. */
bool odd_findings_save(const OddFindings *findings, const OddSimOptions *options,
                       const OddArena *arena, const OddProposal *proposal, GError **error);

/* On standard output, unless a file goes there. */
void odd_print_summary(const OddSimOptions *options, const char *summary);
