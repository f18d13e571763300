/* What programs print. Any control character in it is spelled as JSON spells one, so that no name
 * in a file can steer a terminal, and a line of JSON keeps its meaning. */
#pragma once

#include <glib.h>

/* From now on g_print() and g_printerr() write UTF-8 in that form. If standard output fails, then
 * or as the program exits, the program ends with status 1 and says why. */
void odd_terminal_init(void);

/* Hands what has been printed to whoever reads it. */
void odd_terminal_flush(void);

/* Both to g_free(). The first keeps line breaks and tabs. */
char *odd_printable_lines(const char *text, gsize size);
char *odd_printable_name(const char *text);
