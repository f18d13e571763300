/* Reads a map's view out of its trees. The first error sticks, so a caller checks once at the end.
 * As in Tiled, an attribute that makes no sense is no error, and reads as its fallback. Any
 * `element` may be NULL, and is then empty. */
#pragma once

#include "shared/tmx/document.h"

typedef struct {
    OddTmx *map;
    OddTmxView *view;
    const OddTmxSource *source;
    GError *error;
    const char **fault; /* where to describe the first such attribute; NULL if nobody asks */
    int class_depth;    /* of the classes being read, one within another */
} OddTmxReader;

/* The largest place or size, in pixels. */
#define ODD_TMX_FAR 1e15

enum {
    ODD_TMX_MAX_TILE_SIDE = 1 << 16
};

/* Where to set an error: NULL once there is one. */
GError **odd_tmx_error(OddTmxReader *reader);

/* Takes an error that names no place, and blames the element. */
void odd_tmx_blame(OddTmxReader *reader, const xmlNode *element, GError *cause);

/* Memory that the view owns, zeroed. */
void *odd_tmx_alloc(OddTmxReader *reader, gsize size);
GArray *odd_tmx_array(OddTmxReader *reader, guint element_size);
GPtrArray *odd_tmx_list(OddTmxReader *reader);
const char *odd_tmx_keep(OddTmxReader *reader, char *text);

/* Reports in `fault` that the attribute is not what is `expected`. */
void odd_tmx_note_fault(OddTmxReader *reader, const xmlNode *element, const char *name,
                        const char *expected);

/* An attribute that is absent or empty gives the fallback. */
double odd_tmx_number(OddTmxReader *reader, const xmlNode *element, const char *name,
                      double fallback);
gint64 odd_tmx_int(OddTmxReader *reader, const xmlNode *element, const char *name, gint64 min,
                   gint64 max, gint64 fallback);
bool odd_tmx_flag(OddTmxReader *reader, const xmlNode *element, const char *name, bool fallback);
OddTmxColour odd_tmx_colour(const xmlNode *element, const char *name, OddTmxColour fallback);
OddVec odd_tmx_vec(OddTmxReader *reader, const xmlNode *element, const char *x, const char *y,
                   OddVec fallback);

/* 0, and a fault, unless it is a whole number from 1 up. Past `max` it is an error. */
int odd_tmx_size(OddTmxReader *reader, const xmlNode *element, const char *name, int max);

/* Its `type`, or its `class` as Tiled 1.9 wrote, or "". */
const char *odd_tmx_type_of(const xmlNode *element);

/* The file that an attribute names, fetched if it is new, and counted as needed. NULL if it names
 * none. */
const OddTmxFile *odd_tmx_need(OddTmxReader *reader, const xmlNode *element, const char *attribute,
                               OddTmxFileKind kind);

/* `element` is an <image>. */
OddTmxImage odd_tmx_read_image(OddTmxReader *reader, const xmlNode *element);

/* Those within `owner`. */
GArray *odd_tmx_read_properties(OddTmxReader *reader, const xmlNode *owner);

/* Adds those of `from` whose names are new. */
void odd_tmx_inherit_properties(GArray *properties, const GArray *from);

/* `element` is a <tileset> of a map or a template, which may name a file. */
OddTmxTileset *odd_tmx_read_tileset(OddTmxReader *reader, const xmlNode *element);

/* Fails for a <tileset> whose image cannot be cut, since its tiles have no size. */
bool odd_tmx_check_tileset(const xmlNode *element, GError **error);

/* Brings one object of the view up to date, or adds it on top of the layer. */
void odd_tmx_read_object(OddTmxReader *reader, const OddTmxLayer *layer, xmlNode *element);
