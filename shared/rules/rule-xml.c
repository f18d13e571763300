#include "shared/rules/rule-xml.h"

#include "shared/base/i18n.h"
#include "shared/base/parse.h"

enum {
    VERSION = 1,
    MAX_NAME_LENGTH = 64 /* characters */
};

static const char *tag_of(const xmlNode *node)
{
    return (const char *)node->name;
}

/* ---- Attributes ---- */

/* libxml2 knows only the line on which a tag ends, so the text is searched upward from there. */
static long line_of_attribute(const xmlNode *node, const char *key)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(node->doc->_private, &size);
    g_autofree char *text = g_utf8_make_valid(data, (gssize)size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autofree char *pattern = g_strdup_printf("(^|\\s)\\Q%s\\E\\s*=", key);
    long last = xmlGetLineNo(node);
    for (long line = MIN(last, (long)g_strv_length(lines)); line > 0; line--)
        if (g_regex_match_simple(pattern, lines[line - 1], 0, 0))
            return line;
    return last;
}

static bool blame_attribute(const xmlNode *node, const char *key, const char *cause, GError **error)
{
    return odd_fail(error, ODD_ERROR_INVALID, "%s:%ld: %s", node->doc->name,
                    line_of_attribute(node, key), cause);
}

static bool parse_name(const char *key, const char *text, const char **name, GError **error)
{
    if (!*text || g_utf8_strlen(text, -1) > MAX_NAME_LENGTH)
        return odd_fail(error, ODD_ERROR_INVALID, _("%s: expected 1 to %d characters"), key,
                        MAX_NAME_LENGTH);
    *name = g_intern_string(text);
    return true;
}

bool odd_attribute_parse(const OddField *field, const char *text, void *slot, GError **error)
{
    switch (field->type) {
    case ODD_FIELD_INT:
        return odd_parse_int(field->key, text, (int)field->min, (int)field->max, slot, error);
    case ODD_FIELD_NUMBER:
        return odd_parse_number(field->key, text, field->min, field->max, slot, error);
    case ODD_FIELD_CHOICE:
        return odd_parse_choice(field->key, text, field->choices, slot, error);
    case ODD_FIELD_NAME:
        return parse_name(field->key, text, slot, error);
    default:
        g_assert_not_reached();
    }
}

static bool read_attribute(const xmlNode *node, const OddField *field, void *record, GError **error)
{
    if (field->optional && !odd_xml_attribute(node, field->key))
        return true;
    const char *value = odd_xml_require_attribute(node, field->key, error);
    if (!value)
        return false;
    g_autofree char *text = g_strstrip(g_strdup(value));
    g_autoptr(GError) cause = NULL;
    return odd_attribute_parse(field, text, (char *)record + field->offset, &cause) ||
           blame_attribute(node, field->key, cause->message, error);
}

static void append_to_list(GString *list, const char *word)
{
    g_string_append_printf(list, "%s%s", list->len ? ", " : "", word);
}

/* `key`, which may be NULL, is known besides the `fields`. */
static bool refuse_unknown_attributes(const xmlNode *node, const char *key, const OddField *fields,
                                      GError **error)
{
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
        const char *name = (const char *)attribute->name;
        g_autoptr(GString) known = g_string_new(key);
        const OddField *field = fields;
        for (; field->key && !g_str_equal(field->key, name); field++)
            append_to_list(known, field->key);
        if (field->key || g_strcmp0(name, key) == 0)
            continue;
        g_autofree char *cause = g_strdup_printf(_("<%s> has no attribute “%s”, only: %s"),
                                                 tag_of(node), name, known->str);
        return blame_attribute(node, name, cause, error);
    }
    return true;
}

/* ---- Elements ---- */

static const OddField *attributes_of(const OddField *element)
{
    return element->type == ODD_FIELD_RECORD ? element->fields : element->fields->fields;
}

static bool finish(const xmlNode *node, const OddRuleElement *more, void *record,
                   const OddRuleSet *assets, GError **error)
{
    return !more || ((!more->check || more->check(node, record, error)) &&
                     (!more->complete || more->complete(node, record, assets, error)));
}

/* The root holds only `elements`, and they hold nothing. */
static bool refuse_unknown_content(const xmlNode *parent, const OddField *elements, GError **error)
{
    g_autofree char *text = odd_xml_text(parent);
    if (*text)
        return odd_xml_fail(parent, error, ODD_ERROR_INVALID,
                            _("<%s> may not hold text, such as “%s”"), tag_of(parent), text);
    for (const xmlNode *node = parent->children; node; node = node->next) {
        if (node->type != XML_ELEMENT_NODE)
            continue;
        if (!elements)
            return odd_xml_fail(node, error, ODD_ERROR_INVALID, _("<%s> may not be inside <%s>"),
                                tag_of(node), tag_of(parent));
        g_autoptr(GString) known = g_string_new(NULL);
        const OddField *element = elements;
        for (; element->key && !odd_xml_is(node, element->key); element++)
            append_to_list(known, element->key);
        if (!element->key)
            return odd_xml_fail(node, error, ODD_ERROR_INVALID,
                                _("there is no element <%s>, only: %s"), tag_of(node), known->str);
    }
    return true;
}

/* The first element of that tag and, unless it is NULL, that name. */
static const xmlNode *find_element(const xmlNode *root, const char *tag, const char *name)
{
    ODD_XML_EACH (node, root, tag) {
        g_autofree char *own = g_strdup(odd_xml_attribute(node, ODD_NAME_ATTRIBUTE));
        if (!name || (own && g_str_equal(g_strstrip(own), name)))
            return node;
    }
    return NULL;
}

static bool refuse_repeat(const xmlNode *node, const char *name, GError **error)
{
    const xmlNode *first = find_element(node->parent, tag_of(node), name);
    if (first == node)
        return true;
    if (name)
        return odd_xml_fail(node, error, ODD_ERROR_INVALID,
                            _("line %ld has a <%s> called “%s” already"), xmlGetLineNo(first),
                            tag_of(node), name);
    return odd_xml_fail(node, error, ODD_ERROR_INVALID, _("line %ld has a <%s> already"),
                        xmlGetLineNo(first), tag_of(node));
}

/* The record that `node` fills, or NULL. */
static void *place_element(const xmlNode *node, const OddField *element, char *rules,
                           GError **error)
{
    char *records = rules + element->offset;
    if (element->type == ODD_FIELD_RECORD)
        return refuse_repeat(node, NULL, error) ? records : NULL;

    const char *name = NULL;
    if (!read_attribute(node, &(OddField){ODD_NAME_ATTRIBUTE, ODD_FIELD_NAME}, &name, error) ||
        !refuse_repeat(node, name, error))
        return NULL;
    if (element->type == ODD_FIELD_MAP) {
        int index = 0;
        OddField choice = {ODD_NAME_ATTRIBUTE, ODD_FIELD_CHOICE, .choices = element->choices};
        return read_attribute(node, &choice, &index, error) ? records + index * element->size
                                                            : NULL;
    }
    guint *count = (guint *)(rules + element->element->count_offset);
    if (*count == (guint)element->max) {
        odd_xml_fail(node, error, ODD_ERROR_LIMIT, _("this <%s> is past the limit of %u"),
                     element->key, *count);
        return NULL;
    }
    return records + (*count)++ * element->size;
}

static bool read_element(const xmlNode *node, const OddField *element, const OddRuleSet *assets,
                         void *rules, GError **error)
{
    const char *key = element->type == ODD_FIELD_MAP ? ODD_NAME_ATTRIBUTE : NULL;
    if (!refuse_unknown_attributes(node, key, attributes_of(element), error) ||
        !refuse_unknown_content(node, NULL, error))
        return false;
    void *record = place_element(node, element, rules, error);
    if (!record)
        return false;
    for (const OddField *field = attributes_of(element); field->key; field++)
        if (!read_attribute(node, field, record, error))
            return false;
    return finish(node, element->element, record, assets, error);
}

static bool refuse_missing(const xmlNode *root, const OddField *element, GError **error)
{
    if (element->type == ODD_FIELD_RECORD && !find_element(root, element->key, NULL))
        return odd_xml_fail(root, error, ODD_ERROR_INVALID, _("<%s> lacks a <%s>"), tag_of(root),
                            element->key);
    for (const char *const *name = element->choices; name && *name; name++)
        if (!find_element(root, element->key, *name))
            return odd_xml_fail(root, error, ODD_ERROR_INVALID, _("<%s> lacks a <%s> called “%s”"),
                                tag_of(root), element->key, *name);
    return true;
}

/* ---- The file ---- */

static bool check_version(const xmlNode *root, GError **error)
{
    static const OddField fields[] = {{"version", ODD_FIELD_INT, .min = 1, .max = G_MAXINT}, {0}};
    int version = 0;
    if (!read_attribute(root, fields, &version, error))
        return false;
    if (version > VERSION)
        return odd_xml_fail(root, error, ODD_ERROR_VERSION,
                            _("this file is of version %d, from a newer Oddtown; this one reads "
                              "up to version %d"),
                            version, VERSION);
    return refuse_unknown_attributes(root, NULL, fields, error);
}

bool odd_rule_xml_read(const OddRuleSet *set, const OddRuleFormat *format, const OddRuleSet *assets,
                       void *rules, GError **error)
{
    const OddRuleFile *file = odd_rule_set_file(set, format->file);
    g_autoptr(xmlDoc) document = odd_xml_read(file->text, file->source, format->root, error);
    if (!document)
        return false;
    document->_private = file->text; /* for line_of_attribute() */
    const xmlNode *root = xmlDocGetRootElement(document);
    if (!check_version(root, error) || !refuse_unknown_content(root, format->record->fields, error))
        return false;
    for (const OddField *element = format->record->fields; element->key; element++) {
        ODD_XML_EACH (node, root, element->key)
            if (!read_element(node, element, assets, rules, error))
                return false;
        if (!refuse_missing(root, element, error))
            return false;
    }
    return finish(root, format->record->element, rules, assets, error);
}

bool odd_rule_xml_check(const OddRuleSet *set, const char *name, GPtrArray *warnings,
                        GError **error)
{
    const OddRuleFormat *format = odd_rule_format_find(name);
    g_autofree void *rules = g_malloc0(format->record->size);
    return odd_rule_xml_read(set, format, set, rules, error);
}
