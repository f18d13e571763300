#include "editor/document/town/properties.h"

#include "editor/document/town/editing.h"
#include "shared/base/i18n.h"
#include "shared/base/json-reader.h"
#include "shared/base/json-writer.h"

#include <string.h>

/* As many containers as can lie round a property's value in a town's file. */
#define OPENING "[[[[[[[["
#define CLOSING "]]]]]]]]"

static OddJsonReader *open_reader(const char *json)
{
    /* A number is whole only once something follows it. */
    g_autoptr(GBytes) bytes = g_bytes_new_take(g_strconcat(json, "\n", NULL), strlen(json) + 1);
    return odd_json_reader_new(bytes, "", NULL);
}

/* The text in the file's own layout, or NULL unless it is one JSON value. To g_free(). */
static char *tidy_json(const char *text)
{
    g_autoptr(OddJsonReader) reader = open_reader(text);
    g_autoptr(GString) out = g_string_new(NULL);
    odd_json_copy_value(reader, out);
    return odd_json_reader_finish(reader, NULL) ? g_strdup(out->str) : NULL;
}

static char *value_from_text(const char *text, GError **error)
{
    g_autofree char *json = tidy_json(text);
    if (!json) {
        GString *quoted = g_string_new(NULL);
        odd_json_string(quoted, text);
        return g_string_free(quoted, false);
    }
    g_autofree char *nested = g_strconcat(OPENING, json, CLOSING, NULL);
    g_autofree char *readable = tidy_json(nested);
    if (readable)
        return g_steal_pointer(&json);
    g_set_error(error, ODD_ERROR, ODD_ERROR_LIMIT, _("That value is nested too deeply."));
    return NULL;
}

static void clear_property(void *data)
{
    OddProperty *property = data;
    g_free(property->key);
    g_free(property->json);
}

static bool has_members(const OddExtras *extras)
{
    return extras->properties && extras->properties[0] == '{';
}

GArray *odd_properties_list(const OddExtras *extras)
{
    GArray *properties = g_array_new(false, false, sizeof(OddProperty));
    g_array_set_clear_func(properties, clear_property);
    if (!has_members(extras))
        return properties;
    g_autoptr(OddJsonReader) reader = open_reader(extras->properties);
    odd_json_enter_object(reader);
    for (const char *key; (key = odd_json_next_key(reader));) {
        OddProperty property = {g_strdup(key)};
        GString *json = g_string_new(NULL);
        odd_json_copy_value(reader, json);
        property.json = g_string_free(json, false);
        g_array_append_val(properties, property);
    }
    return properties;
}

char *odd_property_text(const OddProperty *property)
{
    if (property->json[0] != '"')
        return g_strdup(property->json);
    g_autoptr(OddJsonReader) reader = open_reader(property->json);
    const char *bare = odd_json_read_string(reader);
    g_autofree char *mistaken = tidy_json(bare);
    return g_strdup(mistaken || !odd_json_reader_ok(reader) ? property->json : bare);
}

static int find_key(const GArray *properties, const char *key)
{
    for (guint i = 0; i < properties->len; i++)
        if (g_str_equal(g_array_index(properties, OddProperty, i).key, key))
            return (int)i;
    return -1;
}

static bool require_text(const char *text, GError **error)
{
    return g_utf8_validate(text, -1, NULL) ||
           odd_fail(error, ODD_ERROR_SYNTAX, _("That text is not UTF-8."));
}

static bool require_new_key(const GArray *properties, const char *key, GError **error)
{
    if (!*key)
        return odd_fail(error, ODD_ERROR_INVALID, _("A property needs a name."));
    return require_text(key, error) &&
           (find_key(properties, key) < 0 ||
            odd_fail(error, ODD_ERROR_INVALID, _("There is a property “%s” already."), key));
}

static bool set_value(GArray *properties, int index, OddPropertyEdit edit, GError **error)
{
    if (!require_text(edit.text, error) ||
        (index < 0 && !require_new_key(properties, edit.key, error)))
        return false;
    OddProperty property = {.json = value_from_text(edit.text, error)};
    if (!property.json)
        return false;
    property.key = g_strdup(edit.key);
    if (index >= 0)
        g_array_remove_index(properties, index);
    g_array_insert_val(properties, index < 0 ? properties->len : (guint)index, property);
    return true;
}

static bool rename_key(GArray *properties, int index, const char *key, GError **error)
{
    OddProperty *property = &g_array_index(properties, OddProperty, index);
    if (g_str_equal(property->key, key))
        return true;
    if (!require_new_key(properties, key, error))
        return false;
    g_free(property->key);
    property->key = g_strdup(key);
    return true;
}

static void store(OddExtras *extras, const GArray *properties)
{
    g_autoptr(GString) out = g_string_new(NULL);
    odd_json_open(out, '{');
    ODD_EACH (const OddProperty, property, properties) {
        odd_json_key(out, property->key);
        odd_json_raw(out, property->json);
    }
    odd_json_close(out, '}');
    g_clear_pointer(&extras->properties, g_ref_string_release);
    extras->properties = properties->len ? g_ref_string_new(out->str) : NULL;
}

bool odd_properties_edit(OddExtras *extras, OddPropertyEdit edit, GError **error)
{
    g_autoptr(GArray) properties = odd_properties_list(extras);
    int index = find_key(properties, edit.key);
    if (edit.verb != ODD_PROPERTY_SET && index < 0)
        return true;
    if (extras->properties && !has_members(extras))
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("These properties are not a JSON object, so they can be changed only in "
                          "the file."));
    if (edit.verb == ODD_PROPERTY_REMOVE)
        g_array_remove_index(properties, index);
    else if (edit.verb == ODD_PROPERTY_RENAME ? !rename_key(properties, index, edit.text, error)
                                              : !set_value(properties, index, edit, error))
        return false;
    store(extras, properties);
    return true;
}

bool odd_command_edit_property(OddTownDraft *draft, OddPropertyEdit edit, GError **error)
{
    static const char *const labels[] = {
        [ODD_PROPERTY_SET] = N_("Set Property"),
        [ODD_PROPERTY_RENAME] = N_("Rename Property"),
        [ODD_PROPERTY_REMOVE] = N_("Remove Property"),
    };
    draft->label = _(labels[edit.verb]);
    if (!draft->selection->quarter)
        return odd_properties_edit(&draft->town->extras, edit, error);
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    if (draft->selection->refs->len == 0)
        return odd_properties_edit(&quarter->extras, edit, error);

    ODD_EACH (const OddRef, ref, draft->selection->refs) {
        OddObject *object = odd_ref_find(*ref, quarter);
        if (!object)
            continue;
        if (!odd_properties_edit(&object->extras, edit, error))
            return false;
        if (!odd_extras_equal(&object->extras, &odd_ref_find(*ref, before)->extras))
            odd_edit_pin(quarter, *ref, true);
    }
    return true;
}
