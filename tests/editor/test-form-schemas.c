/* The schemas and the manual give each value the range, the choices and the need that its table
 * gives it. */
#include "editor/document/forms/form-text.h"
#include "shared/base/file.h"
#include "shared/town/style.h"
#include "tests/support/environment.h"

typedef const OddSourceNode Node;

typedef struct {
    const char *schema;
    const OddRuleFormat *format;
} Pair;

static Node *root_of(Node *node)
{
    return node->parent ? root_of(node->parent) : node;
}

static void assert_number(Node *node, double expected, const char *key)
{
    if (!node || g_ascii_strtod(node->text, NULL) != expected)
        g_test_fail_printf("%s: the schema has %s for %g", key, node ? node->text : "nothing",
                           expected);
}

static void assert_choices(const GPtrArray *names, const OddField *field)
{
    g_assert_cmpuint(names->len, ==, g_strv_length((char **)field->choices));
    for (guint i = 0; i < names->len; i++)
        g_assert_true(g_strv_contains(field->choices, names->pdata[i]));
}

/* JSON Schema */

/* A keyword of the schema, or of those to which it refers. */
static Node *keyword(Node *schema, const char *name)
{
    Node *own = odd_source_child(schema, name), *all = odd_source_child(schema, "allOf");
    Node *reference = odd_source_child(schema, "$ref");
    if (own || (!all && !reference))
        return own;
    return keyword(all ? all->children->pdata[0]
                       : odd_source_child(odd_source_child(root_of(schema), "definitions"),
                                          strrchr(reference->text, '/') + 1),
                   name);
}

static GPtrArray *texts_of(Node *list)
{
    GPtrArray *texts = g_ptr_array_new();
    for (guint i = 0; list && i < list->children->len; i++)
        g_ptr_array_add(texts, ((Node *)list->children->pdata[i])->text);
    return texts;
}

static void compare_json(Node *schema, const OddField *field, const char *key);

static void compare_record(Node *schema, const OddField *record)
{
    g_autoptr(GPtrArray) required = texts_of(keyword(schema, "required"));
    Node *properties = keyword(schema, "properties");
    guint count = 0;
    for (const OddField *field = record->fields; field->key; field++, count++) {
        g_assert_cmpint(g_ptr_array_find_with_equal_func(required, field->key, g_str_equal, NULL),
                        ==, !field->optional);
        if (field->title)
            compare_json(odd_source_child(properties, field->key), field, field->key);
    }
    g_assert_cmpuint(properties->children->len, ==, count);
}

static void compare_entries(Node *schema, const OddField *field, const char *key)
{
    bool is_list = field->type == ODD_FIELD_LIST;
    for (const char *const *name = field->choices; name && *name; name++)
        compare_json(odd_source_child(keyword(schema, "properties"), *name), field->fields, *name);
    if (field->choices)
        return;
    Node *most = keyword(schema, is_list ? "maxItems" : "maxProperties");
    if (most)
        assert_number(most, field->max, key);
    compare_json(keyword(schema, is_list ? "items" : "additionalProperties"), field->fields, key);
}

static void compare_json(Node *schema, const OddField *field, const char *key)
{
    if (!schema) {
        g_test_fail_printf("%s: the schema lacks it", key);
    } else if (field->type == ODD_FIELD_RECORD) {
        compare_record(schema, field);
    } else if (field->fields) {
        compare_entries(schema, field, key);
    } else if (odd_field_is_numeric(field)) {
        Node *number = field->type == ODD_FIELD_RANGE ? keyword(schema, "items") : schema;
        assert_number(keyword(number, "minimum"), field->min, key);
        assert_number(keyword(number, "maximum"), field->max, key);
        g_assert_cmpstr(keyword(number, "type")->text, ==,
                        field->type == ODD_FIELD_INT ? "integer" : "number");
    } else if (field->type == ODD_FIELD_CHOICE || field->type == ODD_FIELD_OPTION) {
        g_autoptr(GPtrArray) names = texts_of(keyword(schema, "enum"));
        assert_choices(names, field);
    }
}

/* XML Schema */

static const char *attribute(Node *element, const char *name)
{
    Node *node = odd_source_child(element, name);
    return node ? node->text : NULL;
}

/* The first element at any depth with that tag and, unless it is NULL, that name. */
static Node *find(Node *node, const char *tag, const char *name)
{
    if (node->kind == ODD_SOURCE_OBJECT && g_str_equal(node->key, tag) &&
        (!name || g_strcmp0(attribute(node, "name"), name) == 0))
        return node;
    Node *found = NULL;
    for (guint i = 0; !found && i < node->children->len; i++)
        found = find(node->children->pdata[i], tag, name);
    return found;
}

static void compare_attribute(Node *declaration, const OddField *field)
{
    g_assert_nonnull(declaration);
    g_assert_cmpstr(attribute(declaration, "use"), ==, field->optional ? NULL : "required");
    Node *type = find(root_of(declaration), "simpleType", attribute(declaration, "type"));
    if (odd_field_is_numeric(field)) {
        assert_number(odd_source_child(find(type, "minInclusive", NULL), "value"), field->min,
                      field->key);
        assert_number(odd_source_child(find(type, "maxInclusive", NULL), "value"), field->max,
                      field->key);
    } else if (field->type == ODD_FIELD_CHOICE) {
        Node *restriction = find(type, "restriction", NULL);
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        for (guint i = 0; i < restriction->children->len; i++)
            if (attribute(restriction->children->pdata[i], "value"))
                g_ptr_array_add(names, (void *)attribute(restriction->children->pdata[i], "value"));
        assert_choices(names, field);
    }
}

static void compare_xml(Node *schema, const OddField *record)
{
    for (const OddField *element = record->fields; element->key; element++) {
        Node *type = find(schema, "complexType", element->key);
        g_assert_nonnull(type);
        const OddField *entry = element->type == ODD_FIELD_RECORD ? element : element->fields;
        for (const OddField *field = entry->fields; field->key; field++)
            compare_attribute(find(type, "attribute", field->key), field);
    }
}

static void schema_agrees(const void *data)
{
    const Pair *pair = data;
    bool is_xml = g_str_has_suffix(pair->schema, ".xsd");
    g_autofree char *path = g_strconcat(SOURCE_ROOT "/data/schemas/", pair->schema, NULL);
    g_autoptr(GBytes) text = odd_file_read(path, G_MAXINT, NULL);
    g_autoptr(OddSource) schema = odd_source_new(text, path, is_xml ? "schema" : NULL);
    if (is_xml)
        compare_xml(schema->root, pair->format->record);
    else if (pair->format)
        compare_record(schema->root, pair->format->record);
    else
        compare_record(odd_source_child(odd_source_child(schema->root, "definitions"), "style"),
                       &odd_style_record);
}

static void manual_agrees_on_styles(void)
{
    g_autofree char *manual = test_read(SOURCE_ROOT "/docs/quarters.md");
    for (const OddField *field = odd_style_record.fields; field->key; field++) {
        bool has_range = field->title && odd_field_is_numeric(field) && field->max > 1;
        g_autofree char *row =
            g_strdup_printf("^\\| [^|]*`%s`%s", field->key, field->since ? "²" : "");
        g_autofree char *range = g_strdup_printf("%s.*\\| %g–%g \\|", row, field->min, field->max);
        if (!g_regex_match_simple(has_range ? range : row, manual, G_REGEX_MULTILINE, 0))
            g_test_fail_printf("No row matches %s", has_range ? range : row);
    }
}

int main(int argc, char **argv)
{
    static const Pair pairs[] = {
        {"guns.xsd", &odd_guns_format},
        {"town-rules.xsd", &odd_town_rules_format},
        {"content.xsd", &odd_content_format},
        {"units.schema.json", &odd_units_format},
        {"upgrades.schema.json", &odd_upgrades_format},
        {"lane-rules.schema.json", &odd_lane_rules_format},
        {"agent.schema.json", &odd_agent_format},
        {"town.schema.json"},
    };
    test_init(&argc, &argv);
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        g_autofree char *path = g_strconcat("/forms/tables-agree-with/", pairs[i].schema, NULL);
        g_test_add_data_func(path, &pairs[i], schema_agrees);
    }
    g_test_add_func("/forms/tables-agree-with/the-manual", manual_agrees_on_styles);
    return g_test_run();
}
