/* The fuzzy AI. Its persona's rules answer three questions in turn: income or army, which lane, and
 * which purchase there. It saves up for the answer. */
#pragma once

#include "runtime/lanes/commander.h"
#include "shared/rules/agent.h"

/* One decision, for people to look at. The persona has the names of its sets and rules. */
typedef struct {
    const OddAgent *agent;
    OddTick tick;
    OddPurchase chosen;
    bool mistake; /* it was picked at random, and no question was asked */
    bool asked[ODD_N_QUESTIONS];
    OddInference answers[ODD_N_QUESTIONS]; /* about income, the lane and the purchase chosen */
} OddFuzzyDecision;

OddCommander *odd_fuzzy_commander_new(const OddCommission *commission);

/* The last one, or NULL before the first. The commander must be a fuzzy one, and owns it. */
const OddFuzzyDecision *odd_fuzzy_last_decision(const OddCommander *commander);
