/* The AIs that lead in a town, by giving orders. */
#pragma once

#include "runtime/ai/town/plan.h"

/* Each of them begins with this. */
typedef struct {
    OddController controller;
    OddPlan plan; /* the last one adopted */
} OddStrategist;

extern const OddStateType odd_strategist_state;

/* `greedy` takes the nearest flag that it does not own, and `random` any such flag. */
OddController *odd_baseline_new(const OddWorld *world, const OddSetup *setup, OddSide side);

/* A forward search, at the seat's level and with its persona's weights. */
OddController *odd_planner_new(const OddTownRules *rules, const OddSetup *setup, OddSide side);
