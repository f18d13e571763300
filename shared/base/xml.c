#include "shared/base/xml.h"

#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/memory.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>

/* Without HUGE, libxml2 refuses a text of 10 MB, which a large tile layer exceeds. What else that
 * option lifts, the limits on depth and on entities, is enforced here more strictly. */
#define PARSER_OPTIONS (XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_BIG_LINES)

/* What the parts of a tree take, with what malloc adds to each block. */
enum {
    NODE_BYTES = sizeof(xmlNode) + 16,
    TEXT_BYTES = NODE_BYTES + 32,
    ATTRIBUTE_BYTES = sizeof(xmlAttr) + 16 + TEXT_BYTES,
};

typedef struct {
    const char *name;
    GError *error; /* the first */
} Reading;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

static void note_error(xmlParserCtxt *parser, OddErrorCode code, const char *message)
{
    Reading *reading = parser->_private;
    if (!reading->error)
        g_set_error(&reading->error, ODD_ERROR, code, "%s:%d: %s", reading->name,
                    xmlSAX2GetLineNumber(parser), message);
}

static void on_error(void *parser, const xmlError *error)
{
    if (error->level != XML_ERR_FATAL && error->code != XML_ERR_NO_MEMORY &&
        error->code != XML_WAR_UNDECLARED_ENTITY)
        return;
    g_autofree char *cause = g_utf8_make_valid(error->message ? error->message : "", -1);
    g_autofree char *message = g_strdup_printf(_("this is not well-formed XML: %s"),
                                               g_strchomp(g_strdelimit(cause, "\n", ' ')));
    note_error(parser, ODD_ERROR_SYNTAX, message);
}

static void on_entity(void *parser, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content)
{
    note_error(parser, ODD_ERROR_INVALID, _("a file may not declare XML entities"));
    xmlStopParser(parser);
}

static void on_element(void *context, const xmlChar *name, const xmlChar *prefix,
                       const xmlChar *uri, int n_namespaces, const xmlChar **namespaces,
                       int n_attributes, int n_defaulted, const xmlChar **attributes)
{
    xmlParserCtxt *parser = context;
    if (parser->nodeNr < ODD_MAX_DEPTH) {
        xmlSAX2StartElementNs(parser, name, prefix, uri, n_namespaces, namespaces, n_attributes,
                              n_defaulted, attributes);
        return;
    }
    g_autofree char *message =
        g_strdup_printf(_("elements are nested deeper than the limit of %d"), ODD_MAX_DEPTH);
    note_error(parser, ODD_ERROR_LIMIT, message);
    xmlStopParser(parser);
}

/* Steps over the tag at `at`, which may not be well-formed, and counts its attributes. */
static const char *skip_tag(const char *at, const char *end, guint *attributes)
{
    at++;
    bool is_element = at < end && *at != '!' && *at != '?';
    for (char quote = 0; at < end && *at != '<' && (quote || *at != '>'); at++) {
        if (quote)
            quote = *at == quote ? '\0' : quote;
        else if (is_element && (*at == '"' || *at == '\'')) {
            quote = *at;
            ++*attributes;
        }
    }
    return at;
}

/* libxml2 crashes when memory runs out, and takes minutes over an element with very many
 * attributes, both before any callback could stop it. */
static bool check_cost(const char *data, gsize size, const char *name, GError **error)
{
    guint64 bytes = 2 * size; /* the parser's copy, and the texts */
    const char *end = data + size;
    for (const char *at = data; (at = memchr(at, '<', end - at));) {
        bool closes = end - at > 1 && at[1] == '/';
        guint attributes = 0;
        at = skip_tag(at, end, &attributes);
        if (attributes > ODD_MAX_ATTRIBUTES)
            return odd_fail(error, ODD_ERROR_LIMIT,
                            _("%s: an element is past the limit of %d attributes"), name,
                            ODD_MAX_ATTRIBUTES);
        bool text_follows = end - at > 1 && at[1] != '<';
        bytes += !closes * NODE_BYTES + attributes * ATTRIBUTE_BYTES + text_follows * TEXT_BYTES;
    }
    return odd_memory_require(bytes, name, error);
}

static xmlDoc *parse(const char *data, int size, const char *name, GError **error)
{
    xmlInitParser();
    Reading reading = {name, NULL};
    g_autoptr(xmlParserCtxt) parser = xmlNewParserCtxt();
    parser->_private = &reading;
    /* Releases of libxml2 differ in whether the error is const. */
    parser->sax->serror = (xmlStructuredErrorFunc)on_error;
    parser->sax->entityDecl = on_entity;
    parser->sax->startElementNs = on_element;

    g_autoptr(xmlDoc) document = xmlCtxtReadMemory(parser, data, size, NULL, NULL, PARSER_OPTIONS);
    if (!document)
        note_error(parser, ODD_ERROR_SYNTAX, _("there is no XML in this file"));
    if (!document || reading.error) {
        g_propagate_error(error, reading.error);
        return NULL;
    }
    /* Given to the parser, the name would come back escaped as a URL. */
    document->name = (char *)xmlCharStrdup(name);
    return g_steal_pointer(&document);
}

xmlDoc *odd_xml_read(GBytes *text, const char *name, const char *root, GError **error)
{
    gsize size;
    const char *data = g_bytes_get_data(text, &size);
    if (size > ODD_MAX_MAP_BYTES) {
        g_set_error(error, ODD_ERROR, ODD_ERROR_LIMIT,
                    _("%s: the file is larger than the limit of %d MB"), name,
                    ODD_MAX_MAP_BYTES >> 20);
        return NULL;
    }
    if (size && !check_cost(data, size, name, error))
        return NULL;
    g_autoptr(xmlDoc) document = parse(size ? data : "", (int)size, name, error);
    if (!document)
        return NULL;
    const xmlNode *element = xmlDocGetRootElement(document);
    if (!odd_xml_is(element, root)) {
        odd_xml_fail(element, error, ODD_ERROR_INVALID, _("expected <%s>, but found <%s>"), root,
                     (const char *)element->name);
        return NULL;
    }
    return g_steal_pointer(&document);
}

bool odd_xml_fail(const xmlNode *node, GError **error, OddErrorCode code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    long line = xmlGetLineNo(node);
    if (line <= 0)
        return odd_fail(error, code, "%s: %s", node->doc->name, message);
    return odd_fail(error, code, "%s:%ld: %s", node->doc->name, line, message);
}

bool odd_xml_is(const xmlNode *node, const char *name)
{
    return node->type == XML_ELEMENT_NODE && g_str_equal(node->name, name);
}

xmlNode *odd_xml_find(xmlNode *node, const char *name)
{
    while (node && !odd_xml_is(node, name))
        node = node->next;
    return node;
}

const char *odd_xml_attribute(const xmlNode *element, const char *name)
{
    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next) {
        if (g_str_equal(attribute->name, name)) {
            /* With no entities, the value is at most one piece of text. */
            const xmlNode *value = attribute->children;
            return value && value->content ? (const char *)value->content : "";
        }
    }
    return NULL;
}

const char *odd_xml_require_attribute(const xmlNode *element, const char *name, GError **error)
{
    const char *value = odd_xml_attribute(element, name);
    if (!value)
        odd_xml_fail(element, error, ODD_ERROR_INVALID, _("<%s> lacks the attribute “%s”"),
                     (const char *)element->name, name);
    return value;
}

char *odd_xml_text(const xmlNode *element)
{
    GString *text = g_string_new(NULL);
    for (const xmlNode *child = element->children; child; child = child->next) {
        if (child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE)
            g_string_append(text, (const char *)child->content);
    }
    return g_strstrip(g_string_free(text, false));
}
