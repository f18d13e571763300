/* Writes a town for other tools. The same town gives the same bytes in every locale. */
#pragma once

#include "shared/mesh/wardrobe.h"
#include "shared/town/town.h"

#include <gio/gio.h>

typedef enum {
    ODD_EXPORT_GLTF,
    ODD_EXPORT_TMX, /* of one quarter; its tiles go in a picture beside it */
    ODD_EXPORT_GRAPHML,
    ODD_EXPORT_DOT,
    ODD_N_EXPORT_FORMATS,
} OddExportFormat;

/* In place of a quarter's index. */
enum {
    ODD_WHOLE_TOWN = -1
};

/* It borrows what it points to. */
typedef struct {
    OddExportFormat format;
    int quarter;                 /* an index, or ODD_WHOLE_TOWN */
    bool paths;                  /* a graph is the path-graph, and not the town graph */
    const OddWardrobe *wardrobe; /* may be NULL */
    GCancellable *cancellable;   /* may be NULL; cancelling fails with G_IO_ERROR_CANCELLED */
    /* Called after each quarter. May be NULL. */
    void (*progress)(guint done, guint total, void *data);
    void *data;
} OddExportOptions;

/* Such as "glb", and NULL-terminated. */
extern const char *const odd_export_format_names[];

/* Such as ".glb". */
const char *odd_export_ending(OddExportFormat format);

static inline bool odd_export_is_graph(OddExportFormat format)
{
    return format == ODD_EXPORT_GRAPHML || format == ODD_EXPORT_DOT;
}

/* Atomic. The town may be unsound, but a graph needs its references to resolve, and `name` is the
 * file to blame if they do not. Options that do not go together are ODD_ERROR_USAGE, and a file
 * past ODD_MAX_EXPORT_BYTES is ODD_ERROR_LIMIT. */
bool odd_export_town(const OddTown *town, const char *name, const OddExportOptions *options,
                     const char *path, GError **error);
