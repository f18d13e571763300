/* A thread on which an AI thinks while the match goes on. An answer is taken at a tick that was
 * fixed when the question was asked, so the speed of the machine never changes a match. */
#pragma once

#include "runtime/match/command.h"

#include <stdbool.h>

typedef struct OddThinker OddThinker;

/* Works the answer out in place. `question` holds a snapshot: it must lead to nothing that the
 * match changes. */
typedef void (*OddThinkFunc)(void *question);

OddThinker *odd_thinker_new(OddThinkFunc think);

/* Waits for a thought that has begun, so that its question can be freed afterwards. */
void odd_thinker_free(OddThinker *thinker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddThinker, odd_thinker_free)

/* Whether a question has been asked, and its answer not yet taken. */
bool odd_thinker_is_busy(const OddThinker *thinker);

/* Lends `question` to a thinker that is not busy, until its answer is taken. */
void odd_thinker_ask(OddThinker *thinker, void *question, OddTick due);

/* From the due tick on, returns the answered question, once, waiting for it if need be. Otherwise
 * returns NULL, even if the answer is ready. */
void *odd_thinker_take(OddThinker *thinker, OddTick now);
