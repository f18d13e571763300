/* Numbered jobs on several threads, whose results come back in order. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    /* Runs on any thread, and returns the job's result. */
    void *(*work)(guint64 index, void *data);
    /* Runs on the calling thread, in index order, and owns `result`. False stops the batch.
     * May be NULL if the jobs have no results. */
    bool (*collect)(guint64 index, void *result, void *data);
    /* Frees the results that a stopped batch never collects. May be NULL. */
    GDestroyNotify discard;
    void *data;
} OddJobs;

/* Runs jobs 0 to count - 1 on `threads` threads, or with 0 on every core. Only a few results a
 * thread wait at any time. Returns false if `collect` stopped it. */
bool odd_jobs_run(const OddJobs *jobs, guint64 count, guint threads);
