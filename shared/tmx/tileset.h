/* A map's tilesets and images, to read. Sizes are pixels, and the map owns everything. */
#pragma once

#include "shared/base/geometry.h"
#include "shared/tmx/cells.h"
#include "shared/tmx/properties.h"

typedef struct {
    const char *path; /* absolute, for messages; NULL if there is no image or it is inline */
    /* The file, undecoded; NULL if there is no image or it is missing. Uses of one file share one
     * GBytes, also across the map's copies and edits, so it can be a cache's key. */
    GBytes *bytes;
    /* From the header of a PNG, JPEG, GIF, BMP or WebP; else as the map declares it, or 0. */
    int width, height;
    OddTmxColour transparent; /* the colour to leave out, opaque itself; 0 for none */
} OddTmxImage;

typedef struct {
    guint32 tile; /* its id in the same tileset */
    int milliseconds;
} OddTmxFrame;

/* A tile of which the tileset says something. */
typedef struct {
    guint32 id;
    const char *type; /* "" for none */
    double probability;
    OddTmxImage image; /* in an image collection */
    OddTmxRect rect;   /* its part of that image */
    GArray *frames;    /* OddTmxFrame; empty unless it is animated */
    GArray *properties;
} OddTmxTile;

typedef enum {
    ODD_TMX_WANG_CORNER,
    ODD_TMX_WANG_EDGE,
    ODD_TMX_WANG_MIXED,
} OddTmxWangKind;

typedef struct {
    const char *name;
    OddTmxColour colour;
    int tile; /* the one that stands for it, or -1 */
    double probability;
    GArray *properties;
} OddTmxWangColour;

typedef struct {
    guint32 tile;
    /* Clockwise from the top edge: top, top right, right, and so on to top left. Each is 0 for
     * none, or counts the set's colours from 1. */
    guint8 colours[8];
} OddTmxWangTile;

typedef struct {
    const char *name;
    OddTmxWangKind kind;
    GArray *colours; /* OddTmxWangColour */
    GArray *tiles;   /* OddTmxWangTile, in the file's order */
    GArray *properties;
} OddTmxWangSet;

typedef struct {
    guint32 first_gid;
    const char *path; /* absolute; NULL if it is embedded in the map */
    bool missing;     /* its file could not be read, so it has no tiles */
    const char *name;
    int tile_width, tile_height, margin, spacing;
    int columns;
    guint32 id_count;  /* every tile's id is below it; an image collection has gaps */
    OddVec offset;     /* added to where its tiles are drawn */
    OddVec anchor;     /* of its tile objects, as a share of their size; bottom left is (0, 1) */
    bool fits_grid;    /* its tiles are drawn at the size of the map's cells */
    bool keeps_aspect; /* when they are scaled */
    bool is_collection;
    OddTmxImage image; /* unless it is a collection */
    GArray *tiles;     /* OddTmxTile, by rising id */
    GArray *wang_sets; /* OddTmxWangSet */
    GArray *properties;
} OddTmxTileset;

/* What a global tile id stands for. */
typedef struct {
    const OddTmxTileset *tileset; /* NULL for no tile */
    guint32 id;
    const OddTmxTile *tile;   /* NULL if the tileset says nothing of it */
    const OddTmxImage *image; /* NULL if the tileset has no such tile */
    OddTmxRect rect;          /* within the image */
} OddTmxTileRef;

OddTmxTileRef odd_tmx_tileset_tile(const OddTmxTileset *tileset, guint32 id);
