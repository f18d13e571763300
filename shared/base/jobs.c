#include "shared/base/jobs.h"

#include "shared/base/memory.h"

/* Enough that one slow job does not idle the other threads. */
#define WAITING_PER_THREAD 16

typedef struct {
    bool done;
    void *result;
} Slot;

typedef struct {
    const OddJobs *jobs;
    guint64 count, started, collected;
    guint n_slots;
    Slot *slots; /* a ring: job i ends in slot i % n_slots */
    GMutex lock;
    GCond room, done;
} Batch;

static void *work(void *data)
{
    Batch *batch = data;
    odd_memory_guard_thread();
    g_mutex_lock(&batch->lock);
    while (batch->started < batch->count) {
        if (batch->started - batch->collected == batch->n_slots) {
            g_cond_wait(&batch->room, &batch->lock);
            continue;
        }
        guint64 index = batch->started++;
        g_mutex_unlock(&batch->lock);
        void *result = batch->jobs->work(index, batch->jobs->data);
        g_mutex_lock(&batch->lock);
        batch->slots[index % batch->n_slots] = (Slot){true, result};
        if (index == batch->collected)
            g_cond_signal(&batch->done);
    }
    g_mutex_unlock(&batch->lock);
    return NULL;
}

static void *take_next_result(Batch *batch)
{
    g_mutex_lock(&batch->lock);
    Slot *slot = &batch->slots[batch->collected % batch->n_slots];
    while (!slot->done)
        g_cond_wait(&batch->done, &batch->lock);
    slot->done = false;
    void *result = slot->result;
    batch->collected++;
    g_cond_broadcast(&batch->room);
    g_mutex_unlock(&batch->lock);
    return result;
}

static bool collect(const OddJobs *jobs, guint64 index, void *result)
{
    return !jobs->collect || jobs->collect(index, result, jobs->data);
}

static void stop(Batch *batch)
{
    g_mutex_lock(&batch->lock);
    batch->count = 0;
    g_cond_broadcast(&batch->room);
    g_mutex_unlock(&batch->lock);
}

static bool run_on_threads(const OddJobs *jobs, guint64 count, guint threads)
{
    Batch batch = {.jobs = jobs, .count = count, .n_slots = threads * WAITING_PER_THREAD};
    batch.slots = g_new0(Slot, batch.n_slots);
    g_mutex_init(&batch.lock);
    g_cond_init(&batch.room);
    g_cond_init(&batch.done);
    g_autofree GThread **workers = g_new(GThread *, threads);
    for (guint i = 0; i < threads; i++)
        workers[i] = g_thread_new("odd-job", work, &batch);

    bool going = true;
    for (guint64 i = 0; going && i < count; i++)
        going = collect(jobs, i, take_next_result(&batch));

    stop(&batch);
    for (guint i = 0; i < threads; i++)
        g_thread_join(workers[i]);
    for (guint i = 0; jobs->discard && i < batch.n_slots; i++)
        if (batch.slots[i].done && batch.slots[i].result)
            jobs->discard(batch.slots[i].result);
    g_cond_clear(&batch.done);
    g_cond_clear(&batch.room);
    g_mutex_clear(&batch.lock);
    g_free(batch.slots);
    return going;
}

bool odd_jobs_run(const OddJobs *jobs, guint64 count, guint threads)
{
    if (threads != 1)
        threads = odd_memory_fit_threads(threads ? threads : g_get_num_processors());
    if (threads > 1 && count > 1)
        return run_on_threads(jobs, count, (guint)MIN(threads, count));

    for (guint64 i = 0; i < count; i++)
        if (!collect(jobs, i, jobs->work(i, jobs->data)))
            return false;
    return true;
}
