/* The sum of many results: wins, ends and lengths. */
#pragma once

#include "shared/base/outcome.h"
#include "shared/base/record.h"
#include "shared/base/tick.h"

/* Of a normal distribution, 95% lies within so many standard deviations. */
#define ODD_Z_95 1.959964

typedef struct {
    guint64 seed, hash;
    OddTick ticks;
    OddOutcome outcome;
    bool stopped; /* before its end, and judged as if time had run out */
} OddResult;

/* All zeros is an empty one. */
typedef struct {
    guint64 matches;
    guint64 wins[ODD_MAX_SEATS], draws;             /* the wins by team */
    guint64 victories, timeouts, forfeits, stopped; /* each match is one of these */
    GArray *results;                                /* OddResult */
    bool is_open_ended; /* how many were played depended on how they came out */
} OddTally;

/* In seconds. */
typedef struct {
    double shortest, median, mean, longest;
} OddLengths;

void odd_tally_add(OddTally *tally, const OddResult *result);
void odd_tally_clear(OddTally *tally);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddTally, odd_tally_clear)

/* Here and below there is at least one match. */
OddLengths odd_tally_lengths(const OddTally *tally);

/* Blue's share of the matches, with a draw as half a win. */
double odd_tally_score(const OddTally *tally);

/* Wilson's 95% confidence interval for the share, from 0 to 1, that `count` is of `matches`. */
OddRange odd_wilson_interval(guint64 count, guint64 matches);

/* Likewise around a share that was found in so many matches. */
OddRange odd_wilson_interval_around(double share, guint64 matches);

/* "6:52", or "1:06:52". To g_free(). */
char *odd_format_duration(double seconds);
