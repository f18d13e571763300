/* The verdict on a tally. A side's *score* is its share of the matches, with a draw as half. */
#pragma once

#include "shared/balance/tally.h"

/* A map is fair if the interval of blue's score lies within the first of these margins around a
 * half, and otherwise unfair if it lies wholly outside the second. Since they overlap, enough
 * matches settle any map. */
#define ODD_FAIR_MARGIN 0.10
#define ODD_UNFAIR_MARGIN 0.05

typedef enum {
    ODD_UNDECIDED,
    ODD_FAIR,
    ODD_UNFAIR,
} OddJudgement;

/* As JSON spells them. */
extern const char *const odd_judgement_names[];

typedef struct {
    OddJudgement judgement;
    double score; /* blue's, from 0 to 1 */
    OddRange interval;
    int more; /* matches that would settle it if the score held; 0 if it is settled or none would */
    bool cut_short; /* it is undecided, and stays so, since matches were stopped or forfeited */
} OddFairness;

/* There is at least one match. The interval is Wilson's, or for an open-ended tally the wider one
 * of sequence.h. */
OddFairness odd_fairness_of(const OddTally *tally);

/* Whether more matches would add nothing to the verdict. It is quick enough to ask after each. */
bool odd_fairness_is_settled(const OddTally *tally);

/* Whether two scores differ by more than chance explains, by Newcombe's 95% interval. */
bool odd_fairness_differs(const OddFairness *a, const OddFairness *b);

/* Translated: a few words; and whole sentences, to g_free(). */
const char *odd_fairness_heading(const OddFairness *fairness);
char *odd_fairness_reason(const OddFairness *fairness);
