#include "shared/base/verdict.h"

#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"

enum {
    MAX_LISTED = 20 /* in an error's message */
};

static void write_id(GString *out, const char *key, OddId id)
{
    odd_json_key(out, key);
    if (id)
        odd_json_int(out, id);
    else
        odd_json_string(out, NULL);
}

void odd_finding_write_json(GString *out, OddFinding finding)
{
    odd_json_open(out, '{');
    odd_json_int_member(out, "rule", finding.rule);
    odd_json_string_member(out, "kind", finding.kind);
    write_id(out, "quarter", finding.quarter);
    write_id(out, "link", finding.link);

    odd_json_open_member(out, "objects", '[');
    for (guint i = 0; i < ODD_MAX_PROBLEM_OBJECTS; i++)
        if (finding.objects[i])
            odd_json_int(out, finding.objects[i]);
    odd_json_close(out, ']');

    odd_json_key(out, "at");
    if (finding.at) {
        odd_json_open(out, '[');
        odd_json_number(out, finding.at->x, 2);
        odd_json_number(out, finding.at->y, 2);
        odd_json_close(out, ']');
    } else {
        odd_json_string(out, NULL);
    }
    odd_json_string_member(out, "message", finding.english);
    odd_json_close(out, '}');
}

void odd_verdict_open(GString *out, bool sound)
{
    odd_json_open(out, '{');
    odd_json_bool_member(out, "sound", sound);
    odd_json_open_member(out, "problems", '[');
}

void odd_verdict_close(GString *out)
{
    odd_json_close(out, ']');
    odd_json_close(out, '}');
}

G_GNUC_PRINTF(1, 0)
static char *format_message(const char *format, va_list arguments)
{
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    return g_ref_string_new(text);
}

void odd_verdict_word(char **english, char **translated, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    *english = format_message(format, arguments);
    *translated = format_message(_(format), again);
    va_end(again);
}

bool odd_verdict_fail(GError **error, const char *heading, const GArray *problems,
                      char *(*describe)(const GArray *problems, guint index))
{
    g_autoptr(GString) text = g_string_new(heading);
    for (guint i = 0; i < MIN(problems->len, MAX_LISTED); i++) {
        g_autofree char *line = describe(problems, i);
        g_string_append_printf(text, "\n  %s", line);
    }
    if (problems->len > MAX_LISTED) {
        guint rest = problems->len - MAX_LISTED;
        g_string_append(text, "\n  ");
        g_string_append_printf(
            text, P_("There is %u more problem.", "There are %u more problems.", rest), rest);
    }
    return odd_fail(error, ODD_ERROR_UNSOUND, "%s", text->str);
}
