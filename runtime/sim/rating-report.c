#include "runtime/sim/rating-report.h"

#include "runtime/sim/charts.h"
#include "runtime/sim/html.h"
#include "runtime/sim/text-table.h"
#include "shared/base/array.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"

/* The share of its colour that a cell has at a score of 0 or 1. */
#define DEEPEST_TINT 0.6

enum {
    N_HEADINGS = 8
};

/* xgettext:no-c-format */
static const char *const headings[N_HEADINGS] = {N_("Player"), N_("Rating"),   N_("95% interval"),
                                                 N_("Score"),  N_("Won"),      N_("Drawn"),
                                                 N_("Lost"),   N_("Forfeited")};

/* To g_free(). */
static char *describe(const OddRatings *ratings)
{
    guint matches = (guint)ratings->matches;
    g_autofree char *maps =
        g_strdup_printf(P_("%u map", "%u maps", ratings->maps->len), ratings->maps->len);
    return g_strdup_printf(
        P_("%u match, %s, engine version %d", "%u matches, %s, engine version %d", matches),
        matches, maps, ratings->engine);
}

/* A player's row below the headings, to g_strfreev(). */
static char **format_row(const OddRatings *ratings, guint player)
{
    const OddRating *row = &ratings->ratings[player];
    char *cells[N_HEADINGS + 1] = {
        g_strdup_printf("%u. %s", player + 1, row->player),
        g_strdup_printf("%.0f", row->rating),
        g_strdup_printf("%.0f–%.0f", row->interval.low, row->interval.high),
        g_strdup_printf("%.1f%%", 100 * odd_score_share(row->score)),
        g_strdup_printf("%u", (guint)row->score.wins),
        g_strdup_printf("%u", (guint)row->score.draws),
        g_strdup_printf("%u", (guint)row->score.losses),
        g_strdup_printf("%u", (guint)row->forfeits),
    };
    return g_memdup2((void *)cells, sizeof cells);
}

/* Text */

void odd_ratings_write_text(const OddRatings *ratings, GString *out)
{
    guint n = ratings->n_players;
    g_autoptr(GPtrArray) table = odd_text_table_new(), cross = odd_text_table_new();
    odd_text_table_add_row(table);
    for (int column = 0; column < N_HEADINGS; column++)
        odd_text_table_add(table, "%s", _(headings[column]));
    odd_text_table_add_row(cross);
    odd_text_table_add(cross, "%s", _("Score against"));
    for (guint player = 0; player < n; player++)
        odd_text_table_add(cross, "%u.", player + 1);

    for (guint player = 0; player < n; player++) {
        g_auto(GStrv) cells = format_row(ratings, player);
        odd_text_table_add_row(table);
        for (char **cell = cells; *cell; cell++)
            odd_text_table_add(table, "%s", *cell);
        odd_text_table_add_row(cross);
        odd_text_table_add(cross, "%s", cells[0]);
        for (const OddScore *score = ratings->against + player * n;
             score < ratings->against + (player + 1) * n; score++)
            if (odd_score_matches(*score))
                odd_text_table_add(cross, "%3.0f%%", 100 * odd_score_share(*score));
            else
                odd_text_table_add(cross, "-");
    }
    g_autofree char *facts = describe(ratings);
    g_string_append_printf(out, "%s\n\n", facts);
    odd_text_table_write(table, out);
    g_string_append_c(out, '\n');
    odd_text_table_write(cross, out);
    g_autofree const char **cautions = odd_ratings_cautions(ratings);
    for (const char **caution = cautions; *caution; caution++)
        g_string_append_printf(out, "%s%s\n", caution == cautions ? "\n" : "", *caution);
}

/* JSON */

static void write_counts(GString *out, OddScore score)
{
    odd_json_int_member(out, "wins", (gint64)score.wins);
    odd_json_int_member(out, "draws", (gint64)score.draws);
    odd_json_int_member(out, "losses", (gint64)score.losses);
}

/* Those that have any match, by player. */
static void write_scores(GString *out, const char *key, const OddRatings *ratings,
                         const OddScore *scores)
{
    odd_json_open_member(out, key, '{');
    for (guint player = 0; player < ratings->n_players; player++) {
        if (!odd_score_matches(scores[player]))
            continue;
        odd_json_open_member(out, ratings->ratings[player].player, '{');
        write_counts(out, scores[player]);
        odd_json_close(out, '}');
    }
    odd_json_close(out, '}');
}

void odd_ratings_write_json(const OddRatings *ratings, GString *out)
{
    odd_json_open(out, '{');
    odd_json_int_member(out, "matches", (gint64)ratings->matches);
    odd_json_int_member(out, "stopped", (gint64)ratings->stopped);
    odd_json_int_member(out, "engine", ratings->engine);
    odd_json_open_member(out, "players", '[');
    for (guint player = 0; player < ratings->n_players; player++) {
        const OddRating *row = &ratings->ratings[player];
        odd_json_open(out, '{');
        odd_json_string_member(out, "player", row->player);
        odd_json_int_member(out, "rating", (gint64)row->rating);
        odd_json_int_member(out, "low", (gint64)row->interval.low);
        odd_json_int_member(out, "high", (gint64)row->interval.high);
        write_counts(out, row->score);
        odd_json_int_member(out, "forfeits", (gint64)row->forfeits);
        write_scores(out, "against", ratings, ratings->against + player * ratings->n_players);
        odd_json_close(out, '}');
    }
    odd_json_close(out, ']');
    odd_json_open_member(out, "maps", '[');
    ODD_EACH (const OddRatedMap, map, ratings->maps) {
        odd_json_open(out, '{');
        odd_json_string_member(out, "map", map->name);
        write_scores(out, "players", ratings, map->scores);
        odd_json_close(out, '}');
    }
    g_string_append(out, "]}\n");
}

/* HTML */

static void add_ratings(GString *out, const OddRatings *ratings)
{
    OddRange span = {INFINITY, -INFINITY};
    for (const OddRating *row = ratings->ratings; row < ratings->ratings + ratings->n_players;
         row++)
        span = (OddRange){fmin(span.low, row->interval.low - 50),
                          fmax(span.high, row->interval.high + 10)};
    double width = span.high - span.low;
    odd_html(out, "<section class='players'><h2>%s</h2><div class='scroll'><table><thead><tr>",
             _("Ratings"));
    for (int column = 0; column < N_HEADINGS; column++) {
        odd_html(out, "<th>%s</th>", _(headings[column]));
        g_string_append(out, column ? "" : "<td></td>");
    }
    g_string_append(out, "</tr></thead><tbody>\n");
    for (guint player = 0; player < ratings->n_players; player++) {
        const OddRating *row = &ratings->ratings[player];
        g_auto(GStrv) cells = format_row(ratings, player);
        odd_html(out, "<tr><th scope='row' dir='auto'>%s</th><td class='wide'>", cells[0]);
        odd_chart_share(out, "blue", (row->rating - span.low) / width,
                        (OddRange){(row->interval.low - span.low) / width,
                                   (row->interval.high - span.low) / width});
        for (char **cell = cells + 1; *cell; cell++)
            odd_html(out, "</td><td>%s", *cell);
        g_string_append(out, "</td></tr>\n");
    }
    g_string_append(out, "</tbody></table></div>\n");
    g_autofree const char **cautions = odd_ratings_cautions(ratings);
    for (const char **caution = cautions; *caution; caution++)
        odd_html_text(out, "p", "caution", "%s", *caution);
    odd_html_text(out, "p", "note",
                  _("The ratings are Elo’s, with a mean of %d. A lead of 200 points means a score "
                    "of about three in four. A win scores 1 and a draw ½."),
                  ODD_MEAN_RATING);
    g_string_append(out, "</section>\n");
}

/* A table with a column for each player. */
static void begin_grid(GString *out, const OddRatings *ratings, const char *title, const char *note)
{
    odd_html(out,
             "<section class='players'><h2>%s</h2><p class='note'>%s</p><div class='scroll'><table "
             "class='grid'><thead><tr><th></th>",
             title, note);
    for (guint player = 0; player < ratings->n_players; player++)
        odd_html(out, "<th dir='auto'>%s</th>", ratings->ratings[player].player);
    g_string_append(out, "</tr></thead><tbody>\n");
}

static void add_grid_row(GString *out, const char *label, const OddScore *scores, guint count)
{
    odd_html(out, "<tr><th scope='row' dir='auto'>%s</th>", label);
    for (const OddScore *score = scores; score < scores + count; score++) {
        if (!odd_score_matches(*score)) {
            g_string_append(out, "<td></td>");
            continue;
        }
        double share = odd_score_share(*score);
        odd_html(out, "<td class='%s' style='--lean:%s%%'>%.0f%%<small>%u–%u–%u</small></td>",
                 share > 0.5 ? "fair" : "unfair", ODD_PERCENT(DEEPEST_TINT * fabs(2 * share - 1)),
                 100 * share, (guint)score->wins, (guint)score->draws, (guint)score->losses);
    }
    g_string_append(out, "</tr>\n");
}

bool odd_ratings_save_report(const OddRatings *ratings, const char *path, GError **error)
{
    static const char end_grid[] = "</tbody></table></div></section>\n";
    guint n = ratings->n_players;
    g_autoptr(GString) out = g_string_new(NULL);
    g_autofree char *facts = describe(ratings);
    odd_html_begin_page(out, _("Tournament"));
    odd_html(out,
             "<header><p class='kicker'>Oddtown</p><h1>%s</h1><p class='note'>%s</p></header>\n",
             _("Tournament"), facts);
    add_ratings(out, ratings);
    begin_grid(out, ratings, _("Cross table"),
               _("The score of each row against each column, with its wins, draws and losses."));
    for (guint player = 0; player < n; player++)
        add_grid_row(out, ratings->ratings[player].player, ratings->against + player * n, n);
    g_string_append(out, end_grid);
    begin_grid(out, ratings, _("Maps"), _("Each player’s score on each map."));
    ODD_EACH (const OddRatedMap, map, ratings->maps)
        add_grid_row(out, map->name, map->scores, n);
    g_string_append(out, end_grid);
    return odd_html_save_page(out, path, error);
}
