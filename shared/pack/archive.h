/* A pack as a zip file. */
#pragma once

#include "shared/pack/entry.h"

typedef struct OddArchive OddArchive;

/* Lists its files in `entries`. If the manifest is in a folder, as it is when a project
 * was zipped from outside, that folder is the root. */
OddArchive *odd_archive_open(const char *path, OddEntries *entries, GError **error);
void odd_archive_close(OddArchive *archive);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddArchive, odd_archive_close)

/* Likewise from memory. `path` is the file to blame. */
OddArchive *odd_archive_open_bytes(GBytes *contents, const char *path, OddEntries *entries,
                                   GError **error);

/* Never unpacks more than the size that was listed. `name` is the file to blame. */
GBytes *odd_archive_read(OddArchive *archive, const OddEntry *entry, const char *name,
                         GError **error);

/* Atomic. `files` maps names to GBytes; they are stored in its order, after the manifest. */
bool odd_archive_write(const char *path, GBytes *manifest, GTree *files, GError **error);
