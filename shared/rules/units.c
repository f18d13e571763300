#include "shared/rules/units.h"

#include "shared/base/i18n.h"
#include "shared/base/words.h"
#include "shared/rules/rule-json.h"

#define FILE_NAME "units.json"
#define MOST_FACTOR 100

/* The file is read twice, so that a unit can name the class of a later one. */
typedef struct {
    const OddRuleSet *set;
    OddUnits *units;
    bool knows_classes;
} Reading;

typedef struct {
    const Reading *reading;
    OddUnitType type;
} Draft;

static int find_class(const OddUnits *units, const char *name)
{
    for (guint i = 0; i < units->n_classes; i++)
        if (g_str_equal(units->classes[i], name))
            return (int)i;
    return -1;
}

int odd_units_find(const OddUnits *units, const char *id)
{
    g_autofree const char **ids = odd_units_ids(units);
    return odd_word_index(ids, id);
}

static const char *read_word(OddJsonReader *reader)
{
    const char *text = odd_json_read_string(reader);
    if (!*text)
        odd_json_fail(reader, ODD_ERROR_INVALID, _("this must not be empty"));
    return g_intern_string(text);
}

static void read_id(OddJsonReader *reader, void *slot)
{
    Draft *draft = slot;
    draft->type.id = read_word(reader);
    g_autofree const char **ids = odd_units_ids(draft->reading->units);
    if (g_strv_contains(ids, draft->type.id))
        odd_json_fail(reader, ODD_ERROR_INVALID, _("there is a unit “%s” already"), draft->type.id);
}

static void read_class(OddJsonReader *reader, void *slot)
{
    Draft *draft = slot;
    OddUnits *units = draft->reading->units;
    const char *name = read_word(reader);
    if (find_class(units, name) < 0)
        units->classes[units->n_classes++] = name;
    draft->type.class = find_class(units, name);
}

static const OddField factor_entry = {.type = ODD_FIELD_NUMBER,
                                      .max = MOST_FACTOR,
                                      .title = N_("Factor"),
                                      .unit = "×",
                                      .initial = "1"};

static void read_against(OddJsonReader *reader, void *slot)
{
    Draft *draft = slot;
    guint64 seen = 0;
    odd_json_enter_object(reader);
    for (const char *key; (key = odd_json_next_key(reader));) {
        double factor = 0;
        odd_field_read(reader, &factor_entry, &factor);
        if (!draft->reading->knows_classes)
            continue;
        int class = find_class(draft->reading->units, key);
        if (class < 0) {
            odd_json_fail(reader, ODD_ERROR_INVALID,
                          _("“%s” is neither “building” nor the class of a unit"), key);
        } else if (seen >> class & 1) {
            odd_json_fail(reader, ODD_ERROR_INVALID, _("the key “%s” is given twice"), key);
        } else {
            seen |= (guint64)1 << class;
            draft->type.against[class] = factor;
        }
    }
}

static void read_image(OddJsonReader *reader, void *slot)
{
    Draft *draft = slot;
    g_autoptr(GError) error = NULL;
    draft->type.image = read_word(reader);
    if (!odd_rule_set_asset(draft->reading->set, draft->type.image, &error))
        odd_json_fail(reader, ODD_ERROR_INVALID, "%s", error->message);
}

static const char *const look_names[] = {"tank", "helicopter", "flak", "buggy", "artillery", NULL};

#define MEMBER(member) offsetof(Draft, type.member)
#define STAT(key, stat, low, high, ...)                                                            \
    {                                                                                              \
        (key), ODD_FIELD_NUMBER, MEMBER(stats[stat]), (low), (high), __VA_ARGS__                   \
    }

static const OddField unit_fields[] = {
    {"id", ODD_FIELD_NAME, .unique = true, .read = read_id,
     ODD_TEXTS(N_("Id"), N_("What a map’s factories call it.")), .initial = "unit"},
    {"name", ODD_FIELD_NAME, MEMBER(name), .optional = true,
     ODD_TEXTS(N_("Name"), N_("What players read. Left empty, it is the id."))},
    {"class", ODD_FIELD_NAME, .read = read_class,
     ODD_TEXTS(N_("Class"), N_("Any word, by which other units say how well they fight it.")),
     .initial = "light"},
    {"look", ODD_FIELD_CHOICE, MEMBER(look), .choices = look_names, .optional = true,
     ODD_TEXTS(N_("Look"), N_("The built-in drawing, if it has no picture.")), .initial = "tank"},
    {"image", ODD_FIELD_NAME, .read = read_image, .optional = true,
     ODD_TEXTS(N_("Picture"), N_("A PNG, JPEG, WebP or SVG file, by its path from the rules "
                                 "folder. The unit faces right."))},
    {"price", ODD_FIELD_INT, MEMBER(price), 1, 1e6,
     ODD_TEXTS(N_("Price"), N_("Of changing a factory over to it.")), .initial = "250"},
    {"size", ODD_FIELD_NUMBER, MEMBER(size), 4, 256, ODD_TEXTS(N_("Size"), N_("Its length.")),
     .unit = "px", .initial = "28"},
    STAT("hit_points", ODD_STAT_HIT_POINTS, 1, 1e6,
         ODD_TEXTS(N_("Hit Points"), N_("The damage that it survives, before upgrades.")),
         .initial = "400"),
    STAT("damage", ODD_STAT_DAMAGE, 1, 1e5,
         ODD_TEXTS(N_("Damage"), N_("Of each attack, before upgrades.")), .initial = "15"),
    STAT("spawn_time", ODD_STAT_SPAWN_TIME, 0.1, 3600,
         ODD_TEXTS(N_("Spawn Time"), N_("How long a factory takes to build one.")), .unit = "s",
         .initial = "25"),
    STAT("attack_time", ODD_STAT_ATTACK_TIME, 0.1, 3600,
         ODD_TEXTS(N_("Attack Time"), N_("The time between attacks.")), .unit = "s",
         .initial = "2"),
    STAT("range", ODD_STAT_RANGE, 1, 2000, ODD_TEXTS(N_("Range"), N_("How far it attacks.")),
         .unit = "px", .initial = "100"),
    STAT("speed", ODD_STAT_SPEED, 1, 1000,
         ODD_TEXTS(N_("Speed"), N_("How fast it moves, before upgrades and pace.")), .unit = "px/s",
         .initial = "70"),
    {"against", ODD_FIELD_MAP, .max = ODD_MAX_CLASSES, .fields = &factor_entry,
     .names_from = "class", .read = read_against, .optional = true,
     ODD_TEXTS(N_("Against"), N_("Factors on its damage, by the target’s class or “building”. Any "
                                 "other is 1, and with 0 it never attacks that class.")),
     .initial = "building"},
    {0},
};

static void read_list(OddJsonReader *reader, void *slot)
{
    const Reading *reading = slot;
    OddUnits *units = reading->units;
    units->n_types = 0;
    odd_json_enter_array(reader);
    while (odd_json_next_element(reader)) {
        if (units->n_types == ODD_MAX_UNIT_TYPES) {
            odd_json_fail(reader, ODD_ERROR_LIMIT, _("there are more units than the limit of %d"),
                          ODD_MAX_UNIT_TYPES);
            return;
        }
        Draft draft = {reading};
        for (int class = 0; class < ODD_MAX_CLASSES; class ++)
            draft.type.against[class] = 1;
        odd_record_read(reader, unit_fields, &draft);
        if (!draft.type.name)
            draft.type.name = draft.type.id;
        units->types[units->n_types++] = draft.type;
    }
    if (units->n_types == 0)
        odd_json_fail(reader, ODD_ERROR_INVALID, _("there must be at least one unit"));
}

static const OddField unit_entry = {
    .type = ODD_FIELD_RECORD, .fields = unit_fields, .title = N_("Unit")};

static const OddField fields[] = {
    ODD_VERSION_FIELD,
    {"units", ODD_FIELD_LIST, .min = 1, .max = ODD_MAX_UNIT_TYPES, .ordered = true,
     .fields = &unit_entry, .read = read_list,
     ODD_TEXTS(N_("Units"), N_("What factories can build, in the order of the shop."))},
    {0},
};

bool odd_units_read(const OddRuleSet *set, OddUnits *units, GPtrArray *warnings, GError **error)
{
    *units = (OddUnits){.n_classes = 1, .classes = {[ODD_CLASS_BUILDING] = "building"}};
    return odd_rule_json_read(set, FILE_NAME, fields, &(Reading){set, units}, NULL, error) &&
           odd_rule_json_read(set, FILE_NAME, fields, &(Reading){set, units, true}, warnings,
                              error);
}

static bool check(const OddRuleSet *set, const char *name, GPtrArray *warnings, GError **error)
{
    OddUnits units;
    return odd_units_read(set, &units, warnings, error);
}

static const OddField units_record = {.type = ODD_FIELD_RECORD,
                                      .fields = fields,
                                      ODD_TEXTS(N_("Units"), N_("The lane game’s units"))};

const OddRuleFormat odd_units_format = {FILE_NAME, NULL, &units_record, check};

const char **odd_units_ids(const OddUnits *units)
{
    const char **ids = g_new0(const char *, units->n_types + 1);
    for (guint i = 0; i < units->n_types; i++)
        ids[i] = units->types[i].id;
    return ids;
}

const char *odd_unit_title(const OddUnitType *type)
{
    static const char *const built_in[] = {
        N_("Helicopter"), N_("Tank"), N_("Flak truck"), N_("Buggy"), N_("Artillery"), NULL,
    };
    return g_strv_contains(built_in, type->name) ? _(type->name) : type->name;
}
