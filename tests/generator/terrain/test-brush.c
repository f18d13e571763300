#include "generator/terrain/brush.h"
#include "shared/base/random.h"
#include "shared/tmx/edit.h"
#include "shared/tmx/tmx-file.h"

enum {
    SIDE = 12,
    LAYER = 1,
    NO_TILE = 0
};

/* A map of one layer, and its one Wang set. */
typedef struct {
    OddTmx *map;
    OddWang *wang;
} Board;

static void board_clear(Board *board)
{
    odd_wang_free(board->wang);
    odd_tmx_free(board->map);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Board, board_clear)

/* The layer is full of `gid`. */
static Board board_of(const char *type, const char *tiles, const char *wang_tiles, guint32 gid)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    "<map orientation='orthogonal' width='%d' height='%d' tilewidth='8' "
                    "tileheight='8'><tileset firstgid='1' name='t' tilewidth='8' tileheight='8' "
                    "tilecount='256' columns='16'><image source='t.png' width='128' height='128'/>"
                    "%s<wangsets><wangset name='s' type='%s'><wangcolor name='a' color='#000000'/>"
                    "<wangcolor name='b' color='#000000'/><wangcolor name='c' color='#000000'/>%s"
                    "</wangset></wangsets></tileset><layer id='1' width='%d' height='%d'>"
                    "<data encoding='csv'>%u",
                    SIDE, SIDE, tiles, type, wang_tiles, SIDE, SIDE, gid);
    for (int i = 1; i < SIDE * SIDE; i++)
        g_string_append_printf(text, ",%u", gid);
    g_string_append(text, "</data></layer></map>");
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    g_autoptr(GError) error = NULL;
    OddTmx *map = odd_tmx_read(bytes, "board.tmx", NULL, &error);
    g_assert_no_error(error);
    const OddTmxTileset *tileset = odd_tmx_tileset_at(map, 0);
    return (Board){map,
                   odd_wang_new(tileset, &g_array_index(tileset->wang_sets, OddTmxWangSet, 0))};
}

/* The 16 tiles from `first` on. Bit k of a tile's number makes its k-th corner, clockwise from the
 * north-east, or its k-th edge from the north, `on` rather than `off`. */
static void add_sixteen(GString *tiles, bool corners, int first, int off, int on)
{
    for (int bits = 0; bits < 16; bits++) {
        g_string_append_printf(tiles, "<wangtile tileid='%d' wangid='", first + bits);
        for (int k = 0; k < 4; k++)
            g_string_append_printf(tiles, corners ? "0,%d%s" : "%d,0%s", bits >> k & 1 ? on : off,
                                   k < 3 ? "," : "'/>");
    }
}

static Board simple_board(bool corners, int off, int on, guint32 gid)
{
    g_autoptr(GString) tiles = g_string_new(NULL);
    add_sixteen(tiles, corners, 0, off, on);
    return board_of(corners ? "corner" : "edge", "", tiles->str, gid);
}

static guint32 gid_at(const Board *board, int x, int y)
{
    return odd_tmx_cells_get(odd_tmx_cells(board->map, LAYER), x, y);
}

static guint8 colour_at(const Board *board, int x, int y, OddWangPlace place)
{
    return odd_wang_colour(odd_wang_id(board->wang, gid_at(board, x, y)), place);
}

/* Returns how many cells changed. */
static guint paint(Board *board, OddBrushSpot spot, guint8 colour)
{
    OddBrushStroke stroke = {board->wang, colour, &spot, 1, 7};
    g_autoptr(GArray) changes = odd_brush_plan(board->map, LAYER, &stroke);
    ODD_EACH (const OddCellChange, change, changes)
        g_assert_cmpuint(change->before, ==, gid_at(board, change->x, change->y));
    g_assert_true(odd_brush_apply(board->map, LAYER, changes, NULL));
    return changes->len;
}

static void assert_seamless(const Board *board)
{
    for (int a = 0; a < SIDE; a++) {
        for (int b = 1; b < SIDE; b++) {
            for (int k = 0; k < 3; k++) {
                g_assert_cmpuint(colour_at(board, b - 1, a, ODD_WANG_NE + k), ==,
                                 colour_at(board, b, a, ODD_WANG_NW - k));
                g_assert_cmpuint(colour_at(board, a, b - 1, ODD_WANG_SE + k), ==,
                                 colour_at(board, a, b, (ODD_WANG_NE + 8 - k) % 8));
            }
        }
    }
}

static void test_corner(void)
{
    g_auto(Board) board = simple_board(true, 1, 2, 1);
    OddBrushSpot spot = odd_brush_spot_near(board.wang, odd_vec(4.6, 5.4));
    g_assert_cmpuint(paint(&board, spot, 2), ==, 4);
    g_assert_cmpuint(gid_at(&board, 4, 5), ==, 1 + 1);
    g_assert_cmpuint(gid_at(&board, 4, 4), ==, 1 + 2);
    g_assert_cmpuint(gid_at(&board, 5, 4), ==, 1 + 4);
    g_assert_cmpuint(gid_at(&board, 5, 5), ==, 1 + 8);
    g_assert_cmpuint(paint(&board, spot, 2), ==, 0);
}

static void test_cell(void)
{
    g_auto(Board) board = simple_board(true, 1, 2, 1);
    g_assert_cmpuint(paint(&board, odd_brush_cell(5, 5), 2), ==, 9);
    g_assert_cmpuint(gid_at(&board, 5, 5), ==, 1 + 15);
    g_assert_cmpuint(paint(&board, odd_brush_cell(0, 0), 2), ==, 4);
    assert_seamless(&board);
}

static void test_edge(void)
{
    g_auto(Board) board = simple_board(false, 0, 1, NO_TILE);
    OddBrushSpot spot = odd_brush_spot_near(board.wang, odd_vec(4.9, 5.3));
    g_assert_cmpuint(paint(&board, spot, 1), ==, 2);
    g_assert_cmpuint(gid_at(&board, 4, 5), ==, 1 + 2);
    g_assert_cmpuint(gid_at(&board, 5, 5), ==, 1 + 8);
    g_assert_cmpuint(paint(&board, spot, 0), ==, 2);
    g_assert_cmpuint(gid_at(&board, 4, 5), ==, NO_TILE);
}

static void test_empty_layer(void)
{
    g_auto(Board) board = simple_board(true, 1, 2, NO_TILE);
    g_assert_cmpuint(paint(&board, (OddBrushSpot){10, 10}, 2), ==, 4);
    g_assert_cmpuint(gid_at(&board, 4, 4), ==, 1 + 15);
    g_assert_cmpuint(paint(&board, odd_brush_cell(4, 4), 1), ==, 9);
    g_assert_cmpuint(gid_at(&board, 5, 5), ==, 1 + 7);
}

/* Colours 1 and 3 meet only through 2. */
static void test_between(void)
{
    g_autoptr(GString) tiles = g_string_new(NULL);
    add_sixteen(tiles, true, 0, 1, 2);
    add_sixteen(tiles, true, 16, 2, 3);
    g_auto(Board) board = board_of("corner", "", tiles->str, 1);
    g_assert_cmpuint(paint(&board, (OddBrushSpot){10, 10}, 3), ==, 16);
    for (int x = 3; x <= 7; x++)
        g_assert_cmpint(colour_at(&board, x, 5, ODD_WANG_NW), ==, 3 - abs(x - 5));

    OddRandom random = odd_random_stream(1, "strokes", 0);
    for (int i = 0; i < 300; i++) {
        OddBrushSpot spot = {2 * odd_random_int(&random, 0, SIDE), 0};
        spot.y = 2 * odd_random_int(&random, 0, SIDE);
        paint(&board, spot, odd_random_int(&random, 1, 3));
        assert_seamless(&board);
    }
}

/* The 47 tiles in which a corner has the colour only if both of its edges do. */
static void test_blob(void)
{
    g_autoptr(GString) tiles = g_string_new(NULL);
    for (int bits = 1; bits < 256; bits++) {
        int both_edges = bits << 1 & (bits >> 1 | bits << 7);
        if (bits & 0xaa & ~both_edges)
            continue;
        g_string_append_printf(tiles, "<wangtile tileid='%d' wangid='", bits);
        for (int k = 0; k < 8; k++)
            g_string_append_printf(tiles, "%d%s", bits >> k & 1, k < 7 ? "," : "'/>");
    }
    g_auto(Board) board = board_of("mixed", "", tiles->str, NO_TILE);
    g_assert_cmpuint(paint(&board, (OddBrushSpot){10, 10}, 1), ==, 4);
    g_assert_cmpuint(gid_at(&board, 4, 4), ==, 1 + 4 + 8 + 16);
    g_assert_cmpuint(paint(&board, odd_brush_cell(8, 8), 1), ==, 9);
    g_assert_cmpuint(gid_at(&board, 8, 8), ==, 1 + 255);
    paint(&board, (OddBrushSpot){17, 16}, 0);
    g_assert_cmpuint(gid_at(&board, 8, 8), ==, 1 + 4 + 8 + 16 + 32 + 64);
    assert_seamless(&board);
}

static void test_flips(void)
{
    g_auto(Board) board = simple_board(true, 0, 1, NO_TILE);
    static const struct {
        guint32 flags;
        OddWangPlace north_east_goes;
    } flips[] = {
        {ODD_TMX_FLIP_HORIZONTAL, ODD_WANG_NW},
        {ODD_TMX_FLIP_VERTICAL, ODD_WANG_SE},
        {ODD_TMX_FLIP_DIAGONAL, ODD_WANG_SW},
        {ODD_TMX_FLIP_DIAGONAL | ODD_TMX_FLIP_HORIZONTAL, ODD_WANG_SE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(flips); i++)
        g_assert_cmphex(odd_wang_id(board.wang, (1 + 1) | flips[i].flags), ==,
                        odd_wang_only(flips[i].north_east_goes, 1));
}

static void test_probabilities(void)
{
    g_auto(Board) board =
        board_of("corner", "<tile id='0' probability='0'/><tile id='1' probability='3'/>",
                 "<wangtile tileid='0' wangid='0,1,0,1,0,1,0,1'/>"
                 "<wangtile tileid='1' wangid='0,1,0,1,0,1,0,1'/>"
                 "<wangtile tileid='2' wangid='0,1,0,1,0,1,0,1'/>",
                 1);
    int counts[4] = {0};
    for (guint64 i = 0; i < 4000; i++)
        counts[odd_wang_pick(board.wang, odd_wang_id(board.wang, 1), odd_hash_mix(0, i))]++;
    g_assert_cmpint(counts[0] + counts[1], ==, 0);
    g_assert_cmpint(abs(counts[2] - 3000), <, 100);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/brush/corner-changes-four-cells-once", test_corner);
    g_test_add_func("/brush/cell-gets-a-ring-of-transitions-within-the-map", test_cell);
    g_test_add_func("/brush/edge-changes-two-cells-and-erases-to-nothing", test_edge);
    g_test_add_func("/brush/opaque-set-does-not-flood-an-empty-layer", test_empty_layer);
    g_test_add_func("/brush/goes-through-the-colour-between", test_between);
    g_test_add_func("/brush/blob-set-gets-the-edges-that-its-corners-need", test_blob);
    g_test_add_func("/brush/flipped-tile-has-flipped-colours", test_flips);
    g_test_add_func("/brush/variants-come-by-their-probabilities", test_probabilities);
    return g_test_run();
}
