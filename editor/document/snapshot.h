/* A document as it was at one moment. It is cheap, never changes, and may go to another thread. */
#pragma once

#include "editor/document/draft-type.h"

typedef struct {
    const OddDraftType *type;
    void *draft;
    char *name;
    char *path; /* or NULL */
    OddRulebook *rulebook;
    char *rules_mistake; /* see odd_document_rules_mistake() */
    OddRevision revision;
} OddSnapshot;

void odd_snapshot_free(OddSnapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddSnapshot, odd_snapshot_free)

/* The text of a file at `path`, which may be NULL. */
GBytes *odd_snapshot_write(const OddSnapshot *snapshot, const char *path);

/* Atomic. odd_document_mark_saved() tells the document. */
bool odd_snapshot_save(const OddSnapshot *snapshot, const char *path, GError **error);

/* A new pack of it, with its rules, and the map under the document's name. An unsound map is
 * refused with its problems. */
OddPackBuilder *odd_snapshot_pack(const OddSnapshot *snapshot, GError **error);
