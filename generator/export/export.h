/* Writes a town for other tools. The same town gives the same bytes in every locale and on any
 * number of threads. */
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

/* The choices for glTF. */
typedef struct {
    bool merge;      /* each quarter into a few draw calls, compressed, with its props instanced */
    bool portable;   /* merges without the extensions for compression and instancing */
    bool bake_light; /* into the colours of unlit materials */
    bool no_collision;
} OddSceneOptions;

static inline bool odd_scene_options_are_set(const OddSceneOptions *scene)
{
    return scene->merge || scene->portable || scene->bake_light || scene->no_collision;
}

/* It borrows what it points to. */
typedef struct {
    OddExportFormat format;
    int quarter; /* an index, or ODD_WHOLE_TOWN */
    bool paths;  /* a graph is the path-graph, and not the town graph */
    OddSceneOptions scene;
    guint threads;               /* or 0 to choose them */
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
 * past its format's limit is ODD_ERROR_LIMIT. */
bool odd_export_town(const OddTown *town, const char *name, const OddExportOptions *options,
                     const char *path, GError **error);
