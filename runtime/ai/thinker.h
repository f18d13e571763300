/* Where an AI thinks. In real time that is a thread, while the match goes on. The AI takes the
 * answer at a tick that it fixed when it asked, so the speed of the machine never changes a match.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* All zeros is one that is not thinking. */
typedef struct {
    GThread *thread;
} OddThinker;

/* `think` works the answer out in place, at once or on a thread. Until odd_thinker_wait() it must
 * touch nothing that the match changes. */
void odd_thinker_ask(OddThinker *thinker, GThreadFunc think, void *question, bool on_thread);

/* Returns when the last question is answered. */
void odd_thinker_wait(OddThinker *thinker);
