#include "shared/balance/series.h"

#include "shared/base/array.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"

typedef struct {
    const char *map, *map_hash, *rules_hash, *blue, *yellow;
    gint32 engine, max_seconds;
    guint64 seed;
    int winner, end;
    OddTick ticks;
    bool stopped;
    OddStory story;
} Line;

/* A winner's index is its OddSide, and an end's counts from ODD_END_VICTORY. */
static const char *const winner_names[] = {"blue", "yellow", "draw", NULL};
static const char *const end_names[] = {"victory", "time", NULL};

static const OddField line_fields[] = {
    /* First, since read_line() asks whether it was there. */
    ODD_FIELD(Line, story, CUSTOM, .read = odd_story_read, .optional = true),
    ODD_FIELD(Line, map, NAME),
    /* The first release's lines lack these three. */
    ODD_FIELD(Line, map_hash, NAME, .optional = true),
    ODD_FIELD(Line, rules_hash, NAME, .optional = true),
    ODD_FIELD(Line, max_seconds, INT, .max = G_MAXINT32, .optional = true),
    ODD_FIELD(Line, blue, NAME),
    ODD_FIELD(Line, yellow, NAME),
    ODD_FIELD(Line, engine, INT, .min = 1, .max = G_MAXINT32),
    ODD_FIELD(Line, seed, SEED),
    ODD_FIELD(Line, winner, CHOICE, .choices = winner_names),
    ODD_FIELD(Line, end, CHOICE, .choices = end_names),
    ODD_FIELD(Line, ticks, INT, .max = G_MAXINT32),
    ODD_FIELD(Line, stopped, BOOL),
    {0},
};

void odd_series_clear(OddSeries *series)
{
    odd_tally_clear(&series->tally);
    g_clear_pointer(&series->stories, g_array_unref);
    g_clear_pointer(&series->sources, g_hash_table_unref);
}

static void begin(OddSeries *series, const Line *line)
{
    *series =
        (OddSeries){line->map,
                    {line->blue, line->yellow},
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

static void check_belonging(OddJsonReader *reader, const OddSeries *series, const Line *line)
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
    check_text(reader, "blue", line->blue, series->players[ODD_BLUE]);
    check_text(reader, "yellow", line->yellow, series->players[ODD_YELLOW]);
    if (line->engine != series->engine)
        odd_json_fail(reader, ODD_ERROR_INVALID,
                      _("this line is of engine version %d, but earlier lines are of %d"),
                      line->engine, series->engine);
    if (line->stopped && series->stop && line->ticks != series->stop)
        odd_json_fail(reader, ODD_ERROR_INVALID,
                      _("this match was stopped at tick %d, but earlier ones at tick %d"),
                      line->ticks, series->stop);

    const char *source = g_hash_table_lookup(series->sources, &line->seed);
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, line->seed);
    if (source)
        odd_json_fail(reader, ODD_ERROR_INVALID, _("seed %s has been counted already, from %s"),
                      seed, source);
}

static void read_line(OddJsonReader *reader, OddSeries *series, const char *source)
{
    Line line = {0};
    bool has_story = odd_record_read(reader, line_fields, &line) & 1;
    if (!series->sources)
        begin(series, &line);
    if (has_story)
        g_array_append_val(series->stories, line.story);
    else
        odd_story_clear(&line.story);
    if (!odd_json_reader_ok(reader))
        return;
    check_belonging(reader, series, &line);
    g_hash_table_insert(series->sources, g_memdup2(&line.seed, sizeof line.seed), (char *)source);
    if (line.stopped)
        series->stop = line.ticks;
    OddOutcome outcome = {ODD_END_VICTORY + line.end,
                          line.winner < ODD_N_SIDES ? line.winner : ODD_NO_SIDE};
    odd_tally_add(&series->tally, &(OddResult){.seed = line.seed,
                                               .ticks = line.ticks,
                                               .outcome = outcome,
                                               .stopped = line.stopped});
}

bool odd_series_read(OddSeries *series, GBytes *lines, const char *name, GError **error)
{
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(lines, name, NULL);
    if (!odd_json_peek(reader))
        odd_json_fail(reader, ODD_ERROR_INVALID, _("there are no result lines here"));
    while (odd_json_peek(reader))
        read_line(reader, series, g_intern_string(name));
    return odd_json_reader_finish(reader, error);
}

void odd_series_write_members(const OddSeries *series, GString *out)
{
    odd_json_key(out, "map");
    odd_json_string(out, series->map);
    for (int side = 0; side < ODD_N_SIDES; side++) {
        odd_json_key(out, odd_side_names[side]);
        odd_json_string(out, series->players[side]);
    }
    odd_json_key(out, "map_hash");
    odd_json_string(out, series->map_hash);
    odd_json_key(out, "rules_hash");
    odd_json_string(out, series->rules_hash);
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
