/* Chooses an AI leader's next goals, and queues them as tasks. */
#pragma once

#include "runtime/town/plan.h"

/* Each kind of strategist begins with this. */
struct OddStrategist {
    OddSide side;
    OddPlan plan; /* the last one adopted */
    /* Called each tick before anybody moves, also while the leader is dead. It changes only the
     * leader's tasks. */
    void (*think)(OddStrategist *strategist, OddTownMatch *match);
    void (*free)(OddStrategist *strategist);
};

/* `greedy` takes the nearest flag that it does not own, and `random` any such flag. */
OddStrategist *odd_baseline_new(const OddTownMatch *match, OddSide side);

/* A forward search on a worker thread, at the level in the match's setup. */
OddStrategist *odd_planner_new(const OddTownMatch *match, OddSide side);
