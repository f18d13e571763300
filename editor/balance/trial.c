#include "editor/balance/trial.h"

#include "editor/balance/sim.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/output.h"
#include "shared/draw/heat-painter.h"

OddTrial *odd_trial_new(OddSnapshot *snapshot, const char *const players[ODD_N_SIDES], guint most)
{
    OddTrial *trial = g_rc_box_new(OddTrial);
    *trial = (OddTrial){snapshot, {players[ODD_BLUE], players[ODD_YELLOW]}, most};
    return trial;
}

OddTrial *odd_trial_new_after(OddSnapshot *snapshot, OddTrial *earlier, guint most)
{
    OddTrial *trial = odd_trial_new(snapshot, earlier->players, most);
    trial->earlier = odd_trial_ref(earlier);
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
    odd_trial_unref(trial->earlier);
    g_bytes_unref(trial->lines);
    odd_explanation_free(trial->explanation);
    odd_series_clear(&trial->series);
    odd_survey_free(trial->survey);
    g_bytes_unref(trial->report);
}

void odd_trial_unref(OddTrial *trial)
{
    if (trial)
        g_rc_box_release_full(trial, clear);
}

static char *format_seeds(guint64 first, guint count)
{
    return g_strdup_printf("%" G_GUINT64_FORMAT "..%" G_GUINT64_FORMAT, first, first + count - 1);
}

/* Sets out what the earlier trial found for oddtown-sim to go on from. */
static bool hand_over(const OddTrial *earlier, const char *lines, const char *survey,
                      GError **error)
{
    return odd_file_write(lines, g_bytes_get_data(earlier->lines, NULL),
                          g_bytes_get_size(earlier->lines), error) &&
           odd_survey_save(earlier->survey, survey, error);
}

static GBytes *join(GBytes *first, GBytes *second)
{
    GByteArray *both = g_bytes_unref_to_array(g_bytes_ref(first));
    g_byte_array_append(both, g_bytes_get_data(second, NULL), g_bytes_get_size(second));
    return g_byte_array_free_to_bytes(both);
}

/* Gives the lines of all its matches, the earlier ones too. */
static GBytes *play(const OddTrial *trial, const char *survey, const char *report, OddWork *work,
                    GError **error)
{
    const OddTrial *earlier = trial->earlier;
    g_autofree char *lines = odd_stage_path(trial->stage, "earlier.jsonl");
    if (earlier && !hand_over(earlier, lines, survey, error))
        return NULL;
    g_autofree char *seeds =
        format_seeds(earlier ? earlier->series.tally.matches + 1 : 1, trial->most);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "--seeds", seeds, "--survey", survey, "--report", report,
                            NULL);
    if (earlier)
        g_strv_builder_add_many(builder, "--go-on", lines, NULL);
    if (!earlier || !odd_fairness_is_settled(&earlier->series.tally))
        g_strv_builder_add(builder, "--until-settled");
    g_auto(GStrv) options = g_strv_builder_end(builder);
    g_autoptr(GBytes) added = odd_sim_run(
        &(OddSimRun){trial->stage, trial->players, (const char *const *)options, trial->most}, work,
        error);
    return added && earlier ? join(earlier->lines, added) : g_steal_pointer(&added);
}

bool odd_trial_play(OddTrial *trial, OddWork *work, GError **error)
{
    trial->stage = trial->earlier ? odd_stage_ref(trial->earlier->stage) : odd_stage_new(error);
    if (!trial->stage || (!trial->earlier && !odd_stage_set(trial->stage, trial->snapshot, error)))
        return false;
    g_autofree char *survey = odd_stage_path(trial->stage, "survey.json");
    g_autofree char *report = odd_stage_path(trial->stage, "report.html");
    trial->lines = play(trial, survey, report, work, error);
    trial->series.tally.is_open_ended = true;
    if (!trial->lines || !odd_series_read(&trial->series, trial->lines, "oddtown-sim", error))
        return false;
    trial->fairness = odd_fairness_of(&trial->series.tally);
    trial->explanation = odd_explanation_new(&trial->series);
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
    g_autofree char *seeds = format_seeds(seed, 1);
    const char *options[] = {"--seeds", seeds, "--record", path, NULL};
    g_autoptr(GBytes) line =
        odd_sim_run(&(OddSimRun){trial->stage, trial->players, options, 1}, work, error);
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
    guint matches = (guint)earlier->series.tally.matches;
    return g_strdup_printf(P_("%s: blue scored %.0f%% in %u match. %s",
                              "%s: blue scored %.0f%% in %u matches. %s", matches),
                           odd_fairness_heading(&earlier->fairness), 100 * earlier->fairness.score,
                           matches, judge_change(trial, earlier));
}
