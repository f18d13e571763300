#include "editor/document/forms/source-tree.h"

#include "shared/base/xml.h"

#define SPACE " \t\r\n"

void odd_source_tree_free(OddSourceNode *node)
{
    g_ptr_array_unref(node->children);
    g_free(node->key);
    g_free(node->text);
    g_free(node);
}

static OddSourceNode *add_node(OddSourceNode *parent, const char *key)
{
    OddSourceNode *node = g_new0(OddSourceNode, 1);
    node->key = g_strdup(key);
    node->parent = parent;
    node->children = g_ptr_array_new_with_free_func((GDestroyNotify)odd_source_tree_free);
    if (parent)
        g_ptr_array_add(parent->children, node);
    return node;
}

/* JSON */

static void read_value(OddJsonReader *reader, const char *text, OddSourceNode *node);

static void read_members(OddJsonReader *reader, const char *text, OddSourceNode *node)
{
    node->kind = ODD_SOURCE_OBJECT;
    odd_json_enter_object(reader);
    for (const char *key; (key = odd_json_next_key(reader));) {
        OddSourceNode *member = add_node(node, key);
        member->name = odd_json_span(reader);
        while (text[member->name.end - 1] != '"')
            member->name.end--;
        read_value(reader, text, member);
    }
}

static void read_value(OddJsonReader *reader, const char *text, OddSourceNode *node)
{
    char first = odd_json_peek(reader);
    if (first == '{') {
        read_members(reader, text, node);
    } else if (first == '[') {
        node->kind = ODD_SOURCE_LIST;
        odd_json_enter_array(reader);
        while (odd_json_next_element(reader))
            read_value(reader, text, add_node(node, NULL));
    } else if (first == '"') {
        node->text = g_strdup(odd_json_read_string(reader));
    } else {
        GString *literal = g_string_new(NULL);
        odd_json_copy_value(reader, literal);
        node->text = g_string_free(literal, FALSE);
    }
    node->value = odd_json_span(reader);
    node->whole = (OddTextSpan){node->key ? node->name.start : node->value.start, node->value.end};
}

static OddSourceNode *read_json(const OddSource *source, GBytes *file, GError **error)
{
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(file, source->name, NULL);
    OddSourceNode *root = add_node(NULL, NULL);
    read_value(reader, source->text->str, root);
    if (odd_json_reader_finish(reader, error))
        return root;
    odd_source_tree_free(root);
    return NULL;
}

/* XML. libxml2 has checked the text and decodes it, but it does not tell where things stand. */

typedef struct {
    const char *text;
    gsize at;
} Scan;

static void pass(Scan *scan, const char *ending)
{
    const char *rest = scan->text + scan->at, *found = strstr(rest, ending);
    scan->at += found ? (gsize)(found - rest) + strlen(ending) : strlen(rest);
}

static void go_to(Scan *scan, const char *stops)
{
    scan->at += strcspn(scan->text + scan->at, stops);
}

static void pass_quotes(Scan *scan)
{
    char quote[] = {scan->text[scan->at], '\0'};
    scan->at += *quote != '\0';
    pass(scan, quote);
}

/* Stops at the next opening or closing tag. */
static void find_tag(Scan *scan)
{
    for (go_to(scan, "<"); scan->text[scan->at]; go_to(scan, "<")) {
        const char *rest = scan->text + scan->at;
        if (g_str_has_prefix(rest, "<!--")) {
            scan->at += strlen("<!--");
            pass(scan, "-->");
        } else if (g_str_has_prefix(rest, "<![CDATA[")) {
            pass(scan, "]]>");
        } else if (rest[1] == '?') {
            pass(scan, "?>");
        } else if (rest[1] == '!') {
            for (go_to(scan, "\"'[>"); !strchr("[>", scan->text[scan->at]); go_to(scan, "\"'[>"))
                pass_quotes(scan);
        } else {
            return;
        }
    }
}

static void scan_attribute(Scan *scan, const xmlNode *element, OddSourceNode *parent)
{
    OddSourceNode *node = add_node(parent, NULL);
    node->name.start = scan->at;
    go_to(scan, "=" SPACE);
    node->name.end = scan->at;
    go_to(scan, "\"'");
    node->value.start = scan->at;
    pass_quotes(scan);
    node->value.end = scan->at;
    node->whole = (OddTextSpan){node->name.start, scan->at};
    node->key = g_strndup(scan->text + node->name.start, node->name.end - node->name.start);
    const char *value = odd_xml_attribute(element, node->key);
    node->text = g_strstrip(g_strdup(value ? value : ""));
}

static OddSourceNode *scan_element(Scan *scan, xmlNode *element, OddSourceNode *parent)
{
    OddSourceNode *node = add_node(parent, (const char *)element->name);
    node->kind = ODD_SOURCE_OBJECT;
    find_tag(scan);
    node->whole.start = scan->at;
    go_to(scan, "/>" SPACE);
    node->name = (OddTextSpan){node->whole.start + 1, scan->at};
    while (true) {
        scan->at += strspn(scan->text + scan->at, SPACE);
        if (strchr("/>", scan->text[scan->at]))
            break;
        scan_attribute(scan, element, node);
    }
    if (scan->text[scan->at] == '>') {
        for (xmlNode *it = xmlFirstElementChild(element); it; it = xmlNextElementSibling(it))
            scan_element(scan, it, node);
        find_tag(scan);
    }
    pass(scan, ">");
    node->whole.end = scan->at;
    node->value = node->whole;
    return node;
}

OddSourceNode *odd_source_tree_new(const OddSource *source, GBytes *file, GError **error)
{
    if (!source->xml)
        return read_json(source, file, error);
    g_autoptr(xmlDoc) document = odd_xml_read(file, source->name, source->xml, error);
    return document ? scan_element(&(Scan){source->text->str}, xmlDocGetRootElement(document), NULL)
                    : NULL;
}
