/* An AI that spends a side's money. */
#pragma once

#include "runtime/core/controller.h"
#include "runtime/lanes/match.h"
#include "shared/base/random.h"
#include "shared/rules/agent.h"

/* Each kind of commander begins with this. */
typedef struct {
    OddController controller;
    const OddAgent *agent; /* the persona of fuzzy or minimax, which outlives the match */
    OddRandom random;
    OddPurchase goal; /* what it is saving for, if anything */
} OddCommander;

extern const OddStateType odd_commander_state;

/* A struct of that size, to begin with a commander and be all zeros after it. */
void *odd_commander_new(size_t size, const OddControllerType *type, const OddAgent *agent,
                        const OddSetup *setup, OddSide side);

/* Picks any purchase, saves for it and buys it. */
OddController *odd_random_commander_new(const OddSetup *setup, OddSide side);

static inline const OddBattle *odd_observed_battle(const OddObservation *observation)
{
    return ((const OddLaneMatch *)observation->state)->battle;
}

static inline const OddLaneSkill *odd_commander_skill(const OddCommander *commander,
                                                      const OddBattle *battle)
{
    const OddController *controller = &commander->controller;
    return &battle->field->rules.levels[controller->setup->seats[controller->side].player.level];
}

/* The goal once the money is there, and otherwise nothing. Forgets a goal that it hands out, or
 * that is no longer on sale. */
OddPurchase odd_commander_pursue(OddCommander *commander, const OddBattle *battle);

/* Any one thing on sale, or nothing if there is none. */
OddPurchase odd_commander_pick_any(OddCommander *commander, const OddBattle *battle);

/* Opens a line of the trace with the seed, the tick, the side, the money and the `chosen` purchase,
 * and returns the trace; NULL if there is none. Add "candidates" and the like, then close it. */
GString *odd_commander_open_trace(const OddCommander *commander, const OddBattle *battle,
                                  OddPurchase chosen);
