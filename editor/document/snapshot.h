/* A document as it was at one moment. It is cheap, never changes, and may go to another thread. */
#pragma once

#include "editor/document/draft-type.h"

typedef struct {
    const OddDraftType *type;
    void *draft;
    char *name;
    char *path; /* or NULL */
    OddRulebook *rulebook;
    OddRevision revision;
} OddSnapshot;

void odd_snapshot_free(OddSnapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddSnapshot, odd_snapshot_free)

/* The text of a file at `path`, which may be NULL. */
GBytes *odd_snapshot_write(const OddSnapshot *snapshot, const char *path);

/* Atomic. odd_document_mark_saved() tells the document. */
bool odd_snapshot_save(const OddSnapshot *snapshot, const char *path, GError **error);

/* Adds the map, without its rules, under `name`. An unsound one is refused with its problems. */
bool odd_snapshot_add_to_pack(const OddSnapshot *snapshot, const char *name,
                              OddPackBuilder *builder, GError **error);
