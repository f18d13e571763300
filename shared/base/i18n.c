#include "shared/base/i18n.h"

void odd_i18n_bind(void)
{
    const char *folder = g_getenv("ODDTOWN_LOCALES");
    bindtextdomain(GETTEXT_PACKAGE, folder ? folder : ODD_LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
}
