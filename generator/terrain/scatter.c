#include "generator/terrain/scatter.h"

#include "shared/base/random.h"

typedef enum {
    MEADOW,
    GARDEN,
    WOOD_EDGE,
    UPLAND,
    BEACH,
    BANK,
    SHALLOWS,
    BARE,
    N_HABITATS
} Habitat;

/* By the tiles' type, and how many in a thousand tiles of each habitat have one. */
static const struct {
    const char *type;
    int per_mille[N_HABITATS];
} things[] = {
    {"tree", {[MEADOW] = 30, [GARDEN] = 10, [WOOD_EDGE] = 130, [UPLAND] = 10}},
    {"pine", {[MEADOW] = 4, [WOOD_EDGE] = 40, [UPLAND] = 70}},
    {"bush", {[MEADOW] = 45, [GARDEN] = 50, [WOOD_EDGE] = 150, [UPLAND] = 30, [BEACH] = 15}},
    {"rock", {[MEADOW] = 22, [WOOD_EDGE] = 20, [UPLAND] = 110, [BEACH] = 70, [BANK] = 25}},
    {"flowers", {[MEADOW] = 22, [GARDEN] = 300, [WOOD_EDGE] = 20, [UPLAND] = 25}},
    {"reeds", {[BANK] = 80}},
    {"lilies", {[SHALLOWS] = 60}},
};

static Habitat habitat_at(const OddLand *land, const OddCornerField *to_woods,
                          const OddCornerField *bloom, int x, int y)
{
    OddCornerRange cliffs = odd_corner_field_around_tile(land->colours[ODD_TERRAIN_CLIFFS], x, y);
    OddCornerRange summits = odd_corner_field_around_tile(land->colours[ODD_TERRAIN_SUMMITS], x, y);
    OddCornerRange water = odd_corner_field_around_tile(land->colours[ODD_TERRAIN_WATER], x, y);
    if (odd_corner_field_around_tile(land->to_road, x, y).least == 0 ||
        cliffs.least != cliffs.most || summits.least != summits.most)
        return BARE;
    if (water.least >= ODD_WATER)
        return water.least == ODD_WATER ? SHALLOWS : BARE;
    if (water.most > 0)
        return water.most >= ODD_WATER ? BANK : BEACH;
    if (cliffs.most > 0)
        return UPLAND;
    if (odd_corner_field_around_tile(to_woods, x, y).least <= ODD_PACE)
        return WOOD_EDGE;
    return odd_corner_field_get(bloom, x, y) > 170 ? GARDEN : MEADOW;
}

/* The gids of the tileset's tiles of a type. */
static GArray *find_tiles(const OddTerrainCanvas *canvas, const char *type)
{
    GArray *gids = g_array_new(FALSE, FALSE, sizeof(guint32));
    ODD_EACH (const OddTmxTile, tile, odd_tmx_tile(canvas->map, canvas->first_gid).tileset->tiles) {
        guint32 gid = canvas->first_gid + tile->id;
        if (g_ascii_strcasecmp(tile->type, type) == 0)
            g_array_append_val(gids, gid);
    }
    return gids;
}

static guint32 pick_thing(const GPtrArray *tiles, Habitat habitat, guint64 dice)
{
    int left = (int)(dice % 1000);
    for (guint i = 0; i < G_N_ELEMENTS(things); i++) {
        const GArray *gids = tiles->pdata[i];
        left -= things[i].per_mille[habitat];
        if (left < 0)
            return gids->len ? g_array_index(gids, guint32, dice / 1000 % gids->len) : 0;
    }
    return 0;
}

void odd_scatter(const OddTerrainCanvas *canvas, const OddLand *land, guint32 *gids)
{
    g_autoptr(GPtrArray) tiles = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < G_N_ELEMENTS(things); i++)
        g_ptr_array_add(tiles, find_tiles(canvas, things[i].type));
    OddRandom random = odd_random_stream(land->seed, "scatter", 0);
    g_autoptr(OddCornerField) to_woods =
        odd_corner_field_distance(land->colours[ODD_TERRAIN_SCENERY], 1, 255);
    g_autoptr(OddCornerField) bloom =
        odd_corner_field_noise(to_woods->width, to_woods->height, odd_random_next(&random), 5);
    for (int y = 0; y < canvas->rows; y++) {
        for (int x = 0; x < canvas->columns; x++) {
            guint32 *gid = &gids[y * canvas->columns + x];
            guint64 dice = odd_random_next(&random);
            if (*gid == 0)
                *gid = pick_thing(tiles, habitat_at(land, to_woods, bloom, x, y), dice);
        }
    }
}
