#include "generator/terrain/rivers.h"

#include "generator/terrain/roads.h"
#include "shared/base/random.h"

enum {
    SWAY = 9, /* tiles that a river may stray to either side */
    COLUMNS = 2 * SWAY + 1,
    LEAST_RADIUS = 11, /* tenths of a tile */
    SPACING = 44,      /* tiles between the rivers of a wide map */
};

typedef struct {
    const OddLand *land;
    /* Distances from what must never be wet, and from what had better not be. */
    const OddCornerField *to_paving, *to_dry;
    const OddCornerField *swell;
    int column;   /* that it keeps near */
    bool twinned; /* by its mirror image; a river down the middle winds alone */
} River;

/* In tenths of a tile. */
static int radius_at(const River *river, int x, int y)
{
    int width = river->land->country->river_width;
    return MAX(LEAST_RADIUS, width * (128 + odd_corner_field_get(river->swell, x, y)) / 512);
}

/* Of flowing through a corner, when it would like to be at the column `lure`. */
static int toll(const River *river, int x, int y, int lure)
{
    int width = river->to_dry->width;
    if (x < 0 || x >= (river->twinned ? width / 2 - 3 : width))
        return 10000;
    int room = odd_corner_field_get(river->to_dry, x, y);
    int squeeze = MAX(0, radius_at(river, x, y) * ODD_PACE / 10 + ODD_VERGE - room);
    int blocked =
        (room < ODD_VERGE) + 4 * (odd_corner_field_get(river->to_paving, x, y) < ODD_VERGE);
    return 1000 * blocked + 2 * squeeze * squeeze + 5 * abs(x - lure);
}

/* The cheapest way down the map, as a column for each row, to g_free(). */
static int *find_course(const River *river, OddRandom *random)
{
    int rows = river->to_dry->height;
    int first = river->column - SWAY;
    g_autofree int *costs = g_new0(int, rows *COLUMNS);
    int lure = river->column;
    for (int y = 0, bend = 0, side = odd_random_int(random, 0, 1); y < rows; y++) {
        if (y == bend) {
            side = !side;
            bend += odd_random_int(random, 5, 9);
            lure = river->column + (side ? 1 : -1) * odd_random_int(random, 2, 5);
        }
        for (int i = 0; i < COLUMNS; i++) {
            int before = y == 0 ? 0 : G_MAXINT;
            for (int k = MAX(0, i - 1); y > 0 && k <= MIN(COLUMNS - 1, i + 1); k++)
                before = MIN(before, costs[(y - 1) * COLUMNS + k]);
            costs[y * COLUMNS + i] = before + toll(river, first + i, y, lure);
        }
    }
    int *course = g_new0(int, rows);
    for (int y = rows - 1, at = SWAY, leeway = SWAY; y >= 0; y--, leeway = 1) {
        int best = at;
        for (int k = MAX(0, at - leeway); k <= MIN(COLUMNS - 1, at + leeway); k++)
            if (costs[y * COLUMNS + k] < costs[y * COLUMNS + best])
                best = k;
        at = best;
        course[y] = first + at;
    }
    return course;
}

/* Wets a disc, off what `room` measures. Its centre and radius are in tenths
 * of a tile. */
static void flood(const River *river, OddCornerField *wet, const OddCornerField *room, int centre,
                  int row, int radius)
{
    int reach = radius / 10 + 1;
    for (int y = MAX(0, row - reach); y <= MIN(wet->height - 1, row + reach); y++) {
        for (int x = MAX(0, centre / 10 - reach); x <= MIN(wet->width - 1, centre / 10 + reach);
             x++) {
            int east = 10 * x - centre;
            int south = 10 * (y - row);
            int twins[] = {x, river->twinned ? wet->width - 1 - x : x};
            for (int i = 0; i < 2 && east * east + south * south <= radius * radius; i++)
                if (odd_corner_field_get(room, twins[i], y) >= ODD_VERGE)
                    wet->values[y * wet->width + twins[i]] = 1;
        }
    }
}

static bool is_blocked(const River *river, int x, int y)
{
    return odd_corner_field_get(river->to_dry, x, y) < ODD_VERGE;
}

/* Unless it `insists`, it does nothing and is false if there is no clean way down. */
static bool dig(const River *river, bool insists, OddRandom *random, OddCornerField *wet)
{
    g_autofree int *course = find_course(river, random);
    for (int y = 0; y < wet->height && !insists; y++)
        if (is_blocked(river, course[y], y))
            return false;
    for (int y = 0; y < wet->height; y++) {
        int x = course[y];
        int smoothed = (course[MAX(0, y - 1)] + x + course[MIN(wet->height - 1, y + 1)]) * 10 / 3;
        flood(river, wet, river->to_dry, smoothed, y, radius_at(river, x, y));
        /* A slanting bridge is better than a broken river. */
        if (is_blocked(river, x, y) && !river->land->roads_pinned)
            flood(river, wet, river->to_paving, smoothed, y, LEAST_RADIUS);
    }
    return true;
}

/* A bridge looks best where the road runs straight across the river. */
static bool suits_bridge(const OddLand *land, int x, int y)
{
    const OddCornerField *roads = land->colours[ODD_TERRAIN_ROADS];
    if (land->roads_pinned)
        return odd_is_bridge(odd_corner_field_get(roads, x, y));
    return !odd_corner_field_get(roads, x, y - 1) && !odd_corner_field_get(roads, x, y + 1);
}

static OddCornerField *measure_to_dry(const OddLand *land)
{
    const OddCornerField *paving = land->colours[ODD_TERRAIN_PAVING];
    g_autoptr(OddCornerField) dry = odd_corner_field_new(paving->width, paving->height);
    for (int y = 0, i = 0; y < dry->height; y++)
        for (int x = 0; x < dry->width; x++, i++)
            dry->values[i] =
                paving->values[i] || (land->to_road->values[i] == 0 && !suits_bridge(land, x, y));
    return odd_corner_field_distance(dry, 1, 1);
}

void odd_rivers_add(const OddLand *land, OddCornerField *wet)
{
    if (land->country->rivers == ODD_NO_RIVER)
        return;
    OddRandom random = odd_random_stream(land->seed, "rivers", 0);
    g_autoptr(OddCornerField) to_dry = measure_to_dry(land);
    g_autoptr(OddCornerField) swell =
        odd_corner_field_noise(wet->width, wet->height, odd_random_next(&random), 6);
    int middle = (wet->width - 1) / 2;
    g_autoptr(OddCornerField) to_paving =
        odd_corner_field_distance(land->colours[ODD_TERRAIN_PAVING], 1, 255);
    River central = {land, to_paving, to_dry, swell, middle, false};
    River side = {land, to_paving, to_dry, swell, middle, true};
    side.column -= MIN(SPACING / 2, middle / 3) + odd_random_int(&random, 0, 3);
    /* Every lane runs straight across the middle, so a river finds room there if anywhere. */
    if (land->country->rivers == ODD_CENTRAL_RIVER || !dig(&side, false, &random, wet))
        dig(&central, true, &random, wet);
    while ((side.column -= odd_random_int(&random, SPACING, 2 * SPACING)) > SWAY)
        dig(&side, true, &random, wet);
}
