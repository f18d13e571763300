/* The figures by which one town is chosen over another. Lengths are metres. */
#pragma once

#include "shared/town/town.h"

typedef struct {
    const char *name; /* interned */
    guint quarters;
} OddQuarterCount;

typedef struct {
    char *name, *credit;
    bool has_seed;
    guint64 seed;

    guint quarters, links, mirrors;
    guint objects[ODD_N_LISTS];
    guint doors, bridges, buildings, gun_boxes, heal_boxes;

    /* A quarter's degree is the number of link ends in it, so a loop counts twice. */
    guint min_degree, max_degree;
    double mean_degree;
    int diameter;       /* in links; -1 if the links do not join all quarters */
    int start_distance; /* in links, between the starts; -1 if none join them */
    bool orientable;    /* no round trip arrives mirrored */

    double area, building_area, water_area; /* in square metres */
    double street_length;

    /* From where each side's leader appears to the flags of the other quarters. It is not finite
     * if one cannot be reached, or if there are none. */
    OddId starts[ODD_N_SIDES];
    double mean_route[ODD_N_SIDES];

    /* OddQuarterCount, by name. A quarter that names no style, or no pattern, is not counted. */
    GArray *styles, *patterns;
} OddTownInfo;

/* Takes any town; what does not resolve is left out. */
OddTownInfo *odd_town_info_new(const OddTown *town);
void odd_town_info_free(OddTownInfo *info);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddTownInfo, odd_town_info_free)

/* That one figure alone, which is quick. */
bool odd_town_is_orientable(const OddTown *town);

/* One object on one line, with no line break. What a town lacks is null. */
void odd_town_info_write_json(GString *out, const OddTownInfo *info);
