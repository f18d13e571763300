/* Translation: _(), N_(), C_() and, for plurals, P_(). */
#pragma once

#include "config.h"

#include <glib/gi18n-lib.h>

#define P_(one, many, count) g_dngettext(GETTEXT_PACKAGE, (one), (many), (count))

/* Says where the translations are, and leaves the locale alone. */
void odd_i18n_bind(void);
