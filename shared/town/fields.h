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

/* An edge's table describes its optional third element. */
const OddField *odd_object_fields(OddList list);

extern const OddField odd_link_fields[];
extern const OddField odd_starts_fields[];
extern const OddField odd_origin_fields[];
