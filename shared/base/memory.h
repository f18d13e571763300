/* Lets a reader refuse a file that the memory would not hold. GLib and libxml2 end the program when
 * an allocation fails, so room is asked for beforehand. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A program calls it first. It fits the threads' heaps to a cap on the address space, if any. */
void odd_memory_init(void);

/* How many threads fit under that cap: at least one, and at most `wanted`. */
guint odd_memory_fit_threads(guint wanted);

/* Whether so many bytes could be allocated, with some to spare. A small size always can. */
bool odd_memory_has_room(guint64 bytes);

/* Likewise, but no room is an ODD_ERROR_LIMIT that blames the file `name`. */
bool odd_memory_require(guint64 bytes, const char *name, GError **error);

/* For many small needs, which add up in `unchecked`. That starts at 0. */
bool odd_memory_claim(guint64 *unchecked, guint64 bytes);

/* The translated cause, for when there is no room. */
const char *odd_memory_complaint(void);
