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
    GUN("name", name, NAME, .unique = true,
        ODD_TEXTS(N_("Name"), N_("What gun boxes and content.xml call it.")), .initial = "gun"),
    GUN("for", availability, CHOICE, .choices = availability_names,
        ODD_TEXTS(N_("Held By"), N_("Who starts with it. Leaders, or “players”, also get what "
                                    "guards hold. Nobody starts with a gun for boxes.")),
        .initial = "boxes"),
    GUN("damage", damage, INT, .min = 1, .max = MAX_COUNT,
        ODD_TEXTS(N_("Damage"), N_("The health that each pellet takes.")), .initial = "30"),
    GUN("range", range, NUMBER, .min = LEAST, .max = MAX_METRES,
        ODD_TEXTS(N_("Range"), N_("How far a shot carries.")), .unit = "m", .initial = "60"),
    GUN("interval", interval, NUMBER, .min = LEAST, .max = 60,
        ODD_TEXTS(N_("Interval"), N_("The time between shots.")), .unit = "s", .initial = "0.5"),
    GUN("bullets", bullets, INT, .min = 1, .max = MAX_COUNT, .optional = true,
        ODD_TEXTS(N_("Bullets"), N_("How many come with it. Left empty, they never run out."))),
    GUN("pellets", pellets, INT, .min = 1, .max = ODD_MAX_PELLETS, .optional = true,
        ODD_TEXTS(N_("Pellets"), N_("How many fly in one shot.")), .initial = "1"),
    GUN("spread", spread, NUMBER, .max = 45, .optional = true,
        ODD_TEXTS(N_("Spread"), N_("How far the pellets fan out to each side.")), .unit = "°",
        .initial = "0"),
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

static const OddField gun_entry = {
    .type = ODD_FIELD_RECORD, .fields = gun_attributes, .title = N_("Gun")};

static const OddField gun_elements[] = {
    RULE("gun", guns, LIST, .max = ODD_MAX_GUNS, .fields = &gun_entry, .size = sizeof(OddGunType),
         .ordered = true, ODD_ELEMENT(offsetof(OddTownRules, n_guns)),
         ODD_TEXTS(N_("Guns"), N_("One gun must be for everybody and never run out. Their titles, "
                                  "models and sounds are in content.xml."))),
    {0},
};

static const OddField guns_record = {.type = ODD_FIELD_RECORD,
                                     .fields = gun_elements,
                                     .size = sizeof(OddTownRules),
                                     ODD_ELEMENT(.check = check_guns),
                                     ODD_TEXTS(N_("Guns"), N_("The town game’s guns"))};

const OddRuleFormat odd_guns_format = {"guns.xml", "guns", &guns_record, odd_rule_xml_check};

/* ---- town-rules.xml ---- */

static const OddField match_attributes[] = {
    RULE("time-limit", time_limit, NUMBER, .max = MAX_MATCH_SECONDS,
         ODD_TEXTS(N_("Time Limit"), N_("How long a match may last. With 0 there is no limit.")),
         .unit = "s"),
    {0},
};

static const OddField capture_attributes[] = {
    RULE("time", capture_time, NUMBER, .min = LEAST, .max = MAX_SECONDS,
         ODD_TEXTS(N_("Time"), N_("How long a leader holds the action to capture a flag.")),
         .unit = "s"),
    RULE("reach", capture_reach, NUMBER, .min = 0.5, .max = 50,
         ODD_TEXTS(N_("Reach"), N_("How near the flag the leader must stand.")), .unit = "m"),
    {0},
};

static const OddField people_attributes[] = {
    RULE("health", health, INT, .min = 1, .max = MAX_COUNT,
         ODD_TEXTS(N_("Health"), N_("What a leader has when unhurt."))),
    RULE("walk-speed", walk_speed, NUMBER, .min = 0.1, .max = ODD_MAX_SPEED,
         ODD_TEXTS(N_("Walking Speed"), N_("It may not be more than the running speed.")),
         .unit = "m/s"),
    RULE("run-speed", run_speed, NUMBER, .min = 0.1, .max = ODD_MAX_SPEED,
         ODD_TEXTS(N_("Running Speed"), N_("The fastest that anybody moves.")), .unit = "m/s"),
    RULE("magazines", magazines, INT, .min = 1, .max = 100,
         ODD_TEXTS(N_("Magazines"),
                   N_("One carries at most so many times the bullets that come with a gun."))),
    {0},
};

static const OddField sight_attributes[] = {
    RULE("angle", view_angle, NUMBER, .min = 1, .max = 179,
         ODD_TEXTS(N_("Angle"), N_("The whole width of the AI’s cone of view.")), .unit = "°"),
    RULE("range", view_range, NUMBER, .min = 1, .max = MAX_METRES,
         ODD_TEXTS(N_("Range"),
                   N_("An enemy is noticed this far off, or as far as one’s guns reach.")),
         .unit = "m"),
    RULE("cover-height", cover_height, NUMBER, .min = LEAST, .max = MAX_METRES,
         ODD_TEXTS(N_("Cover Height"), N_("Sight and shots pass over lower solids.")), .unit = "m"),
    {0},
};

static const OddField leader_attributes[] = {
    RULE("return-time", return_time, NUMBER, .min = LEAST, .max = MAX_SECONDS,
         ODD_TEXTS(N_("Return Time"), N_("How long a killed leader stays away.")), .unit = "s"),
    RULE("penalty", penalty, NUMBER, .max = MAX_SECONDS,
         ODD_TEXTS(N_("Penalty"), N_("What each earlier death adds to that wait.")), .unit = "s"),
    RULE("most-penalty", most_penalty, NUMBER, .max = MAX_SECONDS,
         ODD_TEXTS(N_("Greatest Penalty"), N_("The most that deaths add in all.")), .unit = "s"),
    RULE("protection", protection, NUMBER, .max = MAX_SECONDS,
         ODD_TEXTS(N_("Protection"), N_("How long a leader who has returned cannot be hurt.")),
         .unit = "s"),
    {0},
};

static const OddField guard_attributes[] = {
    RULE("most", max_guards, INT, .max = ODD_MAX_GUARDS,
         ODD_TEXTS(N_("Greatest Number"), N_("In one quarter, of both sides together."))),
    RULE("interval", guard_interval, NUMBER, .min = LEAST, .max = MAX_SECONDS,
         ODD_TEXTS(N_("Interval"), N_("How often an owned quarter gains a guard.")), .unit = "s"),
    RULE("health", guard_health, INT, .min = 1, .max = MAX_COUNT,
         ODD_TEXTS(N_("Health"), N_("What a guard has when unhurt."))),
    {0},
};

static const OddField walker_attributes[] = {
    RULE("count", walkers, INT, .max = ODD_MAX_WALKERS,
         ODD_TEXTS(N_("Count"), N_("How many stroll in each quarter."))),
    RULE("return-time", walker_return_time, NUMBER, .min = LEAST, .max = MAX_SECONDS,
         ODD_TEXTS(N_("Return Time"), N_("How long a killed walker stays away.")), .unit = "s"),
    {0},
};

static const OddField box_attributes[] = {
    RULE("least-heal", least_heal, INT, .min = 1, .max = MAX_COUNT,
         ODD_TEXTS(N_("Least Healing"), N_("The least health that a heal box gives."))),
    RULE("most-heal", most_heal, INT, .min = 1, .max = MAX_COUNT,
         ODD_TEXTS(N_("Most Healing"), N_("The most health that a heal box gives."))),
    RULE("return-time", box_return_time, NUMBER, .min = LEAST, .max = MAX_SECONDS,
         ODD_TEXTS(N_("Return Time"), N_("How long a box stays away once it is taken or shot.")),
         .unit = "s"),
    {0},
};

static const OddField skill_attributes[] = {
    ODD_ATTRIBUTE("reaction", OddSkill, reaction, NUMBER, .max = 60,
                  ODD_TEXTS(N_("Reaction"), N_("The time from seeing an enemy to the first shot.")),
                  .unit = "s"),
    ODD_ATTRIBUTE("aim", OddSkill, aim, NUMBER, .max = 45,
                  ODD_TEXTS(N_("Aim"), N_("How far a shot may stray to either side.")),
                  .unit = "°"),
    ODD_ATTRIBUTE("turn-rate", OddSkill, turn_rate, NUMBER, .min = 10, .max = 3600,
                  ODD_TEXTS(N_("Turn Rate"), N_("How fast it turns.")), .unit = "°/s"),
    {0},
};

static const OddField search_attributes[] = {
    LEVEL("depth", depth, INT, .min = 1, .max = ODD_MAX_PLAN_DEPTH,
          ODD_TEXTS(N_("Depth"), N_("The operations in a plan."))),
    LEVEL("budget", budget, INT, .min = 1, .max = 1000000,
          ODD_TEXTS(N_("Budget"), N_("The states that are searched for a plan."))),
    LEVEL("interval", interval, NUMBER, .min = 0.1, .max = MAX_SECONDS,
          ODD_TEXTS(N_("Interval"), N_("The time between plans.")), .unit = "s"),
    {0},
};

static const OddField planner_attributes[] = {
    PLANNER("latency", latency, NUMBER, .min = LEAST, .max = 10,
            ODD_TEXTS(N_("Latency"), N_("A plan takes effect this long after it was asked for.")),
            .unit = "s"),
    PLANNER(
        "patience", patience, NUMBER, .min = 1, .max = MAX_MATCH_SECONDS,
        ODD_TEXTS(N_("Patience"), N_("What lies this far ahead counts for a little under half.")),
        .unit = "s"),
    PLANNER("comeback", comeback, NUMBER, .min = 1, .max = MAX_MATCH_SECONDS,
            ODD_TEXTS(N_("Comeback"), N_("This long after returning, the other leader is expected "
                                         "to have upset half of all plans.")),
            .unit = "s"),
    PLANNER(
        "foresight", foresight, NUMBER, .min = 1, .max = MAX_MATCH_SECONDS,
        ODD_TEXTS(N_("Foresight"),
                  N_("This far ahead, a guess at the other leader’s place is trusted by half.")),
        .unit = "s"),
    {0},
};

#define WEIGHT(name, member, may_lack, ...)                                                        \
    ODD_ATTRIBUTE(name, OddPlannerWeights, member, NUMBER, .max = MAX_WEIGHT,                      \
                  .optional = (may_lack), __VA_ARGS__)
#define WEIGHTS(may_lack)                                                                          \
    WEIGHT("rival-quarter", rival_quarter, may_lack,                                               \
           ODD_TEXTS(N_("Rival’s Quarter"), N_("Each quarter that the other leader loses."))),     \
        WEIGHT("victory", victory, may_lack,                                                       \
               ODD_TEXTS(N_("Victory"), N_("The last quarter, on top of its own worth."))),        \
        WEIGHT("kill", kill, may_lack,                                                             \
               ODD_TEXTS(N_("Kill"), N_("Killing the other leader, besides the quarters lost."))), \
        WEIGHT("death", death, may_lack,                                                           \
               ODD_TEXTS(N_("Death"), N_("Being killed, besides the quarters lost."))),            \
        WEIGHT("guard", guard, may_lack,                                                           \
               ODD_TEXTS(N_("Guard"), N_("Each of the other side’s guards that it kills."))),      \
        WEIGHT("health", health, may_lack, ODD_TEXTS(N_("Health"), N_("Having full health."))),    \
        WEIGHT("firepower", firepower, may_lack,                                                   \
               ODD_TEXTS(N_("Firepower"), N_("Having bullets to spare."))),                        \
        WEIGHT("edge", edge, may_lack,                                                             \
               ODD_TEXTS(N_("Upper Hand"),                                                         \
                         N_("Being sure to beat a leader who has just appeared."))),               \
        WEIGHT("prospect", prospect, may_lack,                                                     \
               ODD_TEXTS(                                                                          \
                   N_("Prospect"),                                                                 \
                   N_("The time after a plan’s end. The higher this is, the more it hurries."))),  \
        WEIGHT("commitment", commitment, may_lack,                                                 \
               ODD_TEXTS(N_("Commitment"), N_("Going on with what it is doing.")))

static const OddField weight_attributes[] = {WEIGHTS(false), {0}};

static const OddField persona_attributes[] = {
    ODD_ATTRIBUTE("name", OddPlannerWeights, name, NAME, .unique = true,
                  ODD_TEXTS(N_("Name"), N_("What follows the level, as in planner:hard:hunter.")),
                  .initial = "hunter"),
    WEIGHTS(true),
    {0},
};

/* A persona takes the weights that it does not give from <weights>. */
static bool complete_personas(const xmlNode *root, void *record, const OddRuleSet *set,
                              GError **error)
{
    OddTownRules *rules = record;
    OddPlannerWeights *persona = rules->personas;
    ODD_XML_EACH (node, root, "persona") {
        for (const OddField *field = weight_attributes; field->key; field++)
            if (!odd_xml_attribute(node, field->key))
                G_STRUCT_MEMBER(double, persona, field->offset) =
                    G_STRUCT_MEMBER(double, &rules->weights, field->offset);
        persona++;
    }
    return true;
}

static const OddField odds_attributes[] = {
    PLANNER("distance", fight_distance, NUMBER, .min = 1, .max = MAX_METRES,
            ODD_TEXTS(N_("Distance"), N_("The usual distance of a fight.")), .unit = "m"),
    PLANNER("hunt-time", hunt_time, NUMBER, .max = MAX_SECONDS,
            ODD_TEXTS(N_("Hunting Time"), N_("The time to find each guard.")), .unit = "s"),
    PLANNER("exposure", exposure, NUMBER, .max = ODD_MAX_GUARDS,
            ODD_TEXTS(N_("Exposure"), N_("How many guards shoot back while it shoots at one."))),
    PLANNER(
        "luck", luck, NUMBER, .min = LEAST, .max = MAX_SECONDS,
        ODD_TEXTS(N_("Luck"), N_("The time added to both sides of a duel, which evens the odds.")),
        .unit = "s"),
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

static const OddField skill_entry = {.type = ODD_FIELD_RECORD, .fields = skill_attributes};
static const OddField persona_entry = {
    .type = ODD_FIELD_RECORD, .fields = persona_attributes, .title = N_("Persona")};
static const OddField search_entry = {.type = ODD_FIELD_RECORD, .fields = search_attributes};

#define BY_LEVEL(entry) .choices = odd_level_names, .fields = &(entry), .size = sizeof(OddTownLevel)

static const OddField town_elements[] = {
    {"match", ODD_FIELD_RECORD, .fields = match_attributes,
     ODD_TEXTS(N_("Match"), N_("How a match ends."))},
    {"capture", ODD_FIELD_RECORD, .fields = capture_attributes,
     ODD_TEXTS(N_("Capture"), N_("Who captures a flag owns its quarter."))},
    {"people", ODD_FIELD_RECORD, .fields = people_attributes, ODD_ELEMENT(.check = check_people),
     ODD_TEXTS(N_("People"), N_("How people move, and what they carry."))},
    {"sight", ODD_FIELD_RECORD, .fields = sight_attributes,
     ODD_TEXTS(N_("Sight"), N_("What the AI can see."))},
    {"leaders", ODD_FIELD_RECORD, .fields = leader_attributes,
     ODD_TEXTS(N_("Leaders"),
               N_("Without a penalty for dying, two leaders trade flags for ever."))},
    {"guards", ODD_FIELD_RECORD, .fields = guard_attributes,
     ODD_TEXTS(N_("Guards"), N_("They defend the quarters that a side owns."))},
    {"walkers", ODD_FIELD_RECORD, .fields = walker_attributes,
     ODD_TEXTS(N_("Walkers"), N_("The townsfolk, who take no side."))},
    {"boxes", ODD_FIELD_RECORD, .fields = box_attributes, ODD_ELEMENT(.check = check_boxes),
     ODD_TEXTS(N_("Boxes"), N_("They hold guns and health."))},
    RULE("guard-skill", guard_skill, RECORD, .fields = skill_attributes,
         ODD_TEXTS(N_("Guards’ Skill"), N_("How well the guards fight."))),
    RULE("skill", levels[0].skill, MAP, BY_LEVEL(skill_entry),
         ODD_TEXTS(N_("AI Skill"), N_("How well a leader of each level fights."))),
    RULE("search", levels, MAP, BY_LEVEL(search_entry),
         ODD_TEXTS(N_("AI Search"), N_("How hard a leader of each level thinks."))),
    RULE("planner", planner, RECORD, .fields = planner_attributes,
         ODD_TEXTS(N_("AI Planner"), N_("How the planner looks ahead."))),
    RULE("weights", weights, RECORD, .fields = weight_attributes,
         ODD_TEXTS(N_("AI Weights"),
                   N_("What the planner values, where a quarter of its own is worth 1."))),
    RULE("odds", planner, RECORD, .fields = odds_attributes,
         ODD_TEXTS(N_("AI Odds"), N_("What the planner expects of a fight."))),
    RULE("persona", personas, LIST, .max = ODD_MAX_TOWN_PERSONAS, .fields = &persona_entry,
         .size = sizeof(OddPlannerWeights), ODD_ELEMENT(offsetof(OddTownRules, n_personas)),
         ODD_TEXTS(N_("AI Personas"), N_("Other weights for one side’s planner. What a persona "
                                         "leaves empty is as in AI Weights."))),
    {0},
};

static const OddField town_record = {
    .type = ODD_FIELD_RECORD,
    .fields = town_elements,
    .size = sizeof(OddTownRules),
    ODD_ELEMENT(.complete = complete_personas),
    ODD_TEXTS(N_("Town Rules"), N_("The town game’s people, flags and levels"))};

const OddRuleFormat odd_town_rules_format = {"town-rules.xml", "town-rules", &town_record,
                                             odd_rule_xml_check};

bool odd_town_rules_read(const OddRuleSet *set, OddTownRules *rules, GError **error)
{
    OddTownRules read = {0};
    if (!odd_rule_xml_read(set, &odd_guns_format, NULL, &read, error) ||
        !odd_rule_xml_read(set, &odd_town_rules_format, NULL, &read, error))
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

const char **odd_town_rules_personas(const OddTownRules *rules)
{
    const char **names = g_new0(const char *, rules->n_personas + 2);
    guint count = 0;
    names[count++] = ODD_DEFAULT_PERSONA;
    for (guint i = 0; i < rules->n_personas; i++)
        if (!g_str_equal(rules->personas[i].name, ODD_DEFAULT_PERSONA))
            names[count++] = rules->personas[i].name;
    return names;
}

const OddPlannerWeights *odd_town_rules_weights(const OddTownRules *rules, const char *persona)
{
    for (guint i = 0; i < rules->n_personas; i++)
        if (g_str_equal(rules->personas[i].name, persona))
            return &rules->personas[i];
    return &rules->weights;
}
