/* What all the matches so far say of each candidate, played or not.
 *
 * A candidate's lead is taken to be kept × (the map's own lead) + (a factor) × shift + chance of
 * its own. The lead and the factor are learnt from every candidate that was played, by Bayesian
 * linear regression, so matches that rule out one change also aim the next. */
#pragma once

#include "runtime/fair/candidate.h"

/* The means and covariances of the map's own lead and of the factor. */
typedef struct {
    double lead, factor;
    double lead_variance, factor_variance, covariance;
} OddTrend;

OddTrend odd_trend_fit(const GArray *candidates);

/* The probability that the candidate's long-run lead is within `margin` of even. */
double odd_trend_chance(const OddTrend *trend, const OddCandidate *candidate, double margin);
