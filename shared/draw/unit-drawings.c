#include "shared/draw/drawings.h"

/* The tiers that have a block. */
#define FROM(KIT, tier) .kit = ODD_KIT_##KIT, .from = (tier)
#define BELOW(KIT, tier) .kit = ODD_KIT_##KIT, .to = (tier)
#define AT(KIT, tier) FROM(KIT, tier), .to = (tier) + 1

static const OddBlock tank_hull[] = {
    ODD_BLOCK(PLATE, RUBBER, {-2.5, 7}, {23.5, 4.6}, 1, .twin = true),
    ODD_BLOCK(BOX, IRON, {-11.5, 7.3}, {1.1, 3}, .twin = true, .row = 7, .step = 3),
    ODD_BLOCK(PROW, SIDE, {-2, 0}, {24, 12.6}, 2, 2),
    ODD_BLOCK(BOX, SIDE_DARK, {-10.6, 0}, {0.9, 6.5}, .row = 2, .step = 1.7),
    ODD_BLOCK(PROW, SIDE, {4, 7.4}, {9, 4.2}, 1, 1, .twin = true, AT(ARMOUR, 1)),
    ODD_BLOCK(BOX, SIDE, {-9.5, 7.5}, {6.4, 4.4}, 1, 1, .twin = true, .row = 3, .step = 7,
              AT(ARMOUR, 2)),
    ODD_BLOCK(PLATE, WHITE, {-10, 7.6}, {7, 4.8}, 1, 1.1, .twin = true, .row = 3, .step = 7.6,
              FROM(ARMOUR, 3)),
    ODD_BLOCK(PROW, SIDE_DARK, {8.4, 0}, {4.5, 9}, 1, 1, FROM(ARMOUR, 2)),
    {0},
};

static const OddBlock tank_turret[] = {
    ODD_BLOCK(BOX, STEEL, {11, 0}, {13, 2.2}, 1, BELOW(GUNS, 1)),
    ODD_BLOCK(BOX, STEEL, {10.5, 0}, {12, 2.6}, 1, AT(GUNS, 1)),
    ODD_BLOCK(PLATE, STEEL, {15.8, 0}, {3.4, 3.8}, 1, 0.7, AT(GUNS, 1)),
    ODD_BLOCK(BOX, STEEL, {11, 1.7}, {13, 2}, 1, .twin = true, FROM(GUNS, 2)),
    ODD_BLOCK(BOX, RED, {16.3, 1.7}, {2.6, 2.6}, 1, .twin = true, FROM(GUNS, 3)),
    ODD_BLOCK(BOX, IRON, {-1, 5.8}, {6.5, 2.8}, 1, 0.6, .twin = true, FROM(GUNS, 3)),
    ODD_BLOCK(TAPER, RED, {3.2, 5.8}, {2, 2.4}, 1, .twin = true, FROM(GUNS, 3)),
    ODD_BLOCK(KEEP, SIDE_LIGHT, {0, 0}, {12.5, 10.6}, 2, 1.7),
    ODD_BLOCK(EMBLEM, MARK, {0.2, 0}, {4.8, 4.6}),
    {0},
};

static const OddBlock helicopter_hull[] = {
    ODD_BLOCK(PROW, SIDE_LIGHT, {-13, 0}, {3, 9}, 1, 0.7),
    ODD_BLOCK(TAPER, SIDE, {-8.5, 0}, {13, 5.4}, 1, 1.2, 180),
    ODD_BLOCK(BOX, SIDE, {1.5, 5.5}, {5, 8}, 1, 0.8, .twin = true, .blue = true),
    ODD_BLOCK(TAPER, SIDE, {1, 5.5}, {9.5, 6.5}, 1, 0.8, 112, .twin = true, .yellow = true),
    ODD_BLOCK(BOX, STEEL, {14, 0}, {4, 1.3}, 1),
    ODD_BLOCK(PLATE, STEEL, {2.6, 7.2}, {7, 2.2}, 1, 0.6, .twin = true, BELOW(GUNS, 1)),
    ODD_BLOCK(BOX, STEEL, {2.4, 7}, {8, 2.6}, 1, 0.7, .twin = true, FROM(GUNS, 1)),
    ODD_BLOCK(TAPER, RED, {7.6, 7}, {2.6, 2.6}, 1, .twin = true, FROM(GUNS, 1)),
    ODD_BLOCK(BOX, WHITE, {0.8, 9.5}, {7, 1.6}, 1, .twin = true, FROM(GUNS, 2)),
    ODD_BLOCK(TAPER, RED, {5.4, 9.5}, {2.2, 1.6}, 1, .twin = true, FROM(GUNS, 2)),
    ODD_BLOCK(BOX, IRON, {12.5, 3.2}, {7, 1.4}, 1, .twin = true, FROM(GUNS, 3)),
    ODD_BLOCK(PROW, SIDE, {4.5, 0}, {19, 10.4}, 2, 2),
    ODD_BLOCK(PROW, GLASS, {9.6, 0}, {5.6, 5.6}, 1, 1.3),
    ODD_BLOCK(PLATE, SIDE_LIGHT, {-1, 4}, {7, 2.8}, 1, 0.8, .twin = true, AT(ARMOUR, 1)),
    ODD_BLOCK(PLATE, SIDE_LIGHT, {-2, 4.2}, {5.6, 3}, 1, 0.9, .twin = true, .row = 2, .step = 6,
              FROM(ARMOUR, 2)),
    ODD_BLOCK(BOX, WHITE, {-13, 4.4}, {5, 1.8}, 1, .twin = true, FROM(ARMOUR, 3)),
    {0},
};

static const OddBlock helicopter_rotor[] = {
    ODD_BLOCK(DISC, BLUR, {0, 0}, {26, 26}),
    ODD_BLOCK(BOX, RUBBER, {4.6, 4.6}, {12.5, 1.2}, 0, 0, 45, .ring = 4, .blue = true),
    ODD_BLOCK(BOX, WHITE, {8.3, 8.3}, {2, 1.3}, 0, 0, 45, .ring = 4, .blue = true),
    ODD_BLOCK(BOX, RUBBER, {3.25, 5.63}, {12.5, 1.3}, 0, 0, 60, .ring = 3, .yellow = true),
    ODD_BLOCK(BOX, WHITE, {5.87, 10.17}, {2, 1.4}, 0, 0, 60, .ring = 3, .yellow = true),
    ODD_BLOCK(DISC, STEEL, {0, 0}, {3.2, 3.2}, 1, 0.8),
    {0},
};

static const OddBlock flak_hull[] = {
    ODD_BLOCK(PLATE, RUBBER, {-9.8, 6.9}, {4.8, 3}, 1, .twin = true, .row = 2, .step = 5.6),
    ODD_BLOCK(PLATE, RUBBER, {7.4, 6.6}, {4.8, 3}, 1, .twin = true),
    ODD_BLOCK(BOX, IRON, {2, 0}, {6, 7}, 1),
    ODD_BLOCK(BOX, SIDE, {-5.5, 0}, {16, 13}, 1, 1.2),
    ODD_BLOCK(BOX, SIDE_DARK, {-5.5, 0}, {12.6, 9.6}),
    ODD_BLOCK(BOX, STEEL, {13.2, 0}, {1.8, 11}, 1, 0.5, FROM(ARMOUR, 1)),
    ODD_BLOCK(PROW, SIDE, {8.6, 0}, {10, 12}, 2, 1.4),
    ODD_BLOCK(TAPER, GLASS, {9.4, 0}, {2.8, 9.2}, 1, .yellow = true),
    ODD_BLOCK(BOX, GLASS, {9.6, 0}, {2.4, 9}, 1, .blue = true),
    ODD_BLOCK(BOX, SIDE_LIGHT, {6.2, 0}, {3.6, 9.2}),
    ODD_BLOCK(BOX, SIDE, {-9.6, 7.3}, {7.4, 3}, 1, 0.8, .twin = true, .row = 2, .step = 8,
              AT(ARMOUR, 2)),
    ODD_BLOCK(PLATE, WHITE, {-9.4, 7.4}, {7.6, 3.6}, 1, 0.9, .twin = true, .row = 3, .step = 8.2,
              FROM(ARMOUR, 3)),
    {0},
};

static const OddBlock flak_turret[] = {
    ODD_BLOCK(BOX, WHITE, {7, 2.6}, {9, 1.3}, 1, .twin = true),
    ODD_BLOCK(BOX, WHITE, {6, 4.8}, {8, 1.3}, 1, .twin = true, FROM(GUNS, 2)),
    ODD_BLOCK(TAPER, STEEL, {11.4, 2.6}, {2.4, 2.2}, 1, 0, 180, .twin = true, FROM(GUNS, 1)),
    ODD_BLOCK(TAPER, RED, {10, 4.8}, {2.4, 2.2}, 1, 0, 180, .twin = true, FROM(GUNS, 3)),
    ODD_BLOCK(BOX, STEEL, {0.6, 3.7}, {7, 3.2}, 1, 0.8, .twin = true),
    ODD_BLOCK(KEEP, SIDE_LIGHT, {-0.6, 0}, {8, 6.8}, 2, 1.1),
    ODD_BLOCK(EMBLEM, MARK, {-0.5, 0}, {3.6, 3.4}),
    {0},
};

static const OddBlock buggy_hull[] = {
    ODD_BLOCK(BOX, IRON, {-6.5, 0}, {1.3, 11}, 1, .row = 2, .step = 13),
    ODD_BLOCK(PLATE, RUBBER, {-6.5, 6}, {6.4, 3.8}, 1, 0.7, .twin = true),
    ODD_BLOCK(PLATE, RUBBER, {6.5, 5.8}, {5, 2.8}, 1, 0.6, .twin = true),
    ODD_BLOCK(BOX, STEEL, {10.3, 0}, {1.5, 8}, 1, FROM(ARMOUR, 1)),
    ODD_BLOCK(PLATE, SIDE_LIGHT, {0.3, 4.6}, {6, 3}, 1, 0.8, .twin = true, AT(ARMOUR, 2)),
    ODD_BLOCK(PLATE, WHITE, {0.3, 5}, {6.6, 4}, 1, 1, .twin = true, FROM(ARMOUR, 3)),
    ODD_BLOCK(PROW, SIDE, {0.5, 0}, {19.5, 7.8}, 2, 1.5),
    ODD_BLOCK(BOX, MARK, {7, 0}, {4.4, 1.4}),
    ODD_BLOCK(TAPER, GLASS, {3.4, 0}, {2.4, 5.6}, 1),
    ODD_BLOCK(BOX, SIDE_LIGHT, {-9.4, 0}, {2.4, 11}, 1, 0.6),
    {0},
};

static const OddBlock buggy_turret[] = {
    ODD_BLOCK(BOX, STEEL, {4.8, 0}, {6.5, 1.2}, 1, BELOW(GUNS, 2)),
    ODD_BLOCK(BOX, STEEL, {5, 1.2}, {7.5, 1.1}, 1, .twin = true, FROM(GUNS, 2)),
    ODD_BLOCK(BOX, STEEL, {3, 0}, {1.4, 6}, 1, FROM(GUNS, 1)),
    ODD_BLOCK(PROW, RED, {-0.4, 3.4}, {4.6, 1.6}, 1, .twin = true, FROM(GUNS, 3)),
    ODD_BLOCK(KEEP, SIDE_LIGHT, {0, 0}, {5.6, 5.2}, 1, 1.2),
    {0},
};

static const OddBlock artillery_hull[] = {
    ODD_BLOCK(BOX, IRON, {-11.5, 5.6}, {8, 1.8}, 1, 0, -28, .twin = true),
    ODD_BLOCK(TAPER, STEEL, {-14.4, 7.2}, {2.4, 4.6}, 1, 0.6, -28, .twin = true),
    ODD_BLOCK(PLATE, RUBBER, {-3, 5.8}, {16, 4}, 1, .twin = true),
    ODD_BLOCK(BOX, IRON, {-8.4, 6.2}, {1, 2.4}, .twin = true, .row = 5, .step = 2.7),
    ODD_BLOCK(PROW, SIDE, {-3.5, 0}, {18, 9.6}, 2, 1.5),
    ODD_BLOCK(PROW, SIDE, {-7, 6}, {7, 3.6}, 1, 0.9, .twin = true, AT(ARMOUR, 1)),
    ODD_BLOCK(BOX, SIDE, {-7, 6.4}, {7.6, 3.8}, 1, 0.9, .twin = true, .row = 2, .step = 8.2,
              AT(ARMOUR, 2)),
    ODD_BLOCK(PLATE, WHITE, {-7, 6.8}, {8, 4.6}, 1, 1.1, .twin = true, .row = 2, .step = 8.6,
              FROM(ARMOUR, 3)),
    {0},
};

static const OddBlock artillery_turret[] = {
    ODD_BLOCK(KEEP, SIDE_DARK, {0, 0}, {9.5, 9.5}, 1, 1),
    ODD_BLOCK(BOX, SIDE_LIGHT, {4.2, 4.8}, {2.8, 7.5}, 1, 0.9, .twin = true, .blue = true),
    ODD_BLOCK(BOX, SIDE_LIGHT, {3.4, 4.6}, {2.8, 8.6}, 1, 0.9, 35, .twin = true, .yellow = true),
    ODD_BLOCK(BOX, STEEL, {5, 2.2}, {9, 1.2}, 1, .twin = true, FROM(GUNS, 2)),
    ODD_BLOCK(BOX, STEEL, {11, 0}, {19, 2.6}, 1, 0.8, BELOW(GUNS, 2)),
    ODD_BLOCK(BOX, STEEL, {11, 0}, {19, 3.4}, 1, 1, FROM(GUNS, 2)),
    ODD_BLOCK(BOX, SIDE, {16.4, 0}, {2, 2.6}),
    ODD_BLOCK(PLATE, IRON, {19.8, 0}, {3.4, 4.4}, 1, 0.8, FROM(GUNS, 1)),
    ODD_BLOCK(BOX, RED, {11.4, 0}, {1.4, 3.4}, .row = 2, .step = 2.6, FROM(GUNS, 3)),
    ODD_BLOCK(PROW, SIDE_LIGHT, {1, 0}, {12, 4.8}, 2, 1),
    ODD_BLOCK(EMBLEM, MARK, {-0.5, 0}, {3, 2.8}),
    {0},
};

const OddBlock odd_engine_kit[] = {
    ODD_BLOCK(TAPER, FIRE, {-2.6, 2.2}, {2.6, 2}, 0, 0, 180, .twin = true, FROM(ENGINE, 3)),
    ODD_BLOCK(BOX, STEEL, {0, 0}, {3, 1.6}, 1, 0.4, AT(ENGINE, 1)),
    ODD_BLOCK(BOX, STEEL, {0, 2.2}, {3.2, 1.8}, 1, 0.5, .twin = true, FROM(ENGINE, 2)),
    {0},
};

const OddBlock odd_sights_kit[] = {
    ODD_BLOCK(BOX, STEEL, {-1.2, 0}, {1.3, 6.5}, 1, FROM(SIGHTS, 3)),
    ODD_BLOCK(DISC, GLASS, {0, 0}, {2.2, 2.2}, 1, AT(SIGHTS, 1)),
    ODD_BLOCK(DISC, WHITE, {0, 0}, {3.8, 3.8}, 1, 1, FROM(SIGHTS, 2)),
    ODD_BLOCK(DISC, RED, {0, 0}, {1.3, 1.3}, FROM(SIGHTS, 2)),
    {0},
};

const OddBlock odd_badge_kit[] = {
    ODD_BLOCK(BOX, WHITE, {0, -4.2}, {3.4, 1}, 1, FROM(ARMOUR, 1)),
    ODD_BLOCK(BOX, WHITE, {0, -6}, {3.4, 1}, 1, FROM(ARMOUR, 2)),
    ODD_BLOCK(BOX, WHITE, {0, -7.8}, {3.4, 1}, 1, FROM(ARMOUR, 3)),
    ODD_BLOCK(BOX, RED, {0, 4.2}, {3.4, 1}, 1, FROM(GUNS, 1)),
    ODD_BLOCK(BOX, RED, {0, 6}, {3.4, 1}, 1, FROM(GUNS, 2)),
    ODD_BLOCK(BOX, RED, {0, 7.8}, {3.4, 1}, 1, FROM(GUNS, 3)),
    ODD_BLOCK(EMBLEM, SIDE, {0, 0}, {8, 7.5}, 1, 1),
    {0},
};

const OddBlockDrawing odd_unit_drawings[] = {
    [ODD_UNIT_LOOK_TANK] = {30, tank_hull, tank_turret, .turret_at = {-1.8, 0}, .muzzle = 16,
                            .stern = {-14, 0}, .mast = {-5, 0}},
    [ODD_UNIT_LOOK_HELICOPTER] = {30, helicopter_hull, .rotor = helicopter_rotor,
                                  .rotor_at = {2, 0}, .muzzle = 16, .stern = {-5.2, 0},
                                  .mast = {-9, 0}, .flies = true},
    [ODD_UNIT_LOOK_FLAK] = {28, flak_hull, flak_turret, .turret_at = {-6, 0}, .muzzle = 12,
                            .stern = {-13.4, 0}, .mast = {-4.4, 0}},
    [ODD_UNIT_LOOK_BUGGY] = {22, buggy_hull, buggy_turret, .turret_at = {-2.6, 0}, .muzzle = 8.5,
                             .stern = {-10.4, 0}, .mast = {-2, 0}},
    [ODD_UNIT_LOOK_ARTILLERY] = {32, artillery_hull, artillery_turret, .turret_at = {-5, 0},
                                 .muzzle = 21, .stern = {-13, 0}, .mast = {-4.6, 0}},
};
