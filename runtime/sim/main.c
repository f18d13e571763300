/* oddtown-sim: plays a batch or a replay, and prints what came of it. */
#include "runtime/games.h"
#include "runtime/match/batch.h"
#include "runtime/match/playback.h"
#include "runtime/sim/findings.h"
#include "runtime/sim/make-fair.h"
#include "runtime/sim/options.h"
#include "runtime/sim/progress.h"
#include "runtime/sim/summary.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/output.h"
#include "shared/base/process.h"
#include "shared/base/terminal.h"
#include "shared/pack/file-type.h"

/* Where a match is stopped if neither the rules nor --max-seconds would ever end it. */
#define GUARD_SECONDS 7200

typedef struct {
    OddOutput *trace; /* NULL without --trace */
    OddProgress progress;
    bool prints_lines;
    OddFindings *findings; /* NULL if nothing is to be summed up */
    guint64 done;
} Output;

static bool collect(const OddReport *report, void *data, GError **error)
{
    Output *output = data;
    odd_progress_hide(&output->progress);
    if (output->findings && !odd_findings_add(output->findings, report, error))
        return false;
    if (output->trace &&
        !odd_output_add(output->trace, report->trace->str, report->trace->len, error))
        return false;
    if (output->prints_lines) {
        g_print("%s", report->line->str);
        odd_terminal_flush();
    }
    odd_progress_show(&output->progress, ++output->done);
    return true;
}

static bool is_settled(void *data)
{
    return odd_fairness_is_settled(&((Output *)data)->findings->series.tally);
}

static void warn(const char *message)
{
    g_printerr(_("%s: warning: %s\n"), g_get_prgname(), message);
}

static OddArena *open_arena(const OddSimOptions *options, GError **error)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    OddArenaSource source = {options->path, options->map, options->rules};
    OddArena *arena = odd_arena_open(odd_games, &source, warnings, error);
    for (guint i = 0; i < warnings->len; i++)
        warn(warnings->pdata[i]);
    return arena;
}

static bool choose_players(OddBatch *batch, const OddSimOptions *options, GError **error)
{
    static const char *const names[ODD_N_SIDES] = {"--blue", "--yellow"};
    const OddArena *arena = batch->arena;
    const char *defaults[ODD_N_SIDES] = {arena->game->default_player, arena->opponent};
    for (int side = 0; side < ODD_N_SIDES; side++) {
        const char *text = options->players[side] ? options->players[side] : defaults[side];
        batch->players[side] = odd_arena_player(arena, names[side], text, error);
        if (!batch->players[side])
            return false;
        if (g_str_equal(batch->players[side], ODD_HUMAN))
            return odd_fail(error, ODD_ERROR_USAGE,
                            _("%s: only an AI can play here; people play in oddtown-play"),
                            names[side]);
    }
    return true;
}

static OddTick choose_max_ticks(const OddArena *arena, int max_seconds)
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

/* With several seeds, the replays' paths are checked one by one. */
static bool check_outputs(const OddSimOptions *options, OddMapKind kind, GError **error)
{
    bool is_single =
        options->seeds.first == options->seeds.last && (options->has_seeds || !options->go_on);
    const OddOutputOption outputs[] = {
        {"--record", is_single ? options->record : NULL, ODD_REPLAY_FILE},
        {"--trace", options->trace, ODD_TRACE_FILE},
        {"--report", options->report, ODD_REPORT_FILE},
        {"--survey", options->survey, ODD_SURVEY_FILE},
        {"--output", options->output, kind == ODD_MAP_TOWN ? ODD_TOWN_FILE : ODD_LANE_MAP_FILE},
    };
    if (options->output && kind == ODD_MAP_LANES &&
        g_str_has_suffix(options->path, ODD_PACK_ENDING))
        return odd_fail(
            error, ODD_ERROR_INVALID,
            _("%s needs the tilesets in its pack. Take them out first, with “oddtown unpack”."),
            options->path);
    if (!is_single && odd_output_is_stream(options->record))
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("--record: the replays of several seeds need a file each"));
    return odd_check_outputs(outputs, G_N_ELEMENTS(outputs), options->json, error);
}

static bool read_shard(OddSeries *series, const char *path, GError **error)
{
    g_autoptr(GBytes) text = odd_file_read(path, ODD_MAX_RESULT_BYTES, error);
    return text && odd_series_read(series, text, odd_input_title(path), error);
}

/* Reads what an earlier run found. Seeds that were not given then follow the last of its own. */
static bool go_on(const OddSimOptions *options, OddFindings *findings, OddBatch *batch,
                  GError **error)
{
    if (!read_shard(&findings->series, options->go_on, error))
        return false;
    guint64 last = 0;
    ODD_EACH (const OddResult, result, findings->series.tally.results)
        last = MAX(last, result->seed);
    if (!options->has_seeds)
        batch->seeds = (OddSeedRange){
            last + 1,
            last + (options->until_settled ? options->seeds.last : findings->series.tally.matches)};
    if (options->survey)
        findings->survey = odd_survey_load(options->survey, error);
    return !options->survey || findings->survey;
}

static bool measure(const OddSimOptions *options, OddBatch batch, GError **error)
{
    g_auto(OddFindings) findings = {.series.tally.is_open_ended =
                                        options->until_settled || options->go_on};
    if (options->go_on && !go_on(options, &findings, &batch, error))
        return false;
    g_autoptr(OddOutput) trace = options->trace ? odd_output_open(options->trace, error) : NULL;
    if (options->trace && !trace)
        return false;

    bool sums_up = !options->json || batch.survey || findings.series.tally.is_open_ended;
    Output output = {trace, odd_progress(odd_batch_count(&batch)), options->json,
                     sums_up ? &findings : NULL};
    batch.collect = collect;
    batch.has_enough = options->until_settled ? is_settled : NULL;
    batch.data = &output;
    odd_progress_show(&output.progress, 0);
    bool ok = odd_batch_run(&batch, error) && (!trace || odd_output_commit(trace, error));
    odd_progress_hide(&output.progress);
    if (ok && !options->json) {
        g_autofree char *summary = odd_summarise_series(&findings.series);
        odd_print_summary(options, summary);
    }
    return ok && odd_findings_save(&findings, options, batch.arena, NULL, error);
}

static bool run_batch(const OddSimOptions *options, GError **error)
{
    g_autoptr(OddArena) arena = open_arena(options, error);
    OddBatch batch = {
        .arena = arena,
        .seeds = options->seeds,
        .jobs = options->jobs,
        .record = options->record,
        .lines = true,
        .trace = options->trace != NULL,
        .survey = options->report || options->survey,
    };
    if (!arena || !choose_players(&batch, options, error) ||
        !check_outputs(options, arena->game->kind, error))
        return false;
    batch.max_ticks = choose_max_ticks(arena, options->max_seconds);
    return (options->make_fair ? odd_sim_make_fair : measure)(options, batch, error);
}

static bool run_summary(const OddSimOptions *options, GError **error)
{
    g_auto(OddSeries) series = {0};
    for (char **path = options->shards; *path; path++)
        if (!read_shard(&series, *path, error))
            return false;
    g_autofree char *summary =
        options->json ? odd_summarise_as_json(&series) : odd_summarise_series(&series);
    g_print("%s", summary);
    return true;
}

static bool run_replay(const OddSimOptions *options, GError **error)
{
    g_autoptr(GString) trace = options->trace ? g_string_new(NULL) : NULL;
    g_autoptr(OddPlayback) playback = odd_playback_open(odd_games, options->replay, trace, error);
    if (!playback ||
        !check_outputs(options, odd_playback_match(playback)->arena->game->kind, error))
        return false;
    bool agrees = odd_playback_seek(playback, odd_playback_length(playback), error);
    const OddMatch *match = odd_playback_match(playback);

    /* The trace of one that diverges is what shows why. */
    bool traced =
        !trace || odd_file_write(options->trace, trace->str, trace->len, agrees ? error : NULL);
    if (!agrees || !traced)
        return false;
    if (options->json) {
        g_autoptr(GString) line = g_string_new(NULL);
        odd_match_write_result(match, line);
        g_print("%s", line->str);
        return true;
    }
    g_autofree char *name = g_filename_display_name(odd_input_title(options->replay));
    g_autofree char *summary = odd_summarise_replay(name, match);
    odd_print_summary(options, summary);
    return true;
}

int main(int argc, char **argv)
{
    odd_process_init("oddtown-sim");
    g_auto(OddSimOptions) options = {0};
    g_autoptr(GError) error = NULL;
    bool parsed = odd_sim_options_parse(&options, argv, &error);
    if (parsed && options.version)
        g_print(_("%s %s, engine version %d\n"), g_get_prgname(), ODD_VERSION, ODD_ENGINE_VERSION);
    else if (parsed && options.summarise)
        run_summary(&options, &error);
    else if (parsed && options.replay)
        run_replay(&options, &error);
    else if (parsed)
        run_batch(&options, &error);
    if (!error)
        return EXIT_SUCCESS;
    g_printerr("%s: %s\n", g_get_prgname(), error->message);
    return !parsed || g_error_matches(error, ODD_ERROR, ODD_ERROR_USAGE) ? 2 : EXIT_FAILURE;
}
