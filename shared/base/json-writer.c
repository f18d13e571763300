#include "shared/base/json-writer.h"

#include <json.h>
#include <math.h>

#define INDENT 2

/* No value ends in one of these, so what came last tells whether a comma is due. */
static bool follows_value(const GString *out)
{
    char last = out->len ? out->str[out->len - 1] : '\n';
    return last != '{' && last != '[' && last != ' ' && last != '\n';
}

static void begin_value(GString *out)
{
    if (follows_value(out))
        g_string_append_c(g_string_append_c(out, ','), ' ');
}

static void break_line(GString *out, int depth)
{
    g_string_append_c(out, '\n');
    for (int i = 0; i < depth * INDENT; i++)
        g_string_append_c(out, ' ');
}

void odd_json_open(GString *out, char bracket)
{
    begin_value(out);
    g_string_append_c(out, bracket);
}

void odd_json_close(GString *out, char bracket)
{
    g_string_append_c(out, bracket);
}

void odd_json_new_line(GString *out, int depth)
{
    if (follows_value(out))
        g_string_append_c(out, ',');
    break_line(out, depth);
}

void odd_json_close_on_new_line(GString *out, char bracket, int depth)
{
    if (follows_value(out))
        break_line(out, depth);
    g_string_append_c(out, bracket);
}

void odd_json_raw(GString *out, const char *json)
{
    begin_value(out);
    g_string_append(out, json);
}

static bool is_word(const char *text)
{
    while (g_ascii_isalnum(*text) || *text == '-')
        text++;
    return !*text;
}

/* Nearly every string of a map is a word, for which json-c would allocate twice. */
void odd_json_string(GString *out, const char *text)
{
    if (text && is_word(text)) {
        odd_json_open(out, '"');
        odd_json_close(g_string_append(out, text), '"');
        return;
    }
    json_object *string = text ? json_object_new_string(text) : NULL;
    odd_json_raw(out, json_object_to_json_string_ext(string, JSON_C_TO_STRING_NOSLASHESCAPE));
    json_object_put(string);
}

void odd_json_key(GString *out, const char *key)
{
    odd_json_string(out, key);
    g_string_append_c(g_string_append_c(out, ':'), ' ');
}

void odd_json_bool(GString *out, bool value)
{
    odd_json_raw(out, value ? "true" : "false");
}

/* A map is mostly short numbers, for which printf is slow. */
static void append_digits(GString *out, guint64 value)
{
    if (value >= 10)
        append_digits(out, value / 10);
    g_string_append_c(out, (char)('0' + value % 10));
}

/* Begins a number with its sign, and gives its magnitude. */
static guint64 begin_number(GString *out, gint64 value)
{
    begin_value(out);
    if (value >= 0)
        return value;
    g_string_append_c(out, '-');
    return 0 - (guint64)value;
}

void odd_json_int(GString *out, gint64 value)
{
    append_digits(out, begin_number(out, value));
}

void odd_json_int_member(GString *out, const char *key, gint64 value)
{
    odd_json_key(out, key);
    odd_json_int(out, value);
}

void odd_json_hundredths(GString *out, gint64 hundredths)
{
    guint64 magnitude = begin_number(out, hundredths);
    append_digits(out, magnitude / 100);
    if (magnitude % 100)
        append_digits(g_string_append_c(out, '.'), magnitude / 10 % 10);
    if (magnitude % 10)
        append_digits(out, magnitude % 10);
}

void odd_json_number(GString *out, double value, int decimals)
{
    static const char *const formats[] = {"%.0f", "%.1f", "%.2f", "%.3f", "%.4f",
                                          "%.5f", "%.6f", "%.7f", "%.8f", "%.9f"};
    g_assert(decimals >= 0 && decimals < (int)G_N_ELEMENTS(formats));
    if (!isfinite(value)) {
        odd_json_raw(out, "null");
        return;
    }

    char text[DBL_MAX_10_EXP + 16];
    odd_json_raw(out, g_ascii_formatd(text, sizeof text, formats[decimals], value));
    while (decimals-- > 1 && out->str[out->len - 1] == '0')
        g_string_truncate(out, out->len - 1);
}

void odd_json_seed(GString *out, guint64 seed)
{
    odd_json_open(out, '"');
    append_digits(out, seed);
    odd_json_close(out, '"');
}

void odd_json_bool_member(GString *out, const char *key, bool value)
{
    odd_json_key(out, key);
    odd_json_bool(out, value);
}

void odd_json_string_member(GString *out, const char *key, const char *text)
{
    odd_json_key(out, key);
    odd_json_string(out, text);
}

void odd_json_number_member(GString *out, const char *key, double value, int decimals)
{
    odd_json_key(out, key);
    odd_json_number(out, value, decimals);
}

void odd_json_vec_member(GString *out, const char *key, OddVec point, int decimals)
{
    odd_json_key(out, key);
    odd_json_vec(out, point, decimals);
}

void odd_json_vec(GString *out, OddVec point, int decimals)
{
    odd_json_open(out, '[');
    odd_json_number(out, point.x, decimals);
    odd_json_number(out, point.y, decimals);
    odd_json_close(out, ']');
}

void odd_json_open_member(GString *out, const char *key, char bracket)
{
    odd_json_key(out, key);
    odd_json_open(out, bracket);
}
