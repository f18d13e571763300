#include "runtime/fair/estimate.h"

#include "shared/base/array.h"

#include <math.h>

/* Before any match the lead may be anything, and the guesses are roughly right. */
static const OddTrend prior = {.factor = 1, .lead_variance = 4, .factor_variance = 0.25};

typedef struct {
    double mean, variance;
} Normal;

/* The lead that its own matches show. Half a win and half a loss more keep it finite. */
static Normal observe(const OddCandidate *candidate)
{
    double won = candidate->points + 0.5, lost = candidate->matches - candidate->points + 0.5;
    return (Normal){log(won / lost), 1 / won + 1 / lost};
}

/* Without the chance of its own. */
static Normal predict(const OddTrend *trend, const OddCandidate *candidate)
{
    double kept = candidate->kept, shift = candidate->shift;
    return (Normal){kept * trend->lead + shift * trend->factor,
                    kept * kept * trend->lead_variance + 2 * kept * shift * trend->covariance +
                        shift * shift * trend->factor_variance};
}

/* One step of a Kalman filter. */
static void learn(OddTrend *trend, const OddCandidate *candidate)
{
    Normal seen = observe(candidate), expected = predict(trend, candidate);
    double variance = expected.variance + seen.variance + candidate->doubt * candidate->doubt;
    double with_lead =
        candidate->kept * trend->lead_variance + candidate->shift * trend->covariance;
    double with_factor =
        candidate->kept * trend->covariance + candidate->shift * trend->factor_variance;
    trend->lead += with_lead / variance * (seen.mean - expected.mean);
    trend->factor += with_factor / variance * (seen.mean - expected.mean);
    trend->lead_variance -= with_lead * with_lead / variance;
    trend->factor_variance -= with_factor * with_factor / variance;
    trend->covariance -= with_lead * with_factor / variance;
}

OddTrend odd_trend_fit(const GArray *candidates)
{
    OddTrend trend = prior;
    ODD_EACH (const OddCandidate, candidate, candidates)
        if (candidate->matches > 0)
            learn(&trend, candidate);
    return trend;
}

static Normal estimate(const OddTrend *trend, const OddCandidate *candidate)
{
    Normal expected = predict(trend, candidate);
    double own = candidate->doubt * candidate->doubt;
    if (candidate->matches == 0)
        return (Normal){expected.mean, expected.variance + own};
    Normal seen = observe(candidate);
    double trust = own / (own + seen.variance);
    return (Normal){trust * seen.mean + (1 - trust) * expected.mean,
                    trust * seen.variance + (1 - trust) * (1 - trust) * expected.variance};
}

double odd_trend_chance(const OddTrend *trend, const OddCandidate *candidate, double margin)
{
    Normal lead = estimate(trend, candidate);
    double scale = sqrt(2 * lead.variance), off = fabs(lead.mean);
    return (erfc((off - margin) / scale) - erfc((off + margin) / scale)) / 2;
}
