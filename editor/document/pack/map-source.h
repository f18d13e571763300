/* Where a map of a pack project is: in its file in the project's folder or, until the project has
 * been saved with it, in memory. All drafts and undo steps share one source for a map, so none of
 * them can bring back an old version of it. Any thread may use one. */
#pragma once

#include "editor/document/document.h"

/* A map of either kind. It owns the one that is not NULL. */
typedef struct {
    OddTown *town;
    OddTmx *lanes;
} OddMapContent;

void odd_map_content_clear(OddMapContent *content);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddMapContent, odd_map_content_clear)

/* Both fill in `content`. `warnings` may be NULL, and gains strings to g_free(). */
bool odd_map_content_unpack(OddMapContent *content, OddPack *pack, const OddPackMap *map,
                            GPtrArray *warnings, GError **error);
bool odd_map_content_load(OddMapContent *content, const char *path, GPtrArray *warnings,
                          GError **error);

/* A copy of what was last committed to the document of a map. */
OddMapContent odd_map_content_of(OddDocument *document);

/* Empties `content` into a new document; see odd_document_new(). */
OddDocument *odd_map_content_open(OddMapContent *content, const char *path, const char *name);

typedef struct OddMapSource OddMapSource;

OddMapSource *odd_map_source_new_stored(const char *path);

/* These two take the content. `revision` is that of the document which it comes from, if any. */
OddMapSource *odd_map_source_new_held(OddMapContent content, OddRevision revision);
void odd_map_source_hold(OddMapSource *source, OddMapContent content, OddRevision revision);

OddMapSource *odd_map_source_ref(OddMapSource *source);
void odd_map_source_unref(OddMapSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddMapSource, odd_map_source_unref)

/* Its file, to g_free(); NULL while it is in memory. */
char *odd_map_source_path(OddMapSource *source);

/* Fills in `content`. A `target` that is not NULL is the file that it is read in order to write. */
bool odd_map_source_read(OddMapSource *source, const char *target, OddMapContent *content,
                         GError **error);

/* From now on the map is in the file at `path`. Returns the revision that was written there, or
 * ODD_NO_REVISION if that is not known. */
OddRevision odd_map_source_store(OddMapSource *source, const char *path);
