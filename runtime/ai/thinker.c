#include "runtime/ai/thinker.h"

void odd_thinker_ask(OddThinker *thinker, GThreadFunc think, void *question, bool on_thread)
{
    g_assert(!thinker->thread);
    if (on_thread)
        thinker->thread = g_thread_new("thinker", think, question);
    else
        think(question);
}

void odd_thinker_wait(OddThinker *thinker)
{
    if (thinker->thread)
        g_thread_join(g_steal_pointer(&thinker->thread));
}
