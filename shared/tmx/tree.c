#include "shared/tmx/tree.h"

#include <libxml/chvalid.h>
#include <libxml/xmlsave.h>
#include <math.h>

/* Space in these means nothing even when it is all that they hold. */
static const char *const containers[] = {
    "map",         "tileset", "tile",       "group",      "layer",
    "objectgroup", "object",  "imagelayer", "properties", NULL,
};

bool odd_tmx_is_text(const xmlNode *node)
{
    return node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE;
}

static void remove_indentation(xmlNode *element)
{
    /* Space among words, or alone in an element, is content. */
    for (const xmlNode *child = element->children; child; child = child->next)
        if (odd_tmx_is_text(child) && !xmlIsBlankNode(child))
            return;
    if (!xmlFirstElementChild(element) && !g_strv_contains(containers, (const char *)element->name))
        return;
    for (xmlNode *child = element->children, *next; child; child = next) {
        next = child->next;
        if (odd_tmx_is_text(child))
            odd_tmx_delete(child);
        else if (child->type == XML_ELEMENT_NODE)
            remove_indentation(child);
    }
}

/* Tiled stops at the root's end tag, so it opens a file that has debris after that. */
static xmlDoc *read_up_to_end(GBytes *text, const char *name, const char *root)
{
    gsize size;
    const char *data = g_bytes_get_data(text, &size);
    g_autofree char *tag = g_strdup_printf("</%s>", root);
    const char *found = size ? g_strstr_len(data, (gssize)size, tag) : NULL;
    if (!found)
        return NULL;
    gsize length = found - data + strlen(tag);
    g_autoptr(GBytes) head = g_bytes_new_from_bytes(text, 0, length);
    xmlDoc *tree = odd_xml_read(head, name, root, NULL);
    g_autofree char *debris = g_strstrip(g_strndup(data + length, size - length));
    if (tree && *debris)
        xmlAddChild((xmlNode *)tree, odd_tmx_new_comment(tree, debris));
    return tree;
}

xmlDoc *odd_tmx_tree_read(GBytes *text, const char *name, const char *root, GError **error)
{
    g_autoptr(GError) cause = NULL;
    xmlDoc *tree = odd_xml_read(text, name, root, &cause);
    if (g_error_matches(cause, ODD_ERROR, ODD_ERROR_SYNTAX))
        tree = read_up_to_end(text, name, root);
    if (tree)
        remove_indentation(xmlDocGetRootElement(tree));
    else
        g_propagate_error(error, g_steal_pointer(&cause));
    return tree;
}

xmlDoc *odd_tmx_tree_new(const char *name, const char *root)
{
    xmlInitParser();
    xmlDoc *tree = xmlNewDoc(NULL);
    tree->name = (char *)xmlCharStrdup(name);
    xmlDocSetRootElement(tree, xmlNewDocNode(tree, NULL, (const xmlChar *)root, NULL));
    return tree;
}

static int append_output(void *out, const char *text, int size)
{
    g_string_append_len(out, text, size);
    return size;
}

GBytes *odd_tmx_tree_dump(xmlDoc *tree)
{
    GString *out = g_string_new(NULL);
    xmlSaveCtxt *saver = xmlSaveToIO(append_output, NULL, out, "UTF-8", XML_SAVE_AS_XML);
    xmlSaveDoc(saver, tree);
    xmlSaveClose(saver);
    return g_string_free_to_bytes(out);
}

void odd_tmx_new_line(GString *out, int depth)
{
    g_string_append_c(out, '\n');
    for (int i = 0; i < depth; i++)
        g_string_append_c(out, ' ');
}

int odd_tmx_depth(const xmlNode *element)
{
    int depth = 0;
    for (; element->parent->type == XML_ELEMENT_NODE; element = element->parent)
        depth++;
    return depth;
}

static xmlNode *new_line_node(xmlDoc *tree, int depth)
{
    g_autoptr(GString) space = g_string_new(NULL);
    odd_tmx_new_line(space, depth);
    return xmlNewDocText(tree, (const xmlChar *)space->str);
}

static void indent(xmlNode *element, int depth)
{
    for (const xmlNode *child = element->children; child; child = child->next)
        if (odd_tmx_is_text(child))
            return;
    for (xmlNode *child = element->children; child; child = child->next) {
        xmlAddPrevSibling(child, new_line_node(element->doc, depth + 1));
        if (child->type == XML_ELEMENT_NODE)
            indent(child, depth + 1);
    }
    if (element->children)
        xmlAddChild(element, new_line_node(element->doc, depth));
}

GBytes *odd_tmx_tree_finish(xmlDoc *tree)
{
    indent(xmlDocGetRootElement(tree), 0);
    return odd_tmx_tree_dump(tree);
}

xmlNode *odd_tmx_child(const xmlNode *element, const char *name)
{
    return element ? odd_xml_find(element->children, name) : NULL;
}

const char *odd_tmx_text(const xmlNode *element, const char *name)
{
    const char *value = element ? odd_xml_attribute(element, name) : NULL;
    return value ? value : "";
}

xmlNode *odd_tmx_insert(xmlNode *parent, xmlNode *before, const char *name)
{
    xmlNode *element = xmlNewDocNode(parent->doc, NULL, (const xmlChar *)name, NULL);
    return before ? xmlAddPrevSibling(before, element) : xmlAddChild(parent, element);
}

void odd_tmx_delete(xmlNode *node)
{
    xmlUnlinkNode(node);
    xmlFreeNode(node);
}

static char *fit_for_xml(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *fit = g_string_new(NULL);
    for (const char *c = valid; *c; c = g_utf8_next_char(c)) {
        gunichar character = g_utf8_get_char(c);
        g_string_append_unichar(fit, xmlIsCharQ(character) ? character : 0xfffd);
    }
    return g_string_free(fit, false);
}

void odd_tmx_append_text(xmlNode *element, const char *text)
{
    g_autofree char *fit = fit_for_xml(text);
    xmlAddChild(element, xmlNewDocText(element->doc, (const xmlChar *)fit));
}

xmlNode *odd_tmx_new_comment(xmlDoc *tree, const char *text)
{
    g_autofree char *fit = fit_for_xml(text);
    g_autoptr(GString) content = g_string_new(" ");
    for (const char *c = fit; *c; c++)
        g_string_append(g_string_append_c(content, *c), c[0] == '-' && c[1] == '-' ? " " : "");
    return xmlNewDocComment(tree, (const xmlChar *)g_string_append_c(content, ' ')->str);
}

void odd_tmx_set(xmlNode *element, const char *name, const char *value)
{
    g_autofree char *fit = value ? fit_for_xml(value) : NULL;
    if (fit)
        xmlSetProp(element, (const xmlChar *)name, (const xmlChar *)fit);
    else
        xmlUnsetProp(element, (const xmlChar *)name);
}

void odd_tmx_append_number(GString *out, double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    /* Adding 0 takes the sign off a negative zero. */
    g_string_append(out, g_ascii_formatd(text, sizeof text, "%.15g", round(value * 1e6) / 1e6 + 0));
}

void odd_tmx_set_number(xmlNode *element, const char *name, double value)
{
    g_autoptr(GString) text = g_string_new(NULL);
    odd_tmx_append_number(text, value);
    odd_tmx_set(element, name, text->str);
}
