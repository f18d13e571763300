#include "runtime/match/tally.h"

#include <math.h>

/* Of a normal distribution, 95% lies within so many standard deviations. */
#define Z_95 1.959964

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
    else
        tally->victories++;

    if (!tally->lengths)
        tally->lengths = g_array_new(FALSE, FALSE, sizeof(OddTick));
    g_array_append_val(tally->lengths, result->ticks);
}

void odd_tally_clear(OddTally *tally)
{
    g_clear_pointer(&tally->lengths, g_array_unref);
}

static int compare_ticks(const void *a, const void *b)
{
    return *(const OddTick *)a - *(const OddTick *)b;
}

static double seconds_at(const GArray *lengths, guint index)
{
    return (double)g_array_index(lengths, OddTick, index) / ODD_TICKS_PER_SECOND;
}

OddLengths odd_tally_lengths(const OddTally *tally)
{
    g_autoptr(GArray) sorted = g_array_copy(tally->lengths);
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

OddRange odd_wilson_interval(guint64 count, guint64 matches)
{
    double k = (double)count;
    double n = (double)matches;
    double z2 = Z_95 * Z_95;
    double middle = (k + z2 / 2) / (n + z2);
    double half = Z_95 * sqrt(k * (n - k) / n + z2 / 4) / (n + z2);
    return (OddRange){MAX(middle - half, 0), MIN(middle + half, 1)};
}
