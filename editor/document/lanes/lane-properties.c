#include "editor/document/lanes/lane-properties.h"

#include "editor/document/lanes/lane-commands.h"
#include "editor/document/lanes/layout-edit.h"
#include "shared/base/i18n.h"
#include "shared/base/words.h"
#include "shared/tmx/edit.h"

/* What a value of that type must be, untranslated; NULL if this is one. */
static const char *objection(OddTmxType type, const char *value)
{
    double number;
    OddTmxColour colour;
    switch (type) {
    case ODD_TMX_INT:
    case ODD_TMX_OBJECT_ID:
        return g_ascii_string_to_signed(value, 10, G_MININT32, G_MAXINT32, NULL, NULL)
                   ? NULL
                   : N_("a whole number");
    case ODD_TMX_FLOAT:
        return odd_tmx_parse_number(value, &number) ? NULL : N_("a number such as 1.5");
    case ODD_TMX_BOOL:
        return odd_same_word(value, "true") || odd_same_word(value, "false") ? NULL
                                                                             : N_("true or false");
    case ODD_TMX_COLOUR:
        return !*value || odd_tmx_parse_colour(value, &colour) ? NULL
                                                               : N_("a colour such as #ff8000");
    default:
        return NULL;
    }
}

static OddTmxType guess_type(const char *value)
{
    static const OddTmxType types[] = {ODD_TMX_INT, ODD_TMX_FLOAT, ODD_TMX_BOOL};
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        if (*value && !objection(types[i], value))
            return types[i];
    return *value == '#' && !objection(ODD_TMX_COLOUR, value) ? ODD_TMX_COLOUR : ODD_TMX_STRING;
}

static bool set(OddTmx *map, OddTmxOwner owner, const char *name, OddTmxType type,
                const char *value, GError **error)
{
    const char *wanted = objection(type, value);
    if (type >= ODD_TMX_CLASS)
        return odd_fail(error, ODD_ERROR_INVALID, _("“%s” has a type that only Tiled can edit."),
                        name);
    if (wanted)
        return odd_fail(error, ODD_ERROR_INVALID, _("“%s” must be %s."), name, _(wanted));
    odd_tmx_set_property(map, owner, name, type, value);
    return true;
}

/* What stands for nothing in a type that has no empty text. */
static const char *blank_of(OddTmxType type)
{
    return !objection(type, "") ? "" : type == ODD_TMX_BOOL ? "false" : "0";
}

static bool edit_owner(OddTmx *map, OddTmxOwner owner, OddPropertyEdit edit, GError **error)
{
    const OddTmxProperty *old = odd_tmx_property(odd_tmx_properties(map, owner), edit.key);
    if (!old)
        return edit.verb != ODD_PROPERTY_SET ||
               (odd_property_require_new_name(edit.key, false, error) &&
                set(map, owner, edit.key, guess_type(edit.text), edit.text, error));

    /* An edit frees the old one. */
    OddTmxType type = old->type;
    g_autofree char *value = g_strdup(old->value);
    if (edit.verb == ODD_PROPERTY_SET) {
        bool is_blank = type == ODD_TMX_STRING && !*value && !old->inherited && !*old->custom_type;
        return set(map, owner, edit.key, is_blank ? guess_type(edit.text) : type, edit.text, error);
    }
    if (edit.verb != ODD_PROPERTY_REMOVE && (type >= ODD_TMX_CLASS || *old->custom_type))
        return odd_fail(error, ODD_ERROR_INVALID, _("“%s” has a type that only Tiled can edit."),
                        edit.key);
    if (edit.verb == ODD_PROPERTY_RETYPE)
        return set(map, owner, edit.key, edit.type, *value ? value : blank_of(edit.type), error);
    odd_tmx_remove_property(map, owner, edit.key);
    return edit.verb == ODD_PROPERTY_REMOVE ||
           (odd_property_require_new_name(
                edit.text, odd_tmx_property(odd_tmx_properties(map, owner), edit.text), error) &&
            set(map, owner, edit.text, type, value, error));
}

bool odd_lane_command_edit_property(OddLaneDraft *draft, OddPropertyEdit edit, GError **error)
{
    g_autoptr(OddSelection) targets = odd_lane_targets(draft);
    draft->label = odd_property_edit_label(edit);
    ODD_EACH (const OddRef, ref, targets->refs) {
        odd_object_set_pinned(draft->map, ref->id, true);
        if (!edit_owner(draft->map, ODD_TMX_OF_OBJECT(ref->id), edit, error))
            return false;
    }
    return targets->refs->len || edit_owner(draft->map, ODD_TMX_OF_MAP, edit, error);
}

/* Those that the inspector has controls for are left out. */
static bool is_listed(const OddTmxObject *object, const OddTmxProperty *property)
{
    static const char *const own[] = {"side", "lane", "unit", ODD_PINNED_PROPERTY, NULL};
    return !object || !odd_object_is_in_layout(object) || odd_word_index(own, property->name) < 0;
}

static GArray *list(const void *data)
{
    const OddLaneDraft *draft = data;
    const OddTmxObject *object =
        draft->selection->refs->len
            ? odd_tmx_object(draft->map, odd_selection_ref(draft->selection, 0).id)
            : NULL;
    GArray *properties = odd_property_array_new();
    ODD_EACH (const OddTmxProperty, each, object ? object->properties : draft->map->properties) {
        if (!is_listed(object, each))
            continue;
        OddProperty property = {g_strdup(each->name), g_strdup(each->value), (int)each->type,
                                each->inherited, each->type >= ODD_TMX_CLASS};
        g_array_append_val(properties, property);
    }
    return properties;
}

static bool edit_selected(void *draft, OddPropertyEdit edit, GError **error)
{
    return odd_lane_command_edit_property(draft, edit, error);
}

static const char *const type_titles[] = {
    [ODD_TMX_STRING] = N_("Text"),      [ODD_TMX_INT] = N_("Whole Number"),
    [ODD_TMX_FLOAT] = N_("Number"),     [ODD_TMX_BOOL] = N_("True or False"),
    [ODD_TMX_COLOUR] = N_("Colour"),    [ODD_TMX_FILE] = N_("File"),
    [ODD_TMX_OBJECT_ID] = N_("Object"), NULL,
};

const OddPropertiesType odd_lane_properties_type = {type_titles, list, edit_selected};
