#include "shared/base/json-writer.h"

#include <json.h>
#include <math.h>

#define INDENT 2
#define LONGEST_WORD 30
#define LONGEST_NUMBER 24 /* 20 digits, a sign, a point and hundredths */

/* No value ends in one of these, so what came last tells whether a comma is due. */
static bool follows_value(const GString *out)
{
    char last = out->len ? out->str[out->len - 1] : '\n';
    return last != '{' && last != '[' && last != ' ' && last != '\n';
}

/* Returns the end of the text, with room for `size` more bytes. Filling that and calling finish()
 * is several times quicker than appending byte by byte. */
static inline char *reserve(GString *out, gsize size)
{
    gsize length = out->len;
    if (length + size >= out->allocated_len)
        g_string_truncate(g_string_set_size(out, length + size), length);
    return out->str + length;
}

static inline void finish(GString *out, char *end)
{
    out->len = end - out->str;
    *end = '\0';
}

/* Reserves room for a value, and puts the comma before it. */
static inline char *begin_value(GString *out, gsize size)
{
    char *end = reserve(out, size + 2);
    end[0] = ',';
    end[1] = ' ';
    return follows_value(out) ? end + 2 : end;
}

static void break_line(GString *out, int depth)
{
    char *end = reserve(out, 1 + depth * INDENT);
    *end++ = '\n';
    memset(end, ' ', depth * INDENT);
    finish(out, end + depth * INDENT);
}

void odd_json_open(GString *out, char bracket)
{
    char *end = begin_value(out, 1);
    *end++ = bracket;
    finish(out, end);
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
    finish(out, begin_value(out, 0));
    g_string_append(out, json);
}

/* Nearly every string of a map is a short word, for which json-c would allocate twice. Any other
 * text is not written, and gives false. */
static inline bool write_word(GString *out, const char *text)
{
    char *end = begin_value(out, LONGEST_WORD + 2);
    *end++ = '"';
    gsize length = 0;
    for (; length < LONGEST_WORD && (g_ascii_isalnum(text[length]) || text[length] == '-');
         length++)
        end[length] = text[length];
    end[length] = '"';
    finish(out, text[length] ? out->str + out->len : end + length + 1);
    return !text[length];
}

void odd_json_string(GString *out, const char *text)
{
    if (text && write_word(out, text))
        return;
    json_object *string = text ? json_object_new_string(text) : NULL;
    odd_json_raw(out, json_object_to_json_string_ext(string, JSON_C_TO_STRING_NOSLASHESCAPE));
    json_object_put(string);
}

void odd_json_key(GString *out, const char *key)
{
    odd_json_string(out, key);
    char *end = reserve(out, 2);
    *end++ = ':';
    *end++ = ' ';
    finish(out, end);
}

void odd_json_bool(GString *out, bool value)
{
    odd_json_raw(out, value ? "true" : "false");
}

static inline char *put_digits(char *end, guint64 value)
{
    /* Most numbers are short, and counting their digits thus takes no branch. */
    int count = 1 + (value >= 10) + (value >= 100);
    for (guint64 rest = value / 1000; rest; rest /= 10)
        count++;
    if (count <= 3) {
        end[count > 2 ? count - 3 : 0] = (char)('0' + value / 100);
        end[count > 1 ? count - 2 : 0] = (char)('0' + value / 10 % 10);
        end[count - 1] = (char)('0' + value % 10);
        return end + count;
    }
    for (int i = count; i-- > 0; value /= 10)
        end[i] = (char)('0' + value % 10);
    return end + count;
}

/* Begins a number with its sign, and gives its magnitude. */
static inline char *begin_number(GString *out, gint64 value, guint64 *magnitude)
{
    char *end = begin_value(out, LONGEST_NUMBER);
    *magnitude = value < 0 ? 0 - (guint64)value : (guint64)value;
    *end = '-';
    return end + (value < 0);
}

void odd_json_int(GString *out, gint64 value)
{
    guint64 magnitude;
    char *end = begin_number(out, value, &magnitude);
    finish(out, put_digits(end, magnitude));
}

void odd_json_int_member(GString *out, const char *key, gint64 value)
{
    odd_json_key(out, key);
    odd_json_int(out, value);
}

void odd_json_hundredths(GString *out, gint64 hundredths)
{
    guint64 magnitude;
    char *end = begin_number(out, hundredths, &magnitude);
    end = put_digits(end, magnitude / 100);
    end[0] = '.';
    end[1] = (char)('0' + magnitude / 10 % 10);
    end[2] = (char)('0' + magnitude % 10);
    finish(out, end + 2 * (magnitude % 100 != 0) + (magnitude % 10 != 0));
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
    finish(out, put_digits(reserve(out, LONGEST_NUMBER), seed));
    odd_json_close(out, '"');
}
