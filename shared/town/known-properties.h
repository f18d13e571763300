/* The custom properties that Oddtown itself gives a meaning. Any version of the file holds them,
 * and they reach the library and the exports as all properties do. */
#pragma once

#include "shared/town/quarter.h"

#define ODD_NAME_KEY "name"         /* of an object: what problems call it */
#define ODD_OSM_KEY "osm"           /* of an object: what it was imported from, as in way/123 */
#define ODD_GROUP_KEY "group"       /* of an object: its groups, outermost first, between slashes */
#define ODD_FILL_KEY "fill"         /* of a clear area: the style in which it is built up */
#define ODD_SYMMETRY_KEY "symmetry" /* of a quarter: see symmetry.h */

/* That property, interned. NULL unless it is a string with something in it. */
const char *odd_extras_text(const OddExtras *extras, const char *key);

/* A street's own name, else the property, else NULL. */
const char *odd_object_name(OddList list, const OddObject *object);

/* The name of the style that fills a region; NULL for any other area. */
const char *odd_area_fill(const OddArea *area);
