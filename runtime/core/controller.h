/* Whatever plays a seat: a person, a built-in AI, a bot or a recording. Before each tick it gets an
 * observation and gives an intent. It never changes the state. */
#pragma once

#include "runtime/core/intent.h"
#include "runtime/core/notes.h"
#include "runtime/core/setup.h"
#include "runtime/core/state.h"
#include "shared/balance/forfeit.h"
#include "shared/base/outcome.h"

typedef struct {
    /* The game's own. A built-in AI may read all of it, and a bot gets what the game's `observe`
     * makes of it. */
    const void *state;
    OddTick tick;
    const OddIntent *given; /* by whoever steps the match, for this seat; may be NULL */
} OddObservation;

typedef struct OddController OddController;

typedef struct {
    /* Fills in an intent that asks for nothing yet. To give the match up it sets `forfeit`. */
    void (*decide)(OddController *controller, const OddObservation *observation, OddIntent *intent);

    /* All of the rest may be NULL. */

    /* For one whose answer comes from elsewhere: puts the question, and waits until the answer is
     * in or the monotonic time is `deadline`. Returns whether `decide` can do without waiting. */
    bool (*await)(OddController *controller, const OddObservation *observation, gint64 deadline);
    /* The match is over, or is given up. It is called before the controller is freed. */
    void (*finish)(OddController *controller, OddTick tick, OddOutcome outcome);
    /* What it remembers, as a description of the whole struct. Its context is the game's state. */
    const OddStateType *memory;
    /* Finishes any thinking on another thread, so that `memory` can be read or replaced. */
    void (*settle)(OddController *controller);
    /* Frees what `memory` does not describe, but not the struct. */
    void (*clear)(OddController *controller);
} OddControllerType;

/* The first member of each kind of controller. */
struct OddController {
    const OddControllerType *type;
    const OddSetup *setup; /* which outlives it */
    OddSide side;
    size_t size; /* of the whole struct */
    /* `decide` may set these two, and whoever calls it takes them. */
    OddNotes *notes;
    OddForfeit forfeit;
};

/* A struct of that size, to begin with a controller and be all zeros after it. */
void *odd_controller_new(size_t size, const OddControllerType *type, const OddSetup *setup,
                         OddSide side);
void odd_controller_free(OddController *controller);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddController, odd_controller_free)

static inline void odd_controller_settle(OddController *controller)
{
    if (controller->type->settle)
        controller->type->settle(controller);
}

/* One that passes on what it is given, for a person or the library's caller; and one that never
 * asks for anything. */
OddController *odd_relay_new(const OddSetup *setup, OddSide side);
OddController *odd_idler_new(const OddSetup *setup, OddSide side);

/* Opens a line of the setup's trace with the seed, the tick and the side, and returns the trace;
 * NULL if there is none. */
GString *odd_trace_open(const OddController *controller, OddTick tick);
void odd_trace_close(GString *trace);
