#include "shared/draw/tile-painter.h"

#include "shared/tmx/edit.h"
#include "tests/shared/draw/mosaics.h"
#include "tests/support/environment.h"

enum {
    SIDE = 60, /* of a picture */
    CELLS = 64,
};

static const double scales[] = {0.13, 0.37, 0.75, 1, 1.3, 7.77, 150};

static cairo_t *clear_picture(int width, int height)
{
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    return cairo_create(surface);
}

static void assert_shows(const OddTmx *map, OddTileExtras extras, double scale,
                         const char *expected)
{
    g_autoptr(OddTilePainter) painter = odd_tile_painter_new();
    OddVec size = odd_vec_scale(odd_bounds_size(odd_tiles_bounds(map)), scale);
    g_autoptr(cairo_t) cr = clear_picture((int)size.x, (int)size.y);
    cairo_scale(cr, scale, scale);
    odd_paint_tiles(cr, painter, map, extras);
    g_autofree char *picture = test_spell_picture(cairo_get_target(cr));
    g_assert_cmpstr(picture, ==, expected);
}

/* A layer full of half-transparent white, where a gap or an overlap shows. With `scenery`, large
 * tiles of all flips lie over it. */
static OddTmx *large_map(bool scenery)
{
    test_put_mosaic("veil.png", "hhhh hhhh hhhh hhhh");
    test_put_mosaic("tree.png", "rg.bw ..ymc bhhrr gg.y. wcmyr b...g rrggb");
    OddTmx *map = test_tiled_map(
        TEST_GRID(64, 64, 4),
        TEST_SHEET(4, "veil.png") "<tileset firstgid='2' tilewidth='5' tileheight='7'>"
                                  "<tileoffset x='-3' y='2'/><image source='tree.png'/></tileset>");
    OddId ground = odd_tmx_add_layer(map, ODD_TMX_TILE_LAYER, "Ground", 0, 0, NULL);
    OddId trees = odd_tmx_add_layer(map, ODD_TMX_TILE_LAYER, "Trees", 0, 0, NULL);
    for (int i = 0; i < CELLS * CELLS; i++) {
        odd_tmx_set_cell(map, ground, i % CELLS, i / CELLS, 1, NULL);
        if (scenery && i % 3 == 0)
            odd_tmx_set_cell(map, trees, i % CELLS, i / CELLS, 2 | (guint32)i << 29, NULL);
    }
    return map;
}

static void paint_view(cairo_t *cr, OddTilePainter *painter, const OddTmx *map, double scale)
{
    cairo_save(cr);
    cairo_translate(cr, -0.5, -1.25);
    cairo_scale(cr, scale, scale);
    odd_paint_tiles(cr, painter, map, ODD_TILES_TERRAIN);
    cairo_restore(cr);
}

static void assert_same_pixels(cairo_t *a, cairo_t *b)
{
    gsize size = sizeof(guint32) * SIDE * SIDE;
    g_assert_cmpmem(cairo_image_surface_get_data(cairo_get_target(a)), size,
                    cairo_image_surface_get_data(cairo_get_target(b)), size);
}

static void test_covers_each_pixel_once(void)
{
    g_autoptr(OddTmx) map = large_map(false);
    g_autoptr(OddTilePainter) painter = odd_tile_painter_new();
    for (guint i = 0; i < G_N_ELEMENTS(scales); i++) {
        g_autoptr(cairo_t) cr = clear_picture(30, 30);
        paint_view(cr, painter, map, scales[i]);
        g_autofree char *picture = test_spell_picture(cairo_get_target(cr));
        g_assert_cmpuint(strspn(picture, "h "), ==, strlen(picture));
    }
}

static void test_pieces_make_the_whole(void)
{
    static const int piece = 13;
    g_autoptr(OddTmx) map = large_map(true);
    g_autoptr(OddTilePainter) painter = odd_tile_painter_new();
    for (guint i = 0; i < G_N_ELEMENTS(scales); i++) {
        g_autoptr(cairo_t) whole = clear_picture(SIDE, SIDE), pieces = clear_picture(SIDE, SIDE);
        paint_view(whole, painter, map, scales[i]);
        for (int y = 0; y < SIDE; y += piece) {
            for (int x = 0; x < SIDE; x += piece) {
                cairo_rectangle(pieces, x, y, piece, piece);
                cairo_clip(pieces);
                paint_view(pieces, painter, map, scales[i]);
                cairo_reset_clip(pieces);
            }
        }
        assert_same_pixels(whole, pieces);
    }
}

static void test_reach_holds_an_edit(void)
{
    g_autoptr(OddTmx) map = large_map(false);
    g_autoptr(OddTilePainter) painter = odd_tile_painter_new();
    g_autoptr(cairo_t) patched = clear_picture(SIDE, SIDE), fresh = clear_picture(SIDE, SIDE);
    odd_paint_tiles(patched, painter, map, ODD_TILES_TERRAIN);
    OddTmxRect cells = {5, 6, 2, 1};
    odd_tmx_set_cells(map, odd_tmx_layer_named(map, "Trees")->id, cells,
                      (guint32[]){2, 2 | ODD_TMX_FLIP_DIAGONAL}, NULL);
    odd_paint_tiles(fresh, painter, map, ODD_TILES_TERRAIN);

    OddBounds reach = odd_tiles_reach(map, cells);
    g_assert_true(test_bounds_within(reach, (OddBounds){{16, 20}, {32, 32}}));
    cairo_rectangle(patched, reach.min.x, reach.min.y, odd_bounds_size(reach).x,
                    odd_bounds_size(reach).y);
    cairo_clip(patched);
    cairo_set_operator(patched, CAIRO_OPERATOR_SOURCE);
    odd_paint_tiles(patched, painter, map, ODD_TILES_TERRAIN);
    assert_same_pixels(patched, fresh);
}

static void test_stays_crisp_when_near(void)
{
    test_put_mosaic("square.png", "rg bw");
    g_autoptr(OddTmx) map =
        test_tiled_map(TEST_GRID(1, 1, 2), TEST_SHEET(2, "square.png") TEST_LAYER(1, 1, "", "1"));
    assert_shows(map, ODD_TILES_TERRAIN, 2, "rrgg rrgg bbww bbww");
}

static void test_averages_when_far(void)
{
    test_put_mosaic("sheet.png", "w.rr .wrr");
    g_autoptr(OddTmx) map = test_tiled_map(TEST_GRID(3, 1, 2), TEST_SHEET(2, "sheet.png")
                                                                   TEST_LAYER(3, 1, "", "1,0,2"));
    assert_shows(map, ODD_TILES_TERRAIN, 0.5, "h.r");
}

static void test_places_objects(void)
{
    test_put_mosaic("square.png", "rg bw");
    g_autoptr(OddTmx) map = test_tiled_map(
        TEST_GRID(4, 2, 2) " backgroundcolor='#00ffff'",
        TEST_SHEET(2, "square.png") "<objectgroup>"
                                    "<object gid='1' x='0' y='3' width='4' height='2'/>"
                                    "<object gid='2147483649' x='0' y='2'/>"
                                    "<object gid='1' x='6' y='1' rotation='90'/>"
                                    "<object gid='1' x='4' y='4' visible='0'/></objectgroup>");
    assert_shows(map, ODD_TILES_OBJECTS, 1, "gr...... rrgg..br bbww..wg ........");
    assert_shows(map, ODD_TILES_BACKGROUND, 0.5, "cccc cccc");
}

static void test_marks_what_is_missing(void)
{
    g_autoptr(OddTmx) map = test_tiled_map(
        TEST_GRID(3, 1, 1),
        "<tileset firstgid='1' source='lost.tsx'/><imagelayer/>" TEST_LAYER(3, 1, "", "1,0,7"));
    assert_shows(map, ODD_TILES_PLACEHOLDERS, 1, "?.?");
}

static void test_fits_a_lone_tile(void)
{
    test_put_mosaic("square.png", "rg bw");
    g_autoptr(OddTmx) map = test_tiled_map(TEST_GRID(1, 1, 2), TEST_SHEET(2, "square.png"));
    g_autoptr(OddTilePainter) painter = odd_tile_painter_new();
    g_autoptr(cairo_t) cr = clear_picture(6, 4);
    odd_paint_tile(cr, painter, map, 1 | ODD_TMX_FLIP_VERTICAL, (OddBounds){{0, 0}, {6, 4}});
    g_autofree char *picture = test_spell_picture(cairo_get_target(cr));
    g_assert_cmpstr(picture, ==, ".bbww. .bbww. .rrgg. .rrgg.");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/draw/tiles/cover-each-pixel-once-at-any-scale", test_covers_each_pixel_once);
    g_test_add_func("/draw/tiles/in-pieces-make-the-whole", test_pieces_make_the_whole);
    g_test_add_func("/draw/tiles/reach-holds-an-edit", test_reach_holds_an_edit);
    g_test_add_func("/draw/tiles/stay-crisp-when-near", test_stays_crisp_when_near);
    g_test_add_func("/draw/tiles/average-when-far", test_averages_when_far);
    g_test_add_func("/draw/tiles/objects-stretch-turn-and-lie-by-height", test_places_objects);
    g_test_add_func("/draw/tiles/mark-what-is-missing", test_marks_what_is_missing);
    g_test_add_func("/draw/tiles/fit-a-palettes-box", test_fits_a_lone_tile);
    return g_test_run();
}
