/* json-c decodes the strings and numbers. Only the brackets around them are walked here, because
 * its tree takes 29 times the size of the file and forgets where each value stood. */
#include "shared/base/json-reader.h"

#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/base/limits.h"
#include "shared/base/memory.h"

#include <json.h>
#include <math.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define MOST_WARNINGS 20

/* An object or array that has been entered. */
typedef struct {
    const char *start;
    int count; /* of members begun */
    GString *key;
} Level;

struct OddJsonReader {
    GBytes *text;
    char *name;
    const char *start, *at, *end;
    const char *mark; /* the start of the value last read */
    Level levels[ODD_MAX_DEPTH];
    int depth;
    json_tokener *tokener;
    json_object *scalar; /* the last one decoded */
    GString *word;       /* the last string that needed no decoding */
    GPtrArray *warnings;
    int n_warnings;
    int version; /* 0 until it is set */
    GError *error;
};

static void append_path(const OddJsonReader *reader, GString *out)
{
    gsize before = out->len;
    for (const Level *level = reader->levels; level < reader->levels + reader->depth; level++) {
        if (level->count == 0)
            break;
        if (*level->start == '[')
            g_string_append_printf(out, "[%d]", level->count - 1);
        else
            g_string_append_printf(out, "%s%s", out->len > before ? "." : "", level->key->str);
    }
    if (out->len > before)
        g_string_append(out, ": ");
}

G_GNUC_PRINTF(2, 0)
static char *describe(const OddJsonReader *reader, const char *format, va_list arguments)
{
    int line = 1;
    const char *line_start = reader->start;
    for (const char *c = reader->start; c < reader->mark; c++) {
        if (*c == '\n') {
            line++;
            line_start = c + 1;
        }
    }
    GString *out = g_string_new(NULL);
    g_string_printf(out, "%s:%d:%ld: ", reader->name, line,
                    g_utf8_strlen(line_start, reader->mark - line_start) + 1);
    append_path(reader, out);
    g_string_append_vprintf(out, format, arguments);
    return g_string_free(out, FALSE);
}

void odd_json_fail(OddJsonReader *reader, OddErrorCode code, const char *format, ...)
{
    if (reader->error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = describe(reader, format, arguments);
    va_end(arguments);
    reader->error = g_error_new_literal(ODD_ERROR, code, message);
}

void odd_json_warn(OddJsonReader *reader, const char *format, ...)
{
    if (reader->error || !reader->warnings || reader->n_warnings > MOST_WARNINGS)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(reader->warnings,
                    reader->n_warnings++ < MOST_WARNINGS
                        ? describe(reader, format, arguments)
                        : g_strdup_printf(_("%s: further warnings are not shown"), reader->name));
    va_end(arguments);
}

/* Reads nothing yet, and takes the text to be valid. */
static OddJsonReader *reader_at_start(GBytes *text, const char *name)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(text, &size);
    OddJsonReader *reader = g_new0(OddJsonReader, 1);
    reader->text = g_bytes_ref(text);
    reader->name = g_strdup(name);
    reader->start = size ? data : "";
    reader->end = reader->start + size;
    if (size >= 3 && memcmp(reader->start, BYTE_ORDER_MARK, 3) == 0)
        reader->start += 3;
    reader->at = reader->mark = reader->start;
    reader->word = g_string_new(NULL);
    reader->tokener = json_tokener_new();
    return reader;
}

OddJsonReader *odd_json_reader_new(GBytes *text, const char *name, GPtrArray *warnings)
{
    OddJsonReader *reader = reader_at_start(text, name);
    reader->warnings = warnings;
    const char *bad = NULL;
    /* What is read takes about as much as the text, and json-c cuts a string short if it must. */
    if (odd_memory_require(2 * (guint64)g_bytes_get_size(text), name, &reader->error) &&
        !g_utf8_validate_len(reader->start, reader->end - reader->start, &bad)) {
        reader->mark = bad;
        odd_json_fail(reader, ODD_ERROR_SYNTAX, _("this is not UTF-8 text; save it as UTF-8"));
    }
    return reader;
}

void odd_json_reader_free(OddJsonReader *reader)
{
    if (!reader)
        return;
    for (int i = 0; i < ODD_MAX_DEPTH && reader->levels[i].key; i++)
        g_string_free(reader->levels[i].key, TRUE);
    json_object_put(reader->scalar);
    json_tokener_free(reader->tokener);
    g_string_free(reader->word, TRUE);
    g_clear_error(&reader->error);
    g_bytes_unref(reader->text);
    g_free(reader->name);
    g_free(reader);
}

bool odd_json_reader_ok(const OddJsonReader *reader)
{
    return !reader->error;
}

char odd_json_peek(OddJsonReader *reader)
{
    if (reader->error)
        return '\0';
    while (reader->at < reader->end && g_ascii_isspace(*reader->at))
        reader->at++;
    reader->mark = reader->at;
    return reader->at < reader->end ? *reader->at : '\0';
}

bool odd_json_reader_finish(OddJsonReader *reader, GError **error)
{
    if (odd_json_peek(reader))
        odd_json_fail(reader, ODD_ERROR_SYNTAX, _("text follows the end of the document"));
    if (!reader->error)
        return true;
    g_propagate_error(error, g_error_copy(reader->error));
    return false;
}

static void fail_expecting(OddJsonReader *reader, OddErrorCode code, const char *message)
{
    if (reader->at == reader->end)
        odd_json_fail(reader, ODD_ERROR_SYNTAX, _("the file ends too soon"));
    else
        odd_json_fail(reader, code, "%s", message);
}

static bool accept(OddJsonReader *reader, char wanted)
{
    if (odd_json_peek(reader) != wanted)
        return false;
    reader->at++;
    return true;
}

/* Whether a number comes next whose whole part may not fit in 64 bits. */
static bool is_at_huge_number(const OddJsonReader *reader)
{
    const char *first = reader->at + (*reader->at == '-'), *end = first;
    while (end < reader->end && g_ascii_isdigit(*end))
        end++;
    return end - first > 18 && *first != '0';
}

/* Decodes the next value, if it begins with one of `starts`. */
static bool read_scalar(OddJsonReader *reader, const char *starts, const char *complaint)
{
    char first = odd_json_peek(reader);
    if (!first || !strchr(starts, first)) {
        fail_expecting(reader, ODD_ERROR_INVALID, _(complaint));
        return false;
    }

    json_object_put(reader->scalar);
    json_tokener_reset(reader->tokener);
    /* Strictness matters only for numbers and literals. With it, json-c 0.18 would refuse a huge
     * integer, and take every byte past ASCII in a string for a control character. */
    bool strict = first != '"' && !is_at_huge_number(reader);
    json_tokener_set_flags(reader->tokener,
                           JSON_TOKENER_ALLOW_TRAILING_CHARS | (strict ? JSON_TOKENER_STRICT : 0));
    int length = (int)MIN(reader->end - reader->at, G_MAXINT);
    reader->scalar = json_tokener_parse_ex(reader->tokener, reader->at, length);
    enum json_tokener_error status = json_tokener_get_error(reader->tokener);
    reader->at += json_tokener_get_parse_end(reader->tokener);
    if (status != json_tokener_success)
        fail_expecting(reader, ODD_ERROR_SYNTAX, _("this value is not valid JSON"));
    return !reader->error;
}

static void enter(OddJsonReader *reader, char bracket, const char *complaint)
{
    if (!accept(reader, bracket)) {
        fail_expecting(reader, ODD_ERROR_INVALID, _(complaint));
    } else if (reader->depth == ODD_MAX_DEPTH) {
        odd_json_fail(reader, ODD_ERROR_LIMIT, _("values are nested deeper than the limit of %d"),
                      ODD_MAX_DEPTH);
    } else {
        Level *level = &reader->levels[reader->depth++];
        *level = (Level){reader->mark, 0, level->key ? level->key : g_string_new(NULL)};
    }
}

void odd_json_enter_object(OddJsonReader *reader)
{
    enter(reader, '{', N_("an object in { } is expected here"));
}

void odd_json_enter_array(OddJsonReader *reader)
{
    enter(reader, '[', N_("a list in [ ] is expected here"));
}

/* Steps over the comma before a member, or out of the container. */
static bool has_member(OddJsonReader *reader, char closing)
{
    if (reader->error)
        return false;
    const Level *level = &reader->levels[reader->depth - 1];
    if (accept(reader, closing)) {
        reader->mark = level->start;
        reader->depth--;
        return false;
    }
    if (level->count > 0 && !accept(reader, ','))
        fail_expecting(reader, ODD_ERROR_SYNTAX, _("a comma or a closing bracket is missing"));
    if (odd_json_peek(reader) == closing)
        odd_json_fail(reader, ODD_ERROR_SYNTAX, _("JSON allows no comma before a closing bracket"));
    return !reader->error;
}

bool odd_json_next_element(OddJsonReader *reader)
{
    if (!has_member(reader, ']'))
        return false;
    reader->levels[reader->depth - 1].count++;
    return true;
}

const char *odd_json_next_key(OddJsonReader *reader)
{
    if (!has_member(reader, '}'))
        return NULL;
    if (odd_json_peek(reader) != '"')
        fail_expecting(reader, ODD_ERROR_SYNTAX, _("a key in double quotes is expected here"));

    const char *key_start = reader->mark;
    Level *level = &reader->levels[reader->depth - 1];
    const char *key = odd_json_read_string(reader);
    if (reader->error)
        return NULL;
    g_string_assign(level->key, key);
    level->count++;
    if (!accept(reader, ':')) {
        fail_expecting(reader, ODD_ERROR_SYNTAX, _("a colon is missing after the key"));
        return NULL;
    }
    reader->mark = key_start;
    return level->key->str;
}

bool odd_json_read_bool(OddJsonReader *reader)
{
    return read_scalar(reader, "tf", N_("true or false is expected here")) &&
           json_object_get_boolean(reader->scalar);
}

static int scalar_length(const OddJsonReader *reader)
{
    const char *end = reader->at;
    while (end > reader->mark && g_ascii_isspace(end[-1]))
        end--;
    return (int)(end - reader->mark);
}

OddTextSpan odd_json_span(const OddJsonReader *reader)
{
    const char *text = g_bytes_get_data(reader->text, NULL);
    gsize start = reader->error ? 0 : reader->mark - text;
    return (OddTextSpan){start, reader->error ? 0 : start + scalar_length(reader)};
}

double odd_json_read_number(OddJsonReader *reader, double min, double max)
{
    if (!read_scalar(reader, "-0123456789NI", N_("a number is expected here")))
        return 0;
    double value = json_object_get_double(reader->scalar);
    if (isfinite(value) && value >= min && value <= max)
        return value;
    odd_json_fail(reader, ODD_ERROR_INVALID, _("%.*s is not within the limits of %.10g to %.10g"),
                  MIN(scalar_length(reader), 40), reader->mark, min, max);
    return 0;
}

gint64 odd_json_read_int(OddJsonReader *reader, gint64 min, gint64 max)
{
    double value = odd_json_read_number(reader, (double)min, (double)max);
    if (value != floor(value))
        odd_json_fail(reader, ODD_ERROR_INVALID, _("a whole number is expected here"));
    return reader->error ? 0 : (gint64)value;
}

/* Half of a map's values are keys and short words. json-c switches the locale and allocates for
 * each call, which is wasted on text that stands in the file as it is. */
static bool read_word(OddJsonReader *reader)
{
    if (odd_json_peek(reader) != '"')
        return false;
    const char *start = reader->at + 1;
    const char *end = start;
    while (end < reader->end && (g_ascii_isalnum(*end) || *end == '-'))
        end++;
    if (end == reader->end || *end != '"')
        return false;
    g_string_append_len(g_string_truncate(reader->word, 0), start, end - start);
    reader->at = end + 1;
    return true;
}

const char *odd_json_read_string(OddJsonReader *reader)
{
    if (read_word(reader))
        return reader->word->str;
    if (!read_scalar(reader, "\"", N_("text in double quotes is expected here")))
        return "";
    const char *text = json_object_get_string(reader->scalar);
    if (g_utf8_validate_len(text, json_object_get_string_len(reader->scalar), NULL))
        return text;
    odd_json_fail(reader, ODD_ERROR_INVALID, _("the text holds a null or a broken character"));
    return "";
}

/* json-c would clamp a huge integer, so a number is copied from the file. */
static void copy_number(OddJsonReader *reader, GString *out)
{
    if (!read_scalar(reader, "-0123456789", N_("a JSON value is expected here")))
        return;
    g_autofree char *text = g_strndup(reader->mark, scalar_length(reader));
    if (!g_ascii_isdigit(text[strlen(text) - 1]))
        odd_json_fail(reader, ODD_ERROR_SYNTAX, _("this value is not valid JSON"));
    odd_json_raw(out, text);
}

void odd_json_copy_value(OddJsonReader *reader, GString *out)
{
    switch (odd_json_peek(reader)) {
    case '{':
        odd_json_enter_object(reader);
        odd_json_open(out, '{');
        for (const char *key; (key = odd_json_next_key(reader));) {
            odd_json_key(out, key);
            odd_json_copy_value(reader, out);
        }
        odd_json_close(out, '}');
        break;
    case '[':
        odd_json_enter_array(reader);
        odd_json_open(out, '[');
        while (odd_json_next_element(reader))
            odd_json_copy_value(reader, out);
        odd_json_close(out, ']');
        break;
    case '"':
    case 't':
    case 'f':
    case 'n':
        if (read_scalar(reader, "\"tfn", NULL))
            odd_json_raw(out, json_object_to_json_string_ext(reader->scalar,
                                                             JSON_C_TO_STRING_NOSLASHESCAPE));
        break;
    default:
        copy_number(reader, out);
    }
}

int odd_json_version(const OddJsonReader *reader)
{
    return reader->version ? reader->version : G_MAXINT;
}

void odd_json_set_version(OddJsonReader *reader, int version)
{
    reader->version = version;
}

int odd_json_find_version(const OddJsonReader *reader)
{
    g_autoptr(OddJsonReader) scan = reader_at_start(reader->text, reader->name);
    scan->at = reader->at;
    odd_json_enter_object(scan);
    for (const char *key; !reader->error && (key = odd_json_next_key(scan));) {
        if (g_str_equal(key, "version")) {
            int version = (int)odd_json_read_int(scan, 1, G_MAXINT);
            return version ? version : G_MAXINT;
        }
        odd_json_skip(scan);
    }
    return G_MAXINT;
}

/* Looks only as far as the two keys, which usually come first. */
static void scan_format(OddJsonReader *scan, const char *format, int version)
{
    bool has_format = !format;
    bool has_version = false;
    odd_json_enter_object(scan);
    for (const char *key; !(has_format && has_version) && (key = odd_json_next_key(scan));) {
        if (format && g_str_equal(key, "format")) {
            has_format = true;
            if (!g_str_equal(odd_json_read_string(scan), format))
                odd_json_fail(scan, ODD_ERROR_INVALID, _("the file's format is not “%s”"), format);
        } else if (g_str_equal(key, "version")) {
            has_version = true;
            int found = (int)odd_json_read_int(scan, 1, G_MAXINT);
            if (found > version)
                odd_json_fail(
                    scan, ODD_ERROR_VERSION,
                    _("version %d needs a newer Oddtown; this one reads up to version %d"), found,
                    version);
        } else {
            odd_json_skip(scan);
        }
    }
    if (!has_format)
        odd_json_fail(scan, ODD_ERROR_INVALID, _("the file's format is not “%s”"), format);
}

void odd_json_check_format(OddJsonReader *reader, const char *format, int version)
{
    if (reader->error && reader->error->code != ODD_ERROR_INVALID)
        return;
    g_autoptr(OddJsonReader) scan = reader_at_start(reader->text, reader->name);
    scan_format(scan, format, version);
    if (scan->error) {
        g_clear_error(&reader->error);
        reader->error = g_steal_pointer(&scan->error);
    }
}

OddVec odd_json_read_vec(OddJsonReader *reader, double min, double max)
{
    double values[2] = {0};
    guint count = 0;
    odd_json_enter_array(reader);
    for (; odd_json_next_element(reader); count++)
        values[count % 2] = odd_json_read_number(reader, min, max);
    if (count != 2)
        odd_json_fail(reader, ODD_ERROR_INVALID, _("a point is two numbers, as in [3, 4]"));
    return (OddVec){values[0], values[1]};
}

void odd_json_skip(OddJsonReader *reader)
{
    g_autoptr(GString) unused = g_string_new(NULL);
    odd_json_copy_value(reader, unused);
}

bool odd_json_skip_null(OddJsonReader *reader)
{
    bool is_null = odd_json_peek(reader) == 'n';
    if (is_null)
        odd_json_skip(reader);
    return is_null;
}
