#include "editor/document/forms/source.h"

#include "editor/document/forms/source-tree.h"
#include "shared/base/json-writer.h"
#include "shared/base/xml.h"

#define BLANKS " \t"

/* Reading and writing */

/* As libxml2 finds it. The byte order mark stays in the text, so that it is written back. */
static char *find_encoding(GBytes *file, const char *root)
{
    g_autoptr(xmlDoc) document = odd_xml_read(file, "", root, NULL);
    if (!document)
        return NULL;
    xmlCharEncoding found = xmlDetectCharEncoding(g_bytes_get_data(file, NULL), 4);
    if (found == XML_CHAR_ENCODING_UTF16LE || found == XML_CHAR_ENCODING_UTF16BE)
        return g_strdup(found == XML_CHAR_ENCODING_UTF16LE ? "UTF-16LE" : "UTF-16BE");
    const char *declared = (const char *)document->encoding;
    return declared && g_ascii_strcasecmp(declared, "UTF-8") != 0 ? g_strdup(declared) : NULL;
}

OddSource *odd_source_new(GBytes *text, const char *name, const char *xml)
{
    OddSource *source = g_new(OddSource, 1);
    *source = (OddSource){g_strdup(name), xml, xml ? find_encoding(text, xml) : NULL};
    gsize size = 0;
    const char *data = g_bytes_get_data(text, &size);
    g_autofree char *decoded =
        source->encoding
            ? g_convert(data, (gssize)size, "UTF-8", source->encoding, NULL, NULL, &source->mistake)
            : NULL;
    source->text = decoded ? g_string_new(decoded) : g_string_new_len(data, (gssize)size);
    if (source->mistake)
        g_clear_pointer(&source->encoding, g_free);
    else
        source->root = odd_source_tree_new(source, text, &source->mistake);
    return source;
}

void odd_source_free(OddSource *source)
{
    g_clear_pointer(&source->root, odd_source_tree_free);
    g_clear_error(&source->mistake);
    g_string_free(source->text, TRUE);
    g_free(source->encoding);
    g_free(source->name);
    g_free(source);
}

GBytes *odd_source_write(const OddSource *source)
{
    if (!source->encoding)
        return g_bytes_new(source->text->str, source->text->len);
    gsize size = 0;
    char *data = g_convert_with_fallback(source->text->str, -1, source->encoding, "UTF-8", "?",
                                         NULL, &size, NULL);
    return g_bytes_new_take(data, size);
}

const OddSourceNode *odd_source_child(const OddSourceNode *node, const char *key)
{
    for (guint i = 0; node && i < node->children->len; i++) {
        const OddSourceNode *child = node->children->pdata[i];
        if (g_strcmp0(child->key, key) == 0)
            return child;
    }
    return NULL;
}

static char *slice(const OddSource *source, gsize start, gsize end)
{
    return g_strndup(source->text->str + start, end - start);
}

char *odd_source_slice(const OddSource *source, OddTextSpan span)
{
    return slice(source, span.start, span.end);
}

char *odd_source_quote(const OddSource *source, const char *text)
{
    GString *out = g_string_new(NULL);
    if (!source->xml) {
        odd_json_string(out, text);
        return g_string_free(out, FALSE);
    }
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    g_string_append_c(out, '"');
    for (const char *at = escaped; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (source->encoding && character > 0x7f)
            g_string_append_printf(out, "&#%u;", character);
        else
            g_string_append_unichar(out, character);
    }
    return g_string_free(g_string_append_c(out, '"'), FALSE);
}

char *odd_source_member(const OddSource *source, const char *key, const char *value)
{
    g_autofree char *name = source->xml ? g_strdup(key) : odd_source_quote(source, key);
    return g_strconcat(name, source->xml ? "=" : ": ", value, NULL);
}

/* Layout */

static const char *line_break(const OddSource *source)
{
    const char *first = strpbrk(source->text->str, "\r\n");
    if (!first || *first == '\n')
        return "\n";
    return first[1] == '\n' ? "\r\n" : "\r";
}

/* The start of the blanks that come before `at`. */
static gsize before_blanks(const OddSource *source, gsize at)
{
    while (at > 0 && strchr(BLANKS, source->text->str[at - 1]))
        at--;
    return at;
}

static bool starts_line(const OddSource *source, gsize at)
{
    at = before_blanks(source, at);
    return at == 0 || strchr("\r\n", source->text->str[at - 1]);
}

static bool is_element(const OddSource *source, const OddSourceNode *node)
{
    return source->xml && node->kind == ODD_SOURCE_OBJECT;
}

/* Where it ends, with any comment that follows it on its line. */
static gsize end_with_comment(const OddSource *source, const OddSourceNode *node)
{
    const char *text = source->text->str, *rest = text + node->whole.end;
    rest += strspn(rest, BLANKS);
    const char *close = g_str_has_prefix(rest, "<!--") ? strstr(rest, "-->") : NULL;
    return close ? (gsize)(close - text) + strlen("-->") : node->whole.end;
}

/* The sibling so many places on, if it is of the same sort; or NULL. */
static const OddSourceNode *sibling(const OddSource *source, const OddSourceNode *node, int step)
{
    guint index = 0;
    g_ptr_array_find(node->parent->children, node, &index);
    index += step;
    const OddSourceNode *other =
        index < node->parent->children->len ? node->parent->children->pdata[index] : NULL;
    return other && is_element(source, other) == is_element(source, node) ? other : NULL;
}

/* The space to put between `node` and a new sibling after it. */
static char *spacing_after(const OddSource *source, const OddSourceNode *node)
{
    gsize start = node->whole.start;
    if (!starts_line(source, start))
        return g_strdup(" ");
    g_autofree char *indent = slice(source, before_blanks(source, start), start);
    return g_strconcat("\n", indent, NULL);
}

/* Editing */

static void splice(OddSource *source, gsize start, gsize end, const char *text)
{
    g_string_erase(source->text, (gssize)start, (gssize)(end - start));
    g_string_insert(source->text, (gssize)start, text);
}

static void read_again(OddSource *source)
{
    g_autoptr(GBytes) file = odd_source_write(source);
    g_clear_pointer(&source->root, odd_source_tree_free);
    g_clear_error(&source->mistake);
    source->root = odd_source_tree_new(source, file, &source->mistake);
}

void odd_source_replace(OddSource *source, OddTextSpan span, const char *text)
{
    g_autoptr(GString) lines = g_string_new(text);
    g_string_replace(lines, "\r\n", "\n", 0);
    g_string_replace(lines, "\n", line_break(source), 0);
    if (source->xml && *text == '"' && source->text->str[span.start] == '\'')
        g_strdelimit(lines->str, "\"", '\'');
    splice(source, span.start, span.end, lines->str);
    read_again(source);
}

static void insert_at(OddSource *source, gsize at, const char *before, const char *text)
{
    g_autofree char *both = g_strconcat(before, text, NULL);
    odd_source_replace(source, (OddTextSpan){at, at}, both);
}

static void insert_first_element(OddSource *source, const OddSourceNode *parent, const char *text)
{
    const char *all = source->text->str;
    gsize end = parent->whole.end;
    bool is_closed = all[end - 2] == '/';
    gsize start = is_closed ? end - 2 : (gsize)(g_strrstr_len(all, (gssize)end, "</") - all);
    g_autofree char *lines =
        is_closed ? g_strdup_printf(">\n  %s\n</%s>", text, parent->key)
                  : g_strdup_printf("%s  %s\n", starts_line(source, start) ? "" : "\n", text);
    odd_source_replace(source, (OddTextSpan){start, is_closed ? end : start}, lines);
}

void odd_source_insert(OddSource *source, const OddSourceNode *parent, const OddSourceNode *after,
                       const char *text)
{
    bool adds_element = source->xml && *text == '<';
    for (guint i = parent->children->len; !after && i-- > 0;)
        if (is_element(source, parent->children->pdata[i]) == adds_element)
            after = parent->children->pdata[i];

    if (after) {
        g_autofree char *space = spacing_after(source, after);
        g_autofree char *before = g_strconcat(source->xml ? "" : ",", space, NULL);
        insert_at(source, end_with_comment(source, after), before, text);
    } else if (adds_element) {
        insert_first_element(source, parent, text);
    } else if (source->xml) {
        insert_at(source, parent->name.end, " ", text);
    } else {
        insert_at(source, parent->value.start + 1, "", text);
    }
}

/* With its line, if it has one to itself. */
static OddTextSpan element_extent(const OddSource *source, const OddSourceNode *node)
{
    const char *text = source->text->str, *newline = line_break(source);
    gsize end = node->whole.end + strspn(text + node->whole.end, BLANKS);
    if (starts_line(source, node->whole.start) && g_str_has_prefix(text + end, newline))
        return (OddTextSpan){before_blanks(source, node->whole.start), end + strlen(newline)};
    return (OddTextSpan){node->whole.start, end};
}

/* With the comma or the space that parts it from a sibling. */
static OddTextSpan member_extent(const OddSource *source, const OddSourceNode *node)
{
    const OddSourceNode *previous = sibling(source, node, -1), *next = sibling(source, node, 1);
    if (next && (!previous || starts_line(source, node->whole.start)))
        return (OddTextSpan){node->whole.start, next->whole.start};
    if (previous)
        return (OddTextSpan){previous->whole.end, node->whole.end};
    if (source->xml)
        return (OddTextSpan){node->parent->name.end, node->whole.end};
    return (OddTextSpan){node->parent->value.start + 1, node->parent->value.end - 1};
}

void odd_source_remove(OddSource *source, const OddSourceNode *node)
{
    odd_source_replace(
        source, (is_element(source, node) ? element_extent : member_extent)(source, node), "");
}

void odd_source_swap(OddSource *source, const OddSourceNode *first, const OddSourceNode *second)
{
    gsize first_end = end_with_comment(source, first);
    gsize second_end = end_with_comment(source, second);
    g_autofree char *first_text = slice(source, first->whole.start, first_end);
    g_autofree char *second_text = slice(source, second->whole.start, second_end);
    splice(source, second->whole.start, second_end, first_text);
    splice(source, first->whole.start, first_end, second_text);
    read_again(source);
}
