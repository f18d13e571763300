#include "runtime/sim/html.h"

#include "shared/draw/png-bytes.h"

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
