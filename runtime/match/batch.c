#include "runtime/match/batch.h"

#include "runtime/match/recorder.h"
#include "shared/base/jobs.h"
#include "shared/pack/file-type.h"

typedef struct {
    const OddBatch *batch;
    GError **error;
    bool has_enough;
} Run;

typedef struct {
    OddReport report;
    GError *error;
} Job;

char *odd_batch_replay_path(const OddBatch *batch, guint64 seed)
{
    if (odd_batch_count(batch) == 1)
        return g_strdup(batch->record);
    const char *slash = strrchr(batch->record, G_DIR_SEPARATOR);
    const char *base = slash ? slash + 1 : batch->record;
    const char *dot = strrchr(base, '.');
    const char *ending = dot && dot != base ? dot : base + strlen(base);
    return g_strdup_printf("%.*s-%" G_GUINT64_FORMAT "%s", (int)(ending - batch->record),
                           batch->record, seed, ending);
}

static void survey_holdings(const OddMatch *match, OddSurvey *survey)
{
    odd_survey_begin_moment(survey);
    match->arena->game->surveyor->mark_holdings(match->state, survey);
}

static void survey_tick(const OddMatch *match, OddSurvey *survey, bool is_last)
{
    const OddSurveyor *surveyor = match->arena->game->surveyor;
    surveyor->mark_deaths(match->state, survey);
    if (match->standing.tick % ODD_TRAFFIC_TICKS == 0)
        surveyor->mark_traffic(match->state, survey);
    if (match->standing.tick % ODD_MOMENT_TICKS == 0 || is_last)
        survey_holdings(match, survey);
}

/* `survey` may be NULL. */
static bool play_out(const OddBatch *batch, OddMatch *match, OddSurvey *survey, GError **error)
{
    g_autoptr(OddRecorder) recorder = batch->record ? odd_recorder_new(match) : NULL;
    g_autofree char *path = recorder ? odd_batch_replay_path(batch, match->setup.seed) : NULL;
    if (path && !odd_check_output(path, ODD_REPLAY_FILE, error))
        return false;
    OddTick last = batch->max_ticks ? batch->max_ticks : G_MAXINT32;
    if (survey)
        survey_holdings(match, survey);
    while (!odd_match_is_over(match) && match->standing.tick < last) {
        if (recorder)
            odd_recorder_step(recorder, NULL);
        else
            odd_match_step(match, NULL);
        if (survey)
            survey_tick(match, survey, odd_match_is_over(match) || match->standing.tick == last);
    }
    return !recorder || odd_recorder_save(recorder, path, error);
}

static void *work(guint64 index, void *data)
{
    const OddBatch *batch = ((const Run *)data)->batch;
    g_autoptr(GString) trace = batch->trace ? g_string_new(NULL) : NULL;
    OddSetup setup = {
        .seed = batch->seeds.first + index,
        .players = {batch->players[ODD_BLUE], batch->players[ODD_YELLOW]},
        .max_ticks = batch->max_ticks,
        .trace = trace,
    };
    Job *job = g_new0(Job, 1);
    g_autoptr(OddMatch) match = odd_match_new(batch->arena, &setup, &job->error);
    g_autoptr(OddSurvey) survey =
        match && batch->survey ? batch->arena->game->surveyor->begin(match->state) : NULL;
    if (!match || !play_out(batch, match, survey, &job->error))
        return job;

    job->report = (OddReport){odd_match_result(match), batch->lines ? g_string_new(NULL) : NULL,
                              g_steal_pointer(&trace), g_steal_pointer(&survey)};
    if (job->report.line)
        odd_match_write_result(match, job->report.line);
    return job;
}

static void free_job(void *data)
{
    Job *job = data;
    if (job->report.line)
        g_string_free(job->report.line, TRUE);
    if (job->report.trace)
        g_string_free(job->report.trace, TRUE);
    odd_survey_free(job->report.survey);
    g_clear_error(&job->error);
    g_free(job);
}

static bool collect(guint64 index, void *result, void *data)
{
    Run *run = data;
    Job *job = result;
    bool ok = !job->error && run->batch->collect(&job->report, run->batch->data, run->error);
    if (job->error)
        g_propagate_error(run->error, g_steal_pointer(&job->error));
    free_job(job);
    run->has_enough = ok && run->batch->has_enough && run->batch->has_enough(run->batch->data);
    return ok && !run->has_enough;
}

bool odd_batch_run(const OddBatch *batch, GError **error)
{
    g_assert(odd_batch_count(batch) > 0);
    Run run = {batch, error};
    return odd_jobs_run(&(OddJobs){work, collect, free_job, &run}, odd_batch_count(batch),
                        batch->jobs) ||
           run.has_enough;
}
