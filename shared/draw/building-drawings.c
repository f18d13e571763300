#include "shared/draw/drawings.h"

/* Blue builds on squares and yellow on hexagons. The first block of a hull is its ground plate. */

static const OddBlock base_hull[] = {
    ODD_BLOCK(KEEP, PAVING, {0, 0}, {108, 108}, 3, 2.5),
    ODD_BLOCK(BOX, WHITE, {29, 0}, {3, 1.4}, .row = 2, .step = 5, .ring = 4, .blue = true),
    ODD_BLOCK(BOX, WALL, {41, 0}, {8, 66}, 5, 1.8, .ring = 4, .blue = true),
    ODD_BLOCK(BOX, SIDE, {41, 0}, {12, 20}, 3, 3.5, .ring = 4, .blue = true),
    ODD_BLOCK(KEEP, WALL, {39, 39}, {27, 27}, 8, 2, .ring = 4, .blue = true),
    ODD_BLOCK(BOX, SIDE, {39, 39}, {17, 17}, 2, 8.5, .ring = 4, .blue = true),

    ODD_BLOCK(BOX, WHITE, {0, 30}, {1.4, 5}, .ring = 6, .yellow = true),
    ODD_BLOCK(BOX, WALL, {0, 40}, {40, 7.5}, 5, 1.8, .ring = 6, .yellow = true),
    ODD_BLOCK(EMBLEM, SIDE, {0, 43}, {15, 15}, 3, 7.5, 90, .ring = 6, .yellow = true),
    ODD_BLOCK(KEEP, WALL, {45, 0}, {21, 21}, 8, 1.8, .ring = 6, .yellow = true),
    ODD_BLOCK(KEEP, SIDE, {45, 0}, {14.5, 14.5}, 2, 7.25, .ring = 6, .yellow = true),

    ODD_BLOCK(KEEP, WALL, {0, 0}, {56, 56}, 12, 2.2),
    ODD_BLOCK(KEEP, SIDE, {0, 0}, {48, 48}, 4, 9),
    ODD_BLOCK(DISC, IRON, {0, 0}, {25, 25}, 2, 1.5),
    {0},
};

static const OddBlock base_turret[] = {
    ODD_BLOCK(BOX, STEEL, {16, 3.2}, {20, 3.4}, 1, 1, .twin = true),
    ODD_BLOCK(PLATE, IRON, {25.5, 3.2}, {5, 4.8}, 1, 1, .twin = true),
    ODD_BLOCK(PROW, SIDE_LIGHT, {0.5, 0}, {22, 17}, 2, 2.8),
    ODD_BLOCK(EMBLEM, MARK, {-0.5, 0}, {8.5, 8.5}),
    {0},
};

static const OddBlock radar[] = {
    ODD_BLOCK(BOX, IRON, {2, 0}, {7, 1.2}, 1),
    ODD_BLOCK(TAPER, WHITE, {-0.5, 0}, {4.5, 14}, 1, 1.3, 180),
    ODD_BLOCK(DISC, RED, {5, 0}, {2.4, 2.4}, 1),
    {0},
};

static const OddBlock factory_hull[] = {
    ODD_BLOCK(KEEP, PAVING, {0, 0}, {64, 64}, 2.5, 1.8),
    ODD_BLOCK(BOX, IRON, {-5, 21}, {22, 12}),
    ODD_BLOCK(BOX, WHITE, {-13, 24.6}, {2.2, 3}, .row = 5, .step = 4),

    ODD_BLOCK(BOX, WALL, {-6.5, -3.5}, {39, 43}, 8, 1.4, .blue = true),
    ODD_BLOCK(BOX, SIDE, {-18, -3.5}, {11.5, 39}, 4, 5.75, .row = 3, .step = 11.5, .blue = true),
    ODD_BLOCK(BOX, GLASS, {-15.2, -3.5}, {2.2, 24}, .row = 3, .step = 11.5, .blue = true),
    ODD_BLOCK(KEEP, RED, {20.5, 14}, {11, 11}, 10, 1.8, .twin = true, .blue = true),
    ODD_BLOCK(BOX, RUBBER, {20.5, 14}, {4.8, 4.8}, .twin = true, .blue = true),

    ODD_BLOCK(PROW, WALL, {-5, -3}, {43, 36}, 8, 1.4, 180, .yellow = true),
    ODD_BLOCK(PROW, SIDE, {-5, -3}, {39, 32}, 4, 11, 180, .yellow = true),
    ODD_BLOCK(EMBLEM, GLASS, {-9, -3}, {5, 7}, 1, 0, 180, .row = 3, .step = 5.6, .yellow = true),
    ODD_BLOCK(KEEP, RED, {15, 16}, {11.5, 11.5}, 10, 1.8, .twin = true, .yellow = true),
    ODD_BLOCK(KEEP, RUBBER, {15, 16}, {5, 5}, .twin = true, .yellow = true),

    ODD_BLOCK(KEEP, STEEL, {20.5, 0}, {14, 14}, 3, 1.2),
    ODD_BLOCK(DISC, RUBBER, {20.5, 0}, {10, 10}),
    {0},
};

static const OddBlock fan[] = {
    ODD_BLOCK(TAPER, WHITE, {2.4, 0}, {4, 2.8}, 0, 0, 180, .ring = 4),
    ODD_BLOCK(DISC, IRON, {0, 0}, {2.2, 2.2}),
    {0},
};

static const OddBlock tower_hull[] = {
    ODD_BLOCK(KEEP, PAVING, {0, 0}, {38, 38}, 2.5, 1.4),
    ODD_BLOCK(KEEP, WALL, {0, 0}, {31, 31}, 9, 3.6),
    ODD_BLOCK(BOX, SIDE, {13, 13}, {9, 9}, 4, 4.5, .ring = 4, .blue = true),
    ODD_BLOCK(EMBLEM, SIDE, {0, -13}, {14, 13}, 4, 6.5, -90, .ring = 3, .yellow = true),
    ODD_BLOCK(DISC, IRON, {0, 0}, {19.5, 19.5}, 1, 1.2),
    {0},
};

static const OddBlock tower_turret[] = {
    ODD_BLOCK(BOX, STEEL, {12, 0}, {15, 3.2}, 1, 0.9),
    ODD_BLOCK(PLATE, IRON, {19, 0}, {4, 4.8}, 1, 0.9),
    ODD_BLOCK(PROW, SIDE, {0.3, 0}, {16.5, 13.5}, 2, 2.2),
    ODD_BLOCK(EMBLEM, MARK, {-0.4, 0}, {6.2, 6.2}),
    {0},
};

const OddBlockDrawing odd_building_drawings[] = {
    [ODD_BASE] = {112, base_hull, base_turret, radar, .rotor_at = {-17, -22}, .muzzle = 28},
    [ODD_FACTORY] = {64, factory_hull, .rotor = fan, .rotor_at = {20.5, 0}},
    [ODD_TOWER] = {40, tower_hull, tower_turret, .muzzle = 21},
};
