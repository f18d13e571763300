/* Which things are a place's landmarks. */
#include "generator/osm/mapping.h"

#define FAME 1.5 /* of what has a name, and again of what has an article */

/* The first that fits counts. */
static const struct {
    const char *key, *values;
    OddMonument monument;
} monuments[] = {
    {"man_made", "lighthouse", {ODD_LOOK_LIGHTHOUSE, 40, 22, 5}},
    {"building", "lighthouse", {ODD_LOOK_LIGHTHOUSE, 40, 22, 5}},
    {"man_made", "water_tower", {ODD_LOOK_WATER_TOWER, 24, 26, 7}},
    {"building", "water_tower", {ODD_LOOK_WATER_TOWER, 24, 26, 7}},
    {"man_made", "windmill", {ODD_LOOK_WINDMILL, 30, 16, 7}},
    {"building", "windmill", {ODD_LOOK_WINDMILL, 30, 16, 7}},
    {"man_made", "chimney", {ODD_LOOK_CHIMNEY, 8, 30, 2.5}},
    {"man_made", "obelisk", {ODD_LOOK_OBELISK, 12, 14, 2.5}},
    {"memorial", "obelisk", {ODD_LOOK_OBELISK, 6, 7, 1.6}},
    {"tower:type", "bell_tower minaret", {ODD_LOOK_CLOCK_TOWER, 30, 34, 6}},
    {"building", "bell_tower minaret", {ODD_LOOK_CLOCK_TOWER, 30, 34, 6}},
    {"tower:type", "communication lighting radar monitoring cooling siren", {0}},
    {"tower:type", "defensive", {ODD_LOOK_WALL_TOWER, 20, 18, 7}},
    {"building", "cathedral basilica", {ODD_LOOK_CHURCH, 60, 56, 0}},
    {"building", "church mosque synagogue temple", {ODD_LOOK_CHURCH, 40, 36, 0}},
    {"building", "chapel", {ODD_LOOK_CHURCH, 16, 18, 0}},
    {"man_made", "tower", {ODD_LOOK_CLOCK_TOWER, 28, 26, 6}},
    {"building", "tower clock_tower", {ODD_LOOK_CLOCK_TOWER, 28, 26, 6}},
    {"building", "apartments house residential commercial retail office school monastery", {0}},
    {"amenity", "place_of_worship", {ODD_LOOK_CHURCH, 30, 30, 0}},
    {"amenity", "fountain", {ODD_LOOK_FOUNTAIN, 3, 3.2, 3}},
    {"artwork_type", "statue sculpture", {ODD_LOOK_STATUE, 2, 4, 1.4}},
    {"memorial", "statue bust war_memorial sculpture", {ODD_LOOK_STATUE, 2, 4, 1.4}},
    {"historic", "monument", {ODD_LOOK_STATUE, 4, 6, 2.2}},
};

const OddMonument *odd_monument_of(const OddOsmElement *element)
{
    for (size_t i = 0; i < G_N_ELEMENTS(monuments); i++)
        if (odd_tag_is(element, monuments[i].key, monuments[i].values))
            return monuments[i].monument.prominence > 0 ? &monuments[i].monument : NULL;
    return NULL;
}

int odd_monument_prominence(const OddMonument *monument, const OddOsmElement *element)
{
    return (int)(monument->prominence * (odd_tag(element, "name") ? FAME : 1) *
                 (odd_tag(element, "wikipedia") ? FAME : 1));
}
