/* What a rule file or a style holds: the one table from which it is read, and the editor's form. */
#pragma once

#include "shared/base/record.h"
#include "shared/rules/rule-set.h"

/* Static. */
typedef struct OddRuleFormat OddRuleFormat;
struct OddRuleFormat {
    const char *file;       /* NULL if there may be many */
    const char *root;       /* the tag of an XML file's root; NULL for JSON */
    const OddField *record; /* of the whole file, with its title and purpose */
    /* Reads the set's file of that name as the game does, and keeps nothing of it. `warnings`,
     * which may be NULL, gains strings to g_free(). */
    bool (*check)(const OddRuleSet *set, const char *name, GPtrArray *warnings, GError **error);
};

extern const OddRuleFormat odd_guns_format, odd_town_rules_format, odd_content_format,
    odd_units_format, odd_upgrades_format, odd_lane_rules_format, odd_agent_format;

/* That of the rule file of this name, such as "agents/mine.json"; NULL for an asset. */
const OddRuleFormat *odd_rule_format_find(const char *name);
