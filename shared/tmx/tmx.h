/* An orthogonal Tiled map, to read. tmx-file.h loads and saves one, and edit.h changes it.
 *
 * A map keeps its XML tree, so that saving loses nothing, and the bytes of every file that it
 * names, so that it needs no disk or pack once it is read. The structs here are a view of that
 * tree. The map owns them, and any edit other than one of cells ends every pointer into them: keep
 * ids. Lengths are pixels, and no string is NULL unless it says so. */
#pragma once

#include "shared/base/id.h"
#include "shared/tmx/tileset.h"

typedef enum {
    ODD_TMX_RECTANGLE,
    ODD_TMX_POINT,
    ODD_TMX_ELLIPSE,
    ODD_TMX_CAPSULE,
    ODD_TMX_POLYGON,
    ODD_TMX_POLYLINE,
    ODD_TMX_TEXT,
    ODD_TMX_TILE,
} OddTmxShape;

typedef struct OddTmxLayer OddTmxLayer;

/* With what it inherits from its template, its tile and its class. Places are on the map: the
 * offsets of its layer and groups, and its rotation, are in them. */
typedef struct {
    OddId id;
    const char *name, *type;
    OddTmxShape shape;
    OddVec at; /* what it turns about: a rectangle's top left corner, or a tile's anchor */
    OddVec size;
    double rotation;      /* degrees clockwise */
    const OddVec *points; /* of a polygon or a polyline */
    guint n_points;
    guint32 gid; /* with its flags; only those, if its template's tileset is not the map's */
    bool hidden; /* itself, whatever its layer is */

    /* These follow from the rest, and edits ignore them. */
    OddVec centre; /* of its size */
    OddTmxTileRef tile;
    GArray *properties;
    const OddTmxLayer *layer;
    const char *fault; /* of its place or shape, or of its layer's; see OddTmx */
} OddTmxObject;

typedef enum {
    ODD_TMX_TILE_LAYER,
    ODD_TMX_OBJECT_LAYER,
    ODD_TMX_IMAGE_LAYER,
    ODD_TMX_GROUP,
} OddTmxLayerKind;

/* What a group passes on to the layers within. */
typedef struct {
    OddVec offset, parallax;
    double opacity;
    OddTmxColour tint; /* 0xffffffff changes nothing */
    bool visible, locked;
} OddTmxLook;

typedef enum {
    ODD_TMX_CSV,
    ODD_TMX_ELEMENTS,
    ODD_TMX_BASE64,
    ODD_TMX_GZIP,
    ODD_TMX_ZLIB,
    ODD_TMX_ZSTD,
} OddTmxEncoding;

struct OddTmxLayer {
    OddId id;
    OddTmxLayerKind kind;
    const char *name;
    const OddTmxLayer *parent; /* its group, or NULL */
    OddTmxLook own;
    OddTmxLook look; /* its own and its groups' together: the one to draw with */
    GArray *properties;
    const char *fault; /* of its offset, or of a group's; see OddTmx */

    int width, height;       /* of a tile layer, in cells, or 0; no bounds if it is `chunked` */
    bool chunked;            /* as on an infinite map */
    OddTmxEncoding encoding; /* of a tile layer */
    GPtrArray *objects;      /* OddTmxObject, in the file's order; empty in other kinds of layer */
    bool draws_by_index;     /* its objects, rather than from the top down */
    OddTmxImage image;       /* of an image layer */
    bool repeat_x, repeat_y; /* likewise */
};

typedef enum {
    ODD_TMX_RIGHT_DOWN,
    ODD_TMX_RIGHT_UP,
    ODD_TMX_LEFT_DOWN,
    ODD_TMX_LEFT_UP,
} OddTmxRenderOrder;

typedef enum {
    ODD_TMX_TILESET_FILE,
    ODD_TMX_TEMPLATE_FILE,
    ODD_TMX_IMAGE_FILE,
} OddTmxFileKind;

/* A file that the map needs and that could not be read. */
typedef struct {
    OddTmxFileKind kind;
    const char *path;  /* as the file that names it spells it */
    const char *cause; /* translated, and with the whole path */
} OddTmxMissing;

typedef struct OddTmxDocument OddTmxDocument;

typedef struct {
    const char *name;  /* the file to blame */
    int width, height; /* in cells, or 0; no bounds if it is infinite */
    int tile_width, tile_height;
    bool infinite;
    OddTmxRenderOrder render_order;
    OddTmxColour background; /* 0 for none */
    OddVec parallax_origin;
    GPtrArray *tilesets; /* OddTmxTileset, in the file's order */
    GPtrArray *layers;   /* all OddTmxLayer, from the bottom up; a group precedes its members */
    GArray *properties;
    GArray *missing; /* OddTmxMissing, each file once */
    /* NULL, unless the size of the map or of its cells makes no sense. Then a default stands in, as
     * in Tiled, and this names the file, the line and the attribute. It is translated. */
    const char *fault;
    const char *project_fault; /* why its Tiled project could not be read, or NULL */

    /* Private. */
    OddTmxDocument *document;
    GHashTable *cells;
} OddTmx;

/* Costs a pointer for each tile layer: the two share all that neither changes. Each may then go to
 * a thread of its own. */
OddTmx *odd_tmx_copy(const OddTmx *map);
void odd_tmx_free(OddTmx *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddTmx, odd_tmx_free)

static inline const OddTmxLayer *odd_tmx_layer_at(const OddTmx *map, guint index)
{
    return map->layers->pdata[index];
}

static inline const OddTmxTileset *odd_tmx_tileset_at(const OddTmx *map, guint index)
{
    return map->tilesets->pdata[index];
}

static inline const OddTmxObject *odd_tmx_object_at(const OddTmxLayer *layer, guint index)
{
    return layer->objects->pdata[index];
}

/* Each is NULL if there is none. Every layer and object has an id, also in an old file. */
const OddTmxLayer *odd_tmx_layer(const OddTmx *map, OddId id);
const OddTmxLayer *odd_tmx_layer_named(const OddTmx *map, const char *name);
const OddTmxObject *odd_tmx_object(const OddTmx *map, OddId id);

/* Those of a tile layer, until the next edit of any kind. */
const OddTmxCells *odd_tmx_cells(const OddTmx *map, OddId layer);

/* The map's cells. On an infinite map they are the chunks of 16 × 16 that hold a tile, as in Tiled,
 * or its nominal size while it has none. */
OddTmxRect odd_tmx_area(const OddTmx *map);

/* What a layer of that area counts against the limit on cells: the blocks that it may take. */
guint64 odd_tmx_cell_cost(OddTmxRect area);

/* From an object's own frame, whose origin is `at`, to the map. */
OddTransform odd_tmx_object_frame(const OddTmxObject *object);

/* Ignores the flags. */
OddTmxTileRef odd_tmx_tile(const OddTmx *map, guint32 gid);
