/* The guards against running out of memory. Work whose size is known asks for room first, and so is
 * refused before it begins. Any other that reaches a cap ends the program with the same words. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Under a cap on the address space, makes a failed allocation exit with status 1 and leave no
 * temporary file. It does nothing without one. */
void odd_memory_init(void);

/* Extends that to the calling thread. One that may allocate much calls it first. */
void odd_memory_guard_thread(void);

/* How many threads fit under that cap: at least one, and at most `wanted`. */
guint odd_memory_fit_threads(guint wanted);

/* Fails with ODD_ERROR_LIMIT, blaming `name`, unless so many bytes more could be allocated. */
bool odd_memory_require(guint64 bytes, const char *name, GError **error);
