#include "generator/export/graph-syntax.h"

#include "generator/export/markup.h"

#include <stdbool.h>

static const char *const scope_names[] = {"graph", "node", "edge"};

/* Whether a reader that tidies the space in a text would change it. */
static bool has_loose_space(const char *text)
{
    return !*text || *text == ' ' || g_str_has_suffix(text, " ") || strstr(text, "  ") ||
           strpbrk(text, "\t\n\r");
}

static void add_graphml_data(GString *out, const OddGraphKey *keys, const OddGraphElement *element)
{
    for (int i = 0; keys[i].name; i++) {
        const char *value = element->values[i];
        if (!value)
            continue;
        g_string_append_printf(out, "<data key=\"%s-%s\"%s>", scope_names[keys[i].scope],
                               keys[i].name,
                               has_loose_space(value) ? " xml:space=\"preserve\"" : "");
        odd_markup_text(out, value);
        g_string_append(out, "</data>");
    }
}

static void begin_graphml(GString *out, const OddGraphKey *keys, const OddGraphElement *graph)
{
    g_string_append(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                         "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
    for (const OddGraphKey *key = keys; key->name; key++) {
        const char *scope = scope_names[key->scope];
        g_string_append_printf(
            out, "  <key id=\"%s-%s\" for=\"%s\" attr.name=\"%s\" attr.type=\"%s\"/>\n", scope,
            key->name, scope, key->name, key->type);
    }
    g_string_append_printf(out, "  <graph id=\"%s\" edgedefault=\"undirected\">\n    ", graph->id);
    add_graphml_data(out, keys, graph);
    g_string_append_c(out, '\n');
}

static void add_graphml(GString *out, const OddGraphKey *keys, const OddGraphElement *element)
{
    g_string_append_printf(out, "    <%s", scope_names[element->scope]);
    odd_markup_attribute(out, "id", element->id);
    if (element->scope == ODD_OF_EDGE) {
        odd_markup_attribute(out, "source", element->ends[0]);
        odd_markup_attribute(out, "target", element->ends[1]);
    }
    g_string_append_c(out, '>');
    add_graphml_data(out, keys, element);
    g_string_append_printf(out, "</%s>\n", scope_names[element->scope]);
}

const OddGraphSyntax odd_graphml_syntax = {begin_graphml, add_graphml, "  </graph>\n</graphml>\n"};

/* In a label, Graphviz gives a meaning to backslashes and to entities such as &lt;. */
static void add_dot_string(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    for (const char *c = text; *c; c++) {
        if (*c == '"' || *c == '\\')
            g_string_append_printf(out, "\\%c", *c);
        else if (*c == '\n')
            g_string_append(out, "\\n");
        else if (*c == '&' && (g_ascii_isalpha(c[1]) || c[1] == '#'))
            g_string_append(out, "&amp;");
        else
            g_string_append_c(out, g_ascii_iscntrl(*c) ? ' ' : *c);
    }
    g_string_append_c(out, '"');
}

static void add_dot_attributes(GString *out, const OddGraphKey *keys,
                               const OddGraphElement *element)
{
    g_string_append_printf(out, " [id=\"%s\"", element->id);
    for (int i = 0; keys[i].name; i++) {
        if (!element->values[i])
            continue;
        g_string_append_printf(out, ", %s=", keys[i].dot_name ? keys[i].dot_name : keys[i].name);
        add_dot_string(out, element->values[i]);
    }
    if (element->drawing)
        g_string_append_printf(out, ", %s", element->drawing);
    g_string_append(out, "];\n");
}

static void begin_dot(GString *out, const OddGraphKey *keys, const OddGraphElement *graph)
{
    g_string_append_printf(out, "graph %s {\n  graph", graph->id);
    add_dot_attributes(out, keys, graph);
}

static void add_dot(GString *out, const OddGraphKey *keys, const OddGraphElement *element)
{
    if (element->scope == ODD_OF_EDGE)
        g_string_append_printf(out, "  \"%s\" -- \"%s\"", element->ends[0], element->ends[1]);
    else
        g_string_append_printf(out, "  \"%s\"", element->id);
    add_dot_attributes(out, keys, element);
}

const OddGraphSyntax odd_dot_syntax = {begin_dot, add_dot, "}\n"};
