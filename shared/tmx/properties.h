/* The custom properties of a map, a layer, an object, a tileset or a tile. A list of them is a
 * GArray of OddTmxProperty, with no name twice. */
#pragma once

#include "shared/base/array.h"

#include <stdbool.h>

typedef enum {
    ODD_TMX_STRING,
    ODD_TMX_INT,
    ODD_TMX_FLOAT,
    ODD_TMX_BOOL,
    ODD_TMX_COLOUR,
    ODD_TMX_FILE,
    ODD_TMX_OBJECT_ID,
    ODD_TMX_CLASS,
    ODD_TMX_OTHER_TYPE, /* of a newer Tiled, such as a list */
} OddTmxType;

/* As spelled in files, and NULL in the place of ODD_TMX_OTHER_TYPE. */
extern const char *const odd_tmx_type_names[];

typedef struct {
    const char *name;
    OddTmxType type;
    const char *value; /* as written, but an enum's word for its number; never NULL */
    GArray *members;   /* the properties within a class, else NULL */
    bool inherited;    /* from an object's template or tile, or from a class */
    bool from_project; /* it is a class's default or an enum's word, which only the project knows */
    const char *custom_type; /* the name of its class or enum, or "" */
} OddTmxProperty;

/* 0xAARRGGBB, not premultiplied. */
typedef guint32 OddTmxColour;

/* In any letter case, though the very spelling goes first. NULL if there is none. */
const OddTmxProperty *odd_tmx_property(const GArray *properties, const char *name);

/* The value, of whatever type, or NULL. */
const char *odd_tmx_property_text(const GArray *properties, const char *name);

/* Whether it is there and true. */
bool odd_tmx_property_is_true(const GArray *properties, const char *name);

/* A finite number with a dot and perhaps an exponent, in any locale. */
bool odd_tmx_parse_number(const char *text, double *number);

/* #AARRGGBB, #RRGGBB or #RGB, with or without the #. */
bool odd_tmx_parse_colour(const char *text, OddTmxColour *colour);
