/* How each of the programs begins, and how it ends on a signal. The library uses none of this. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A program calls it first. It adopts the user's locale, so printf and strtod may use a decimal
 * comma. It sets up printing, the guard on memory and the meaning of a dash. From then on INT, TERM
 * and HUP end the program at once and leave no temporary file, unless it was started with that
 * signal ignored. */
void odd_process_init(const char *name);

/* For a program with something to save. On such a signal `finish` runs once, in the default main
 * context, and has the program end. If that takes very long, it is ended all the same. */
void odd_process_on_signal(GSourceOnceFunc finish, void *data);

/* After `finish`, ends the program as the signal would have. */
G_NORETURN void odd_process_obey_signal(void);
