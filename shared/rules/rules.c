#include "shared/rules/rules.h"

#include "shared/base/i18n.h"
#include "shared/rules/agent.h"
#include "shared/rules/model-files.h"

bool odd_rules_read_games(const OddRuleSet *set, OddRules *rules, GPtrArray *warnings,
                          GError **error)
{
    return odd_town_rules_read(set, &rules->town, error) &&
           odd_lane_rules_read(set, &rules->lanes, warnings, error) &&
           odd_content_read(set, &rules->content, error);
}

bool odd_rules_read(const OddRuleSet *set, OddRules *rules, GPtrArray *warnings, GError **error)
{
    return odd_agents_check(set, warnings, error) &&
           odd_rules_read_games(set, rules, warnings, error);
}

static bool take_model(const OddRuleSet *set, const char *name, OddModelUse use)
{
    return odd_model_files_take(set, name, NULL);
}

static bool take_sound(const OddRuleSet *set, const char *name)
{
    return odd_rule_set_asset(set, name, NULL);
}

/* The built-in rules name no file. */
static bool is_own(const OddRuleSet *set, const char *name)
{
    return odd_rule_set_file(set, name)->origin != ODD_RULES_EMBEDDED;
}

void odd_rules_take_assets(const OddRuleSet *set)
{
    OddUnits units;
    if (is_own(set, "units.json"))
        odd_units_read(set, &units, NULL, NULL);
    if (is_own(set, "content.xml"))
        odd_content_salvage(set, take_model, take_sound);
}

void odd_rules_warn_of_town(const OddRules *rules, const OddTown *town, const char *name,
                            GPtrArray *warnings)
{
    g_autoptr(GHashTable) reported = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < town->quarters->len; i++) {
        const OddQuarter *quarter = odd_town_quarter(town, i);
        ODD_EACH (const OddItem, item, quarter->items) {
            if (item->kind != ODD_ITEM_GUN_BOX || !item->gun ||
                odd_town_rules_find_gun(&rules->town, item->gun) >= 0 ||
                !g_hash_table_add(reported, (void *)item->gun))
                continue;
            g_ptr_array_add(
                warnings,
                g_strdup_printf(_("%s: gun box %d of quarter %d names the gun “%s”, "
                                  "which guns.xml does not have, so it holds a random one"),
                                name, item->id, quarter->id, item->gun));
        }
    }
}
