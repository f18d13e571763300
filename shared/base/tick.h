/* The time of a match, in either game. */
#pragma once

#include <glib.h>
#include <math.h>

#define ODD_TICKS_PER_SECOND 60
#define ODD_TICK_SECONDS (1.0 / ODD_TICKS_PER_SECOND)

/* Ticks since the match began, or between two moments of it. */
typedef gint32 OddTick;

static inline OddTick odd_ticks(double seconds)
{
    return (OddTick)lround(seconds * ODD_TICKS_PER_SECOND);
}
