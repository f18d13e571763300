#include "shared/rules/town-rules.h"

#include "shared/base/i18n.h"
#include "shared/rules/rule-xml.h"

/* Generous bounds, which keep every count of ticks and of health far inside an int. */
#define LEAST 0.01
#define MAX_SECONDS 3600
#define MAX_MATCH_SECONDS (24 * 3600)
#define MAX_METRES 2000
#define MAX_COUNT 100000
#define MAX_WEIGHT 1000

#define GUN(name, member, ...) ODD_ATTRIBUTE(name, OddGunType, member, __VA_ARGS__)
#define RULE(name, member, ...) ODD_ATTRIBUTE(name, OddTownRules, member, __VA_ARGS__)
#define LEVEL(name, member, ...) ODD_ATTRIBUTE(name, OddTownLevel, member, __VA_ARGS__)
#define PLANNER(name, member, ...) ODD_ATTRIBUTE(name, OddPlannerRules, member, __VA_ARGS__)

/* ---- guns.xml ---- */

static const char *const availability_names[] = {"everybody", "guards", "players", "boxes", NULL};

static const OddField gun_attributes[] = {
    GUN("for", availability, CHOICE, .choices = availability_names),
    GUN("damage", damage, INT, .min = 1, .max = MAX_COUNT),
    GUN("range", range, NUMBER, .min = LEAST, .max = MAX_METRES),
    GUN("interval", interval, NUMBER, .min = LEAST, .max = 60),
    GUN("bullets", bullets, INT, .min = 1, .max = MAX_COUNT, .optional = true),
    GUN("pellets", pellets, INT, .min = 1, .max = ODD_MAX_PELLETS, .optional = true),
    GUN("spread", spread, NUMBER, .max = 45, .optional = true),
    {0},
};

static bool check_guns(const xmlNode *root, const void *record, GError **error)
{
    const OddTownRules *rules = record;
    for (guint i = 0; i < rules->n_guns; i++)
        if (rules->guns[i].availability == ODD_FOR_EVERYBODY && rules->guns[i].bullets == 0)
            return true;
    return odd_xml_fail(root, error, ODD_ERROR_INVALID,
                        _("one gun must be for=\"everybody\" and unlimited, without “bullets”, so "
                          "that nobody is ever unarmed"));
}

static const OddRuleElement gun_elements[] = {
    {"gun", gun_attributes, offsetof(OddTownRules, guns), sizeof(OddGunType),
     .capacity = ODD_MAX_GUNS, .count_offset = offsetof(OddTownRules, n_guns)},
    {0},
};

static const OddRuleFormat guns_format = {"guns.xml", "guns", 1, gun_elements, check_guns};

/* ---- town-rules.xml ---- */

static const OddField match_attributes[] = {
    RULE("time-limit", time_limit, NUMBER, .max = MAX_MATCH_SECONDS),
    {0},
};

static const OddField capture_attributes[] = {
    RULE("time", capture_time, NUMBER, .min = LEAST, .max = MAX_SECONDS),
    RULE("reach", capture_reach, NUMBER, .min = 0.5, .max = 50),
    {0},
};

static const OddField people_attributes[] = {
    RULE("health", health, INT, .min = 1, .max = MAX_COUNT),
    RULE("walk-speed", walk_speed, NUMBER, .min = 0.1, .max = ODD_MAX_SPEED),
    RULE("run-speed", run_speed, NUMBER, .min = 0.1, .max = ODD_MAX_SPEED),
    RULE("magazines", magazines, INT, .min = 1, .max = 100),
    {0},
};

static const OddField sight_attributes[] = {
    RULE("angle", view_angle, NUMBER, .min = 1, .max = 179),
    RULE("range", view_range, NUMBER, .min = 1, .max = MAX_METRES),
    RULE("cover-height", cover_height, NUMBER, .min = LEAST, .max = MAX_METRES),
    {0},
};

static const OddField leader_attributes[] = {
    RULE("return-time", return_time, NUMBER, .min = LEAST, .max = MAX_SECONDS),
    RULE("penalty", penalty, NUMBER, .max = MAX_SECONDS),
    RULE("most-penalty", most_penalty, NUMBER, .max = MAX_SECONDS),
    RULE("protection", protection, NUMBER, .max = MAX_SECONDS),
    {0},
};

static const OddField guard_attributes[] = {
    RULE("most", max_guards, INT, .max = ODD_MAX_GUARDS),
    RULE("interval", guard_interval, NUMBER, .min = LEAST, .max = MAX_SECONDS),
    RULE("health", guard_health, INT, .min = 1, .max = MAX_COUNT),
    {0},
};

static const OddField walker_attributes[] = {
    RULE("count", walkers, INT, .max = ODD_MAX_WALKERS),
    RULE("return-time", walker_return_time, NUMBER, .min = LEAST, .max = MAX_SECONDS),
    {0},
};

static const OddField box_attributes[] = {
    RULE("least-heal", least_heal, INT, .min = 1, .max = MAX_COUNT),
    RULE("most-heal", most_heal, INT, .min = 1, .max = MAX_COUNT),
    RULE("return-time", box_return_time, NUMBER, .min = LEAST, .max = MAX_SECONDS),
    {0},
};

static const OddField skill_attributes[] = {
    ODD_ATTRIBUTE("reaction", OddSkill, reaction, NUMBER, .max = 60),
    ODD_ATTRIBUTE("aim", OddSkill, aim, NUMBER, .max = 45),
    ODD_ATTRIBUTE("turn-rate", OddSkill, turn_rate, NUMBER, .min = 10, .max = 3600),
    {0},
};

static const OddField search_attributes[] = {
    LEVEL("depth", depth, INT, .min = 1, .max = ODD_MAX_PLAN_DEPTH),
    LEVEL("budget", budget, INT, .min = 1, .max = 1000000),
    LEVEL("interval", interval, NUMBER, .min = 0.1, .max = MAX_SECONDS),
    {0},
};

static const OddField planner_attributes[] = {
    PLANNER("latency", latency, NUMBER, .min = LEAST, .max = 10),
    PLANNER("patience", patience, NUMBER, .min = 1, .max = MAX_MATCH_SECONDS),
    PLANNER("comeback", comeback, NUMBER, .min = 1, .max = MAX_MATCH_SECONDS),
    PLANNER("foresight", foresight, NUMBER, .min = 1, .max = MAX_MATCH_SECONDS),
    {0},
};

static const OddField weight_attributes[] = {
    PLANNER("rival-quarter", rival_quarter, NUMBER, .max = MAX_WEIGHT),
    PLANNER("victory", victory, NUMBER, .max = MAX_WEIGHT),
    PLANNER("kill", kill, NUMBER, .max = MAX_WEIGHT),
    PLANNER("death", death, NUMBER, .max = MAX_WEIGHT),
    PLANNER("guard", guard, NUMBER, .max = MAX_WEIGHT),
    PLANNER("health", health, NUMBER, .max = MAX_WEIGHT),
    PLANNER("firepower", firepower, NUMBER, .max = MAX_WEIGHT),
    PLANNER("edge", edge, NUMBER, .max = MAX_WEIGHT),
    PLANNER("prospect", prospect, NUMBER, .max = MAX_WEIGHT),
    PLANNER("commitment", commitment, NUMBER, .max = MAX_WEIGHT),
    {0},
};

static const OddField odds_attributes[] = {
    PLANNER("distance", fight_distance, NUMBER, .min = 1, .max = MAX_METRES),
    PLANNER("hunt-time", hunt_time, NUMBER, .max = MAX_SECONDS),
    PLANNER("exposure", exposure, NUMBER, .max = ODD_MAX_GUARDS),
    PLANNER("luck", luck, NUMBER, .min = LEAST, .max = MAX_SECONDS),
    {0},
};

static bool check_order(const xmlNode *element, const char *lesser, const char *greater,
                        bool in_order, GError **error)
{
    return in_order || odd_xml_fail(element, error, ODD_ERROR_INVALID,
                                    _("“%s” may not be more than “%s”"), lesser, greater);
}

static bool check_people(const xmlNode *element, const void *record, GError **error)
{
    const OddTownRules *rules = record;
    return check_order(element, "walk-speed", "run-speed", rules->walk_speed <= rules->run_speed,
                       error);
}

static bool check_boxes(const xmlNode *element, const void *record, GError **error)
{
    const OddTownRules *rules = record;
    return check_order(element, "least-heal", "most-heal", rules->least_heal <= rules->most_heal,
                       error);
}

static const OddRuleElement town_elements[] = {
    {"match", match_attributes},
    {"capture", capture_attributes},
    {"people", people_attributes, .check = check_people},
    {"sight", sight_attributes},
    {"leaders", leader_attributes},
    {"guards", guard_attributes},
    {"walkers", walker_attributes},
    {"boxes", box_attributes, .check = check_boxes},
    {"guard-skill", skill_attributes, offsetof(OddTownRules, guard_skill)},
    {"skill", skill_attributes, offsetof(OddTownRules, levels[0].skill), sizeof(OddTownLevel),
     odd_level_names},
    {"search", search_attributes, offsetof(OddTownRules, levels), sizeof(OddTownLevel),
     odd_level_names},
    {"planner", planner_attributes, offsetof(OddTownRules, planner)},
    {"weights", weight_attributes, offsetof(OddTownRules, planner)},
    {"odds", odds_attributes, offsetof(OddTownRules, planner)},
    {0},
};

static const OddRuleFormat town_format = {"town-rules.xml", "town-rules", 1, town_elements};

bool odd_town_rules_read(const OddRuleSet *set, OddTownRules *rules, GError **error)
{
    OddTownRules read = {0};
    if (!odd_rule_xml_read(set, &guns_format, &read, error) ||
        !odd_rule_xml_read(set, &town_format, &read, error))
        return false;
    for (guint i = 0; i < read.n_guns; i++)
        read.guns[i].pellets = MAX(read.guns[i].pellets, 1);
    *rules = read;
    return true;
}

OddTownRules odd_town_rules_default(void)
{
    g_autoptr(OddRuleSet) set = odd_rule_set_open(NULL, NULL, NULL, NULL);
    g_autoptr(GError) error = NULL;
    OddTownRules rules = {0};
    odd_town_rules_read(set, &rules, &error);
    g_assert_no_error(error);
    return rules;
}

int odd_town_rules_find_gun(const OddTownRules *rules, const char *name)
{
    for (guint i = 0; i < rules->n_guns; i++)
        if (g_strcmp0(rules->guns[i].name, name) == 0)
            return (int)i;
    return -1;
}
