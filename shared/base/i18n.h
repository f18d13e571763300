/* Translation: _(), N_(), C_() and, for plurals, P_(). */
#pragma once

#include "config.h"

#include <glib/gi18n-lib.h>

#define P_(one, many, count) g_dngettext(GETTEXT_PACKAGE, (one), (many), (count))

/* Adopts the user's locale. From then on printf and strtod may use a decimal comma. */
void odd_i18n_init(void);
