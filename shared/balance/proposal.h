/* What Make It Fair came to: a change to the map, and blue's score without and with it. */
#pragma once

#include "shared/balance/fairness.h"
#include "shared/balance/move.h"

/* Make It Fair aims for a score within this of a half. */
#define ODD_AIM_MARGIN 0.08

typedef enum {
    ODD_PROPOSAL_EVEN,     /* with the change, the score is within the aim */
    ODD_PROPOSAL_BETTER,   /* it is not, but is nearer than chance explains */
    ODD_PROPOSAL_NEEDLESS, /* it is within the aim as it is */
    ODD_PROPOSAL_NOTHING,  /* no change helped */
    ODD_PROPOSAL_PINNED,   /* nothing may be moved */
} OddProposalOutcome;

/* Of matches on seeds that the search never used. */
typedef struct {
    gint32 blue_wins, yellow_wins, draws, stopped;
} OddFreshCount;

typedef struct {
    OddProposalOutcome outcome;
    gint32 tried, searched;      /* changes, and the matches that went into choosing among them */
    GArray *moves;               /* OddMove; empty unless the outcome is one of the first two */
    OddFreshCount before, after; /* the second is all zeros if no change got that far */
} OddProposal;

void odd_proposal_clear(OddProposal *proposal);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddProposal, odd_proposal_clear)

OddFreshCount odd_fresh_count(const OddTally *tally);
guint odd_fresh_matches(OddFreshCount count);
OddFairness odd_fresh_fairness(OddFreshCount count);

/* What the two counts say of a change: one of the first four outcomes. */
OddProposalOutcome odd_proposal_judge(OddFreshCount before, OddFreshCount after);

/* Translated: a few words; and whole sentences on the scores, to g_free(). */
const char *odd_proposal_heading(const OddProposal *proposal);
char *odd_proposal_reason(const OddProposal *proposal);

/* As one line of JSON. `name` is the file to blame. */
void odd_proposal_write(const OddProposal *proposal, GString *out);
bool odd_proposal_read(OddProposal *proposal, GBytes *line, const char *name, GError **error);
