#include "shared/tmx/classes.h"

#include "shared/base/limits.h"
#include "shared/base/words.h"

static bool serves(const xmlNode *type, const char *use)
{
    ODD_XML_EACH (element, type, "use")
        if (g_str_equal(odd_tmx_text(element, "value"), use))
            return true;
    return !odd_tmx_child(type, "use");
}

/* A class that holds itself, or lies too deep within others, has no members there. */
static const GArray *members_of(OddTmxReader *reader, const xmlNode *type)
{
    GHashTable *known = reader->view->classes;
    GArray *members = g_hash_table_lookup(known, type);
    if (members)
        return members;
    members = odd_tmx_array(reader, sizeof(OddTmxProperty));
    if (reader->class_depth == ODD_MAX_DEPTH)
        return members;
    g_hash_table_insert(known, (void *)type, members);
    reader->class_depth++;
    members = odd_tmx_read_properties(reader, type);
    reader->class_depth--;
    ODD_EACH (OddTmxProperty, member, members)
        member->from_project = true;
    g_hash_table_insert(known, (void *)type, members);
    return members;
}

void odd_tmx_add_defaults(OddTmxReader *reader, GArray *properties, const char *name,
                          const char *use)
{
    const xmlNode *type = odd_tmx_project_type(reader->map->document->project, name);
    if (type && serves(type, use))
        odd_tmx_inherit_properties(properties, members_of(reader, type));
}

static bool is_numbered(const xmlNode *type)
{
    return g_str_equal(odd_tmx_text(type, "storageType"), "int");
}

/* The number that stands for an enum's word: its index, or as a flag its bit. */
static guint64 number_of(const xmlNode *type, guint index)
{
    bool is_flag = g_str_equal(odd_tmx_text(type, "valuesAsFlags"), "true");
    return is_flag ? (guint64)1 << MIN(index, 63) : index;
}

static void name_number(OddTmxReader *reader, const xmlNode *type, OddTmxProperty *property)
{
    guint64 number;
    if (!g_ascii_string_to_unsigned(property->value, 10, 0, G_MAXUINT32, &number, NULL))
        return;
    bool are_flags = number_of(type, 0);
    g_autoptr(GString) words = g_string_new(NULL);
    guint index = 0;
    ODD_XML_EACH (word, type, "word") {
        guint64 own = number_of(type, index++);
        if (are_flags ? number & own : number == own)
            g_string_append_printf(words, "%s%s", words->len ? "," : "",
                                   odd_tmx_text(word, "value"));
    }
    if (!words->len)
        return;
    property->type = ODD_TMX_STRING;
    property->value = odd_tmx_keep(reader, g_strdup(words->str));
    property->from_project = true;
}

static void complete_members(OddTmxReader *reader, const xmlNode *type, GArray *members)
{
    const GArray *defaults = members_of(reader, type);
    /* JSON does not repeat the types of the members that it sets. */
    ODD_EACH (OddTmxProperty, member, members) {
        const OddTmxProperty *declared = odd_tmx_property(defaults, member->name);
        if (declared && !*member->custom_type) {
            member->custom_type = declared->custom_type;
            odd_tmx_resolve_property(reader, member);
        }
    }
    odd_tmx_inherit_properties(members, defaults);
}

void odd_tmx_resolve_property(OddTmxReader *reader, OddTmxProperty *property)
{
    const xmlNode *type =
        odd_tmx_project_type(reader->map->document->project, property->custom_type);
    if (type && property->members)
        complete_members(reader, type, property->members);
    else if (type && (property->type == ODD_TMX_INT || is_numbered(type)))
        name_number(reader, type, property);
}

char *odd_tmx_store_word(const OddTmx *map, const char *name, const char *word, OddTmxType *type)
{
    const xmlNode *words = odd_tmx_project_type(map->document->project, name);
    if (!words)
        return NULL;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    ODD_XML_EACH (element, words, "word")
        g_strv_builder_add(builder, odd_tmx_text(element, "value"));
    g_auto(GStrv) choices = g_strv_builder_end(builder);
    int index = odd_word_index((const char *const *)choices, word);
    if (index < 0)
        return NULL;
    *type = is_numbered(words) ? ODD_TMX_INT : ODD_TMX_STRING;
    return is_numbered(words) ? g_strdup_printf("%" G_GUINT64_FORMAT, number_of(words, index))
                              : g_strdup(choices[index]);
}

void odd_tmx_spell_out_list(xmlNode *owner, const GArray *properties)
{
    ODD_EACH (const OddTmxProperty, property, properties)
        if (property->from_project && property->type < ODD_TMX_CLASS)
            odd_tmx_put_property(owner, property->name, property->type, property->value);
}

static OddId id_of(const xmlNode *element)
{
    return (OddId)g_ascii_strtod(odd_tmx_text(element, "id"), NULL);
}

static void spell_out_layers(const OddTmx *map, const xmlNode *parent)
{
    ODD_TMX_EACH_CHILD (element, parent) {
        if (!g_strv_contains(odd_tmx_layer_elements, (const char *)element->name))
            continue;
        const OddTmxLayer *layer = odd_tmx_layer(map, id_of(element));
        odd_tmx_spell_out_list(element, layer->properties);
        if (layer->kind == ODD_TMX_GROUP)
            spell_out_layers(map, element);
        else if (layer->kind == ODD_TMX_OBJECT_LAYER)
            ODD_XML_EACH (object, element, "object")
                odd_tmx_spell_out_list(object, odd_tmx_object(map, id_of(object))->properties);
    }
}

void odd_tmx_spell_out(const OddTmx *map, xmlDoc *tree)
{
    if (!map->document->project)
        return;
    odd_tmx_spell_out_list(xmlDocGetRootElement(tree), map->properties);
    spell_out_layers(map, xmlDocGetRootElement(tree));
}
