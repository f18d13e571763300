/* Matches of AIs and bots over a range of seeds, on several threads. */
#pragma once

#include "runtime/match/result.h"
#include "shared/base/parse.h"

/* What a batch tells of one match. */
typedef struct {
    OddResult result;
    GString *line;     /* as odd_match_write_result() gives it; NULL unless the batch wants lines */
    GString *trace;    /* as in an OddSetup; NULL unless the batch traces */
    OddSurvey *survey; /* NULL unless the batch surveys */
    char *forfeits;    /* as odd_match_describe_forfeits() gives them */
} OddReport;

typedef struct {
    OddArena *arena;
    OddSetup setup;     /* of each match, but for its seed and its trace */
    OddSeedRange seeds; /* not all 2^64 of them */
    guint jobs;         /* threads, or 0 for every core */
    const char *record; /* the replay's path, or NULL; see odd_batch_replay_path() */
    const char *save;   /* for a single seed: where a match that was stopped is saved, or NULL */
    bool lines, trace, survey;
    /* Runs on the calling thread, in seed order. Its failure stops the batch. */
    bool (*collect)(const OddReport *report, void *data, GError **error);
    /* May be NULL. It is asked after each `collect`, and ends the batch with no failure. */
    bool (*has_enough)(void *data);
    void *data;
} OddBatch;

bool odd_batch_run(const OddBatch *batch, GError **error);

/* One after another, with no thread left idle between them. They differ only in their arenas and
 * setups, and the first collects for all. */
bool odd_batches_run(const OddBatch *batches, guint count, GError **error);

/* Plays a match that is under way as one of the batch's, and collects it. */
bool odd_batch_finish(const OddBatch *batch, OddMatch *match, GError **error);

static inline guint64 odd_batch_count(const OddBatch *batch)
{
    return batch->seeds.last - batch->seeds.first + 1;
}

/* The batch's `record`; with several seeds "a.oddreplay" becomes "a-7.oddreplay". To g_free(). */
char *odd_batch_replay_path(const OddBatch *batch, guint64 seed);
