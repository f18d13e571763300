/* What a leader's AI has decided: a few operations in order. */
#pragma once

#include "runtime/town/match.h"

typedef enum {
    ODD_OPERATION_CAPTURE, /* the flag of the quarter `index` */
    ODD_OPERATION_TAKE,    /* the box `index` */
    ODD_OPERATION_KILL,    /* the other leader */
} OddOperationKind;

typedef struct {
    OddOperationKind kind;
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

/* The task that carries an operation out. */
OddTask odd_operation_task(const OddTownMatch *match, OddSide side, const OddOperation *operation);

/* Adds one decision to the match's trace, if it has one: the plan that was chosen, and the best
 * plan for each first operation that was weighed. */
void odd_plan_trace(const OddTownMatch *match, OddSide side, const char *reason,
                    const OddPlan *chosen, const OddPlan *candidates, guint n_candidates);
