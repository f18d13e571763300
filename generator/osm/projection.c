#include "generator/osm/projection.h"

#include "shared/base/trig.h"

#include <glib.h>

/* Of the WGS 84 ellipsoid. */
#define EQUATOR_RADIUS 6378137.0
#define ECCENTRICITY_SQUARED 0.00669438

OddProjection odd_projection_new(OddGeoBox box)
{
    double latitude = (box.north + box.south) / 2;
    double squash = 1 - ECCENTRICITY_SQUARED * odd_sin(latitude) * odd_sin(latitude);
    double along_parallel = EQUATOR_RADIUS * G_PI / 180 / sqrt(squash);
    return (OddProjection){
        {box.north, box.west},
        {along_parallel * odd_cos(latitude), along_parallel * (1 - ECCENTRICITY_SQUARED) / squash},
    };
}
