/* The rules in force for a document: their files, and what those say. It never changes, and threads
 * may share it. */
#pragma once

#include "shared/mesh/wardrobe.h"
#include "shared/rules/rules.h"

typedef struct {
    OddRuleSet *set;
    OddRules rules;
    OddWardrobe *wardrobe;
    char *persona_fault; /* of the first that is broken, and so cannot play; or NULL */
} OddRulebook;

/* As odd_rule_set_open(): with no folder and no pack, the built-in rules. */
OddRulebook *odd_rulebook_open(const char *folder, OddPack *pack, GPtrArray *warnings,
                               GError **error);

/* Takes the set, also when it fails. */
OddRulebook *odd_rulebook_new(OddRuleSet *set, GPtrArray *warnings, GError **error);

OddRulebook *odd_rulebook_ref(OddRulebook *rulebook);
void odd_rulebook_unref(OddRulebook *rulebook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddRulebook, odd_rulebook_unref)
