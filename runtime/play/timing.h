/* Durations of frames or ticks, summed up for --json. */
#pragma once

#include <glib.h>

/* An empty array of milliseconds. */
GArray *odd_timings_new(void);

/* Adds the time since `start`, a g_get_monotonic_time(). */
void odd_timings_add(GArray *timings, gint64 start);

/* Writes "key": {"median": …, "p99": …}, and sorts the timings. There is at least one. */
void odd_timings_write(GString *out, const char *key, GArray *timings);
