#include "runtime/sim/summary.h"

#include "runtime/match/result.h"
#include "runtime/sim/text-table.h"
#include "shared/balance/explanation.h"
#include "shared/balance/fairness.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/base/terminal.h"

typedef struct {
    const char *label; /* NULL for one that is left out */
    guint64 count;
} Row;

enum {
    COUNT_WIDTH = 7,
    SHARE_WIDTH = 7,
    MOST_PLACES = 8,
    SHARE_DECIMALS = 4, /* in JSON */
};

/* What printf must pad `text` to, in bytes, for it to fill `width` characters. */
static int padded(const char *text, int width)
{
    return width + (int)(strlen(text) - g_utf8_strlen(text, -1));
}

static void append_table(GString *out, const Row *rows, size_t count, guint64 matches)
{
    int width = 0;
    for (size_t i = 0; i < count; i++)
        width = MAX(width, rows[i].label ? (int)g_utf8_strlen(rows[i].label, -1) : 0);

    const char *number = _("Matches");
    const char *share = _("Share");
    g_string_append_printf(out, "%*s  %*s  %*s  %s\n", width, "", padded(number, COUNT_WIDTH),
                           number, padded(share, SHARE_WIDTH), share,
                           /* xgettext:no-c-format */
                           _("95% interval"));
    for (const Row *row = rows; row < rows + count; row++) {
        if (!row->label)
            continue;
        OddRange interval = odd_wilson_interval(row->count, matches);
        g_string_append_printf(out, "%-*s  %*" G_GUINT64_FORMAT "  %*.1f%%  %5.1f-%.1f%%\n",
                               padded(row->label, width), row->label, COUNT_WIDTH, row->count,
                               SHARE_WIDTH - 1, 100.0 * (double)row->count / (double)matches,
                               100 * interval.low, 100 * interval.high);
    }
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

/* Takes one of an explanation's tables. */
static void append_figures(GString *out, GPtrArray *figures)
{
    g_autoptr(GPtrArray) rows = figures;
    if (rows->len == 1)
        return;
    g_autoptr(GPtrArray) table = odd_text_table_new();
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        odd_text_table_add_row(table);
        odd_text_table_add(table, "%s", row[0]);
        for (int side = 1; side <= ODD_N_SIDES; side++)
            odd_text_table_add(table, "%*s", padded(row[side], COUNT_WIDTH), row[side]);
    }
    odd_text_table_write(table, out);
    g_string_append_c(out, '\n');
}

static void append_sentence(GString *out, const char *indent, const char *sentence)
{
    g_autofree char *printable = odd_printable_name(sentence);
    g_string_append_printf(out, "%s%s\n", indent, printable);
}

static void append_explanation(GString *out, const OddSeries *series)
{
    g_autoptr(OddExplanation) explanation = odd_explanation_new(series);
    if (!explanation)
        return;
    append_figures(out, odd_explanation_times(explanation));
    append_figures(out, odd_explanation_losses(explanation, MOST_PLACES));
    for (guint i = 0; i < explanation->sentences->len; i++)
        append_sentence(out, "", explanation->sentences->pdata[i]);
    g_string_append_c(out, '\n');
}

static void append_verdict(GString *out, const OddSeries *series)
{
    OddFairness fairness = odd_fairness_of(&series->tally);
    g_autofree char *reason = odd_fairness_reason(&fairness);
    g_string_append_printf(out, _("Verdict: %s\n"), odd_fairness_heading(&fairness));
    g_string_append_printf(out, "%s\n", reason);
    g_autofree const char **cautions = odd_series_cautions(series);
    for (const char **caution = cautions; *caution; caution++)
        g_string_append_printf(out, "%s\n", *caution);
}

/* Such as "Blue wins (greedy)". To g_free(). */
static char *describe_wins(const OddTeams *teams, const char *const *players, OddSide team)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (OddSide side = team; side < teams->n_seats; side++)
        if (teams->of[side] == team)
            g_string_append_printf(names, "%s%s", side == team ? "" : ", ", players[side]);
    g_autofree char *title = odd_team_title(teams, team);
    g_autofree char *printable = odd_printable_name(names->str);
    return g_strdup_printf(_("%s wins (%s)"), title, printable);
}

char *odd_summarise_series(const OddSeries *series)
{
    const OddTally *tally = &series->tally;
    const OddTeams *teams = &series->teams;
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    Row rows[] = {
        [ODD_MAX_SEATS] = {_("Draws"), tally->draws},
        {_("Ended by victory"), tally->victories},
        {_("Ended at the time limit"), tally->timeouts},
        {tally->forfeits ? _("Forfeited") : NULL, tally->forfeits},
        {tally->stopped ? _("Stopped unfinished") : NULL, tally->stopped},
    };
    for (OddSide team = ODD_BLUE; team < teams->n_seats; team++) {
        if (teams->of[team] != team)
            continue;
        g_ptr_array_add(labels, describe_wins(teams, series->players, team));
        rows[team] = (Row){labels->pdata[labels->len - 1], tally->wins[team]};
    }
    GString *out = g_string_new(NULL);
    g_autofree char *map = odd_printable_name(series->map);
    g_autofree char *seeds = odd_series_describe_seeds(series);
    g_string_append_printf(out, _("%s, %s, engine version %d\n"), map, seeds, series->engine);
    g_string_append_c(out, '\n');
    append_table(out, rows, G_N_ELEMENTS(rows), tally->matches);
    g_string_append_c(out, '\n');
    append_lengths(out, tally);
    if (teams->n_seats == ODD_N_SIDES) {
        g_string_append_c(out, '\n');
        append_explanation(out, series);
        append_verdict(out, series);
    }
    return g_string_free(out, FALSE);
}

static void write_share(GString *out, const char *key, double share, guint64 matches)
{
    OddRange interval = odd_wilson_interval_around(share, matches);
    const struct {
        const char *key;
        double value;
    } members[] = {{"share", share}, {"low", interval.low}, {"high", interval.high}};
    odd_json_open_member(out, key, '{');
    for (size_t i = 0; i < G_N_ELEMENTS(members); i++) {
        odd_json_number_member(out, members[i].key, members[i].value, SHARE_DECIMALS);
    }
    odd_json_close(out, '}');
}

char *odd_summarise_as_json(const OddSeries *series)
{
    const OddTally *tally = &series->tally;
    GString *out = g_string_new("{");
    odd_series_write_members(series, out);
    odd_json_int_member(out, "matches", (gint64)tally->matches);
    double matches = (double)tally->matches;
    for (OddSide team = ODD_BLUE; team < series->teams.n_seats; team++) {
        g_autofree char *key = g_strconcat(odd_team_name(&series->teams, team), "_wins", NULL);
        if (series->teams.of[team] == team)
            write_share(out, key, (double)tally->wins[team] / matches, tally->matches);
    }
    write_share(out, "draws", (double)tally->draws / matches, tally->matches);
    if (series->teams.n_seats == ODD_N_SIDES) {
        OddFairness fairness = odd_fairness_of(tally);
        write_share(out, "score", fairness.score, tally->matches);
        odd_json_string_member(out, "verdict", odd_judgement_names[fairness.judgement]);
        odd_json_int_member(out, "more", fairness.more);
    }
    odd_json_int_member(out, "forfeited", (gint64)tally->forfeits);
    odd_json_int_member(out, "stopped", (gint64)tally->stopped);
    g_autoptr(OddExplanation) explanation = odd_explanation_new(series);
    if (explanation) {
        odd_json_key(out, "story");
        odd_explanation_write(explanation, out);
    }
    g_string_append(out, "}\n");
    return g_string_free(out, FALSE);
}

void odd_summarise_proposal(const OddProposal *proposal, GString *out)
{
    g_autofree char *reason = odd_proposal_reason(proposal);
    append_sentence(out, "", odd_proposal_heading(proposal));
    ODD_EACH (const OddMove, move, proposal->moves)
        append_sentence(out, "  - ", move->words);
    append_sentence(out, "", reason);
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
    g_autofree char *forfeits = odd_match_describe_forfeits(match);
    g_autofree char *sentence = g_strdup_printf(
        _("%s plays out as recorded: %s (%s) wins after %s.\n"), path,
        odd_team_name(&match->setup.teams, winner), match->setup.seats[winner].name, length);
    return g_strconcat(sentence, forfeits, "\n", NULL);
}
