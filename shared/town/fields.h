/* The keys, types and ranges of a town's objects, for the reader, the writer and the inspector. */
#pragma once

#include "shared/base/record.h"
#include "shared/town/town.h"

/* As spelled in files, in the order of their enums, and NULL-terminated. */
extern const char *const odd_list_names[];
extern const char *const odd_compass_names[];
extern const char *const odd_solid_kind_names[];
extern const char *const odd_area_kind_names[];
extern const char *const odd_item_kind_names[];

/* Likewise, but each of these enums begins with a value for none, which has no name. */
extern const char *const odd_surface_names[];
extern const char *const odd_pattern_names[];
extern const char *const odd_roof_shape_names[];

/* The patterns that one can generate in, which are all but "imported"; and the one at an index of
 * that list, which is unset for -1. */
extern const char *const odd_pattern_choices[];
OddPattern odd_pattern_chosen(int index);

/* NULL for one that is unset. */
static inline const char *odd_pattern_name(OddPattern pattern)
{
    return pattern ? odd_pattern_names[pattern - 1] : NULL;
}

/* How far outside its quarter a thing may lie and still be read, to be mended. In metres. */
#define ODD_MAX_COORDINATE 1e6

/* Of a latitude or a longitude. */
#define ODD_DEGREE_DECIMALS 7

/* The rows that end the table of anything with `extras`. */
#define ODD_EXTRAS_FIELDS(Struct)                                                                  \
    {"properties", ODD_FIELD_JSON, offsetof(Struct, extras.properties), .optional = true},         \
    {                                                                                              \
        NULL, ODD_FIELD_UNKNOWN, offsetof(Struct, extras.unknown)                                  \
    }

/* An edge's table describes its optional third element. */
const OddField *odd_object_fields(OddList list);

/* The lowest version of the file that holds the object. */
int odd_object_version(OddList list, const OddObject *object);

/* These two are for reading only. */
extern const OddField odd_town_fields[];
extern const OddField odd_quarter_fields[];

extern const OddField odd_link_fields[];
extern const OddField odd_starts_fields[];
extern const OddField odd_origin_fields[];
