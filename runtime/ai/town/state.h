/* The states that the planner searches, and the operations that lead from one to the next. A state
 * is the future of a leader who has survived so far; the deaths on the way are in its score. */
#pragma once

#include "runtime/ai/town/forecast.h"
#include "runtime/ai/town/plan.h"

enum {
    ODD_MAX_CHOICES = ODD_MAX_DISTRICTS + ODD_MAX_NEAR_BOXES + 1
};

/* An operation, in an outlook's terms. */
typedef struct {
    OddOrderKind kind;
    guint index; /* a district, or one of the outlook's boxes */
} OddPlannerChoice;

typedef struct {
    double seconds; /* from the outlook */
    guint site;
    OddFightKit kit;
    int owned[ODD_N_PARTIES];
    OddTenure tenures[ODD_MAX_DISTRICTS];
    guint captured;     /* a bit for each district */
    guint64 taken;      /* a bit for each of the outlook's boxes */
    guint next_stay;    /* the forecast's first that is not over */
    bool met;           /* the other leader, which a plan does once at most */
    double rival_loose; /* from then on it is alive, and the forecast cannot say where */

    double survival;         /* the chance of getting here */
    double frailty;          /* the chance of losing to a leader who has just appeared */
    double worth, new_worth; /* of the kit, and of the one that a death would bring */
    double weight;           /* of what happens next: the survival, less a discount for the wait */
    double gain;             /* so far, weighted */
} OddPlanState;

OddPlanState odd_plan_state_first(const OddPlannerForecast *forecast);

/* Lists every operation of the outlook, whatever its precondition, and returns how many. */
guint odd_list_choices(const OddLeaderOutlook *outlook, OddPlannerChoice choices[ODD_MAX_CHOICES]);

/* Sets `next` to the state after an operation, or returns false if its precondition fails:
 * - a flag must be another's or nobody's;
 * - a box must be there when the leader sets out, and hold something that it has room for;
 * - the other leader must be alive and near, and not get away;
 * - and the way must cross only the leader's own quarters before the goal's, since a reflex would
 *   stop for any other's flag: that is a capture, and a plan of its own. */
bool odd_plan_state_apply(const OddPlanState *state, OddPlannerForecast *forecast,
                          OddPlannerChoice choice, OddPlanState *next);

/* In quarters: what a plan that ends here gains, and what the time after it is worth. */
double odd_plan_state_score(const OddPlanState *state, const OddLeaderOutlook *outlook);

bool odd_plan_state_is_victory(const OddPlanState *state, const OddLeaderOutlook *outlook);
