/* Boxes on the globe, and which of them a town can cover. One that spans the 180th meridian has an
 * edge beyond it. */
#pragma once

#include "generator/osm/element.h"
#include "generator/osm/projection.h"

#define ODD_NO_GEO_BOX ((OddGeoBox){1, 1, 0, 0})

static inline bool odd_geo_box_is_empty(OddGeoBox box)
{
    return box.south > box.north;
}

static inline OddGeoBox odd_geo_box_at(OddOsmLocation at)
{
    double longitude = (double)at.longitude / ODD_OSM_PER_DEGREE;
    double latitude = (double)at.latitude / ODD_OSM_PER_DEGREE;
    return (OddGeoBox){longitude, latitude, longitude, latitude};
}

/* "W,S,E,N" in degrees, alike in every locale. Its errors are ODD_ERROR_USAGE. It does not judge
 * the box's size. */
bool odd_geo_box_parse(const char *text, OddGeoBox *box, GError **error);

/* Likewise, to seven decimals. To g_free(). */
char *odd_geo_box_print(OddGeoBox box);

/* Takes a box that is written from 179 to -179 as one from 179 to 181. */
OddGeoBox odd_geo_box_unwrap(OddGeoBox box);

/* Whether a town can cover the box. If not, the ODD_ERROR_LIMIT says why, and names no option. */
bool odd_geo_box_check(OddGeoBox box, GError **error);

/* In metres. */
OddVec odd_geo_box_size(OddGeoBox box);
OddGeoBox odd_geo_box_grow(OddGeoBox box, double metres);

/* The least box that holds both. */
OddGeoBox odd_geo_box_unite(OddGeoBox a, OddGeoBox b);
bool odd_geo_boxes_meet(OddGeoBox a, OddGeoBox b);

/* The same meridian, by the number that is nearest to the box. */
double odd_longitude_near(double longitude, OddGeoBox box);
