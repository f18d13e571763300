#include "shared/balance/fairness.h"

#include "shared/balance/sequence.h"
#include "shared/base/i18n.h"

#define EVEN 0.5

/* An interval wider than this that holds a half says nothing of use. */
#define USEFUL_WIDTH 0.3

const char *const odd_judgement_names[] = {
    [ODD_UNDECIDED] = "undecided",
    [ODD_FAIR] = "fair",
    [ODD_UNFAIR] = "unfair",
};

/* Whether the interval lies wholly to one side of `limit`. */
static bool excludes(const OddTally *tally, guint64 matches, double limit)
{
    double score = odd_tally_score(tally);
    if (tally->is_open_ended)
        return odd_sequence_excludes(score, matches, limit);
    OddRange interval = odd_wilson_interval_around(score, matches);
    return interval.low > limit || interval.high < limit;
}

/* As if the tally's score had been found in so many matches. */
static OddJudgement judge(const OddTally *tally, guint64 matches)
{
    double lead = odd_tally_score(tally) - EVEN;
    if (fabs(lead) < ODD_FAIR_MARGIN && excludes(tally, matches, EVEN - ODD_FAIR_MARGIN) &&
        excludes(tally, matches, EVEN + ODD_FAIR_MARGIN))
        return ODD_FAIR;
    if (fabs(lead) > ODD_UNFAIR_MARGIN &&
        excludes(tally, matches, EVEN + copysign(ODD_UNFAIR_MARGIN, lead)))
        return ODD_UNFAIR;
    return ODD_UNDECIDED;
}

OddFairness odd_fairness_of(const OddTally *tally)
{
    guint64 matches = tally->matches;
    double score = odd_tally_score(tally);
    OddRange interval = tally->is_open_ended ? odd_sequence_interval(score, matches)
                                             : odd_wilson_interval_around(score, matches);
    OddFairness fairness = {judge(tally, matches), score, interval};
    while (judge(tally, matches + fairness.more) == ODD_UNDECIDED)
        fairness.more++;
    /* A lead that would have shown later is not in the score, and a forfeit is no lead. */
    if (tally->forfeits || (tally->stopped && judge(tally, matches + fairness.more) == ODD_FAIR))
        return (OddFairness){ODD_UNDECIDED, score, interval, .cut_short = true};
    return fairness;
}

bool odd_fairness_is_settled(const OddTally *tally)
{
    return tally->forfeits || judge(tally, tally->matches) != ODD_UNDECIDED;
}

bool odd_fairness_differs(const OddFairness *a, const OddFairness *b)
{
    const OddFairness *high = a->score > b->score ? a : b, *low = high == a ? b : a;
    return high->score - low->score >
           hypot(high->score - high->interval.low, low->interval.high - low->score);
}

/* What an unsettled score shows all the same. */
typedef enum {
    HINT_NOTHING,
    HINT_EVEN,
    HINT_LEAN,
    HINT_EDGE,
} Hint;

static Hint hint_of(const OddFairness *fairness)
{
    OddRange interval = fairness->interval;
    if (fairness->judgement != ODD_UNDECIDED || fairness->cut_short ||
        interval.high - interval.low > USEFUL_WIDTH)
        return HINT_NOTHING;
    if (interval.low > EVEN || interval.high < EVEN)
        return HINT_EDGE;
    return fabs(fairness->score - EVEN) > ODD_UNFAIR_MARGIN ? HINT_LEAN : HINT_EVEN;
}

const char *odd_fairness_heading(const OddFairness *fairness)
{
    /* By the side that is ahead. */
    static const char *const headings[][ODD_N_SIDES] = {
        [HINT_NOTHING] = {N_("Not enough matches to tell"), N_("Not enough matches to tell")},
        [HINT_EVEN] = {N_("Close to even so far"), N_("Close to even so far")},
        [HINT_LEAN] = {N_("Leaning to blue so far"), N_("Leaning to yellow so far")},
        [HINT_EDGE] = {N_("Blue has an edge"), N_("Yellow has an edge")},
    };
    if (fairness->judgement == ODD_UNFAIR)
        return fairness->score > EVEN ? _("Unfair, in blue’s favour")
                                      : _("Unfair, in yellow’s favour");
    if (fairness->cut_short)
        return _("No verdict, since matches were cut short");
    if (fairness->judgement == ODD_FAIR)
        return _("Fair");
    return _(headings[hint_of(fairness)][fairness->score > EVEN ? ODD_BLUE : ODD_YELLOW]);
}

char *odd_fairness_reason(const OddFairness *fairness)
{
    static const char *const hints[] = {
        [HINT_EVEN] = N_("Neither side has a large edge, but one may have a small one."),
        [HINT_LEAN] = N_("Chance could still explain the lead."),
        [HINT_EDGE] =
            N_("Chance does not explain the lead, but it may be small enough to count as fair."),
    };
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("Blue scores %.0f%%, and in the long run between %.0f%% and %.0f%%."),
                    100 * fairness->score, 100 * fairness->interval.low,
                    100 * fairness->interval.high);
    if (hint_of(fairness) != HINT_NOTHING)
        g_string_append_printf(text, " %s", _(hints[hint_of(fairness)]));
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
