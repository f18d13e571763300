#include "shared/rules/lane-rules.h"

#include "shared/rules/rule-json.h"

#define HIT_POINTS ODD_FIELD(OddBuildingRules, hit_points, INT, .min = 1, .max = 1e7)
#define WEAPON                                                                                     \
    ODD_FIELD(OddBuildingRules, damage, NUMBER, .min = 0, .max = 1e5),                             \
        ODD_FIELD(OddBuildingRules, attack_time, NUMBER, .min = 0.1, .max = 3600),                 \
        ODD_FIELD(OddBuildingRules, range, NUMBER, .min = 1, .max = 2000)
#define PRICES                                                                                     \
    ODD_FIELD(OddBuildingRules, repair, INT, .min = 1, .max = 1e6),                                \
        ODD_FIELD(OddBuildingRules, rebuild, INT, .min = 1, .max = 1e6)

static const OddField base_fields[] = {HIT_POINTS, WEAPON, {0}};
static const OddField factory_fields[] = {HIT_POINTS, PRICES, {0}};
static const OddField tower_fields[] = {HIT_POINTS, WEAPON, PRICES, {0}};

static const OddField skill_fields[] = {
    ODD_FIELD(OddLaneSkill, interval, NUMBER, .min = 0.1, .max = 600),
    ODD_FIELD(OddLaneSkill, mistakes, NUMBER, .min = 0, .max = 1),
    ODD_FIELD(OddLaneSkill, horizon, NUMBER, .min = 1, .max = 600),
    ODD_FIELD(OddLaneSkill, nodes, INT, .min = 1, .max = 1e6),
    ODD_FIELD(OddLaneSkill, income, NUMBER, .min = 0.1, .max = 10),
    {0},
};

static void read_levels(OddJsonReader *reader, void *slot)
{
    OddField fields[ODD_N_LEVELS + 1] = {0};
    for (size_t level = 0; level < ODD_N_LEVELS; level++)
        fields[level] = (OddField){odd_level_names[level], ODD_FIELD_RECORD,
                                   level * sizeof(OddLaneSkill), .fields = skill_fields};
    odd_record_read(reader, fields, slot);
}

static const char *const victory_names[] = {"destroy", "reach", NULL};

#define BUILDING(key, kind, table)                                                                 \
    {                                                                                              \
        (key), ODD_FIELD_RECORD, offsetof(OddLaneRules, buildings[kind]), .fields = (table)        \
    }

static const OddField rules_fields[] = {
    ODD_VERSION_FIELD,
    ODD_FIELD(OddLaneRules, pace, NUMBER, .min = 0.1, .max = 20),
    ODD_FIELD(OddLaneRules, victory, CHOICE, .choices = victory_names),
    ODD_FIELD(OddLaneRules, time_limit, NUMBER, .min = 1, .max = 36000),
    ODD_FIELD(OddLaneRules, money, INT, .min = 0, .max = 1e9),
    ODD_FIELD(OddLaneRules, income, INT, .min = 0, .max = 1e6),
    ODD_FIELD(OddLaneRules, income_time, NUMBER, .min = 0.1, .max = 3600),
    ODD_FIELD(OddLaneRules, abreast, INT, .min = 1, .max = ODD_MAX_ABREAST),
    ODD_FIELD(OddLaneRules, lane_width, NUMBER, .min = 1, .max = 1000),
    ODD_FIELD(OddLaneRules, most_units, INT, .min = 1, .max = ODD_MAX_UNITS),
    ODD_FIELD(OddLaneRules, repair_growth, NUMBER, .min = 1, .max = 10),
    BUILDING("base", ODD_BASE, base_fields),
    BUILDING("factory", ODD_FACTORY, factory_fields),
    BUILDING("tower", ODD_TOWER, tower_fields),
    ODD_FIELD(OddLaneRules, levels, CUSTOM, .read = read_levels),
    {0},
};

bool odd_lane_rules_read(const OddRuleSet *set, OddLaneRules *rules, GPtrArray *warnings,
                         GError **error)
{
    *rules = (OddLaneRules){0};
    return odd_rule_json_read(set, "lane-rules.json", rules_fields, rules, warnings, error) &&
           odd_units_read(set, &rules->units, warnings, error) &&
           odd_upgrades_read(set, &rules->upgrades, warnings, error);
}

OddLaneRules odd_lane_rules_default(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OddRuleSet) set = odd_rule_set_open(NULL, NULL, NULL, &error);
    OddLaneRules rules;
    odd_lane_rules_read(set, &rules, NULL, &error);
    g_assert_no_error(error);
    return rules;
}
