/* Translation: _(), N_(), C_() and, for plurals, P_(). */
#pragma once

#include "config.h"

#include <glib/gi18n-lib.h>

#define P_(one, many, count) g_dngettext(GETTEXT_PACKAGE, (one), (many), (count))

/* Says where the translations are, and leaves the locale alone. */
void odd_i18n_bind(void);

/* Does that, and adopts the user's locale. From then on printf and strtod may use a decimal
 * comma, while g_print() and g_printerr() write UTF-8 in every locale. */
void odd_i18n_init(void);
