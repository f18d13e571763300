/* Finds a glTF or OBJ model among a rule set's assets, with every file that it names. That makes
 * the set carry them into packs. The geometry is not read here.
 *
 * Names are paths from the rules folder. The calls change the set only as odd_rule_set_asset()
 * does, and the set owns the files. */
#pragma once

#include "shared/rules/rule-set.h"

/* Refuses any other format. */
bool odd_model_files_take(const OddRuleSet *set, const char *name, GError **error);

/* The name of the file that the file `referrer` calls `reference`, with either kind of slash. To
 * g_free(). Refuses one that leaves the rules folder. */
char *odd_model_file_resolve(const char *referrer, const char *reference, GError **error);
