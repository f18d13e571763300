/* All that a rule set says, read and checked at once. */
#pragma once

#include "shared/rules/content.h"
#include "shared/rules/lane-rules.h"
#include "shared/rules/town-rules.h"

/* A plain value. */
typedef struct {
    OddTownRules town;
    OddLaneRules lanes;
    OddContent content;
} OddRules;

/* Stops at the first mistake, and gives its file, line and cause. It checks the personas too,
 * which odd_agents_read() hands out. `warnings`, which may be NULL, gains strings to g_free(). */
bool odd_rules_read(const OddRuleSet *set, OddRules *rules, GPtrArray *warnings, GError **error);

/* Likewise without the personas, so that a broken one does not keep a map from being played. */
bool odd_rules_read_games(const OddRuleSet *set, OddRules *rules, GPtrArray *warnings,
                          GError **error);

/* Takes into the set every file that either game's rules name, so that it carries them into a
 * replay. It passes over mistakes, which are for whoever reads those rules to report. */
void odd_rules_take_assets(const OddRuleSet *set);

/* Adds a string to g_free() for each gun that the town's boxes name and the rules lack. `name` is
 * the file to blame. */
void odd_rules_warn_of_town(const OddRules *rules, const OddTown *town, const char *name,
                            GPtrArray *warnings);
