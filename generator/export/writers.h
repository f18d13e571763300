/* The writers of the formats, and the export under way that each is given. */
#pragma once

#include "generator/export/export.h"
#include "shared/town/atlas.h"

typedef struct {
    const OddTown *town;
    const OddAtlas *atlas;
    const OddExportOptions *options;
    const char *path;
    guint first, end; /* the indices of its quarters, without `end` */
} OddExport;

/* Reports that the quarter at `index` is written. Fails if the export has been cancelled. */
bool odd_export_report(const OddExport *export, guint index, GError **error);

/* The same for a text that is built in memory, and has `size` bytes so far. Fails if that is too
 * many. */
bool odd_export_advance(const OddExport *export, guint index, gsize size, GError **error);

/* Writes the file. */
bool odd_export_gltf(const OddExport *export, GError **error);

/* These return its text. The second also writes the picture of the tiles, unless that is there. */
GString *odd_export_graph(const OddExport *export, GError **error);
GString *odd_export_tmx(const OddExport *export, GError **error);
