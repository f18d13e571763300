#include "shared/balance/ratings.h"

#include "shared/balance/result-line.h"
#include "shared/base/array.h"
#include "shared/base/i18n.h"
#include "shared/base/sets.h"

/* The fit counts in logarithms of odds. */
#define POINTS_PER_UNIT (400 / G_LN10)

/* Before any match, a rating is taken to lie within about this of the mean. So one who never loses
 * still has a rating. */
#define PRIOR_SPREAD (600 / POINTS_PER_UNIT)

#define CLOSE_ENOUGH 1e-9

enum {
    MOST_STEPS = 200
};

typedef struct {
    const char *map; /* what tells it from others: its hashes, or failing those its name */
    const char *players[ODD_N_SIDES];
    OddSide winner;
    bool forfeits[ODD_N_SIDES];
    bool stopped;
} Match;

struct OddResults {
    GArray *matches;
    GHashTable *sources;   /* from a match's map, seed and players to the file that had it */
    GHashTable *players;   /* a set */
    GHashTable *map_names; /* the first of its names in the alphabet, for each map */
    gint32 engine;
};

OddResults *odd_results_new(void)
{
    OddResults results = {g_array_new(FALSE, FALSE, sizeof(Match)),
                          g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                          g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL)};
    return g_memdup2(&results, sizeof results);
}

void odd_results_free(OddResults *results)
{
    if (!results)
        return;
    g_array_unref(results->matches);
    g_hash_table_unref(results->sources);
    g_hash_table_unref(results->players);
    g_hash_table_unref(results->map_names);
    g_free(results);
}

static void take_line(OddResultLine *line, OddJsonReader *reader, const char *source, void *data)
{
    OddResults *results = data;
    const char *blue = line->players[ODD_BLUE], *yellow = line->players[ODD_YELLOW];
    g_autofree char *map =
        g_strjoin(" ", line->map_hash ? line->map_hash : line->map, line->rules_hash, NULL);
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, line->result.seed);
    char *key = g_strjoin("\n", map, seed, blue, yellow, NULL);
    const char *earlier = g_hash_table_lookup(results->sources, key);
    g_hash_table_insert(results->sources, key, (char *)source);
    g_hash_table_add(results->players, (char *)blue);
    g_hash_table_add(results->players, (char *)yellow);

    if (line->teams.n_seats > ODD_N_SIDES || blue == yellow)
        odd_json_fail(reader, ODD_ERROR_INVALID,
                      _("only a match of two different players counts towards ratings"));
    if (earlier)
        odd_json_fail(reader, ODD_ERROR_INVALID,
                      _("seed %s of “%s” against “%s” on “%s” has been counted already, from %s"),
                      seed, blue, yellow, line->map, earlier);
    if (results->engine && line->engine != results->engine)
        odd_json_fail(reader, ODD_ERROR_INVALID,
                      _("this line is of engine version %d, but earlier lines are of %d"),
                      line->engine, results->engine);
    if (g_hash_table_size(results->players) > ODD_MAX_RATED_PLAYERS)
        odd_json_fail(reader, ODD_ERROR_LIMIT, _("there are more players than the limit of %d"),
                      ODD_MAX_RATED_PLAYERS);

    Match match = {g_intern_string(map),
                   {blue, yellow},
                   line->result.outcome.winner,
                   {line->forfeits[ODD_BLUE].cause, line->forfeits[ODD_YELLOW].cause},
                   line->result.stopped};
    g_array_append_val(results->matches, match);
    const char *name = g_hash_table_lookup(results->map_names, match.map);
    if (!name || strcmp(line->map, name) < 0)
        g_hash_table_insert(results->map_names, (char *)match.map, (char *)line->map);
    results->engine = line->engine;
}

bool odd_results_read(OddResults *results, GBytes *lines, const char *name, GError **error)
{
    return odd_result_lines_read(lines, name, take_line, results, error);
}

/* Counting */

static void count_score(OddScore *score, OddSide side, OddSide winner)
{
    score->wins += winner == side;
    score->draws += winner == ODD_NO_SIDE;
    score->losses += winner == odd_side_other(side);
}

static int compare_maps(const void *first, const void *second, void *names)
{
    const char *a = *(const char *const *)first, *b = *(const char *const *)second;
    int order = strcmp(g_hash_table_lookup(names, a), g_hash_table_lookup(names, b));
    return order ? order : strcmp(a, b);
}

static void clear_map(void *map)
{
    g_free(((OddRatedMap *)map)->scores);
}

/* Counts everything afresh, with the players in the order that they have now. */
static void count(OddRatings *table, const OddResults *results)
{
    guint n = table->n_players, n_maps;
    g_autoptr(GHashTable) indices = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < n; i++) {
        g_hash_table_insert(indices, (char *)table->ratings[i].player, GUINT_TO_POINTER(i));
        table->ratings[i].score = (OddScore){0};
        table->ratings[i].forfeits = 0;
    }
    g_autofree void **maps = g_hash_table_get_keys_as_array(results->map_names, &n_maps);
    g_qsort_with_data((void *)maps, (gint)n_maps, sizeof *maps, compare_maps, results->map_names);
    g_autoptr(GHashTable) scores = g_hash_table_new(NULL, NULL);
    g_array_set_size(table->maps, 0);
    for (guint i = 0; i < n_maps; i++) {
        OddRatedMap map = {g_hash_table_lookup(results->map_names, maps[i]), g_new0(OddScore, n)};
        g_array_append_val(table->maps, map);
        g_hash_table_insert(scores, maps[i], map.scores);
    }

    memset(table->against, 0, sizeof(OddScore) * n * n);
    table->stopped = 0;
    ODD_EACH (const Match, match, results->matches) {
        table->stopped += match->stopped;
        for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
            guint own = GPOINTER_TO_UINT(g_hash_table_lookup(indices, match->players[side]));
            guint other = GPOINTER_TO_UINT(
                g_hash_table_lookup(indices, match->players[odd_side_other(side)]));
            count_score(&table->ratings[own].score, side, match->winner);
            count_score(&table->against[own * n + other], side, match->winner);
            count_score((OddScore *)g_hash_table_lookup(scores, match->map) + own, side,
                        match->winner);
            table->ratings[own].forfeits += match->forfeits[side];
        }
    }
}

/* Fitting */

/* In place, by Gauss and Jordan. It is positive definite, so no pivot is 0. */
static void invert(double *matrix, guint n)
{
    for (guint k = 0; k < n; k++) {
        double *row = matrix + k * n;
        double pivot = row[k];
        row[k] = 1;
        for (guint j = 0; j < n; j++)
            row[j] /= pivot;
        for (double *other = matrix; other < matrix + n * n; other += n) {
            if (other == row)
                continue;
            double factor = other[k];
            other[k] = 0;
            for (guint j = 0; j < n; j++)
                other[j] -= factor * row[j];
        }
    }
}

/* One step of Newton's method towards the likeliest strengths. Leaves their covariance, and returns
 * how far the step went. */
static double improve(const OddRatings *table, double *strengths, double *covariance)
{
    guint n = table->n_players;
    g_autofree double *slopes = g_new(double, n);
    for (guint i = 0; i < n; i++) {
        double curvature = 1 / (PRIOR_SPREAD * PRIOR_SPREAD);
        slopes[i] = -strengths[i] * curvature;
        for (guint j = 0; j < n; j++) {
            OddScore score = table->against[i * n + j];
            double matches = (double)odd_score_matches(score);
            double expected = 1 / (1 + exp(strengths[j] - strengths[i]));
            slopes[i] += (double)score.wins + (double)score.draws / 2 - matches * expected;
            covariance[i * n + j] = -matches * expected * (1 - expected);
            curvature -= covariance[i * n + j];
        }
        covariance[i * n + i] = curvature;
    }
    invert(covariance, n);

    g_autofree double *steps = g_new0(double, n);
    double longest = 0;
    for (guint i = 0; i < n; i++) {
        for (guint j = 0; j < n; j++)
            steps[i] += covariance[i * n + j] * slopes[j];
        longest = fmax(longest, fabs(steps[i]));
    }
    for (guint i = 0; i < n; i++)
        strengths[i] += steps[i] / fmax(longest, 1);
    return longest;
}

static void fit(OddRatings *table)
{
    guint n = table->n_players;
    g_autofree double *strengths = g_new0(double, n);
    g_autofree double *covariance = g_new(double, (gsize)n *n);
    for (int step = 0; improve(table, strengths, covariance) > CLOSE_ENOUGH && step < MOST_STEPS;
         step++)
        continue;
    for (guint i = 0; i < n; i++) {
        /* The strengths have a mean of 0, of which only the prior knows anything. A rating is
         * measured from that mean, so its doubt is left out. */
        double variance = covariance[i * n + i] - PRIOR_SPREAD * PRIOR_SPREAD / n;
        double margin = ODD_Z_95 * sqrt(fmax(variance, 0)) * POINTS_PER_UNIT;
        double rating = ODD_MEAN_RATING + strengths[i] * POINTS_PER_UNIT;
        table->ratings[i].rating = round(rating);
        table->ratings[i].interval = (OddRange){round(rating - margin), round(rating + margin)};
    }
}

static int compare_ratings(const void *first, const void *second)
{
    const OddRating *a = first, *b = second;
    return a->rating != b->rating ? ODD_COMPARE(b->rating, a->rating)
                                  : strcmp(a->player, b->player);
}

static bool is_connected(const OddRatings *table)
{
    guint n = table->n_players;
    g_autofree guint *sets = odd_sets_new(n);
    for (guint i = 0; i < n * n; i++)
        if (odd_score_matches(table->against[i]))
            odd_sets_join(sets, i / n, i % n);
    for (guint i = 1; i < n; i++)
        if (odd_sets_find(sets, i) != odd_sets_find(sets, 0))
            return false;
    return true;
}

OddRatings *odd_ratings_new(const OddResults *results)
{
    guint n;
    g_autofree void **players = g_hash_table_get_keys_as_array(results->players, &n);
    OddRatings *table = g_new(OddRatings, 1);
    *table = (OddRatings){n,
                          g_new0(OddRating, n),
                          g_new(OddScore, (gsize)n * n),
                          g_array_new(FALSE, FALSE, sizeof(OddRatedMap)),
                          results->matches->len,
                          .engine = results->engine};
    g_array_set_clear_func(table->maps, clear_map);
    for (guint i = 0; i < n; i++)
        table->ratings[i].player = players[i];
    /* The fit takes them by name, so that no rounding depends on the order of the lines. */
    qsort(table->ratings, n, sizeof(OddRating), compare_ratings);
    count(table, results);
    fit(table);
    qsort(table->ratings, n, sizeof(OddRating), compare_ratings);
    count(table, results);
    table->is_connected = is_connected(table);
    return table;
}

void odd_ratings_free(OddRatings *ratings)
{
    if (!ratings)
        return;
    g_free(ratings->ratings);
    g_free(ratings->against);
    g_array_unref(ratings->maps);
    g_free(ratings);
}

const char **odd_ratings_cautions(const OddRatings *ratings)
{
    const char **texts = g_new0(const char *, 4);
    guint count = 0;
    bool is_one_sided = false;
    for (const OddRating *row = ratings->ratings; row < ratings->ratings + ratings->n_players;
         row++)
        is_one_sided |= odd_score_matches(row->score) == MAX(row->score.wins, row->score.losses);
    if (!ratings->is_connected)
        texts[count++] = _("Some players have met neither directly nor through others, so their "
                           "ratings cannot be compared.");
    if (is_one_sided)
        texts[count++] = _("A player who won or lost every match may be any distance from the "
                           "others, whatever its interval says.");
    if (ratings->stopped > 0)
        texts[count++] = _("Some matches were stopped unfinished, and judged by how they stood.");
    return texts;
}
