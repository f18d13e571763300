/* What a leader's AI has decided: a few operations in order. */
#pragma once

#include "runtime/core/controller.h"
#include "runtime/town/match.h"

/* An order to capture, take or kill. */
typedef struct {
    OddOrderKind kind;
    guint index;
    double seconds; /* that it is expected to take */
} OddOperation;

typedef struct {
    OddTick made;
    guint n_operations;
    OddOperation operations[ODD_MAX_PLAN_DEPTH];
    double score;
    guint states; /* searched for it */
} OddPlan;

/* Their context is the match. */
extern const OddStateType odd_operation_state, odd_plan_state;

/* Sets the intent's orders. */
void odd_plan_order(const OddPlan *plan, OddIntent *intent);

/* Adds one decision to the trace, if there is one: the plan that was chosen, and the best plan for
 * each first operation that was weighed. */
void odd_plan_trace(const OddController *controller, const OddTownMatch *match, const char *reason,
                    const OddPlan *chosen, const OddPlan *candidates, guint n_candidates);
