#include "shared/balance/fairness.h"

#include "shared/base/i18n.h"

#define EVEN 0.5

const char *const odd_judgement_names[] = {
    [ODD_UNDECIDED] = "undecided",
    [ODD_FAIR] = "fair",
    [ODD_UNFAIR] = "unfair",
};

static OddJudgement judge(double score, guint64 matches)
{
    OddRange interval = odd_wilson_interval_around(score, matches);
    if (interval.low >= EVEN - ODD_FAIR_MARGIN && interval.high <= EVEN + ODD_FAIR_MARGIN)
        return ODD_FAIR;
    if (interval.low > EVEN + ODD_UNFAIR_MARGIN || interval.high < EVEN - ODD_UNFAIR_MARGIN)
        return ODD_UNFAIR;
    return ODD_UNDECIDED;
}

OddFairness odd_fairness_of(const OddTally *tally)
{
    guint64 matches = tally->matches;
    double score = ((double)tally->wins[ODD_BLUE] + (double)tally->draws / 2) / (double)matches;
    OddFairness fairness = {judge(score, matches), score,
                            odd_wilson_interval_around(score, matches)};
    while (judge(score, matches + fairness.more) == ODD_UNDECIDED)
        fairness.more++;
    /* A lead that would have shown later is not in the score. */
    if (tally->stopped && judge(score, matches + fairness.more) == ODD_FAIR)
        return (OddFairness){ODD_UNDECIDED, score, fairness.interval, .cut_short = true};
    return fairness;
}

bool odd_fairness_differs(const OddFairness *a, const OddFairness *b)
{
    const OddFairness *high = a->score > b->score ? a : b, *low = high == a ? b : a;
    return high->score - low->score >
           hypot(high->score - high->interval.low, low->interval.high - low->score);
}

const char *odd_fairness_heading(const OddFairness *fairness)
{
    if (fairness->judgement == ODD_UNFAIR)
        return fairness->score > EVEN ? _("Unfair, in blue’s favour")
                                      : _("Unfair, in yellow’s favour");
    if (fairness->cut_short)
        return _("No verdict, since matches were cut short");
    return fairness->judgement == ODD_FAIR ? _("Fair") : _("Not enough matches to tell");
}

char *odd_fairness_reason(const OddFairness *fairness)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("Blue scores %.0f%%, and in the long run between %.0f%% and %.0f%%."),
                    100 * fairness->score, 100 * fairness->interval.low,
                    100 * fairness->interval.high);
    if (fairness->cut_short)
        g_string_append_printf(text, " %s",
                               _("Only matches that are played to their end can show that a map "
                                 "is fair."));
    if (fairness->more) {
        g_string_append_c(text, ' ');
        g_string_append_printf(text,
                               P_("About %d more match would settle it if that score holds.",
                                  "About %d more matches would settle it if that score holds.",
                                  fairness->more),
                               fairness->more);
    }
    return g_string_free(text, FALSE);
}
