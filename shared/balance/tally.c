#include "shared/balance/tally.h"

#include "shared/base/array.h"

#include <math.h>

void odd_tally_add(OddTally *tally, const OddResult *result)
{
    tally->matches++;
    if (result->outcome.winner == ODD_NO_SIDE)
        tally->draws++;
    else
        tally->wins[result->outcome.winner]++;

    if (result->stopped)
        tally->stopped++;
    else if (result->outcome.end == ODD_END_TIME)
        tally->timeouts++;
    else if (result->outcome.end == ODD_END_FORFEIT)
        tally->forfeits++;
    else
        tally->victories++;

    if (!tally->results)
        tally->results = g_array_new(FALSE, FALSE, sizeof(OddResult));
    g_array_append_vals(tally->results, result, 1);
}

void odd_tally_clear(OddTally *tally)
{
    g_clear_pointer(&tally->results, g_array_unref);
}

static int compare_ticks(const void *a, const void *b)
{
    return ODD_COMPARE(((const OddResult *)a)->ticks, ((const OddResult *)b)->ticks);
}

static double seconds_at(const GArray *results, guint index)
{
    return (double)g_array_index(results, OddResult, index).ticks / ODD_TICKS_PER_SECOND;
}

OddLengths odd_tally_lengths(const OddTally *tally)
{
    g_autoptr(GArray) sorted = g_array_copy(tally->results);
    g_array_sort(sorted, compare_ticks);
    guint count = sorted->len;
    double total = 0;
    for (guint i = 0; i < count; i++)
        total += seconds_at(sorted, i);
    return (OddLengths){
        .shortest = seconds_at(sorted, 0),
        .median = (seconds_at(sorted, (count - 1) / 2) + seconds_at(sorted, count / 2)) / 2,
        .mean = total / count,
        .longest = seconds_at(sorted, count - 1),
    };
}

double odd_tally_score(const OddTally *tally)
{
    return ((double)tally->wins[ODD_BLUE] + (double)tally->draws / 2) / (double)tally->matches;
}

OddRange odd_wilson_interval(guint64 count, guint64 matches)
{
    return odd_wilson_interval_around((double)count / (double)matches, matches);
}

OddRange odd_wilson_interval_around(double share, guint64 matches)
{
    double n = (double)matches;
    double k = share * n;
    double z2 = ODD_Z_95 * ODD_Z_95;
    double middle = (k + z2 / 2) / (n + z2);
    double half = ODD_Z_95 * sqrt(k * (n - k) / n + z2 / 4) / (n + z2);
    return (OddRange){MAX(middle - half, 0), MIN(middle + half, 1)};
}

char *odd_format_duration(double seconds)
{
    int whole = (int)lround(MIN(seconds, G_MAXINT));
    if (whole < 3600)
        return g_strdup_printf("%d:%02d", whole / 60, whole % 60);
    return g_strdup_printf("%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
}
