#include "runtime/play/timing.h"

#include "shared/base/array.h"
#include "shared/base/json-writer.h"

GArray *odd_timings_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(double));
}

void odd_timings_add(GArray *timings, gint64 start)
{
    double milliseconds = (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND;
    g_array_append_val(timings, milliseconds);
}

/* By nearest rank. */
static double percentile(const GArray *sorted, guint64 percent)
{
    return g_array_index(sorted, double, (sorted->len * percent + 99) / 100 - 1);
}

void odd_timings_write(GString *out, const char *key, GArray *timings)
{
    g_array_sort(timings, odd_compare_doubles);
    odd_json_open_member(out, key, '{');
    odd_json_number_member(out, "median", percentile(timings, 50), 3);
    odd_json_number_member(out, "p99", percentile(timings, 99), 3);
    odd_json_close(out, '}');
}
