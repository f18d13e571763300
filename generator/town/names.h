/* Names for a town and its quarters. They are part of the map, so they are not translated. */
#pragma once

#include <glib.h>

/* To g_free(). */
char *odd_name_town(guint64 seed);

/* `count` different names, for g_strfreev(). Those of a small town share no part. */
char **odd_name_quarters(guint64 seed, guint count);
