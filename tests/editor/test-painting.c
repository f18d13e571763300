/* The commands that paint tiles and arrange layers. Cells are written as rows of digits. */
#include "editor/document/lanes/layer-commands.h"
#include "editor/document/lanes/tile-commands.h"
#include "generator/terrain/canvas.h"
#include "shared/lanes/lane-map.h"
#include "tests/support/environment.h"
#include "tests/support/tmx-files.h"

#define H ODD_TMX_FLIP_HORIZONTAL
#define V ODD_TMX_FLIP_VERTICAL
#define D ODD_TMX_FLIP_DIAGONAL

enum {
    WIDTH = 8,
    HEIGHT = 4,
    CELL = 32,
    LAYER = 1
};

static const OddTransform west_to_east = {{-1, 0}, {0, 1}, {WIDTH * CELL, 0}};

static OddTmx *new_map(bool infinite)
{
    OddTmx *map = odd_tmx_new(WIDTH, HEIGHT, CELL, CELL, infinite);
    g_assert_cmpuint(odd_terrain_add_tileset(map, NULL), ==, 1);
    g_assert_cmpint(odd_layers_add(map, ODD_TMX_TILE_LAYER, 0, NULL), ==, LAYER);
    return map;
}

static OddVec middle(int x, int y)
{
    return odd_vec((x + 0.5) * CELL, (y + 0.5) * CELL);
}

static OddStrokePiece line(OddVec from, OddVec to)
{
    return (OddStrokePiece){from, from, to};
}

static OddTileStamp *stamp_of(const char *rows)
{
    g_auto(GStrv) lines = g_strsplit(rows, " ", -1);
    OddTileStamp *stamp = odd_tile_stamp_new((int)strlen(lines[0]), (int)g_strv_length(lines));
    for (int i = 0; i < stamp->width * stamp->height; i++)
        stamp->gids[i] = MAX(g_ascii_digit_value(lines[i / stamp->width][i % stamp->width]), 0);
    return stamp;
}

static void put(OddTmx *map, const char *rows)
{
    g_autofree OddTileStamp *stamp = stamp_of(rows);
    odd_tmx_set_cells(map, LAYER, (OddTmxRect){0, 0, stamp->width, stamp->height}, stamp->gids,
                      NULL);
}

static guint32 gid_at(const OddTmx *map, int x, int y)
{
    return odd_tmx_cells_get(odd_tmx_cells(map, LAYER), x, y);
}

static void assert_cells(const OddTmx *map, const char *rows)
{
    char text[(WIDTH + 1) * HEIGHT] = "";
    for (int i = 0; i + 1 < (int)sizeof text; i++) {
        int x = i % (WIDTH + 1);
        text[i] = ".123456789 "[x == WIDTH ? 10 : gid_at(map, x, i / (WIDTH + 1)) & 15];
    }
    g_assert_cmpstr(text, ==, rows);
}

static void test_stamp_moves(void)
{
    g_autofree OddTileStamp *stamp = stamp_of("123 4.6");
    g_autofree OddTileStamp *right = odd_tile_stamp_move(stamp, ODD_STAMP_TURN_RIGHT);
    const guint32 turned[] = {4 | D | H, 1 | D | H, 0, 2 | D | H, 6 | D | H, 3 | D | H};
    g_assert_cmpint(right->width, ==, 2);
    g_assert_cmpmem(right->gids, sizeof turned, turned, sizeof turned);

    g_autofree OddTileStamp *half = odd_tile_stamp_move(right, ODD_STAMP_TURN_RIGHT);
    g_autofree OddTileStamp *across = odd_tile_stamp_move(stamp, ODD_STAMP_FLIP_ACROSS);
    g_autofree OddTileStamp *both = odd_tile_stamp_move(across, ODD_STAMP_FLIP_DOWN);
    g_assert_cmphex(both->gids[0], ==, 6 | H | V);
    g_assert_cmpmem(half->gids, sizeof turned, both->gids, sizeof turned);
    g_autofree OddTileStamp *back = odd_tile_stamp_move(right, ODD_STAMP_TURN_LEFT);
    g_assert_cmpmem(back->gids, sizeof turned, stamp->gids, sizeof turned);
}

static void test_pick(void)
{
    g_autoptr(OddTmx) map = new_map(false);
    put(map, ".... .12. ..3.");
    g_autofree OddTileStamp *stamp = odd_tile_stamp_pick(map, LAYER, (OddTmxRect){-5, -5, 99, 99});
    const guint32 wanted[] = {1, 2, 0, 3};
    g_assert_cmpmem(stamp->gids, sizeof(guint32) * stamp->width * stamp->height, wanted,
                    sizeof wanted);
    g_assert_null(odd_tile_stamp_pick(map, LAYER, (OddTmxRect){1, 2, 1, 1}));
}

static void test_strokes(void)
{
    g_autoptr(OddTmx) map = new_map(false);
    OddTileTarget target = {map, LAYER};
    g_autofree OddTileStamp *one = stamp_of("5");
    g_assert_true(odd_tiles_brush(&target, one, line(middle(0, 0), middle(9, 3)), NULL));
    assert_cells(map, "55...... ..555... .....555 ........");

    g_autofree OddTileStamp *block = stamp_of("12 3.");
    g_assert_true(odd_tiles_brush(&target, block, line(middle(2, 2), middle(6, 2)), NULL));
    assert_cells(map, "55...... .121212. .3.3.355 ........");
    g_assert_true(odd_tiles_erase(&target, 3, line(middle(1, 0), middle(3, 0)), NULL));
    assert_cells(map, "........ .....12. .3.3.355 ........");
}

static void test_rectangle_and_fill(void)
{
    g_autoptr(OddTmx) map = new_map(false);
    OddTileTarget target = {map, LAYER};
    g_autofree OddTileStamp *pair = stamp_of("12");
    OddTmxRect box = odd_tiles_box(map, LAYER, middle(3, 1), middle(-1, 0));
    g_assert_true(odd_tiles_rectangle(&target, pair, box, NULL));
    assert_cells(map, "2121.... 2121.... ........ ........");

    put(map, ".9...9.. .9.9.9.. ...9.9.. 99999...");
    g_autofree OddTileStamp *one = stamp_of("5");
    g_assert_true(odd_tiles_fill(&target, one, middle(0, 0), NULL));
    assert_cells(map, "595559.. 595959.. 555959.. 99999...");
    g_assert_false(odd_tiles_fill(&target, one, middle(-1, 0), NULL));
}

static void test_mirror(void)
{
    g_autoptr(OddTmx) map = new_map(false);
    g_autofree OddTileStamp *pair = stamp_of("12");
    OddTileTarget target = {map, LAYER, &west_to_east};
    g_assert_true(odd_tiles_brush(&target, pair, line(middle(1, 1), middle(1, 2)), NULL));
    assert_cells(map, "........ 12....21 12....21 ........");
    g_assert_cmphex(gid_at(map, 7, 1), ==, 1 | H);

    odd_tmx_clear_cells(map, LAYER);
    target.mirror = &(OddTransform){{0, 1}, {1, 0}};
    g_assert_true(odd_tiles_rectangle(&target, pair, (OddTmxRect){2, 0, 2, 1}, NULL));
    assert_cells(map, "..12.... ........ 1....... 2.......");
    g_assert_cmphex(gid_at(map, 0, 3), ==, 2 | D);
}

static void test_offsets(void)
{
    g_autoptr(OddTmx) map = new_map(true);
    OddId group = odd_layers_add(map, ODD_TMX_GROUP, 0, NULL);
    odd_layers_place(map, LAYER, ODD_LAYER_WITHIN, group, NULL);
    OddTmxLook look = odd_tmx_layer(map, group)->own;
    look.offset = odd_vec(100 * CELL, CELL);
    odd_tmx_set_layer_look(map, group, &look);
    g_autofree OddTileStamp *one = stamp_of("5");
    OddTileTarget target = {map, LAYER};
    g_assert_true(odd_tiles_brush(&target, one, line(middle(0, 0), middle(0, 0)), NULL));
    g_assert_cmpuint(gid_at(map, -100, -1), ==, 5);

    g_autoptr(GError) error = NULL;
    g_assert_false(odd_tiles_rectangle(&target, one, (OddTmxRect){0, 0, 99999, 99999}, &error));
    g_assert_error(error, ODD_ERROR, ODD_ERROR_LIMIT);
}

static void assert_refused(OddTmx *map, OddId layer, const char *reason)
{
    g_autoptr(GError) error = NULL;
    OddTileTarget target = {map, layer};
    g_assert_false(odd_tiles_erase(&target, 1, line(middle(0, 0), middle(0, 0)), &error));
    g_assert_true(g_str_has_prefix(error->message, reason));
}

static void test_refusals(void)
{
    g_autoptr(OddTmx) map = new_map(false);
    OddId group = odd_layers_add(map, ODD_TMX_GROUP, 0, NULL);
    odd_layers_place(map, LAYER, ODD_LAYER_WITHIN, group, NULL);
    assert_refused(map, 0, "Choose");
    assert_refused(map, group, "“Group” is not");
    OddTmxLook look = odd_tmx_layer(map, group)->own;
    look.visible = false;
    odd_tmx_set_layer_look(map, group, &look);
    assert_refused(map, LAYER, "“Group” is hidden");
    look.locked = true;
    odd_tmx_set_layer_look(map, LAYER, &look);
    assert_refused(map, LAYER, "“Tiles” is locked");
}

static void test_pins(void)
{
    g_autoptr(OddTmx) map = new_map(false);
    odd_tmx_set_property(map, ODD_TMX_OF_LAYER(LAYER), ODD_GENERATED_PROPERTY, ODD_TMX_BOOL,
                         "true");
    put(map, "1");
    OddId copy = odd_layers_duplicate(map, LAYER, NULL);
    g_assert_false(odd_layer_is_replaceable(odd_tmx_layer(map, copy)));
    OddTileTarget target = {map, LAYER};
    odd_tiles_erase(&target, 1, line(middle(2, 2), middle(3, 3)), NULL);
    g_assert_false(odd_layers_is_pinned(odd_tmx_layer(map, LAYER)));
    odd_tiles_erase(&target, 1, line(middle(0, 0), middle(3, 3)), NULL);
    g_assert_true(odd_layers_is_pinned(odd_tmx_layer(map, LAYER)));
    g_assert_cmpuint(odd_tmx_cells_get(odd_tmx_cells(map, copy), 0, 0), ==, 1);
}

/* The colour of each cell's top left corner. */
static void assert_corners(const OddTmx *map, const OddWang *wang, const char *rows)
{
    g_autoptr(OddTmx) colours = new_map(false);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        OddWangId id = odd_wang_id(wang, gid_at(map, i % WIDTH, i / WIDTH));
        odd_tmx_set_cell(colours, LAYER, i % WIDTH, i / WIDTH, odd_wang_colour(id, ODD_WANG_NW),
                         NULL);
    }
    assert_cells(colours, rows);
}

static void test_terrain(void)
{
    g_autoptr(OddTmx) map = new_map(false);
    g_autoptr(OddTerrainCanvas) canvas = odd_terrain_canvas_new(map, NULL, NULL);
    OddTerrainBrush brush = {canvas->sets[ODD_TERRAIN_ROADS], ODD_ROAD, 1};
    OddTileTarget target = {map, LAYER, &west_to_east};
    g_assert_true(odd_tiles_terrain(&target, &brush, line(odd_vec(35, 35), odd_vec(99, 99)), NULL));
    assert_corners(map, brush.wang, "........ .1.....1 ..1...1. ...1.1..");

    brush.size = 3;
    target.mirror = NULL;
    odd_tiles_terrain(&target, &brush, line(odd_vec(64, 32), odd_vec(96, 32)), NULL);
    assert_corners(map, brush.wang, ".1111... .1111..1 .1111.1. ...1.1..");
    brush = (OddTerrainBrush){brush.wang, 0, 2};
    odd_tiles_terrain(&target, &brush, line(middle(2, 1), middle(2, 1)), NULL);
    assert_corners(map, brush.wang, ".1111... .1..1..1 .1..1.1. ...1.1..");
}

static void test_edge_path(void)
{
    g_autoptr(OddTmx) map = test_tmx(TEST_MAP(
        "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'>"
        "<image source='no.png' width='64' height='16'/><wangsets><wangset name='w' type='edge'>"
        "<wangcolor name='fence' color='#ff0000'/>"
        "<wangtile tileid='0' wangid='0,0,1,0,0,0,0,0'/>"
        "<wangtile tileid='1' wangid='0,0,1,0,0,0,1,0'/>"
        "<wangtile tileid='2' wangid='0,0,0,0,0,0,1,0'/>"
        "<wangtile tileid='3' wangid='1,0,1,0,0,0,1,0'/>"
        "</wangset></wangsets></tileset>" TEST_LAYER("0,0,0,0,0,0")));
    const OddTmxTileset *tileset = odd_tmx_tileset_at(map, 0);
    g_autoptr(OddWang) wang = odd_wang_new(tileset, (void *)tileset->wang_sets->data);
    odd_tiles_terrain(&(OddTileTarget){map, LAYER}, &(OddTerrainBrush){wang, 1, 1},
                      line(odd_vec(8, 18), odd_vec(40, 18)), NULL);
    assert_cells(map, "........ 123..... ........ ........");
}

/* From the bottom up, with a ">" for each group that a layer is in. */
static void assert_layers(const OddTmx *map, const char *names)
{
    g_autoptr(GString) text = g_string_new("");
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        for (const OddTmxLayer *group = layer->parent; group; group = group->parent)
            g_string_append_c(text, '>');
        g_string_append_printf(text, "%s,", layer->name);
    }
    g_assert_cmpstr(text->str, ==, names);
}

static void test_layer_order(void)
{
    g_autoptr(OddTmx) map = new_map(false);
    OddId group = odd_layers_add(map, ODD_TMX_GROUP, LAYER, NULL);
    OddId second = odd_layers_add(map, ODD_TMX_TILE_LAYER, LAYER, NULL);
    assert_layers(map, "Tiles,Tiles 2,Group,");
    odd_layers_shift(map, second, true, NULL);
    odd_layers_shift(map, LAYER, true, NULL);
    assert_layers(map, "Group,>Tiles,>Tiles 2,");
    odd_layers_shift(map, LAYER, true, NULL);
    odd_layers_shift(map, LAYER, true, NULL);
    assert_layers(map, "Group,>Tiles 2,Tiles,");
    g_assert_false(odd_layers_shift(map, LAYER, true, NULL));
    g_assert_false(odd_layers_place(map, group, ODD_LAYER_BELOW, second, NULL));
    g_assert_cmpint(odd_layers_delete(map, second), ==, group);
    g_assert_cmpint(odd_layers_delete(map, group), ==, LAYER);
}

static void test_duplicate_group(void)
{
    g_autoptr(OddTmx) map = test_tmx(TEST_MAP("<group id='7' name='all'>" TEST_LAYER(
        "1,2,3,4,5,6") TEST_OBJECTS("<object id='4' x='9' y='9'/>") "</group>"));
    odd_layers_duplicate(map, 7, NULL);
    g_autofree char *text = test_tmx_text(map);
    g_autoptr(OddTmx) read = test_tmx(text);
    assert_layers(read, "all,>ground,>things,all copy,>ground,>things,");
    g_assert_cmpuint(odd_tmx_cells_get(odd_tmx_cells(read, 9), 2, 1), ==, 6);
    g_assert_cmpint(odd_tmx_object(read, 5)->layer->id, ==, 10);
}

static void test_tilesets(void)
{
    g_autoptr(OddTmx) map = test_tmx(TEST_MAP(TEST_LAYER("0,0,0,0,0,0")));
    test_put_png_header("sheet.png", 37, 20);
    OddTmxSheet sheet = {"sheet", "sheet.png", 16, 16, 2, 1};
    g_assert_cmpuint(odd_tilesets_add_sheet(map, &sheet, NULL), ==, 1);
    g_assert_cmpuint(odd_terrain_add_tileset(map, NULL), ==, 3);
    g_assert_true(odd_tmx_tile(map, 3).tileset->fits_grid);
    put(map, "123 2.4");
    g_assert_cmpuint(odd_tilesets_count_uses(map, 1), ==, 3);
    sheet.tile_height = 32;
    g_assert_cmpuint(odd_tilesets_add_sheet(map, &sheet, NULL), ==, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/painting/stamp/flips-and-turns-its-tiles-too", test_stamp_moves);
    g_test_add_func("/painting/stamp/is-picked-without-its-empty-rim", test_pick);
    g_test_add_func("/painting/stroke/has-no-gaps-and-whole-stamps", test_strokes);
    g_test_add_func("/painting/rectangle-repeats-and-fill-stops-at-walls", test_rectangle_and_fill);
    g_test_add_func("/painting/mirror/repeats-with-flipped-tiles", test_mirror);
    g_test_add_func("/painting/infinite-layer/follows-its-group-offset", test_offsets);
    g_test_add_func("/painting/refusal/names-the-layer-to-blame", test_refusals);
    g_test_add_func("/painting/pin/is-set-only-by-a-change", test_pins);
    g_test_add_func("/painting/terrain/colours-corners-by-size", test_terrain);
    g_test_add_func("/painting/terrain/takes-only-crossed-edges", test_edge_path);
    g_test_add_func("/painting/layers/shift-through-groups", test_layer_order);
    g_test_add_func("/painting/layers/duplicate-has-fresh-ids", test_duplicate_group);
    g_test_add_func("/painting/tilesets/are-cut-and-counted", test_tilesets);
    return g_test_run();
}
