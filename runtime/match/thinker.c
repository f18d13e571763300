#include "runtime/match/thinker.h"

struct OddThinker {
    OddThinkFunc think;
    GThread *thread;
    GAsyncQueue *questions; /* the thinker itself stands for "stop" */
    GAsyncQueue *answers;
    bool busy;
    OddTick due;
};

static void *run(void *data)
{
    OddThinker *thinker = data;
    for (void *question; (question = g_async_queue_pop(thinker->questions)) != thinker;) {
        thinker->think(question);
        g_async_queue_push(thinker->answers, question);
    }
    return NULL;
}

OddThinker *odd_thinker_new(OddThinkFunc think)
{
    OddThinker *thinker = g_new(OddThinker, 1);
    *thinker = (OddThinker){
        .think = think,
        .questions = g_async_queue_new(),
        .answers = g_async_queue_new(),
    };
    thinker->thread = g_thread_new("thinker", run, thinker);
    return thinker;
}

void odd_thinker_free(OddThinker *thinker)
{
    if (!thinker)
        return;
    g_async_queue_push_front(thinker->questions, thinker);
    g_thread_join(thinker->thread);
    g_async_queue_unref(thinker->questions);
    g_async_queue_unref(thinker->answers);
    g_free(thinker);
}

bool odd_thinker_is_busy(const OddThinker *thinker)
{
    return thinker->busy;
}

void odd_thinker_ask(OddThinker *thinker, void *question, OddTick due)
{
    g_assert(!thinker->busy);
    thinker->busy = true;
    thinker->due = due;
    g_async_queue_push(thinker->questions, question);
}

void *odd_thinker_take(OddThinker *thinker, OddTick now)
{
    if (!thinker->busy || now < thinker->due)
        return NULL;
    thinker->busy = false;

    /* With every core in use the thread may not have woken yet, and waiting for it is slower than
     * doing its work. */
    void *question = g_async_queue_try_pop(thinker->questions);
    if (!question)
        return g_async_queue_pop(thinker->answers);
    thinker->think(question);
    return question;
}
