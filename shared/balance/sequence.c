/* Robbins's mixture: the results' likelihood, averaged over a beta prior, against their likelihood
 * under one long-run score. If that score is the true one the ratio is a martingale, and by Ville's
 * inequality ever reaches 20 with a chance of at most 1 in 20. A draw counts as half a win and half
 * a loss, which by convexity only lowers that chance. */
#include "shared/balance/sequence.h"

#include <math.h>

#define ODDS 20.0

/* The prior is that of so many wins and as many losses. Any is valid; this one is narrowest for
 * scores near a half after a few hundred matches. */
#define PRIOR 10.0

enum {
    HALVINGS = 40
};

static double log_beta(double a, double b)
{
    return lgamma(a) + lgamma(b) - lgamma(a + b);
}

bool odd_sequence_excludes(double score, guint64 matches, double long_run)
{
    double won = score * (double)matches, lost = (double)matches - won;
    double mixed = log_beta(PRIOR + won, PRIOR + lost) - log_beta(PRIOR, PRIOR);
    return mixed - won * log(long_run) - lost * log(1 - long_run) >= log(ODDS);
}

/* The ratio is least at the score itself, and grows steadily to either side. */
static double find_end(double score, guint64 matches, double outside)
{
    double inside = score;
    for (int i = 0; i < HALVINGS && inside != outside; i++) {
        double middle = (inside + outside) / 2;
        *(odd_sequence_excludes(score, matches, middle) ? &outside : &inside) = middle;
    }
    return outside;
}

OddRange odd_sequence_interval(double score, guint64 matches)
{
    return (OddRange){find_end(score, matches, 0), find_end(score, matches, 1)};
}
