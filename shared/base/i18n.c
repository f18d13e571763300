#include "shared/base/i18n.h"

#include <locale.h>

void odd_i18n_bind(void)
{
    bindtextdomain(GETTEXT_PACKAGE, ODD_LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
}

void odd_i18n_init(void)
{
    (void)setlocale(LC_ALL, "");
    odd_i18n_bind();
    textdomain(GETTEXT_PACKAGE);
}
