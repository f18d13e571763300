#include "shared/base/i18n.h"

#include <locale.h>
#include <stdio.h>

static void print_out(const char *text)
{
    (void)fputs(text, stdout);
}

static void print_error(const char *text)
{
    (void)fputs(text, stderr);
}

void odd_i18n_bind(void)
{
    const char *folder = g_getenv("ODDTOWN_LOCALES");
    bindtextdomain(GETTEXT_PACKAGE, folder ? folder : ODD_LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
}

void odd_i18n_init(void)
{
    (void)setlocale(LC_ALL, "");
    odd_i18n_bind();
    textdomain(GETTEXT_PACKAGE);
    g_set_print_handler(print_out);
    g_set_printerr_handler(print_error);
}
