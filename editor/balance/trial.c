#include "editor/balance/trial.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/draw/heat-painter.h"

OddTrial *odd_trial_new(OddSnapshot *snapshot, const char *const players[ODD_N_SIDES],
                        guint matches)
{
    OddTrial *trial = g_rc_box_new(OddTrial);
    *trial = (OddTrial){snapshot, {players[ODD_BLUE], players[ODD_YELLOW]}, matches};
    return trial;
}

OddTrial *odd_trial_ref(OddTrial *trial)
{
    return g_rc_box_acquire(trial);
}

static void clear(void *data)
{
    OddTrial *trial = data;
    odd_snapshot_free(trial->snapshot);
    g_clear_pointer(&trial->stage, odd_stage_unref);
    odd_series_clear(&trial->series);
    odd_survey_free(trial->survey);
    g_bytes_unref(trial->report);
}

void odd_trial_unref(OddTrial *trial)
{
    if (trial)
        g_rc_box_release_full(trial, clear);
}

/* What oddtown-sim prints. */
typedef struct {
    guint expected, count; /* of result lines */
    GString *results, *messages;
} Output;

static bool listen_to(GSubprocess *sim, Output *output, OddWork *work, GError **error)
{
    g_autoptr(GDataInputStream) lines = g_data_input_stream_new(g_subprocess_get_stdout_pipe(sim));
    GError *cause = NULL;
    for (char *line;
         (line = g_data_input_stream_read_line(lines, NULL, odd_work_cancellable(work), &cause));
         g_free(line)) {
        g_string_append_printf(*line == '{' ? output->results : output->messages, "%s\n", line);
        output->count += *line == '{';
        odd_work_report(work, (double)output->count / output->expected);
    }
    if (cause)
        g_propagate_error(error, cause);
    return !cause;
}

/* Gives its result lines. `more` is NULL-terminated. */
static GBytes *run_sim(const OddTrial *trial, guint64 first, guint count, const char *const *more,
                       OddWork *work, GError **error)
{
    g_autofree char *seeds =
        g_strdup_printf("%" G_GUINT64_FORMAT "..%" G_GUINT64_FORMAT, first, first + count - 1);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "--json", "--seeds", seeds, "--blue", trial->players[ODD_BLUE],
                            "--yellow", trial->players[ODD_YELLOW], NULL);
    g_strv_builder_addv(builder, (const char **)more);
    g_auto(GStrv) options = g_strv_builder_end(builder);
    g_autoptr(GSubprocess) sim =
        odd_stage_run(trial->stage, ODD_PROGRAM_SIM, (const char *const *)options,
                      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, error);
    if (!sim)
        return NULL;

    g_autoptr(GString) results = g_string_new(NULL), messages = g_string_new(NULL);
    bool heard = listen_to(sim, &(Output){count, 0, results, messages}, work, error);
    if (!heard)
        g_subprocess_force_exit(sim);
    if (g_subprocess_wait_check(sim, NULL, heard ? error : NULL) && heard)
        return g_string_free_to_bytes(g_steal_pointer(&results));
    g_autofree char *said = g_utf8_make_valid(messages->str, -1);
    g_prefix_error(error, "%s", said);
    return NULL;
}

bool odd_trial_play(OddTrial *trial, OddWork *work, GError **error)
{
    trial->stage = odd_stage_new(error);
    if (!trial->stage || !odd_stage_set(trial->stage, trial->snapshot, error))
        return false;
    g_autofree char *survey = odd_stage_path(trial->stage, "survey.json");
    g_autofree char *report = odd_stage_path(trial->stage, "report.html");
    g_autoptr(GBytes) lines =
        run_sim(trial, 1, trial->matches,
                (const char *[]){"--survey", survey, "--report", report, NULL}, work, error);
    if (!lines || !odd_series_read(&trial->series, lines, "oddtown-sim", error))
        return false;
    trial->fairness = odd_fairness_of(&trial->series.tally);
    trial->survey = odd_survey_load(survey, error);
    if (!trial->survey)
        return false;
    for (int heat = 0; heat < ODD_N_HEATS; heat++)
        trial->peaks[heat] = odd_heat_peak(trial->survey, heat);
    trial->report = odd_file_read(report, ODD_MAX_RESULT_BYTES, error);
    return trial->report;
}

char *odd_trial_record(const OddTrial *trial, guint64 seed, OddWork *work, GError **error)
{
    g_autofree char *name = g_strdup_printf("seed-%" G_GUINT64_FORMAT ".oddreplay", seed);
    g_autofree char *path = odd_stage_path(trial->stage, name);
    g_autoptr(GBytes) line =
        run_sim(trial, seed, 1, (const char *[]){"--record", path, NULL}, work, error);
    return line ? g_steal_pointer(&path) : NULL;
}

bool odd_trial_is_of(const OddTrial *trial, OddRevision revision, const OddRulebook *rulebook)
{
    return trial->snapshot->revision == revision && trial->snapshot->rulebook == rulebook;
}

char *odd_trial_describe(const OddTrial *trial)
{
    const OddTally *tally = &trial->series.tally;
    g_autofree char *median = odd_format_duration(odd_tally_lengths(tally).median);
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("Blue %u · yellow %u · drawn %u · median length %s"),
                    (guint)tally->wins[ODD_BLUE], (guint)tally->wins[ODD_YELLOW],
                    (guint)tally->draws, median);
    g_autofree const char **cautions = odd_series_cautions(&trial->series);
    for (const char **caution = cautions; *caution; caution++)
        g_string_append_printf(text, "\n%s", *caution);
    return g_string_free(text, FALSE);
}

static const char *judge_change(const OddTrial *trial, const OddTrial *earlier)
{
    if (memcmp((const void *)trial->players, (const void *)earlier->players,
               sizeof trial->players) != 0)
        return _("The players were others, so the edit is not all that differs.");
    if (!odd_fairness_differs(&trial->fairness, &earlier->fairness))
        return _("Chance could explain any difference.");
    return trial->fairness.score > earlier->fairness.score
               ? _("Blue has gained more than chance explains.")
               : _("Yellow has gained more than chance explains.");
}

char *odd_trial_compare(const OddTrial *trial, const OddTrial *earlier)
{
    return g_strdup_printf(P_("%s: blue scored %.0f%% in %u match. %s",
                              "%s: blue scored %.0f%% in %u matches. %s", earlier->matches),
                           odd_fairness_heading(&earlier->fairness), 100 * earlier->fairness.score,
                           earlier->matches, judge_change(trial, earlier));
}
