#include "editor/document/town/properties.h"

#include "editor/document/town/editing.h"
#include "editor/document/town/graph-selection.h"
#include "shared/base/i18n.h"
#include "shared/base/json-reader.h"
#include "shared/base/json-writer.h"
#include "shared/town/known-properties.h"
#include "shared/town/symmetry.h"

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

static bool has_members(const OddExtras *extras)
{
    return extras->properties && extras->properties[0] == '{';
}

/* With JSON for the text of each. */
static GArray *list_members(const OddExtras *extras)
{
    GArray *properties = odd_property_array_new();
    if (!has_members(extras))
        return properties;
    g_autoptr(OddJsonReader) reader = open_reader(extras->properties);
    odd_json_enter_object(reader);
    for (const char *key; (key = odd_json_next_key(reader));) {
        OddProperty property = {g_strdup(key)};
        GString *json = g_string_new(NULL);
        odd_json_copy_value(reader, json);
        property.text = g_string_free(json, false);
        g_array_append_val(properties, property);
    }
    return properties;
}

static char *text_from_value(const char *json)
{
    if (json[0] != '"')
        return g_strdup(json);
    g_autoptr(OddJsonReader) reader = open_reader(json);
    const char *bare = odd_json_read_string(reader);
    g_autofree char *mistaken = tidy_json(bare);
    return g_strdup(mistaken || !odd_json_reader_ok(reader) ? json : bare);
}

GArray *odd_properties_list(const OddExtras *extras)
{
    GArray *properties = list_members(extras);
    ODD_EACH (OddProperty, property, properties) {
        g_autofree char *json = property->text;
        property->text = text_from_value(json);
    }
    return properties;
}

static int find_key(const GArray *properties, const char *key)
{
    for (guint i = 0; i < properties->len; i++)
        if (g_str_equal(g_array_index(properties, OddProperty, i).name, key))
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
    return require_text(key, error) &&
           odd_property_require_new_name(key, find_key(properties, key) >= 0, error);
}

static bool set_value(GArray *properties, int index, OddPropertyEdit edit, GError **error)
{
    if (!require_text(edit.text, error) ||
        (index < 0 && !require_new_key(properties, edit.key, error)))
        return false;
    OddProperty property = {.text = value_from_text(edit.text, error)};
    if (!property.text)
        return false;
    property.name = g_strdup(edit.key);
    if (index >= 0)
        g_array_remove_index(properties, index);
    g_array_insert_val(properties, index < 0 ? properties->len : (guint)index, property);
    return true;
}

static bool rename_key(GArray *properties, int index, const char *key, GError **error)
{
    OddProperty *property = &g_array_index(properties, OddProperty, index);
    if (g_str_equal(property->name, key))
        return true;
    if (!require_new_key(properties, key, error))
        return false;
    g_free(property->name);
    property->name = g_strdup(key);
    return true;
}

static void store(OddExtras *extras, const GArray *properties)
{
    g_autoptr(GString) out = g_string_new(NULL);
    odd_json_open(out, '{');
    ODD_EACH (const OddProperty, property, properties) {
        odd_json_key(out, property->name);
        odd_json_raw(out, property->text);
    }
    odd_json_close(out, '}');
    g_clear_pointer(&extras->properties, g_ref_string_release);
    extras->properties = properties->len ? g_ref_string_new(out->str) : NULL;
}

bool odd_properties_edit(OddExtras *extras, OddPropertyEdit edit, GError **error)
{
    g_autoptr(GArray) properties = list_members(extras);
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

static OddLink *selected_link(const OddTownDraft *draft)
{
    OddId id = odd_graph_selection_only(draft->selection, ODD_GRAPH_LINKS);
    ODD_EACH (OddLink, link, draft->town->links)
        if (link->id == id)
            return link;
    return NULL;
}

/* Of the quarter that is open, or selected alone; else -1. */
static int quarter_index(const OddTownDraft *draft)
{
    return odd_town_find_quarter(draft->town, odd_graph_selection_quarter(draft->selection));
}

bool odd_properties_set_text(OddExtras *extras, const char *key, const char *text, GError **error)
{
    if (g_strcmp0(odd_extras_text(extras, key), text) == 0)
        return true;
    g_autoptr(GString) quoted = g_string_new(NULL);
    odd_json_string(quoted, text);
    OddPropertyEdit edit = {
        .verb = text ? ODD_PROPERTY_SET : ODD_PROPERTY_REMOVE, .key = key, .text = quoted->str};
    return odd_properties_edit(extras, edit, error);
}

bool odd_command_edit_property(OddTownDraft *draft, OddPropertyEdit edit, GError **error)
{
    draft->label = odd_property_edit_label(edit);
    OddLink *link = selected_link(draft);
    int index = quarter_index(draft);
    if (index < 0)
        return odd_properties_edit(link ? &link->extras : &draft->town->extras, edit, error);
    if (!draft->selection->quarter || !draft->selection->refs->len)
        return odd_properties_edit(&odd_town_edit_quarter(draft->town, (guint)index)->extras, edit,
                                   error);

    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    OddQuarter *quarter = odd_town_draft_quarter(draft);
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

/* Without one that the inspector or a menu has a control for. */
static GArray *list_but(const OddExtras *extras, const char *key)
{
    GArray *properties = odd_properties_list(extras);
    if (odd_extras_text(extras, key))
        g_array_remove_index(properties, (guint)find_key(properties, key));
    return properties;
}

static GArray *list(const void *data)
{
    const OddTownDraft *draft = data;
    const OddLink *link = selected_link(draft);
    int index = quarter_index(draft);
    if (index < 0)
        return odd_properties_list(link ? &link->extras : &draft->town->extras);
    const OddQuarter *quarter = odd_town_quarter(draft->town, (guint)index);
    const OddObject *object = draft->selection->quarter && draft->selection->refs->len
                                  ? odd_ref_find(odd_selection_ref(draft->selection, 0), quarter)
                                  : NULL;
    if (!object)
        return odd_quarter_reflection(quarter).kind ? list_but(&quarter->extras, ODD_SYMMETRY_KEY)
                                                    : odd_properties_list(&quarter->extras);
    OddList kind = odd_selection_ref(draft->selection, 0).list;
    bool shows_name = kind != ODD_LIST_STREETS && kind < ODD_LIST_NODES;
    return shows_name ? list_but(&object->extras, ODD_NAME_KEY)
                      : odd_properties_list(&object->extras);
}

static bool edit_selected(void *draft, OddPropertyEdit edit, GError **error)
{
    return odd_command_edit_property(draft, edit, error);
}

const OddPropertiesType odd_town_properties_type = {NULL, list, edit_selected};
