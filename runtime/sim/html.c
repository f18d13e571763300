#include "runtime/sim/html.h"

#include "shared/base/embedded.h"
#include "shared/base/i18n.h"
#include "shared/base/output.h"
#include "shared/draw/png-bytes.h"

void odd_html_begin_page(GString *out, const char *title)
{
    /* Translators: the code of your language, such as "de" or "pt-BR". */
    odd_html(out, "<!DOCTYPE html>\n<html lang='%s'><head><meta charset='utf-8'/>\n",
             C_("language code", "en"));
    g_string_append(out, "<meta name='viewport' content='width=device-width,initial-scale=1'/>\n");
    odd_html_text(out, "title", NULL, "%s", title);
    g_autoptr(GBytes) style = odd_embedded_read("report.css");
    g_string_append_printf(out, "<style>\n%s</style></head>\n<body><main>\n",
                           (const char *)g_bytes_get_data(style, NULL));
}

bool odd_html_save_page(GString *out, const char *path, GError **error)
{
    odd_html_text(out, "footer", "note", _("Made by oddtown-sim %s"), ODD_VERSION);
    g_string_append(out, "</main></body></html>\n");
    return odd_file_write(path, out->str, out->len, error);
}

void odd_html(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(out, markup);
}

void odd_html_text(GString *out, const char *tag, const char *class, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (class)
        odd_html(out, "<%s class='%s'>%s</%s>\n", tag, class, text, tag);
    else
        odd_html(out, "<%s>%s</%s>\n", tag, text, tag);
}

void odd_html_image_url(GString *out, cairo_surface_t *surface)
{
    g_autofree char *url = odd_png_url(surface);
    g_string_append(out, url);
}

OddHtmlNumber odd_html_number(double value)
{
    OddHtmlNumber number;
    g_ascii_formatd(number.text, sizeof number.text, "%.2f", value);
    return number;
}
