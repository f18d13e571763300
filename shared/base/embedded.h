/* The files of data/ that are built into the program. */
#pragma once

#include <glib.h>

/* `name` is a path such as "styles/park.json". NULL if there is none. */
GBytes *odd_embedded_read(const char *name);

/* The names in a folder, in no order, to g_strfreev(); NULL if there is none. */
char **odd_embedded_list(const char *folder);
