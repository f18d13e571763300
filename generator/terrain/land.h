/* The country round the roads: its water, heights, grass and woods, as Wang colours. */
#pragma once

#include "generator/terrain/canvas.h"

/* What sets one kind of country apart. Shares are of the ground that is free for the purpose. */
typedef struct {
    const char *name;
    enum {
        ODD_NO_RIVER,
        ODD_CENTRAL_RIVER,
        ODD_TWIN_RIVERS
    } rivers;        /* a wide map has more */
    int river_width; /* in tenths of a tile */
    double lakes;
    int coast; /* how strongly the lakes are drawn to the map's edges */
    int beach; /* the widest, in ODD_PACE */
    double plateaus, woods;
    double pines;     /* of the woods */
    double lush, dry; /* of the grass */
} OddCountry;

const OddCountry *odd_country_of(guint64 seed);

typedef struct {
    guint64 seed;
    const OddCountry *country;
    /* Each layer needs the roads, the paving and those made before it: the water, the cliffs, the
     * summits, the scenery and the ground, in this order. */
    OddCornerField *colours[ODD_N_TERRAIN_LAYERS];
    OddCornerField *to_road; /* distances from road or paving */
    bool roads_pinned;       /* so that they get no new bridges */
} OddLand;

void odd_land_clear(OddLand *land);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddLand, odd_land_clear)

OddCornerField *odd_land_water(const OddLand *land);
OddCornerField *odd_land_cliffs(const OddLand *land);
OddCornerField *odd_land_summits(const OddLand *land);
OddCornerField *odd_land_woods(const OddLand *land);
OddCornerField *odd_land_ground(const OddLand *land);
