/* Finds a glTF or OBJ model among a rule set's assets, with every file that it names. That makes
 * the set carry them into packs. The geometry is not read here. */
#pragma once

#include "shared/rules/rule-set.h"

typedef struct OddModelFiles OddModelFiles;

/* `name` is a path from the rules folder. It borrows from the set, and changes that only as
 * odd_rule_set_asset() does. Refuses any other format, and a name that leaves the rules folder. */
OddModelFiles *odd_model_files_gather(const OddRuleSet *set, const char *name, GError **error);
void odd_model_files_free(OddModelFiles *files);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddModelFiles, odd_model_files_free)

/* The file that the model or its materials call so, or NULL. The model itself goes by its name
 * without the folder. */
const OddRuleFile *odd_model_files_find(const OddModelFiles *files, const char *reference);
