#include "shared/tmx/properties.h"

#include "shared/base/parse.h"
#include "shared/tmx/classes.h"

const char *const odd_tmx_type_names[] = {
    "string", "int", "float", "bool", "color", "file", "object", "class", NULL,
};

const OddTmxProperty *odd_tmx_property(const GArray *properties, const char *name)
{
    const OddTmxProperty *found = NULL;
    ODD_EACH (const OddTmxProperty, property, properties) {
        if (g_str_equal(property->name, name))
            return property;
        if (g_ascii_strcasecmp(property->name, name) == 0)
            found = property;
    }
    return found;
}

const char *odd_tmx_property_text(const GArray *properties, const char *name)
{
    const OddTmxProperty *property = odd_tmx_property(properties, name);
    return property ? property->value : NULL;
}

bool odd_tmx_property_is_true(const GArray *properties, const char *name)
{
    const char *value = odd_tmx_property_text(properties, name);
    return value && (g_ascii_strcasecmp(value, "true") == 0 || g_str_equal(value, "1"));
}

bool odd_tmx_parse_number(const char *text, double *number)
{
    /* strtod would also take hexadecimal, "inf" and "nan". */
    if (text[strspn(text, "0123456789+-.eE ")])
        return false;
    char *end;
    *number = g_ascii_strtod(text, &end);
    return end != text && !end[strspn(end, " ")] && isfinite(*number);
}

bool odd_tmx_parse_colour(const char *text, OddTmxColour *colour)
{
    text += *text == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 3 && digits != 6 && digits != 8))
        return false;
    guint32 value = (guint32)g_ascii_strtoull(text, NULL, 16);
    if (digits == 3)
        value = ((value & 0xf00) << 8 | (value & 0xf0) << 4 | (value & 0xf)) * 0x11;
    *colour = value | (digits < 8 ? 0xff000000 : 0);
    return true;
}

/* A value of several lines is the element's text, with all its space. */
static const char *read_value(OddTmxReader *reader, const xmlNode *element)
{
    const char *value = odd_tmx_text(element, "value");
    if (*value || !element->children)
        return value;
    xmlChar *content = xmlNodeGetContent(element);
    value = odd_tmx_keep(reader, g_strdup((const char *)content));
    xmlFree(content);
    return value;
}

static OddTmxProperty read_property(OddTmxReader *reader, const xmlNode *element)
{
    const char *type = odd_tmx_text(element, "type");
    int index = *type ? odd_choice_index(odd_tmx_type_names, type) : ODD_TMX_STRING;
    OddTmxProperty property = {odd_tmx_text(element, "name"),
                               index < 0 ? ODD_TMX_OTHER_TYPE : index, ""};
    if (property.type == ODD_TMX_CLASS)
        property.members = odd_tmx_read_properties(reader, element);
    else
        property.value = read_value(reader, element);
    /* Only a project spells it with a capital. */
    property.custom_type = odd_tmx_text(element, "propertytype");
    if (!*property.custom_type)
        property.custom_type = odd_tmx_text(element, "propertyType");
    odd_tmx_resolve_property(reader, &property);
    return property;
}

GArray *odd_tmx_read_properties(OddTmxReader *reader, const xmlNode *owner)
{
    GArray *properties = odd_tmx_array(reader, sizeof(OddTmxProperty));
    if (!odd_tmx_child(owner, "properties"))
        return properties;
    /* Of two with one name the later counts, as in Tiled. */
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    ODD_XML_EACH (list, owner, "properties") {
        ODD_XML_EACH (element, list, "property") {
            OddTmxProperty property = read_property(reader, element);
            guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, property.name));
            if (!place) {
                place = g_array_set_size(properties, properties->len + 1)->len;
                g_hash_table_insert(places, (void *)property.name, GUINT_TO_POINTER(place));
            }
            g_array_index(properties, OddTmxProperty, place - 1) = property;
        }
    }
    return properties;
}

void odd_tmx_inherit_properties(GArray *properties, const GArray *from)
{
    /* Of two there that differ only in case, the one that counts must come too. */
    guint n_own = properties->len;
    ODD_EACH (const OddTmxProperty, property, from) {
        const OddTmxProperty *known = odd_tmx_property(properties, property->name);
        if (known && known < &g_array_index(properties, OddTmxProperty, n_own))
            continue;
        OddTmxProperty copy = *property;
        copy.inherited = true;
        g_array_append_val(properties, copy);
    }
}
