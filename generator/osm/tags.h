/* The values of tags, as mappers really write them. */
#pragma once

#include "generator/osm/place.h"

/* NULL if it has none. */
const char *odd_tag(const OddOsmElement *element, const char *key);

/* Whether its value is one of `words`, which have a space between them. Of a value such as
 * "a;b", the first counts. */
bool odd_tag_is(const OddOsmElement *element, const char *key, const char *words);

/* Whether it has the key, with any value but "no". */
bool odd_tag_holds(const OddOsmElement *element, const char *key);

/* The greatest of "3;4" or "3-4". NAN if it has no number. */
double odd_tag_number(const OddOsmElement *element, const char *key);

/* Likewise, in metres, of such as "12 m", "12,5" or "40'6\"". NAN unless it is from `least` to
 * `most`. */
double odd_tag_length(const OddOsmElement *element, const char *key, double least, double most);

/* Of "#abc", "#aabbcc" or "dark_grey", or of a material such as "brick". A name is toned down to
 * how paint looks. 0 if it is not known. */
OddOwnColour odd_tag_colour(const OddOsmElement *element, const char *key);

OddSurface odd_tag_surface(const OddOsmElement *element);

typedef enum {
    ODD_LEVEL_GROUND,
    ODD_LEVEL_BELOW, /* or indoors */
    ODD_LEVEL_ABOVE,
} OddLevel;

/* By `level`, `location` and `indoor`. A `layer` only tells what lies over what. */
OddLevel odd_tag_level(const OddOsmElement *element);

OddSource odd_source_of(const OddOsmElement *element);
