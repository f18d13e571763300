#include "shared/rules/lane-rules.h"

#include "shared/base/i18n.h"
#include "shared/rules/rule-json.h"

#define HIT_POINTS                                                                                 \
    ODD_FIELD(OddBuildingRules, hit_points, INT, .min = 1, .max = 1e7,                             \
              ODD_TEXTS(N_("Hit Points"), N_("The damage that it survives.")))
#define WEAPON                                                                                     \
    ODD_FIELD(OddBuildingRules, damage, NUMBER, .min = 0, .max = 1e5,                              \
              ODD_TEXTS(N_("Damage"), N_("Of each attack."))),                                     \
        ODD_FIELD(OddBuildingRules, attack_time, NUMBER, .min = 0.1, .max = 3600,                  \
                  ODD_TEXTS(N_("Attack Time"), N_("The time between attacks.")), .unit = "s"),     \
        ODD_FIELD(OddBuildingRules, range, NUMBER, .min = 1, .max = 2000,                          \
                  ODD_TEXTS(N_("Range"), N_("How far it attacks.")), .unit = "px")
#define PRICES                                                                                     \
    ODD_FIELD(OddBuildingRules, repair, INT, .min = 1, .max = 1e6,                                 \
              ODD_TEXTS(N_("Repair"), N_("The price of mending all its hit points."))),            \
        ODD_FIELD(OddBuildingRules, rebuild, INT, .min = 1, .max = 1e6,                            \
                  ODD_TEXTS(N_("Rebuild"), N_("The price once it has fallen.")))

static const OddField base_fields[] = {HIT_POINTS, WEAPON, {0}};
static const OddField factory_fields[] = {HIT_POINTS, PRICES, {0}};
static const OddField tower_fields[] = {HIT_POINTS, WEAPON, PRICES, {0}};

static const OddField skill_fields[] = {
    ODD_FIELD(OddLaneSkill, interval, NUMBER, .min = 0.1, .max = 600,
              ODD_TEXTS(N_("Interval"), N_("The time between decisions.")), .unit = "s"),
    ODD_FIELD(OddLaneSkill, mistakes, NUMBER, .min = 0, .max = 1,
              ODD_TEXTS(N_("Mistakes"), N_("The share of decisions that are made at random."))),
    ODD_FIELD(OddLaneSkill, horizon, NUMBER, .min = 1, .max = 600,
              ODD_TEXTS(N_("Horizon"), N_("How far ahead it forecasts.")), .unit = "s"),
    ODD_FIELD(OddLaneSkill, nodes, INT, .min = 1, .max = 1e6,
              ODD_TEXTS(N_("Budget"), N_("The states that minimax searches for a decision."))),
    ODD_FIELD(OddLaneSkill, income, NUMBER, .min = 0.1, .max = 10,
              ODD_TEXTS(N_("Income"), N_("The factor on its income.")), .unit = "×"),
    {0},
};

static const OddField skill_entry = {.type = ODD_FIELD_RECORD, .fields = skill_fields};

static void read_levels(OddJsonReader *reader, void *slot)
{
    OddField fields[ODD_N_LEVELS + 1] = {0};
    for (size_t level = 0; level < ODD_N_LEVELS; level++)
        fields[level] = (OddField){odd_level_names[level], ODD_FIELD_RECORD,
                                   level * sizeof(OddLaneSkill), .fields = skill_fields};
    odd_record_read(reader, fields, slot);
}

static const char *const victory_names[] = {"destroy", "reach", NULL};

#define BUILDING(key, kind, table, ...)                                                            \
    {                                                                                              \
        (key), ODD_FIELD_RECORD, offsetof(OddLaneRules, buildings[kind]), .fields = (table),       \
                                                                          __VA_ARGS__              \
    }

static const OddField rules_fields[] = {
    ODD_VERSION_FIELD,
    ODD_FIELD(
        OddLaneRules, pace, NUMBER, .min = 0.1, .max = 20,
        ODD_TEXTS(N_("Pace"), N_("Divides every time but the limit, and multiplies every speed.")),
        .unit = "×", .section = N_("Match")),
    ODD_FIELD(OddLaneRules, victory, CHOICE, .choices = victory_names,
              ODD_TEXTS(N_("Victory"), N_("A side wins by destroying the other’s base, or when a "
                                          "unit reaches the end of its lane."))),
    ODD_FIELD(OddLaneRules, time_limit, NUMBER, .min = 1, .max = 36000,
              ODD_TEXTS(N_("Time Limit"), N_("How long a match may last.")), .unit = "s"),
    ODD_FIELD(OddLaneRules, money, INT, .min = 0, .max = 1e9,
              ODD_TEXTS(N_("Money"), N_("What each side has at the start.")),
              .section = N_("Money")),
    ODD_FIELD(OddLaneRules, income, INT, .min = 0, .max = 1e6,
              ODD_TEXTS(N_("Income"), N_("What arrives each time, before upgrades."))),
    ODD_FIELD(OddLaneRules, income_time, NUMBER, .min = 0.1, .max = 3600,
              ODD_TEXTS(N_("Interval"), N_("How often it arrives.")), .unit = "s"),
    ODD_FIELD(OddLaneRules, repair_growth, NUMBER, .min = 1, .max = 10,
              ODD_TEXTS(N_("Repair Growth"),
                        N_("The factor on a building’s prices each time that it is mended.")),
              .unit = "×"),
    ODD_FIELD(OddLaneRules, abreast, INT, .min = 1, .max = ODD_MAX_ABREAST,
              ODD_TEXTS(N_("Abreast"), N_("How many units go side by side on a lane.")),
              .section = N_("Lanes")),
    ODD_FIELD(OddLaneRules, lane_width, NUMBER, .min = 1, .max = 1000,
              ODD_TEXTS(N_("Width"), N_("The room that they share.")), .unit = "px"),
    ODD_FIELD(OddLaneRules, most_units, INT, .min = 1, .max = ODD_MAX_UNITS,
              ODD_TEXTS(N_("Most Units"), N_("A factory waits while it has so many on its lane."))),
    BUILDING("base", ODD_BASE, base_fields,
             ODD_TEXTS(N_("Base"), N_("Each side has one, and it cannot be repaired."))),
    BUILDING("factory", ODD_FACTORY, factory_fields,
             ODD_TEXTS(N_("Factory"), N_("It builds the units of one lane."))),
    BUILDING("tower", ODD_TOWER, tower_fields, ODD_TEXTS(N_("Tower"), N_("It guards a lane."))),
    ODD_FIELD(OddLaneRules, levels, MAP, .choices = odd_level_names, .fields = &skill_entry,
              .read = read_levels,
              ODD_TEXTS(N_("AI Levels"), N_("How the AI of each level plays."))),
    {0},
};

bool odd_lane_rules_read(const OddRuleSet *set, OddLaneRules *rules, GPtrArray *warnings,
                         GError **error)
{
    *rules = (OddLaneRules){0};
    return odd_rule_json_read(set, odd_lane_rules_format.file, rules_fields, rules, warnings,
                              error) &&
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

static bool check(const OddRuleSet *set, const char *name, GPtrArray *warnings, GError **error)
{
    OddLaneRules rules;
    return odd_rule_json_read(set, name, rules_fields, &rules, warnings, error);
}

static const OddField lane_rules_record = {
    .type = ODD_FIELD_RECORD,
    .fields = rules_fields,
    ODD_TEXTS(N_("Lane Rules"), N_("The lane game’s money, buildings and levels"))};

const OddRuleFormat odd_lane_rules_format = {"lane-rules.json", NULL, &lane_rules_record, check};
