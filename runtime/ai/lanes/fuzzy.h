/* The fuzzy AI. Its persona's rules answer three questions in turn: income or army, which lane, and
 * which purchase there. It saves up for the answer. */
#pragma once

#include "runtime/ai/lanes/commander.h"

/* One decision, for people to look at. The persona has the names of its sets and rules. */
typedef struct {
    bool is_made;
    OddTick tick;
    OddPurchase chosen;
    bool mistake; /* it was picked at random, and no question was asked */
    bool asked[ODD_N_QUESTIONS];
    OddInference answers[ODD_N_QUESTIONS]; /* about income, the lane and the purchase chosen */
} OddFuzzyDecision;

OddController *odd_fuzzy_commander_new(const OddAgent *agent, const OddSetup *setup, OddSide side);

/* The last one, which the controller owns. NULL before the first, and for any other controller. */
const OddFuzzyDecision *odd_fuzzy_last_decision(const OddController *controller);
