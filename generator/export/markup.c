#include "generator/export/markup.h"

#include <libxml/chvalid.h>

void odd_markup_text(GString *out, const char *text)
{
    /* A parser would turn the last three into spaces in an attribute. */
    static const char *const escapes[] = {
        ['<'] = "&lt;",  ['>'] = "&gt;",   ['&'] = "&amp;",  ['"'] = "&quot;",
        ['\t'] = "&#9;", ['\n'] = "&#10;", ['\r'] = "&#13;",
    };
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c < G_N_ELEMENTS(escapes) && escapes[c])
            g_string_append(out, escapes[c]);
        else
            g_string_append_unichar(out, xmlIsCharQ(c) ? c : 0xfffd);
    }
}

void odd_markup_attribute(GString *out, const char *key, const char *text)
{
    g_string_append_printf(out, " %s=\"", key);
    odd_markup_text(out, text);
    g_string_append_c(out, '"');
}
