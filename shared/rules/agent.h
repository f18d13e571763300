/* The personas of the lane game's AI, each from a file agents/NAME.json: the fuzzy AI's sets and
 * rules, and minimax's weights. */
#pragma once

#include "shared/rules/inference.h"
#include "shared/rules/player.h"
#include "shared/rules/units.h"

/* The inputs of a persona's vocabulary. Its output is the priority, from 0 to 1. */
typedef enum {
    ODD_INPUT_DEFENDERS,
    ODD_INPUT_ADVANTAGE,
    ODD_INPUT_COST,
    ODD_INPUT_MONEY,
    ODD_INPUT_SITUATION,
    ODD_INPUT_PURCHASE, /* an OddStat or an OddWare, each of which has a set that no file changes */
    ODD_N_INPUTS,
} OddAgentInput;

/* What is bought besides the upgrades of stats. */
typedef enum {
    ODD_WARE_INCOME = ODD_N_STATS,
    ODD_WARE_UNIT,
    ODD_WARE_REPAIR,
    ODD_N_WARES,
} OddWare;

/* Of an OddStat or an OddWare, as rules spell it. */
const char *odd_ware_name(int ware);

/* What the fuzzy AI asks in turn. */
typedef enum {
    ODD_QUESTION_INCOME,   /* income or army? */
    ODD_QUESTION_LANE,     /* which lane? */
    ODD_QUESTION_PURCHASE, /* which purchase there? */
    ODD_N_QUESTIONS,
} OddQuestion;

/* As files and traces spell them, and NULL-terminated. */
extern const char *const odd_question_names[];

/* Factors on the parts of minimax's score. */
typedef struct {
    double attack, defence, income;
} OddMinimaxWeights;

/* A plain value. */
typedef struct OddAgent {
    const char *name; /* interned */
    OddVocabulary vocabulary;
    OddRuleBase rules[ODD_N_QUESTIONS];
    OddMinimaxWeights minimax;
} OddAgent;

/* All the personas of a rule set. It never changes, so threads may share it. */
typedef struct OddAgents OddAgents;

/* A broken file is left out with a warning, and does not keep the others from playing. `warnings`,
 * which may be NULL, gains strings to g_free(). The answer does not need the set. */
OddAgents *odd_agents_read(const OddRuleSet *set, GPtrArray *warnings);

/* Stops at the first mistake in any of them, and gives its file, place and cause. */
bool odd_agents_check(const OddRuleSet *set, GPtrArray *warnings, GError **error);

/* The embedded ones. */
OddAgents *odd_agents_default(void);

void odd_agents_free(OddAgents *agents);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddAgents, odd_agents_free)

/* NULL if there is none of that name. The error of one whose file is broken gives the mistake, and
 * that of any other blames `option`. */
const OddAgent *odd_agents_find(const OddAgents *agents, const char *option, const char *name,
                                GError **error);

/* Of those that are whole. They are sorted and NULL-terminated, and `agents` owns them. */
const char *const *odd_agents_names(const OddAgents *agents);
