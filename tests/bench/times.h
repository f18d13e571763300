/* Takes and sorts the times of steps that run in this process. */
#pragma once

#include "shared/base/array.h"

#include <time.h>

/* Of CPU time. */
static inline double milliseconds_since(clock_t start)
{
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

/* For sorting doubles. */
static inline int compare_times(const void *a, const void *b)
{
    return ODD_COMPARE(*(const double *)a, *(const double *)b);
}
