#include "shared/rules/agent.h"

#include "shared/base/i18n.h"
#include "shared/base/parse.h"
#include "shared/rules/rule-json.h"
#include "shared/rules/upgrades.h"

#define MOST_SECONDS 600
#define MOST_WEIGHT 100

struct OddAgents {
    GArray *list; /* OddAgent */
    const char **names;
    GHashTable *faults; /* from the interned name of a broken one to its GError */
};

const char *const odd_question_names[] = {"income", "lane", "purchase", NULL};

/* The file is read twice, so that its rules may come before their sets. */
typedef struct {
    OddAgent agent;
    bool knows_sets;
} Reading;

const char *odd_ware_name(int ware)
{
    static const char *const others[] = {"income", "unit", "repair"};
    return ware < ODD_N_STATS ? odd_upgrade_names[ware] : others[ware - ODD_N_STATS];
}

static void name_wares(OddFuzzyVariable *purchase)
{
    *purchase = (OddFuzzyVariable){"purchase", 0, ODD_N_WARES - 1};
    for (int ware = 0; ware < ODD_N_WARES; ware++)
        purchase->sets[purchase->n_sets++] =
            (OddFuzzySet){odd_ware_name(ware), {ware - 1, ware, ware, ware + 1}};
}

static void read_corners(OddJsonReader *reader, const OddFuzzyVariable *variable, double corners[4])
{
    int count = 0;
    odd_json_enter_array(reader);
    for (; odd_json_next_element(reader); count++) {
        double corner = odd_json_read_number(reader, variable->min, variable->max);
        if (count >= 4)
            continue;
        if (count > 0 && corner < corners[count - 1])
            odd_json_fail(reader, ODD_ERROR_INVALID, _("a set's corners must be in rising order"));
        corners[count] = corner;
    }
    if (count == 3) {
        corners[3] = corners[2];
        corners[2] = corners[1];
    } else if (count != 4) {
        odd_json_fail(reader, ODD_ERROR_INVALID,
                      _("a set takes three corners for a triangle, or four for a trapezoid"));
    }
}

static void read_variable(OddJsonReader *reader, void *slot)
{
    OddFuzzyVariable *variable = slot;
    variable->n_sets = 0;
    odd_json_enter_object(reader);
    for (const char *key; (key = odd_json_next_key(reader));) {
        OddFuzzySet set = {g_intern_string(key)};
        read_corners(reader, variable, set.corners);
        if (!*key || strpbrk(key, " \t\r\n") || g_str_equal(key, "not"))
            odd_json_fail(reader, ODD_ERROR_INVALID,
                          _("a set's name must be one word, and cannot be “not”"));
        for (guint i = 0; i < variable->n_sets; i++)
            if (variable->sets[i].name == set.name)
                odd_json_fail(reader, ODD_ERROR_INVALID, _("the key “%s” is given twice"), key);
        if (variable->n_sets == ODD_MAX_FUZZY_SETS)
            odd_json_fail(reader, ODD_ERROR_LIMIT, _("there are more sets than the limit of %d"),
                          ODD_MAX_FUZZY_SETS);
        else
            variable->sets[variable->n_sets++] = set;
    }
    if (variable->n_sets == 0)
        odd_json_fail(reader, ODD_ERROR_INVALID, _("there must be at least one set"));
}

static void read_rule_base(OddJsonReader *reader, Reading *reading, OddQuestion question)
{
    OddRuleBase *base = &reading->agent.rules[question];
    odd_json_enter_array(reader);
    while (odd_json_next_element(reader)) {
        const char *text = odd_json_read_string(reader);
        g_autoptr(GError) error = NULL;
        if (!reading->knows_sets)
            continue;
        if (base->n_rules == ODD_MAX_FUZZY_RULES)
            odd_json_fail(reader, ODD_ERROR_LIMIT, _("there are more rules than the limit of %d"),
                          ODD_MAX_FUZZY_RULES);
        else if (!odd_fuzzy_rule_parse(&reading->agent.vocabulary, text,
                                       &base->rules[base->n_rules++], &error))
            odd_json_fail(reader, ODD_ERROR_INVALID, "%s", error->message);
    }
}

static void read_income_rules(OddJsonReader *reader, void *slot)
{
    read_rule_base(reader, slot, ODD_QUESTION_INCOME);
}

static void read_lane_rules(OddJsonReader *reader, void *slot)
{
    read_rule_base(reader, slot, ODD_QUESTION_LANE);
}

static void read_purchase_rules(OddJsonReader *reader, void *slot)
{
    read_rule_base(reader, slot, ODD_QUESTION_PURCHASE);
}

/* The corners of a set, each within its variable's range. */
#define SET(low, high)                                                                             \
    (&(const OddField){                                                                            \
        .type = ODD_FIELD_LIST,                                                                    \
        .min = 3,                                                                                  \
        .max = 4,                                                                                  \
        .title = N_("Set"),                                                                        \
        .initial = G_STRINGIFY(low) ", 0, " G_STRINGIFY(high),                                     \
        .fields = &(const OddField){.type = ODD_FIELD_NUMBER, .min = (low), .max = (high)}})
#define VARIABLE(key, member, low, high, ...)                                                      \
    {                                                                                              \
        (key), ODD_FIELD_MAP, offsetof(OddVocabulary, member), 1, ODD_MAX_FUZZY_SETS,              \
            .fields = SET(low, high), .read = read_variable, .initial = "set", __VA_ARGS__         \
    }

static const OddField set_fields[] = {
    VARIABLE("defenders", inputs[ODD_INPUT_DEFENDERS], 0, 1,
             ODD_TEXTS(N_("Defenders"), N_("“defenders” is the share of their hit points that the "
                                           "lane’s factory and towers have left."))),
    VARIABLE(
        "advantage", inputs[ODD_INPUT_ADVANTAGE], -1, 1,
        ODD_TEXTS(
            N_("Advantage"),
            N_("“advantage” is the forecast’s score on the lane, or what a purchase adds to it."))),
    VARIABLE("cost", inputs[ODD_INPUT_COST], 0, MOST_SECONDS,
             ODD_TEXTS(N_("Cost"), N_("“cost” is the price, in seconds of income."))),
    VARIABLE("money", inputs[ODD_INPUT_MONEY], 0, MOST_SECONDS,
             ODD_TEXTS(N_("Money"), N_("“money” is what is in hand, in seconds of income."))),
    VARIABLE("situation", inputs[ODD_INPUT_SITUATION], -1, 1,
             ODD_TEXTS(N_("Situation"),
                       N_("“situation” is the side’s lead in upgrades, defenders and base."))),
    VARIABLE("priority", output, 0, 1,
             ODD_TEXTS(N_("Priority"), N_("“priority” is the answer that rules give."))),
    {0},
};

/* Before the file gives the sets. */
static OddVocabulary bare_vocabulary(void)
{
    OddVocabulary vocabulary = {ODD_N_INPUTS};
    for (const OddField *field = set_fields; field->key; field++) {
        const OddField *corner = field->fields->fields;
        G_STRUCT_MEMBER(OddFuzzyVariable, &vocabulary, field->offset) =
            (OddFuzzyVariable){field->key, corner->min, corner->max};
    }
    name_wares(&vocabulary.inputs[ODD_INPUT_PURCHASE]);
    return vocabulary;
}

static const OddField rule_entry = {.type = ODD_FIELD_TEXT,
                                    .title = N_("Rule"),
                                    .initial = "if cost is cheap then priority is high"};

#define RULES(key, reader, ...)                                                                    \
    {                                                                                              \
        (key), ODD_FIELD_LIST, .max = ODD_MAX_FUZZY_RULES, .fields = &rule_entry,                  \
                               .read = (reader), __VA_ARGS__                                       \
    }

static const OddField rule_fields[] = {
    RULES("income", read_income_rules,
          ODD_TEXTS(N_("Income"), N_("Is more income better than more army?"))),
    RULES("lane", read_lane_rules, ODD_TEXTS(N_("Lane"), N_("On which lane should it spend?"))),
    RULES("purchase", read_purchase_rules,
          ODD_TEXTS(N_("Purchase"),
                    N_("What should it buy there? “purchase is repair” asks what is on offer."))),
    {0},
};

static const OddField minimax_fields[] = {
    ODD_FIELD(OddMinimaxWeights, attack, NUMBER, .max = MOST_WEIGHT,
              ODD_TEXTS(N_("Attack"), N_("The weight of harm done to the other side.")),
              .unit = "×"),
    ODD_FIELD(OddMinimaxWeights, defence, NUMBER, .max = MOST_WEIGHT,
              ODD_TEXTS(N_("Defence"), N_("The weight of harm that it suffers.")), .unit = "×"),
    ODD_FIELD(OddMinimaxWeights, income, NUMBER, .max = MOST_WEIGHT,
              ODD_TEXTS(N_("Income"), N_("The weight of its income.")), .unit = "×"),
    {0},
};

static const OddField agent_fields[] = {
    ODD_VERSION_FIELD,
    {"sets", ODD_FIELD_RECORD, offsetof(Reading, agent.vocabulary), .fields = set_fields,
     ODD_TEXTS(N_("Sets"), N_("The words that rules use. A set has three rising corners for a "
                              "triangle, or four for a trapezoid."))},
    {"rules", ODD_FIELD_RECORD, .fields = rule_fields,
     ODD_TEXTS(N_("Rules"),
               N_("A rule reads “if cost is not cheap and money is low then priority is none”. It "
                  "may use “or”, and end in a weight such as “with 0.5”."))},
    {"minimax", ODD_FIELD_RECORD, offsetof(Reading, agent.minimax), .fields = minimax_fields,
     ODD_TEXTS(N_("Minimax"), N_("Factors on the parts of minimax’s score."))},
    {0},
};

/* Interned. */
static const char *name_in(const char *file)
{
    g_autofree char *name = g_path_get_basename(file);
    *strrchr(name, '.') = '\0';
    return g_intern_string(name);
}

static bool read_agent(const OddRuleSet *set, const char *file, GArray *list, GPtrArray *warnings,
                       GError **error)
{
    Reading reading = {{name_in(file), bare_vocabulary()}};
    if (!odd_rule_json_read(set, file, agent_fields, &reading, NULL, error))
        return false;
    reading.knows_sets = true;
    if (!odd_rule_json_read(set, file, agent_fields, &reading, warnings, error))
        return false;
    g_array_append_val(list, reading.agent);
    return true;
}

static bool check(const OddRuleSet *set, const char *name, GPtrArray *warnings, GError **error)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(OddAgent));
    return read_agent(set, name, list, warnings, error);
}

static const OddField agent_record = {
    .type = ODD_FIELD_RECORD,
    .fields = agent_fields,
    ODD_TEXTS(N_("Persona"), N_("A persona of the lane game’s AI"))};

const OddRuleFormat odd_agent_format = {NULL, NULL, &agent_record, check};

OddAgents *odd_agents_read(const OddRuleSet *set, GPtrArray *warnings)
{
    g_autofree const char **files = odd_rule_set_agents(set);
    OddAgents *agents = g_new(OddAgents, 1);
    agents->list = g_array_new(FALSE, FALSE, sizeof(OddAgent));
    agents->names = g_new0(const char *, g_strv_length((char **)files) + 1);
    agents->faults =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_error_free);
    for (const char **file = files; *file; file++) {
        GError *fault = NULL;
        if (read_agent(set, *file, agents->list, warnings, &fault)) {
            agents->names[agents->list->len - 1] = name_in(*file);
            continue;
        }
        if (warnings)
            g_ptr_array_add(warnings, g_strdup_printf(_("the persona “%s” is left out: %s"),
                                                      name_in(*file), fault->message));
        g_hash_table_insert(agents->faults, (char *)name_in(*file), fault);
    }
    return agents;
}

bool odd_agents_check(const OddRuleSet *set, GPtrArray *warnings, GError **error)
{
    g_autofree const char **files = odd_rule_set_agents(set);
    for (const char **file = files; *file; file++)
        if (!check(set, *file, warnings, error))
            return false;
    return true;
}

OddAgents *odd_agents_default(void)
{
    g_autoptr(OddRuleSet) set = odd_rule_set_open(NULL, NULL, NULL, NULL);
    return odd_agents_read(set, NULL);
}

void odd_agents_free(OddAgents *agents)
{
    if (!agents)
        return;
    g_array_unref(agents->list);
    g_hash_table_unref(agents->faults);
    g_free(agents->names);
    g_free(agents);
}

const OddAgent *odd_agents_find(const OddAgents *agents, const char *option, const char *name,
                                GError **error)
{
    const GError *fault = g_hash_table_lookup(agents->faults, name);
    int index = 0;
    if (fault)
        g_propagate_error(error, g_error_copy(fault));
    return !fault && odd_parse_choice(option, name, agents->names, &index, error)
               ? &g_array_index(agents->list, OddAgent, index)
               : NULL;
}

const char *const *odd_agents_names(const OddAgents *agents)
{
    return agents->names;
}
