/* The rule files in force, for any game. Each comes from a rules folder, else from a pack's rules/,
 * else from the program itself. Gathering them does not check what they say. Once gathered, a set
 * may be shared between threads. */
#pragma once

#include "shared/pack/pack-builder.h"

typedef enum {
    ODD_RULES_EMBEDDED,
    ODD_RULES_FROM_PACK,
    ODD_RULES_FROM_FOLDER,
} OddRuleOrigin;

typedef struct {
    char *source; /* the file to blame */
    GBytes *text;
    OddRuleOrigin origin;
} OddRuleFile;

typedef struct OddRuleSet OddRuleSet;

/* `folder` and `pack` may each be NULL, and the set does not need the pack afterwards. `warnings`,
 * which may be NULL, gains strings to g_free(). */
OddRuleSet *odd_rule_set_open(const char *folder, OddPack *pack, GPtrArray *warnings,
                              GError **error);
void odd_rule_set_free(OddRuleSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddRuleSet, odd_rule_set_free)

/* Takes the files that the folder did not give. Refuses one that differs from an earlier pack's. */
bool odd_rule_set_take_pack(OddRuleSet *set, OddPack *pack, GError **error);

/* Puts this text in the place of a rule file or an asset, as a pack's. `source` is the file to
 * blame. */
void odd_rule_set_put(OddRuleSet *set, const char *name, const char *source, GBytes *text);

/* The names of all its files, sorted. The set owns the names; g_free() the list. */
const char **odd_rule_set_names(const OddRuleSet *set);

/* Whether the game reads a file of that name by itself, unlike an asset. */
bool odd_is_rule_file(const char *name);

/* `name` is one of the rule files, such as "guns.xml". The set owns the answer. */
const OddRuleFile *odd_rule_set_file(const OddRuleSet *set, const char *name);

/* The names of the personas' files, such as "agents/balanced.json", sorted. The set owns the names;
 * g_free() the list. */
const char **odd_rule_set_agents(const OddRuleSet *set);

/* A picture or other file that a rule file names, by its path from the rules folder. The set owns
 * the answer, and carries it into packs from then on, so call this before the set is shared. */
const OddRuleFile *odd_rule_set_asset(const OddRuleSet *set, const char *name, GError **error);

/* Adds the complete rules under rules/, in place of those of the packs that are added later.
 * Refuses rules that named a file behind a link which leaves their folder. */
bool odd_rule_set_add_to_pack(const OddRuleSet *set, OddPackBuilder *builder, GError **error);
