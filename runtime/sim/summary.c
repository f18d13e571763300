#include "runtime/sim/summary.h"

#include "shared/base/i18n.h"

#include <math.h>

typedef struct {
    const char *label;
    guint64 count;
    bool hidden;
} Row;

enum {
    COUNT_WIDTH = 7,
    SHARE_WIDTH = 7,
};

char *odd_format_duration(double seconds)
{
    int whole = (int)lround(MIN(seconds, G_MAXINT));
    if (whole < 3600)
        return g_strdup_printf("%d:%02d", whole / 60, whole % 60);
    return g_strdup_printf("%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
}

/* What printf must pad `text` to, in bytes, for it to fill `width` characters. */
static int padded(const char *text, int width)
{
    return width + (int)(strlen(text) - g_utf8_strlen(text, -1));
}

static void append_table(GString *out, const Row *rows, size_t count, guint64 matches)
{
    int width = 0;
    for (size_t i = 0; i < count; i++)
        width = MAX(width, (int)g_utf8_strlen(rows[i].label, -1));

    const char *number = _("Matches");
    const char *share = _("Share");
    g_string_append_printf(out, "%*s  %*s  %*s  %s\n", width, "", padded(number, COUNT_WIDTH),
                           number, padded(share, SHARE_WIDTH), share,
                           /* xgettext:no-c-format */
                           _("95% interval"));
    for (const Row *row = rows; row < rows + count; row++) {
        if (row->hidden)
            continue;
        OddRange interval = odd_wilson_interval(row->count, matches);
        g_string_append_printf(out, "%-*s  %*" G_GUINT64_FORMAT "  %*.1f%%  %5.1f-%.1f%%\n",
                               padded(row->label, width), row->label, COUNT_WIDTH, row->count,
                               SHARE_WIDTH - 1, 100.0 * (double)row->count / (double)matches,
                               100 * interval.low, 100 * interval.high);
    }
}

static void append_heading(GString *out, const OddBatch *batch)
{
    g_autofree char *first = g_strdup_printf("%" G_GUINT64_FORMAT, batch->seeds.first);
    g_autofree char *last = g_strdup_printf("%" G_GUINT64_FORMAT, batch->seeds.last);
    if (odd_batch_count(batch) == 1)
        g_string_append_printf(out, _("%s, seed %s, engine version %d\n"), batch->arena->name,
                               first, ODD_ENGINE_VERSION);
    else
        g_string_append_printf(out, _("%s, seeds %s to %s, engine version %d\n"),
                               batch->arena->name, first, last, ODD_ENGINE_VERSION);
}

static void append_lengths(GString *out, const OddTally *tally)
{
    OddLengths lengths = odd_tally_lengths(tally);
    g_autofree char *shortest = odd_format_duration(lengths.shortest);
    g_autofree char *median = odd_format_duration(lengths.median);
    g_autofree char *mean = odd_format_duration(lengths.mean);
    g_autofree char *longest = odd_format_duration(lengths.longest);
    if (tally->matches == 1)
        g_string_append_printf(out, _("Length: %s\n"), median);
    else
        g_string_append_printf(out, _("Length: shortest %s, median %s, mean %s, longest %s\n"),
                               shortest, median, mean, longest);
}

char *odd_summarise_batch(const OddBatch *batch, const OddTally *tally)
{
    g_autofree char *blue = g_strdup_printf(_("Blue wins (%s)"), batch->players[ODD_BLUE]);
    g_autofree char *yellow = g_strdup_printf(_("Yellow wins (%s)"), batch->players[ODD_YELLOW]);
    const Row rows[] = {
        {blue, tally->wins[ODD_BLUE]},
        {yellow, tally->wins[ODD_YELLOW]},
        {_("Draws"), tally->draws},
        {_("Ended by victory"), tally->victories},
        {_("Ended at the time limit"), tally->timeouts},
        {_("Stopped unfinished"), tally->stopped, .hidden = tally->stopped == 0},
    };
    GString *out = g_string_new(NULL);
    append_heading(out, batch);
    g_string_append_c(out, '\n');
    append_table(out, rows, G_N_ELEMENTS(rows), tally->matches);
    g_string_append_c(out, '\n');
    append_lengths(out, tally);
    return g_string_free(out, FALSE);
}

char *odd_summarise_replay(const char *path, const OddMatch *match)
{
    OddSide winner = match->standing.outcome.winner;
    g_autofree char *length = odd_format_duration(match->standing.tick * ODD_TICK_SECONDS);
    if (!odd_match_is_over(match))
        return g_strdup_printf(_("%s plays out as recorded: it stops unfinished after %s.\n"), path,
                               length);
    if (winner == ODD_NO_SIDE)
        return g_strdup_printf(_("%s plays out as recorded: a draw after %s.\n"), path, length);
    return g_strdup_printf(winner == ODD_BLUE
                               ? _("%s plays out as recorded: blue (%s) wins after %s.\n")
                               : _("%s plays out as recorded: yellow (%s) wins after %s.\n"),
                           path, match->setup.players[winner], length);
}
