#include "generator/lanes/generate.h"
#include "generator/lanes/terrain.h"
#include "generator/terrain/canvas.h"
#include "shared/tmx/edit.h"
#include "shared/tmx/tmx-file.h"

enum {
    WIDTH = 48,
    HEIGHT = 32,
    TILE = 32,
    SEEDS = 14
};

static const char *const layer_names[] = {"Ground",  "Water", "Cliffs", "Summits",
                                          "Scenery", "Roads", "Paving"};

static OddLayout *layout_of(guint64 seed)
{
    OddLaneOptions options = odd_lane_options_default();
    return odd_layout_generate(seed, &options, NULL);
}

static OddTmx *terrain_of(const OddLayout *layout, guint64 seed)
{
    OddTmx *map = odd_tmx_new(WIDTH, HEIGHT, TILE, TILE, false);
    g_assert_true(odd_terrain_generate(map, layout, seed, NULL));
    return map;
}

static guint32 gid_at(const OddTmx *map, const char *layer, int x, int y)
{
    return odd_tmx_cells_get(odd_tmx_cells(map, odd_tmx_layer_named(map, layer)->id), x, y);
}

/* Straight from the tileset's lists. */
static int colour_at(const OddTmx *map, const char *layer, int x, int y, OddWangPlace place)
{
    OddTmxTileRef ref = odd_tmx_tile(map, gid_at(map, layer, x, y));
    if (!ref.tileset)
        return 0;
    ODD_EACH (const OddTmxWangSet, set, ref.tileset->wang_sets) {
        const OddTmxWangTile *tiles = (void *)set->tiles->data;
        if (ref.id - tiles[0].tile < set->tiles->len)
            return tiles[ref.id - tiles[0].tile].colours[place];
    }
    return 0;
}

static int colour_near(const OddTmx *map, const char *layer, OddVec at)
{
    return colour_at(map, layer, (int)round(at.x / map->tile_width),
                     (int)round(at.y / map->tile_height), ODD_WANG_NW);
}

static bool same_layer(const OddTmx *a, const OddTmx *b, const char *layer)
{
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        if (gid_at(a, layer, i % WIDTH, i / WIDTH) != gid_at(b, layer, i % WIDTH, i / WIDTH))
            return false;
    return true;
}

static void pin(OddTmx *map, const char *layer)
{
    odd_tmx_set_property(map, ODD_TMX_OF_LAYER(odd_tmx_layer_named(map, layer)->id),
                         ODD_PINNED_PROPERTY, ODD_TMX_BOOL, "true");
}

static void assert_seamless(const OddTmx *map)
{
    for (guint i = 0; i < G_N_ELEMENTS(layer_names); i++) {
        const char *layer = layer_names[i];
        for (int y = 1; y < HEIGHT; y++) {
            for (int x = 1; x < WIDTH; x++) {
                int colour = colour_at(map, layer, x, y, ODD_WANG_NW);
                g_assert_cmpint(colour_at(map, layer, x - 1, y, ODD_WANG_NE), ==, colour);
                g_assert_cmpint(colour_at(map, layer, x, y - 1, ODD_WANG_SW), ==, colour);
                g_assert_cmpint(colour_at(map, layer, x - 1, y - 1, ODD_WANG_SE), ==, colour);
            }
        }
    }
}

/* Returns how many of the places that it tried are on a bridge. */
static int assert_lanes_on_roads(const OddTmx *map, const OddLayout *layout)
{
    int bridged = 0;
    ODD_EACH (const OddLane, lane, layout->lanes) {
        OddPolyline line = odd_lane_line(lane);
        for (int along = 0; along < odd_polyline_length(line); along += 7) {
            OddVec at = odd_polyline_at(line, along);
            int road = colour_near(map, "Roads", at);
            g_assert_cmpint(road, !=, 0);
            if (odd_tmx_layer_named(map, "Water") && colour_near(map, "Water", at) >= ODD_WATER)
                g_assert_true(odd_is_bridge(road));
            bridged += odd_is_bridge(road);
        }
    }
    ODD_EACH (const OddBuilding, building, layout->buildings)
        if (building->kind == ODD_BASE)
            g_assert_cmpint(colour_near(map, "Paving", building->at), ==, ODD_PAVING);
    return bridged;
}

static void assert_roads_are_clear(const OddTmx *map)
{
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (gid_at(map, "Roads", x, y) != 0 || gid_at(map, "Paving", x, y) != 0)
                g_assert_cmpuint(gid_at(map, "Cliffs", x, y) | gid_at(map, "Summits", x, y) |
                                     gid_at(map, "Scenery", x, y),
                                 ==, 0);
}

static void test_generated(void)
{
    int bridged = 0;
    for (guint64 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(OddLayout) layout = layout_of(seed);
        g_autoptr(OddTmx) map = terrain_of(layout, seed);
        assert_seamless(map);
        assert_roads_are_clear(map);
        bridged += assert_lanes_on_roads(map, layout) > 0;
        ODD_EACH (const OddBuilding, building, layout->buildings) {
            g_assert_cmpint(colour_near(map, "Water", building->at), <, ODD_WATER);
            g_assert_cmpint(colour_near(map, "Scenery", building->at), ==, 0);
        }
    }
    g_assert_cmpint(bridged, >, SEEDS / 2);
}

/* How many cells have a tile where their mirror image has none. */
static int count_lopsided(const OddTmx *map, const char *layer)
{
    int count = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            count += gid_at(map, layer, x, y) && !gid_at(map, layer, WIDTH - 1 - x, y);
    return count;
}

static void test_symmetry(void)
{
    for (guint64 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(OddLayout) layout = layout_of(seed);
        g_autoptr(OddTmx) map = terrain_of(layout, seed);
        g_assert_cmpint(count_lopsided(map, "Roads") + count_lopsided(map, "Paving"), ==, 0);
        g_assert_cmpint(count_lopsided(map, "Water"), <, WIDTH * HEIGHT / 10);
        g_assert_cmpint(count_lopsided(map, "Cliffs"), <, WIDTH * HEIGHT / 10);
        int wet = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            wet += colour_at(map, "Water", i % WIDTH, i / WIDTH, ODD_WANG_NW) >= ODD_WATER;
        g_assert_cmpint(wet, >, 40);
    }
}

static void test_seed_decides(void)
{
    g_autoptr(OddLayout) layout = layout_of(1);
    g_autoptr(OddTmx) first = terrain_of(layout, 1);
    g_autoptr(OddTmx) map = terrain_of(layout, 2);
    g_assert_false(same_layer(first, map, "Water"));
    g_assert_true(odd_terrain_generate(map, layout, 1, NULL));
    g_autoptr(GBytes) expected = odd_tmx_write(first, NULL);
    g_autoptr(GBytes) written = odd_tmx_write(map, NULL);
    g_assert_true(g_bytes_equal(expected, written));
}

static void test_pinned_water(void)
{
    g_autoptr(OddLayout) before = layout_of(3);
    g_autoptr(OddLayout) after = layout_of(4);
    g_autoptr(OddTmx) old = terrain_of(before, 3);
    g_autoptr(OddTmx) map = odd_tmx_copy(old);
    pin(map, "Water");
    g_assert_true(odd_terrain_generate(map, after, 4, NULL));
    g_assert_true(same_layer(old, map, "Water"));
    g_assert_false(same_layer(old, map, "Scenery"));
    g_assert_cmpint(assert_lanes_on_roads(map, after), >, 0);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        if (gid_at(map, "Water", i % WIDTH, i / WIDTH) != 0)
            g_assert_cmpuint(gid_at(map, "Cliffs", i % WIDTH, i / WIDTH), ==, 0);
}

static void test_repaint(void)
{
    g_autoptr(OddLayout) before = layout_of(5);
    g_autoptr(OddLayout) after = layout_of(6);
    g_autoptr(OddTmx) old = terrain_of(before, 5);
    g_autoptr(OddTmx) map = odd_tmx_copy(old);
    g_assert_true(odd_terrain_repaint_roads(map, before, NULL));
    for (guint i = 0; i < G_N_ELEMENTS(layer_names); i++)
        g_assert_true(same_layer(old, map, layer_names[i]));

    g_assert_true(odd_terrain_repaint_roads(map, after, NULL));
    g_assert_true(same_layer(old, map, "Ground") && same_layer(old, map, "Water"));
    assert_lanes_on_roads(map, after);
    assert_roads_are_clear(map);
    assert_seamless(map);

    g_autoptr(GError) error = NULL;
    pin(map, "Roads");
    g_assert_false(odd_terrain_repaint_roads(map, before, &error));
    g_assert_error(error, ODD_ERROR, ODD_ERROR_USAGE);
    assert_lanes_on_roads(map, after);
}

/* Someone's own map, of 24 × 8 cells: grass, and in columns 12 and 13 water. */
static OddTmx *plain_map(int tile, bool infinite)
{
    g_autofree char *text = g_strdup_printf(
        "<map orientation='orthogonal' width='24' height='8' tilewidth='%d' tileheight='%d' "
        "infinite='%d'><tileset firstgid='1' name='own' tilewidth='8' tileheight='8' "
        "tilecount='2' columns='2'><image source='own.png' width='16' height='8'/>"
        "<tile id='1' type='Water'/></tileset><objectgroup id='1' name='Things'/></map>",
        tile, tile, infinite);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    OddTmx *map = odd_tmx_read(bytes, "plain.tmx", NULL, NULL);
    OddId layer = odd_tmx_add_layer(map, ODD_TMX_TILE_LAYER, "Own", 0, 1, NULL);
    for (int i = 0; i < 24 * 8; i++)
        odd_tmx_set_cell(map, layer, i % 24, i / 24, i % 24 / 2 == 6 ? 2 : 1, NULL);
    return map;
}

static OddLayout *one_lane(OddVec from, OddVec to)
{
    OddLayout *layout = odd_layout_new(odd_bounds_around(from, to, 0), odd_vec(TILE, TILE));
    odd_layout_add_lane(layout, 1, "lane", (OddVec[]){from, to}, 2);
    return layout;
}

static void test_diagonal_bridge(void)
{
    g_autoptr(OddTmx) map = plain_map(TILE, false);
    g_autoptr(OddLayout) layout = one_lane(odd_vec(8 * TILE, 0), odd_vec(16 * TILE, 8 * TILE));
    g_assert_true(odd_terrain_repaint_roads(map, layout, NULL));
    g_assert_cmpint(colour_at(map, "Roads", 12, 4, ODD_WANG_NW), ==, ODD_BRIDGE);
    g_assert_cmpint(colour_at(map, "Roads", 13, 4, ODD_WANG_NW), ==, ODD_BRIDGE_SHOULDER);
    g_assert_cmpint(colour_at(map, "Roads", 9, 2, ODD_WANG_NW), ==, ODD_SHOULDER);
}

static void test_plain_map(void)
{
    for (int tile = 32; tile <= 64; tile += 32) {
        g_autoptr(OddTmx) map = plain_map(tile, false);
        g_autoptr(OddLayout) layout =
            one_lane(odd_vec(2 * tile, 4 * tile), odd_vec(22 * tile, 4 * tile));
        g_assert_true(odd_terrain_generate(map, layout, 1, NULL));
        g_assert_cmpuint(map->layers->len + map->tilesets->len, ==, 2 + 1);

        g_assert_true(odd_terrain_repaint_roads(map, layout, NULL));
        g_assert_cmpstr(odd_tmx_layer_at(map, 1)->name, ==, "Roads");
        g_assert_cmpint(odd_tmx_tileset_at(map, 1)->fits_grid, ==, tile != TILE);
        for (int x = 2; x <= 22; x++)
            g_assert_cmpint(colour_at(map, "Roads", x, 4, ODD_WANG_NW), ==,
                            x >= 11 && x <= 14 ? ODD_BRIDGE : ODD_ROAD);
        for (int y = 0; y < 8; y++)
            g_assert_cmpint(gid_at(map, "Roads", 6, y) != 0, ==, y == 3 || y == 4);
    }
}

static void test_small_cells(void)
{
    g_autoptr(OddTmx) map = plain_map(16, false);
    g_autoptr(OddLayout) layout = one_lane(odd_vec(32, 64), odd_vec(352, 64));
    g_assert_true(odd_terrain_repaint_roads(map, layout, NULL));
    for (int y = 0; y < 8; y++) {
        g_assert_cmpint(gid_at(map, "Roads", 4, y) != 0, ==, y == 3 || y == 5);
        g_assert_cmpuint(gid_at(map, "Roads", 5, y), ==, 0);
    }
}

static void test_any_polyline(void)
{
    g_autoptr(OddTmx) map = plain_map(TILE, true);
    g_autoptr(OddLayout) layout = one_lane(odd_vec(-403.5, -217.25), odd_vec(911, 350.5));
    odd_layout_add_lane(layout, 2, "steep", (OddVec[]){{70, -300}, {101, 500}, {101, 500}}, 3);
    g_assert_true(odd_terrain_repaint_roads(map, layout, NULL));
    assert_lanes_on_roads(map, layout);

    g_autoptr(OddLayout) endless = one_lane(odd_vec(-1e12, 0), odd_vec(1e12, 64));
    g_autoptr(GError) error = NULL;
    g_assert_false(odd_terrain_repaint_roads(map, endless, &error));
    g_assert_error(error, ODD_ERROR, ODD_ERROR_LIMIT);
    g_autoptr(OddTmx) finite = plain_map(TILE, false);
    g_assert_true(odd_terrain_repaint_roads(finite, endless, NULL));
    g_assert_cmpint(colour_at(finite, "Roads", 5, 1, ODD_WANG_NW), ==, ODD_ROAD);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/terrain/tiles-join-and-lanes-lie-on-clear-roads", test_generated);
    g_test_add_func("/terrain/landforms-are-nearly-mirrored-and-include-water", test_symmetry);
    g_test_add_func("/terrain/seed-alone-decides", test_seed_decides);
    g_test_add_func("/terrain/pinned-water-stays-and-gets-bridges", test_pinned_water);
    g_test_add_func("/terrain/repaint/moves-the-roads-and-keeps-the-rest", test_repaint);
    g_test_add_func("/terrain/repaint/a-diagonal-bridge-has-shoulders", test_diagonal_bridge);
    g_test_add_func("/terrain/repaint/bridges-a-plain-maps-own-water", test_plain_map);
    g_test_add_func("/terrain/repaint/keeps-its-scale-on-small-cells", test_small_cells);
    g_test_add_func("/terrain/repaint/follows-any-polyline-within-the-limits", test_any_polyline);
    return g_test_run();
}
