/* The stages by which features become a real place, in the order in which they run. */
#pragma once

#include "generator/osm/rings.h"
#include "generator/osm/tags.h"
#include "shared/town/look.h"

#define ODD_LIKELY_STOREY 3.1 /* its height */

typedef struct {
    OddMapFrame frame;
    const GArray *features; /* OddOsmFeature */
    OddRealPlace *place;
    GArray *homes; /* OddVec: a point of each building and street, once those are mapped */
} OddMapping;

/* What is known of a building's use, for the values that its tags lack. */
typedef enum {
    ODD_USE_UNKNOWN,
    ODD_USE_HOUSE,
    ODD_USE_TERRACE,
    ODD_USE_FLATS,
    ODD_USE_SHOP,
    ODD_USE_OFFICE,
    ODD_USE_HALL,
    ODD_USE_FACTORY,
    ODD_USE_SHED,
    ODD_USE_MONUMENT, /* it has its look and height already */
} OddBuildingUse;

/* A church, a tower or the like. */
typedef struct {
    OddLook look;
    int prominence;
    double height, width; /* likely ones */
} OddMonument;

void odd_map_buildings(OddMapping *mapping);

/* `uses` has an OddBuildingUse for each building. A height of 0 is not known. */
void odd_guess_buildings(OddMapping *mapping, const GArray *uses);

void odd_map_ways(OddMapping *mapping);
void odd_map_areas(OddMapping *mapping);
void odd_map_furniture(OddMapping *mapping);

/* NULL for anything else. */
const OddMonument *odd_monument_of(const OddOsmElement *element);
int odd_monument_prominence(const OddMonument *monument, const OddOsmElement *element);

/* Whether it is a building that stands on the ground, by its tags. */
bool odd_is_building(const OddOsmElement *element);

/* False unless it is a highway that one could walk. */
bool odd_way_rank(const OddOsmElement *element, OddWayRank *rank);

/* The width of a river or the like that is mapped as a line, or 0. */
double odd_waterway_width(const OddOsmElement *element);

/* False unless its tags make it an area. Of `area` it sets the kind, the surface and the colour. */
bool odd_area_class(const OddOsmFeature *feature, OddPlaceArea *area);

/* Adds a tree, of a size that follows from `key` unless `element` tells it. */
void odd_add_tree(OddMapping *mapping, const OddOsmElement *element, OddVec at, guint64 key);

/* As odd_feature_ground(), and counts what was broken or mended. */
OddPolygon *odd_mapping_ground(OddMapping *mapping, const OddOsmFeature *feature);

/* Counts a change, if any of the element is in the frame. */
void odd_mapping_note(OddMapping *mapping, const OddOsmFeature *feature, OddChange change);

/* The place that the features make in a box. */
OddRealPlace *odd_map_place(const GArray *features, OddGeoBox box);

/* From 0 to 1, and always the same for a key. */
double odd_chance_of(guint64 key, guint topic);
