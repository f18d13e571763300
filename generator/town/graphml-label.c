#include "generator/town/graphml-label.h"

#include <libxml/HTMLparser.h>

/* Any other element parts the words around it, as <br> and <td> do. */
static const char *const inline_elements[] = {
    "a",    "b",      "big",    "code", "em",  "font", "i", "s",  "small",
    "span", "strike", "strong", "sub",  "sup", "tt",   "u", NULL,
};
static const char *const unseen_elements[] = {"head", "script", "style", NULL};

static void append_seen(GString *out, const xmlNode *node)
{
    for (; node; node = node->next) {
        const char *name = (const char *)node->name;
        if (node->type == XML_TEXT_NODE)
            g_string_append(out, (const char *)node->content);
        if (node->type != XML_ELEMENT_NODE || g_strv_contains(unseen_elements, name))
            continue;
        const char *gap = g_strv_contains(inline_elements, name) ? "" : " ";
        append_seen(g_string_append(out, gap), node->children);
        g_string_append(out, gap);
    }
}

static void remove_markup(GString *text)
{
    g_autoptr(xmlDoc) page =
        htmlReadMemory(text->str, (int)text->len, NULL, "UTF-8",
                       HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING);
    append_seen(g_string_truncate(text, 0), page ? page->children : NULL);
    g_string_replace(text, "\u00a0", " ", 0);
}

char *odd_label_words(const char *text)
{
    text = text ? text + strspn(text, " \t\r\n") : "";
    g_autoptr(GString) plain = g_string_new(text);
    if (g_ascii_strncasecmp(text, "<html", strlen("<html")) == 0)
        remove_markup(plain);
    GString *line = g_string_new(NULL);
    for (const char *c = plain->str; *c; c++) {
        if (!g_ascii_isspace(*c))
            g_string_append_c(line, *c);
        else if (line->len && c[1] && !g_ascii_isspace(c[1]))
            g_string_append_c(line, ' ');
    }
    return g_string_free(line, line->len == 0);
}

char *odd_label_drawn(xmlNode *node)
{
    if (g_strcmp0(odd_xml_attribute(node, "visible"), "false") == 0)
        return NULL;
    if (odd_xml_is(node, "NodeLabel") || odd_xml_is(node, "Label.Text")) {
        g_autofree char *text = odd_xml_text(node);
        return odd_label_words(text);
    }
    char *label =
        odd_xml_is(node, "Label") ? odd_label_words(odd_xml_attribute(node, "Text")) : NULL;
    for (xmlNode *child = xmlFirstElementChild(node); child && !label;
         child = xmlNextElementSibling(child))
        label = odd_xml_is(child, "port") ? NULL : odd_label_drawn(child);
    return label;
}
