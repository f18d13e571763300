/* oddtown-sim: plays a batch, a tournament, a saved match or a replay, and prints what came of it.
 */
#include "runtime/games/games.h"
#include "runtime/match/match-file.h"
#include "runtime/sim/findings.h"
#include "runtime/sim/make-fair.h"
#include "runtime/sim/run.h"
#include "runtime/sim/summary.h"
#include "runtime/sim/tournament.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/output.h"
#include "shared/base/process.h"
#include "shared/pack/file-type.h"

typedef struct {
    OddOutput *trace; /* NULL without --trace */
    OddTicker ticker;
    OddFindings *findings; /* NULL if nothing is to be summed up */
    const char *save;
} Output;

static bool collect(const OddReport *report, void *data, GError **error)
{
    Output *output = data;
    odd_progress_hide(&output->ticker.progress);
    if (output->findings && !odd_findings_add(output->findings, report, error))
        return false;
    if (output->trace &&
        !odd_output_add(output->trace, report->trace->str, report->trace->len, error))
        return false;
    odd_ticker_show(&output->ticker, report);
    return !output->save || report->result.stopped ||
           odd_fail(error, ODD_ERROR_INVALID,
                    _("%s was not written: the match ended before it could be stopped"),
                    output->save);
}

static bool is_settled(void *data)
{
    return odd_fairness_is_settled(&((Output *)data)->findings->series.tally);
}

static OddArena *open_arena(const OddSimOptions *options, GError **error)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    OddArenaSource source = {options->paths[0], options->map, options->rules};
    OddArena *arena = odd_arena_open(odd_games, &source, warnings, error);
    odd_sim_warn(warnings);
    return arena;
}

/* With several seeds, the replays' paths are checked one by one. */
static bool check_outputs(const OddSimOptions *options, OddMapKind kind, GError **error)
{
    bool is_single =
        options->seeds.first == options->seeds.last && (options->has_seeds || !options->go_on);
    const OddOutputOption outputs[] = {
        {"--record", is_single ? options->record : NULL, ODD_REPLAY_FILE},
        {"--save", options->save, ODD_SAVE_FILE},
        {"--trace", options->trace, ODD_TRACE_FILE},
        {"--report", options->report, ODD_REPORT_FILE},
        {"--survey", options->survey, ODD_SURVEY_FILE},
        {"--output", options->output, kind == ODD_MAP_TOWN ? ODD_TOWN_FILE : ODD_LANE_MAP_FILE},
    };
    if (options->output && kind == ODD_MAP_LANES &&
        g_str_has_suffix(options->paths[0], ODD_PACK_ENDING))
        return odd_fail(
            error, ODD_ERROR_INVALID,
            _("%s needs the tilesets in its pack. Take them out first, with “oddtown unpack”."),
            options->paths[0]);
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

/* `resumed` is NULL, or the only match to play. */
static bool measure(const OddSimOptions *options, OddBatch batch, OddMatch *resumed, GError **error)
{
    g_auto(OddFindings) findings = {.series.tally.is_open_ended =
                                        options->until_settled || options->go_on};
    if (options->go_on && !go_on(options, &findings, &batch, error))
        return false;
    g_autoptr(OddOutput) trace = options->trace ? odd_output_open(options->trace, error) : NULL;
    if (options->trace && !trace)
        return false;

    bool sums_up = !options->json || batch.survey || findings.series.tally.is_open_ended;
    Output output = {trace, odd_ticker(odd_batch_count(&batch), options->json),
                     sums_up ? &findings : NULL, options->save};
    batch.collect = collect;
    batch.has_enough = options->until_settled ? is_settled : NULL;
    batch.data = &output;
    bool ok = (resumed ? odd_batch_finish(&batch, resumed, error) : odd_batch_run(&batch, error)) &&
              (!trace || odd_output_commit(trace, error));
    odd_ticker_clear(&output.ticker);
    if (ok && !options->json) {
        g_autofree char *summary = odd_summarise_series(&findings.series);
        odd_print_summary(options, summary);
    }
    return ok && odd_findings_save(&findings, options, batch.arena, NULL, error);
}

static OddBatch batch_on(OddArena *arena, const OddSimOptions *options)
{
    return (OddBatch){
        .arena = arena,
        .setup = {.max_ticks = odd_sim_max_ticks(arena, options->max_seconds),
                  .bots = options->bots},
        .seeds = options->seeds,
        .jobs = options->jobs,
        .record = options->record,
        .save = options->save,
        .lines = true,
        .trace = options->trace != NULL,
        .survey = options->report || options->survey,
    };
}

static bool take_line_up(const OddSimOptions *options, OddLineUp *line_up, GError **error)
{
    line_up->teams = options->teams;
    for (int side = 0; side < ODD_MAX_SEATS; side++) {
        line_up->players[side] = options->players[side];
        if (g_strcmp0(options->players[side], ODD_HUMAN) == 0)
            return odd_fail(error, ODD_ERROR_USAGE,
                            _("%s: only an AI can play here; people play in oddtown-play"),
                            odd_seat_options[side]);
    }
    return true;
}

static bool run_batch(const OddSimOptions *options, GError **error)
{
    OddLineUp line_up;
    g_autoptr(OddArena) arena =
        take_line_up(options, &line_up, error) ? open_arena(options, error) : NULL;
    if (!arena)
        return false;
    OddBatch batch = batch_on(arena, options);
    if (!odd_arena_seat(arena, &line_up, ODD_ALSO_BOT, &batch.setup, error) ||
        !check_outputs(options, arena->game->kind, error))
        return false;
    return options->make_fair ? odd_sim_make_fair(options, batch, error)
                              : measure(options, batch, NULL, error);
}

static bool run_save(const OddSimOptions *options, GError **error)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    OddOpening opening = {odd_games, .bots = options->bots, .scope = ODD_ALSO_BOT,
                          .warnings = warnings};
    g_autoptr(OddMatch) match = take_line_up(options, &opening.line_up, error)
                                    ? odd_match_open_save(options->resume, &opening, error)
                                    : NULL;
    odd_sim_warn(warnings);
    return match && check_outputs(options, match->arena->game->kind, error) &&
           measure(options, batch_on(match->arena, options), match, error);
}

static bool run_summary(const OddSimOptions *options, GError **error)
{
    g_auto(OddSeries) series = {0};
    for (char **path = options->paths; *path; path++)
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
    g_autoptr(OddMatch) match =
        odd_match_open_replay(options->replay, &(OddOpening){odd_games, trace}, error);
    if (!match || !check_outputs(options, match->arena->game->kind, error))
        return false;
    if (!trace)
        odd_match_silence_ais(match);
    bool agrees =
        odd_match_replay_to(match, match->replay->ticks, odd_input_title(options->replay), error);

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
    else if (parsed && options.ratings)
        odd_sim_rate(&options, &error);
    else if (parsed && options.entrants)
        odd_sim_hold_tournament(&options, &error);
    else if (parsed && options.resume)
        run_save(&options, &error);
    else if (parsed && options.replay)
        run_replay(&options, &error);
    else if (parsed)
        run_batch(&options, &error);
    if (!error)
        return EXIT_SUCCESS;
    g_printerr("%s: %s\n", g_get_prgname(), error->message);
    return !parsed || g_error_matches(error, ODD_ERROR, ODD_ERROR_USAGE) ? 2 : EXIT_FAILURE;
}
