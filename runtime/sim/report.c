#include "runtime/sim/report.h"

#include "runtime/sim/charts.h"
#include "runtime/sim/heat-section.h"
#include "runtime/sim/html.h"
#include "shared/balance/explanation.h"
#include "shared/base/i18n.h"

enum {
    MOST_PLACES = 12
};

static void add_title(GString *out, const OddSeries *series)
{
    guint matches = series->tally.results->len;
    g_autofree char *seeds = odd_series_describe_seeds(series);
    odd_html(out, "<header><p class='kicker'>%s</p><h1>%s</h1>\n", _("Balance report"),
             series->map);
    odd_html_text(
        out, "p", "note",
        P_("%u match, %s, engine version %d", "%u matches, %s, engine version %d", matches),
        matches, seeds, series->engine);
    g_string_append(out, "</header>\n");
}

static void add_verdict(GString *out, const OddSeries *series)
{
    OddFairness fairness = odd_fairness_of(&series->tally);
    g_autofree char *reason = odd_fairness_reason(&fairness);
    odd_html(out, "<section class='verdict %s'><h2>%s</h2><p>%s</p>\n",
             odd_judgement_names[fairness.judgement], odd_fairness_heading(&fairness), reason);
    odd_chart_score(out, &fairness);
    g_autofree const char **cautions = odd_series_cautions(series);
    for (const char **caution = cautions; *caution; caution++)
        odd_html_text(out, "p", "caution", "%s", *caution);
    if (series->forfeit)
        odd_html_text(out, "pre", "caution", "%s", series->forfeit);
    odd_html_text(out, "p", "note",
                  _("A win scores 1 and a draw ½. A map is fair if the 95%% interval of blue’s "
                    "score lies within %.0f%% to %.0f%%, and otherwise unfair if it lies wholly "
                    "outside %.0f%% to %.0f%%."),
                  50 - 100 * ODD_FAIR_MARGIN, 50 + 100 * ODD_FAIR_MARGIN,
                  50 - 100 * ODD_UNFAIR_MARGIN, 50 + 100 * ODD_UNFAIR_MARGIN);
    if (series->tally.is_open_ended)
        odd_html_text(out, "p", "note", "%s",
                      _("The number of matches was not fixed beforehand, so this interval is a "
                        "wider one, which holds wherever the run stops."));
    g_string_append(out, "</section>\n");
}

static void add_proposal(GString *out, const OddProposal *proposal)
{
    g_autofree char *reason = odd_proposal_reason(proposal);
    odd_html(out, "<section class='proposal'><h2>%s</h2><ul>\n", odd_proposal_heading(proposal));
    ODD_EACH (const OddMove, move, proposal->moves)
        odd_html_text(out, "li", NULL, "%s", move->words);
    odd_html(out, "</ul><p>%s</p>\n", reason);
    if (proposal->moves->len > 0)
        odd_html_text(out, "p", "note", "%s",
                      _("The rest of this report is on the map with the change made."));
    g_string_append(out, "</section>\n");
}

/* Takes one of an explanation's tables. */
static void add_figures(GString *out, GPtrArray *table)
{
    g_autoptr(GPtrArray) rows = table;
    char **head = rows->pdata[0];
    if (rows->len == 1)
        return;
    odd_html(out, "<div><table><thead><tr><th>%s</th><th>%s</th><th>%s</th></tr></thead><tbody>\n",
             head[0], head[1], head[2]);
    for (guint i = 1; i < rows->len; i++) {
        char **row = rows->pdata[i];
        odd_html(out, "<tr><th scope='row' dir='auto'>%s</th><td>%s</td><td>%s</td></tr>\n", row[0],
                 row[1], row[2]);
    }
    g_string_append(out, "</tbody></table></div>\n");
}

static void add_explanation(GString *out, const OddSeries *series)
{
    g_autoptr(OddExplanation) explanation = odd_explanation_new(series);
    odd_html(out, "<section class='why'><h2>%s</h2><ul>\n", _("Why"));
    for (guint i = 0; i < explanation->sentences->len; i++)
        odd_html_text(out, "li", NULL, "%s", (const char *)explanation->sentences->pdata[i]);
    g_string_append(out, "</ul><div class='columns'>\n");
    add_figures(out, odd_explanation_times(explanation));
    add_figures(out, odd_explanation_losses(explanation, MOST_PLACES));
    g_string_append(out, "</div></section>\n");
}

static void add_wins(GString *out, const OddSeries *series)
{
    const OddTally *tally = &series->tally;
    const struct {
        const char *class, *label, *player;
        guint64 count;
    } rows[] = {
        {"blue", _("Blue wins"), series->players[ODD_BLUE], tally->wins[ODD_BLUE]},
        {"yellow", _("Yellow wins"), series->players[ODD_YELLOW], tally->wins[ODD_YELLOW]},
        {"draw", _("Draws"), "", tally->draws},
    };
    odd_html(out,
             "<section><h2>%s</h2><div "
             "class='scroll'><table><thead><tr><td></td><td></td><th>%s</th><th>%s</th><th>%s</"
             "th></tr></thead><tbody>\n",
             _("Win rates"), _("Matches"), _("Share"),
             /* xgettext:no-c-format */
             _("95% interval"));
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        double share = (double)rows[i].count / (double)tally->matches;
        OddRange interval = odd_wilson_interval(rows[i].count, tally->matches);
        odd_html(out, "<tr><th scope='row'>%s <small>%s</small></th><td class='wide'>",
                 rows[i].label, rows[i].player);
        odd_chart_share(out, rows[i].class, share, interval);
        odd_html(out, "</td><td>%u</td><td>%.1f%%</td><td>%.1f–%.1f%%</td></tr>\n",
                 (guint)rows[i].count, 100 * share, 100 * interval.low, 100 * interval.high);
    }
    g_string_append(out, "</tbody></table></div></section>\n");
}

/* The sides, and one thing more. */
static void add_key(GString *out, const char *class, const char *label)
{
    odd_html(
        out,
        "<p class='key'><i class='blue'></i>%s<i class='yellow'></i>%s<i class='%s'></i>%s</p>\n",
        _("Blue"), _("Yellow"), class, label);
}

static void add_lengths(GString *out, const OddTally *tally)
{
    OddLengths lengths = odd_tally_lengths(tally);
    g_autofree char *shortest = odd_format_duration(lengths.shortest);
    g_autofree char *longest = odd_format_duration(lengths.longest);
    g_autofree char *median = odd_format_duration(lengths.median);
    odd_html(out, "<section><h2>%s</h2>\n", _("Match lengths"));
    add_key(out, "draw", _("Draws"));
    odd_chart_lengths(out, tally);
    odd_html_text(out, "p", "note",
                  _("From %s to %s, with a median of %s. Ended by victory: %u. At the time limit: "
                    "%u. Stopped unfinished: %u."),
                  shortest, longest, median, (guint)tally->victories, (guint)tally->timeouts,
                  (guint)tally->stopped);
    g_string_append(out, "</section>\n");
}

static void add_ownership(GString *out, OddMapKind kind, const OddTally *tally,
                          const OddSurvey *survey)
{
    /* As when a bot forfeits before the first tick. */
    if (survey->timeline->len < 2)
        return;
    odd_html(out, "<section><h2>%s</h2>\n", _("Ownership over time"));
    add_key(out, "playing", _("Matches still in play"));
    odd_chart_ownership(out, tally, survey);
    odd_html_text(out, "p", "note", "%s",
                  kind == ODD_MAP_TOWN
                      ? _("The mean share of the quarters that a side owns. A match that has ended "
                          "counts as it ended.")
                      : _("The mean share of the lanes behind a side’s foremost units and "
                          "buildings. A match that has ended counts as it ended."));
    g_string_append(out, "</section>\n");
}

bool odd_report_save(const OddArena *arena, const OddSeries *series, const OddSurvey *survey,
                     const OddProposal *proposal, const char *path, GError **error)
{
    g_autoptr(GString) out = g_string_new(NULL);
    g_autofree char *title = g_strdup_printf(_("Balance of %s"), series->map);
    odd_html_begin_page(out, title);
    add_title(out, series);
    if (proposal)
        add_proposal(out, proposal);
    add_verdict(out, series);
    add_explanation(out, series);
    add_wins(out, series);
    g_string_append(out, "<div class='columns'>\n");
    add_lengths(out, &series->tally);
    add_ownership(out, arena->game->kind, &series->tally, survey);
    g_string_append(out, "</div>\n");
    odd_report_add_places(out, arena, survey, series->tally.matches);
    return odd_html_save_page(out, path, error);
}
