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

/* Reports that the quarter at `index` is written, and that the file has `size` bytes so far. Fails
 * if that is too many, or if the export has been cancelled. */
bool odd_export_advance(const OddExport *export, guint index, gsize size, GError **error);

/* Each returns the file's contents. */
GString *odd_export_gltf(const OddExport *export, GError **error);
GString *odd_export_graph(const OddExport *export, GError **error);

/* It also writes the picture of the tiles, unless that is there. */
GString *odd_export_tmx(const OddExport *export, GError **error);
