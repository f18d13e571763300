#include "shared/balance/series.h"

#include "shared/balance/result-line.h"
#include "shared/base/array.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"

void odd_series_clear(OddSeries *series)
{
    odd_tally_clear(&series->tally);
    g_clear_pointer(&series->forfeit, g_free);
    g_clear_pointer(&series->stories, g_array_unref);
    g_clear_pointer(&series->sources, g_hash_table_unref);
}

static void begin(OddSeries *series, const OddResultLine *line)
{
    *series =
        (OddSeries){line->map,
                    {line->players[ODD_BLUE], line->players[ODD_YELLOW], line->players[ODD_RED],
                     line->players[ODD_GREEN]},
                    line->teams,
                    line->engine,
                    line->map_hash,
                    line->rules_hash,
                    line->max_seconds,
                    .tally = series->tally,
                    .stories = g_array_new(FALSE, FALSE, sizeof(OddStory)),
                    .sources = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};
    g_array_set_clear_func(series->stories, (GDestroyNotify)odd_story_clear);
}

static void check_text(OddJsonReader *reader, const char *key, const char *own, const char *earlier)
{
    if (own != earlier)
        odd_json_fail(reader, ODD_ERROR_INVALID,
                      _("this line’s “%s” is “%s”, but earlier lines have “%s”"), key, own,
                      earlier);
}

static void check_belonging(OddJsonReader *reader, const OddSeries *series,
                            const OddResultLine *line)
{
    if (!line->map_hash != !series->map_hash)
        odd_json_fail(reader, ODD_ERROR_INVALID,
                      _("only some of the lines have a “map_hash”, so they may be of two maps"));
    if (!line->map_hash)
        check_text(reader, "map", line->map, series->map);
    if (line->map_hash != series->map_hash)
        odd_json_fail(reader, ODD_ERROR_INVALID,
                      _("this line’s map “%s” differs from the map “%s” of earlier lines"),
                      line->map, series->map);
    if (line->rules_hash != series->rules_hash)
        odd_json_fail(reader, ODD_ERROR_INVALID,
                      _("this match was played under other rules than earlier ones"));
    if (line->max_seconds != series->max_seconds)
        odd_json_fail(reader, ODD_ERROR_INVALID,
                      _("this line’s “max_seconds” is %d, but earlier lines have %d"),
                      line->max_seconds, series->max_seconds);
    check_text(reader, "teams", odd_teams_name(&line->teams), odd_teams_name(&series->teams));
    for (int side = 0; side < MIN(line->teams.n_seats, series->teams.n_seats); side++)
        check_text(reader, odd_seat_names[side], line->players[side], series->players[side]);
    if (line->engine != series->engine)
        odd_json_fail(reader, ODD_ERROR_INVALID,
                      _("this line is of engine version %d, but earlier lines are of %d"),
                      line->engine, series->engine);
    if (line->result.stopped && series->stop && line->result.ticks != series->stop)
        odd_json_fail(reader, ODD_ERROR_INVALID,
                      _("this match was stopped at tick %d, but earlier ones at tick %d"),
                      line->result.ticks, series->stop);

    const char *source = g_hash_table_lookup(series->sources, &line->result.seed);
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, line->result.seed);
    if (source)
        odd_json_fail(reader, ODD_ERROR_INVALID, _("seed %s has been counted already, from %s"),
                      seed, source);
}

static void take_line(OddResultLine *line, OddJsonReader *reader, const char *source, void *data)
{
    OddSeries *series = data;
    const OddResult *result = &line->result;
    if (!series->sources)
        begin(series, line);
    if (line->has_story) {
        g_array_append_val(series->stories, line->story);
        line->story = (OddStory){0};
    }
    check_belonging(reader, series, line);
    g_hash_table_insert(series->sources, g_memdup2(&result->seed, sizeof result->seed),
                        (char *)source);
    if (result->stopped)
        series->stop = result->ticks;
    for (int side = 0; side < line->teams.n_seats && !series->forfeit; side++)
        if (line->forfeits[side].cause)
            series->forfeit =
                odd_forfeit_describe(&line->forfeits[side], side, line->players[side]);
    odd_tally_add(&series->tally, result);
}

bool odd_series_read(OddSeries *series, GBytes *lines, const char *name, GError **error)
{
    return odd_result_lines_read(lines, name, take_line, series, error);
}

void odd_series_write_members(const OddSeries *series, GString *out)
{
    odd_json_string_member(out, "map", series->map);
    for (int side = 0; side < series->teams.n_seats; side++)
        odd_json_string_member(out, odd_seat_names[side], series->players[side]);
    if (series->teams.n_seats > ODD_N_SIDES)
        odd_json_string_member(out, "teams", odd_teams_name(&series->teams));
    odd_json_string_member(out, "map_hash", series->map_hash);
    odd_json_string_member(out, "rules_hash", series->rules_hash);
    odd_json_int_member(out, "max_seconds", series->max_seconds);
    odd_json_int_member(out, "engine", series->engine);
}

char *odd_series_describe_seeds(const OddSeries *series)
{
    guint64 least = G_MAXUINT64, most = 0;
    ODD_EACH (const OddResult, result, series->tally.results) {
        least = MIN(least, result->seed);
        most = MAX(most, result->seed);
    }
    g_autofree char *first = g_strdup_printf("%" G_GUINT64_FORMAT, least);
    g_autofree char *last = g_strdup_printf("%" G_GUINT64_FORMAT, most);
    if (least == most)
        return g_strdup_printf(_("seed %s"), first);
    bool whole = most - least == series->tally.matches - 1;
    return g_strdup_printf(whole ? _("seeds %s to %s") : _("seeds %s to %s with gaps"), first,
                           last);
}

/* Whether several matches were all won by one side at the very same tick. */
static bool are_all_alike(const OddTally *tally)
{
    const OddResult *first = &g_array_index(tally->results, OddResult, 0);
    ODD_EACH (const OddResult, result, tally->results)
        if (result->outcome.end != ODD_END_VICTORY || result->ticks != first->ticks ||
            result->outcome.winner != first->outcome.winner)
            return false;
    return tally->matches > 1;
}

const char **odd_series_cautions(const OddSeries *series)
{
    const OddTally *tally = &series->tally;
    const struct {
        bool applies;
        const char *text;
    } cautions[] = {
        {series->players[ODD_BLUE] != series->players[ODD_YELLOW],
         _("The sides have different players, so the verdict is on them as well as on the map.")},
        {tally->forfeits > 0, _("A bot has forfeited, and such a match says nothing of the map.")},
        {tally->draws > tally->matches / 2,
         _("Most matches were drawn, and a draw counts as half for each side.")},
        {tally->stopped > tally->matches / 2,
         _("Most matches were stopped unfinished, and judged by how they stood.")},
        {are_all_alike(tally),
         _("Every match ended alike, so the seed may make no difference to these players.")},
    };
    const char **texts = g_new0(const char *, G_N_ELEMENTS(cautions) + 1);
    for (size_t i = 0, count = 0; i < G_N_ELEMENTS(cautions); i++)
        if (cautions[i].applies)
            texts[count++] = cautions[i].text;
    return texts;
}
