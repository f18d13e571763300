/* What lies behind a map, for this folder alone: its tree, its files, and the view of them. Copies
 * of a map share one document until one of them edits it. */
#pragma once

#include "shared/tmx/cell-blocks.h"
#include "shared/tmx/linked-file.h"
#include "shared/tmx/project.h"
#include "shared/tmx/tree.h"

enum {
    ODD_TMX_MAX_ID = 2000000000 /* in a file, which leaves room for fresh ones */
};

/* The view's layers and objects are the first members of these. */
typedef struct {
    OddTmxLayer layer;
    xmlNode *element;
} OddTmxLayerEntry;

typedef struct {
    OddTmxObject object;
    xmlNode *element;
} OddTmxObjectEntry;

/* Owns all that the public structs point to, other than the text in the trees. */
typedef struct {
    GPtrArray *blocks, *arrays, *lists; /* to g_free(), GArray, and GPtrArray */
    GHashTable *layers, *objects;       /* entries by id */
    GHashTable *template_tilesets;      /* OddTmxTileset by its element in a template */
    GHashTable *classes;                /* the members of each, by its element in the project */
    GPtrArray *files;                   /* OddTmxFile: those that the map needs, in order */
    GHashTable *has_file;               /* the same, as a set */
    guint64 pixels, bytes;              /* of those */
    int chunk_width, chunk_height;      /* in which infinite layers are saved */
} OddTmxView;

struct OddTmxDocument {
    gatomicrefcount references;
    xmlDoc *tree; /* with no cells in it; its _private is the folder */
    char *folder;
    GHashTable *files[ODD_TMX_N_FILE_KINDS]; /* by path: all ever read, as undo may need any */
    OddTmxProject *project;                  /* or NULL */
    OddTmxView *view;
};

/* The names of layers' elements by their kind, NULL-terminated. */
extern const char *const odd_tmx_layer_elements[];

/* Likewise of the child that gives an object its shape; "" for none. */
extern const char *const odd_tmx_shape_elements[];

/* That child of an <object>, which may be NULL; or NULL. */
xmlNode *odd_tmx_shape_element(const xmlNode *object);

/* Sets the property of that very name in an element, and returns its <property>. */
xmlNode *odd_tmx_put_property(xmlNode *owner, const char *name, OddTmxType type, const char *value);

/* Takes the tree. The map has no view yet. */
OddTmx *odd_tmx_around(xmlDoc *tree, const char *folder);

/* Gives the map a document of its own with this tree, which it takes, and no view yet. */
void odd_tmx_replace_tree(OddTmx *map, xmlDoc *tree);

/* Makes the view anew, fetches the files that are new to it, and gives each tile layer cells. After
 * a failure the map can only be freed. */
bool odd_tmx_refresh(OddTmx *map, const OddTmxSource *source, GError **error);
void odd_tmx_view_free(OddTmxView *view);

/* Brings the properties of one layer of the view up to date. */
void odd_tmx_refresh_layer_properties(OddTmx *map, OddId layer);

/* Brings one object of the view up to date, or adds it on top of its layer. */
void odd_tmx_refresh_object(OddTmx *map, OddId layer, xmlNode *element);

/* The cells of a tile layer, shared with no copy. */
OddTmxCells *odd_tmx_own_cells(OddTmx *map, OddId layer);

/* Both set a message without a place. */
bool odd_tmx_check_layer_size(OddTmxRect area, GError **error);
bool odd_tmx_check_cell_cost(guint64 cost, GError **error);

static inline xmlNode *odd_tmx_root(const OddTmx *map)
{
    return xmlDocGetRootElement(map->document->tree);
}

static inline xmlNode *odd_tmx_layer_element(const OddTmxLayer *layer)
{
    return ((const OddTmxLayerEntry *)layer)->element;
}

static inline xmlNode *odd_tmx_object_element(const OddTmxObject *object)
{
    return ((const OddTmxObjectEntry *)object)->element;
}
