#include "runtime/sim/run.h"

#include "shared/base/i18n.h"
#include "shared/base/terminal.h"

enum {
    GUARD_SECONDS = 7200,
    MOST_FORFEITS_SHOWN = 10,
};

static void warn(const char *message)
{
    g_printerr(_("%s: warning: %s\n"), g_get_prgname(), message);
}

void odd_sim_warn(GPtrArray *warnings)
{
    for (guint i = 0; i < warnings->len; i++)
        warn(warnings->pdata[i]);
    g_ptr_array_set_size(warnings, 0);
}

OddTick odd_sim_max_ticks(const OddArena *arena, int max_seconds)
{
    OddTick limit = arena->game->time_limit(arena->board);
    if (max_seconds || limit)
        return limit && odd_ticks(max_seconds) >= limit ? 0 : odd_ticks(max_seconds);
    g_autofree char *message = g_strdup_printf(
        _("the rules have no time limit, so a match is stopped after %d s; --max-seconds changes "
          "that"),
        GUARD_SECONDS);
    warn(message);
    return odd_ticks(GUARD_SECONDS);
}

OddTicker odd_ticker(guint64 total, bool prints_lines)
{
    OddTicker ticker = {odd_progress(total), prints_lines,
                        .forfeits = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    odd_progress_show(&ticker.progress, 0);
    return ticker;
}

void odd_ticker_clear(OddTicker *ticker)
{
    odd_progress_hide(&ticker->progress);
    g_clear_pointer(&ticker->forfeits, g_hash_table_unref);
}

void odd_ticker_show(OddTicker *ticker, const OddReport *report)
{
    odd_progress_hide(&ticker->progress);
    if (report->forfeits && g_hash_table_size(ticker->forfeits) < MOST_FORFEITS_SHOWN &&
        g_hash_table_add(ticker->forfeits, g_strdup(report->forfeits))) {
        g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, report->result.seed);
        g_printerr(_("%s: seed %s, tick %d: %s\n"), g_get_prgname(), seed, report->result.ticks,
                   report->forfeits);
    }
    if (ticker->prints_lines) {
        g_print("%s", report->line->str);
        odd_terminal_flush();
    }
    odd_progress_show(&ticker->progress, ++ticker->done);
}
