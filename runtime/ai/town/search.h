/* The planner's forward search: a beam of the best states at each depth, as wide as the budget
 * allows. */
#pragma once

#include "runtime/ai/town/state.h"

typedef struct {
    int depth;  /* operations in a plan, at most */
    int budget; /* states, at most; but every first operation is weighed */
    /* The operation in hand, or NULL. It is favoured a little, so that the leader does not waver
     * between two plans that are much alike. */
    const OddOperation *current;
} OddPlannerLimits;

typedef struct {
    guint n_candidates;
    OddPlan candidates[ODD_MAX_CHOICES]; /* the best plan for each first operation */
    OddPlan chosen;                      /* it is empty only if the side owns every quarter */
} OddDecision;

void odd_plan_search(OddPlannerForecast *forecast, const OddPlannerLimits *limits,
                     OddDecision *decision);
