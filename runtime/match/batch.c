#include "runtime/match/batch.h"

#include "runtime/match/match-file.h"
#include "shared/base/jobs.h"
#include "shared/pack/file-type.h"

typedef struct {
    const OddBatch *batch; /* the first */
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
    g_autofree char *path = batch->record ? odd_batch_replay_path(batch, match->setup.seed) : NULL;
    if (path && !odd_check_output(path, ODD_REPLAY_FILE, error))
        return false;
    if ((path || batch->save) && !match->replay)
        odd_match_record(match);
    OddTick last = match->setup.max_ticks ? match->setup.max_ticks : G_MAXINT32;
    if (survey)
        survey_holdings(match, survey);
    while (!odd_match_is_over(match) && match->standing.tick < last) {
        odd_match_step(match, NULL);
        if (survey && match->forfeit_tick < 0)
            survey_tick(match, survey, odd_match_is_over(match) || match->standing.tick == last);
    }
    return (!path || odd_match_save_replay(match, path, error)) &&
           (!batch->save || odd_match_is_over(match) || odd_match_save(match, batch->save, error));
}

static void play(const OddBatch *batch, OddMatch *match, Job *job)
{
    OddReport *report = &job->report;
    report->survey = batch->survey ? match->arena->game->surveyor->begin(match->state) : NULL;
    if (!play_out(batch, match, report->survey, &job->error))
        return;
    report->result = odd_match_result(match);
    report->forfeits = odd_match_describe_forfeits(match);
    report->line = batch->lines ? g_string_new(NULL) : NULL;
    if (report->line)
        odd_match_write_result(match, report->line);
}

static void *work(guint64 index, void *data)
{
    const OddBatch *first = ((const Run *)data)->batch;
    const OddBatch *batch = first + index / odd_batch_count(first);
    Job *job = g_new0(Job, 1);
    OddSetup setup = batch->setup;
    setup.seed = batch->seeds.first + index % odd_batch_count(first);
    setup.trace = job->report.trace = batch->trace ? g_string_new(NULL) : NULL;
    g_autoptr(OddMatch) match = odd_match_new(batch->arena, &setup, &job->error);
    if (match)
        play(batch, match, job);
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
    g_free(job->report.forfeits);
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

bool odd_batches_run(const OddBatch *batches, guint count, GError **error)
{
    g_assert(odd_batch_count(batches) > 0);
    Run run = {batches, error};
    return odd_jobs_run(&(OddJobs){work, collect, free_job, &run}, count * odd_batch_count(batches),
                        batches->jobs) ||
           run.has_enough;
}

bool odd_batch_run(const OddBatch *batch, GError **error)
{
    return odd_batches_run(batch, 1, error);
}

bool odd_batch_finish(const OddBatch *batch, OddMatch *match, GError **error)
{
    Job *job = g_new0(Job, 1);
    match->setup.max_ticks = batch->setup.max_ticks;
    match->setup.trace = job->report.trace = batch->trace ? g_string_new(NULL) : NULL;
    play(batch, match, job);
    match->setup.trace = NULL;
    return collect(0, job, &(Run){batch, error});
}
