/* The .town.json file. A file that was written here reads and writes back to the same bytes. */
#pragma once

#include "shared/town/town.h"

#define ODD_TOWN_ENDING ".town.json"
#define ODD_TOWN_FORMAT "oddtown-town"
#define ODD_TOWN_VERSION 2 /* the newest; a town is written with the lowest that holds it */

/* Checks values and limits but not soundness, so references may dangle. `name` is the file to
 * blame. `warnings`, which may be NULL, gains strings to g_free(). */
OddTown *odd_town_read(GBytes *text, const char *name, GPtrArray *warnings, GError **error);
OddTown *odd_town_load(const char *path, GPtrArray *warnings, GError **error);

int odd_town_version(const OddTown *town);
int odd_quarter_version(const OddQuarter *quarter);

GBytes *odd_town_write(const OddTown *town);

/* Atomic. Refuses a town too large to be read again. */
bool odd_town_save(const OddTown *town, const char *path, GError **error);

/* The same on so many threads, or with 0 on every core. */
bool odd_town_save_on_threads(const OddTown *town, const char *path, guint threads, GError **error);

/* One quarter, as it stands in a file of its own version. What is read is never NULL, and whole
 * only if the reader has not failed. */
OddQuarter *odd_quarter_read(OddJsonReader *reader);
void odd_quarter_write(GString *out, const OddQuarter *quarter);

/* One object of a quarter, as it stands on its line of the file. */
void odd_object_write(GString *out, OddList list, const OddObject *object);
