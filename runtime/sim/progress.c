#include "runtime/sim/progress.h"

#include "shared/balance/tally.h"
#include "shared/base/i18n.h"

#include <stdio.h>
#include <unistd.h>

/* g_printerr() would spell it out. */
#define WIPE_LINE "\r\033[K"

enum {
    BAR_WIDTH = 30
};

OddProgress odd_progress(guint64 total)
{
    bool capable = isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    return (OddProgress){total, g_get_monotonic_time(), capable};
}

void odd_progress_show(const OddProgress *progress, guint64 done)
{
    if (!progress->on_terminal)
        return;
    double share = (double)done / (double)progress->total;
    g_autoptr(GString) line = g_string_new(WIPE_LINE "[");
    for (int i = 0; i < BAR_WIDTH; i++)
        g_string_append_c(line, i + 1 <= share * BAR_WIDTH ? '#' : '-');
    g_string_append_printf(line, "] %" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT "  ", done,
                           progress->total);
    if (done > 0) {
        double elapsed = (double)(g_get_monotonic_time() - progress->began) / G_USEC_PER_SEC;
        g_autofree char *left = odd_format_duration(elapsed / share - elapsed);
        g_string_append_printf(line, _("%s left"), left);
    }
    (void)fputs(line->str, stderr);
}

void odd_progress_hide(const OddProgress *progress)
{
    if (progress->on_terminal)
        (void)fputs(WIPE_LINE, stderr);
}
