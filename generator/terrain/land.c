#include "generator/terrain/land.h"

#include "generator/terrain/rivers.h"
#include "generator/terrain/roads.h"
#include "shared/base/random.h"

static const OddCountry countries[] = {
    {"valley", ODD_CENTRAL_RIVER, 40, 0.10, 0, 10, 0.45, 0.45, 0.25, 0.30, 0.20},
    {"two rivers", ODD_TWIN_RIVERS, 26, 0.00, 0, 9, 0.45, 0.48, 0.35, 0.35, 0.15},
    {"lakeland", ODD_NO_RIVER, 0, 0.45, 0, 10, 0.35, 0.50, 0.55, 0.40, 0.10},
    {"highlands", ODD_CENTRAL_RIVER, 26, 0.06, 0, 5, 0.75, 0.38, 0.85, 0.15, 0.45},
    {"islands", ODD_CENTRAL_RIVER, 46, 0.65, 30, 13, 0.30, 0.40, 0.00, 0.15, 0.35},
    {"forest", ODD_NO_RIVER, 0, 0.22, 0, 5, 0.22, 0.72, 0.50, 0.55, 0.05},
    {"coast", ODD_TWIN_RIVERS, 28, 0.30, 40, 12, 0.45, 0.40, 0.20, 0.20, 0.35},
};

const OddCountry *odd_country_of(guint64 seed)
{
    OddRandom random = odd_random_stream(seed, "country", 0);
    return &countries[odd_random_below(&random, G_N_ELEMENTS(countries))];
}

void odd_land_clear(OddLand *land)
{
    for (int i = 0; i < ODD_N_TERRAIN_LAYERS; i++)
        g_free(land->colours[i]);
    g_free(land->to_road);
}

static OddCornerField *noise(const OddLand *land, const char *purpose, int wavelength)
{
    OddRandom random = odd_random_stream(land->seed, purpose, 0);
    return odd_corner_field_noise(land->to_road->width, land->to_road->height,
                                  odd_random_next(&random), wavelength);
}

/* How well a corner suits a landform: by noise, and by the room round it, so that landforms bulge
 * in the open and do not trace the roads. Never 0, which is for a corner that is out. */
static guint8 suitability(int noise, int room, int bias)
{
    return CLAMP(noise / 2 + 3 * MIN(room, 4 * ODD_PACE) + bias, 1, 255);
}

static OddCornerField *find_lakes(const OddLand *land)
{
    OddCornerField *lakes = noise(land, "lakes", 10);
    for (int y = 0, i = 0; y < lakes->height; y++) {
        for (int x = 0; x < lakes->width; x++, i++) {
            int inland = MIN(MIN(x, lakes->width - 1 - x), MIN(y, lakes->height - 1 - y));
            int bias = land->country->coast * MAX(0, 6 - inland) / 3;
            int room = land->to_road->values[i];
            lakes->values[i] = room < ODD_VERGE ? 0 : suitability(lakes->values[i], room, bias);
        }
    }
    odd_corner_field_keep_highest(lakes, land->country->lakes);
    odd_corner_field_tidy(lakes, 9);
    return lakes;
}

/* A speck of grass in a beach looks like a mistake. */
static void close_beaches(OddCornerField *water)
{
    g_autoptr(OddCornerField) grass = odd_corner_field_new(water->width, water->height);
    for (int i = 0; i < odd_corner_field_size(water); i++)
        grass->values[i] = water->values[i] == 0;
    odd_corner_field_tidy(grass, 5);
    for (int i = 0; i < odd_corner_field_size(water); i++)
        if (water->values[i] == 0 && !grass->values[i])
            water->values[i] = ODD_SAND;
}

OddCornerField *odd_land_water(const OddLand *land)
{
    OddCornerField *water = find_lakes(land);
    odd_rivers_add(land, water);
    g_autoptr(OddCornerField) to_land = odd_corner_field_distance(water, 0, 0);
    g_autoptr(OddCornerField) to_water = odd_corner_field_distance(water, 1, 1);
    g_autoptr(OddCornerField) slope = noise(land, "shores", 6);
    /* A gentle shore has a wide beach and wide shallows. */
    g_autoptr(OddCornerField) deep = odd_corner_field_new(water->width, water->height);
    for (int i = 0; i < odd_corner_field_size(water); i++)
        deep->values[i] = to_land->values[i] > ODD_PACE + slope->values[i] / 36;
    odd_corner_field_tidy(deep, 6);
    for (int i = 0; i < odd_corner_field_size(water); i++) {
        if (water->values[i])
            water->values[i] = deep->values[i] ? ODD_DEEP_WATER : ODD_WATER;
        else if (to_water->values[i] <= land->country->beach * slope->values[i] / 200)
            water->values[i] = ODD_SAND;
    }
    close_beaches(water);
    return water;
}

OddCornerField *odd_land_cliffs(const OddLand *land)
{
    g_autoptr(OddCornerField) to_shore =
        odd_corner_field_distance(land->colours[ODD_TERRAIN_WATER], 1, 255);
    OddCornerField *high = noise(land, "plateaus", 10);
    for (int i = 0; i < odd_corner_field_size(high); i++) {
        int room = MIN(land->to_road->values[i], to_shore->values[i]);
        high->values[i] = room < ODD_VERGE ? 0 : suitability(high->values[i], room, 0);
    }
    odd_corner_field_keep_highest(high, land->country->plateaus);
    odd_corner_field_tidy(high, 10);
    return high;
}

OddCornerField *odd_land_summits(const OddLand *land)
{
    g_autoptr(OddCornerField) to_edge =
        odd_corner_field_distance(land->colours[ODD_TERRAIN_CLIFFS], 0, 0);
    OddCornerField *high = noise(land, "summits", 7);
    for (int i = 0; i < odd_corner_field_size(high); i++) {
        int room = MIN(land->to_road->values[i], to_edge->values[i]);
        high->values[i] = room < ODD_VERGE ? 0 : suitability(high->values[i], room, 0);
    }
    odd_corner_field_keep_highest(high, 0.5);
    odd_corner_field_tidy(high, 6);
    return high;
}

/* Whether no cliff runs through a tile at this corner. */
static bool is_level(const OddCornerField *cliffs, int x, int y)
{
    for (int near = 0; near < 9; near++)
        if (odd_corner_field_get(cliffs, x + near % 3 - 1, y + near / 3 - 1) !=
            odd_corner_field_get(cliffs, x, y))
            return false;
    return true;
}

OddCornerField *odd_land_woods(const OddLand *land)
{
    const OddCornerField *water = land->colours[ODD_TERRAIN_WATER];
    const OddCornerField *cliffs = land->colours[ODD_TERRAIN_CLIFFS];
    const OddCornerField *summits = land->colours[ODD_TERRAIN_SUMMITS];
    g_autoptr(OddCornerField) to_water =
        odd_corner_field_distance(water, ODD_WATER, ODD_DEEP_WATER);
    OddCornerField *woods = noise(land, "woods", 6);
    for (int y = 0, i = 0; y < woods->height; y++) {
        for (int x = 0; x < woods->width; x++, i++) {
            int room = MIN(land->to_road->values[i], to_water->values[i]);
            bool free = room >= ODD_VERGE && !water->values[i] && is_level(cliffs, x, y) &&
                        is_level(summits, x, y);
            woods->values[i] = free ? suitability(woods->values[i], room / 2, 0) : 0;
        }
    }
    odd_corner_field_keep_highest(woods, land->country->woods);

    g_autoptr(OddCornerField) pines = noise(land, "pines", 12);
    odd_corner_field_keep_highest(pines, land->country->pines);
    for (int i = 0; i < odd_corner_field_size(woods); i++) {
        /* Gaps and strays hide the grid. */
        guint64 dice = ODD_HASH(land->seed, ODD_TERRAIN_SCENERY, i) % 100;
        bool pine = pines->values[i] || cliffs->values[i];
        if (woods->values[i])
            woods->values[i] = dice < 7 ? 0 : pine != (dice > 86) ? ODD_PINE : ODD_BROADLEAF;
    }
    return woods;
}

OddCornerField *odd_land_ground(const OddLand *land)
{
    g_autoptr(OddCornerField) to_woods =
        odd_corner_field_distance(land->colours[ODD_TERRAIN_SCENERY], 1, 255);
    g_autoptr(OddCornerField) lush = noise(land, "grass", 5);
    OddCornerField *ground = odd_corner_field_new(lush->width, lush->height);
    for (int i = 0; i < odd_corner_field_size(lush); i++) {
        int shade = 4 * MAX(0, 3 * ODD_PACE - to_woods->values[i]);
        lush->values[i] = 1 + lush->values[i] * 3 / 4 + shade;
        ground->values[i] = 255 - lush->values[i];
    }
    odd_corner_field_keep_highest(lush, land->country->lush);
    odd_corner_field_keep_highest(ground, land->country->dry);
    odd_corner_field_tidy(lush, 6);
    odd_corner_field_tidy(ground, 6);
    for (int i = 0; i < odd_corner_field_size(lush); i++)
        ground->values[i] = lush->values[i]     ? ODD_LUSH_GRASS
                            : ground->values[i] ? ODD_DRY_GRASS
                                                : ODD_GRASS;
    return ground;
}
