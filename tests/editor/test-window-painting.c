/* Paints a plain Tiled map in the real window, and reads the saved file. */
#include "shared/lanes/lane-map.h"
#include "shared/tmx/tmx-file.h"
#include "tests/editor/lane-field.h"
#include "tests/support/editor.h"
#include "tests/support/environment.h"

#include <cairo.h>

enum {
    WIDTH = 8,
    HEIGHT = 6,
    TILE = 16,
    BACKGROUND = 0x123456,
};

/* Of the tiles 1 to 4, in two rows. */
static const guint32 colours[] = {0xe01010, 0x10e010, 0x1010e0, 0xe0e010};

typedef struct {
    TestDisplay *display;
    char *path;
    TestPixel corners[2];
} Session;

static char *write_sheet(void)
{
    cairo_surface_t *sheet = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 2 * TILE, 2 * TILE);
    guint32 *pixels = (guint32 *)(void *)cairo_image_surface_get_data(sheet);
    for (int i = 0; i < 4 * TILE * TILE; i++)
        pixels[i] = colours[i / (2 * TILE * TILE) * 2 + i / TILE % 2];
    cairo_surface_mark_dirty(sheet);
    char *path = test_path("blocks.png");
    g_assert_cmpint(cairo_surface_write_to_png(sheet, path), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(sheet);
    return path;
}

static char *write_map(void)
{
    g_autoptr(GString) text = g_string_new(
        "<map orientation='orthogonal' width='8' height='6' tilewidth='16' tileheight='16' "
        "backgroundcolor='#123456'><layer id='1' name='Floor' width='8' height='6'><data>");
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        g_string_append(text, "<tile/>");
    g_string_append(text, "</data></layer></map>");
    return test_write("plain.tmx", text->str);
}

static TestPixel cell(const Session *session, int x, int y)
{
    const TestPixel *corners = session->corners;
    return (TestPixel){corners[0].x + (corners[1].x - corners[0].x) * (2 * x + 1) / (2 * WIDTH),
                       corners[0].y + (corners[1].y - corners[0].y) * (2 * y + 1) / (2 * HEIGHT)};
}

static void drag(const Session *session, const char *keys, int x1, int y1, int x2, int y2)
{
    test_display_do(session->display, "key %s", keys);
    test_display_drag(session->display, cell(session, x1, y1), cell(session, x2, y2));
}

static OddTmx *save(const Session *session)
{
    test_editor_wait(session->display, "^• plain – ");
    test_editor_press(session->display, "ctrl+s", "^plain – ");
    return odd_tmx_load(session->path, NULL);
}

static void assert_cells(const OddTmx *map, const char *layer, const char *rows)
{
    const OddTmxCells *cells = odd_tmx_cells(map, odd_tmx_layer_named(map, layer)->id);
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        guint32 gid = odd_tmx_cells_get(cells, i % WIDTH, i / WIDTH) & ~ODD_TMX_FLAGS;
        g_string_append_printf(text, "%s%c", i && i % WIDTH == 0 ? " " : "", ".1234#"[MIN(gid, 5)]);
    }
    g_assert_cmpstr(text->str, ==, rows);
}

static void add_sheet(Session *session)
{
    g_autofree char *sheet = write_sheet();
    TestDisplay *display = session->display;
    test_editor_run(display, "tileset from an image");
    test_editor_choose_file(display, "^Choose an Image$", sheet);
    test_editor_answer(display, "^Cut an Image into Tiles$", "alt+a");
    test_editor_wait(display, "^• plain – ");
    test_display_do(display, "mousemove 600 20");
    test_wait_until(display, test_display_find_colour(display, BACKGROUND, session->corners));
}

static void set_up(Session *session, const void *editor)
{
    *session = (Session){test_display_new(1280, 800), write_map()};
    test_editor_launch(session->display, editor, session->path, TEST_EDITOR_CHOOSER);
    test_display_enter_window(session->display, "^plain – ");
    add_sheet(session);
}

static void tear_down(Session *session, const void *editor)
{
    test_editor_quit(session->display);
    test_display_free(session->display);
    g_free(session->path);
}

static void use_the_tools(const Session *session)
{
    TestDisplay *display = session->display;
    drag(session, "shift+b space", 0, 0, 7, 0);
    test_wait_until(display, test_display_colour(display, cell(session, 3, 0)) == colours[0]);
    drag(session, "shift+b Right r", 0, 2, 2, 3);
    drag(session, "shift+b Down f", 1, 2, 1, 2);
    drag(session, "e", 0, 3, 1, 3);
    drag(session, "e", 5, 0, 7, 0);
    drag(session, "ctrl+z i", 2, 0, 2, 2);
    drag(session, "z", 5, 5, 5, 5);
    drag(session, "e", 3, 0, 3, 0);
    TestPixel end = cell(session, 5, 0);
    test_display_do(display, "keydown shift mousemove %d %d click 1 keyup shift", end.x, end.y);
    g_autoptr(OddTmx) map = save(session);
    assert_cells(map, "Floor", "111...11 ........ 444..... ..4..... ........ ....4.1.");
    g_assert_cmphex(odd_tmx_cells_get(odd_tmx_cells(map, 1), 6, 5), ==,
                    1 | ODD_TMX_FLIP_DIAGONAL | ODD_TMX_FLIP_HORIZONTAL);
}

static void paint_terrain_on_a_new_layer(const Session *session)
{
    TestDisplay *display = session->display;
    drag(session, "shift+l e", 0, 0, 7, 0);
    test_display_do(display, "key ctrl+shift+n F2 type 'Lawn\r'");
    test_editor_run(display, "terrain tileset");
    drag(session, "shift+t Return bracketleft bracketright m", 1, 4, 1, 4);
    g_autoptr(OddTmx) map = save(session);
    g_assert_true(odd_tmx_layer_named(map, "Floor")->own.locked);
    assert_cells(map, "Floor", "111...11 ........ 444..... ..4..... ........ ....4.1.");
    assert_cells(map, "Lawn", "........ ........ ........ ###..### ###..### ###..###");
}

static void remove_the_terrain(const Session *session)
{
    test_editor_run(session->display, "remove the tileset");
    test_editor_answer(session->display, "^Remove the Tileset$", "alt+r");
    test_editor_run(session->display, "lower the layer");
    test_editor_run(session->display, "duplicate the layer");
    g_autoptr(OddTmx) map = save(session);
    g_assert_cmpuint(map->tilesets->len, ==, 1);
    g_assert_cmpstr(odd_tmx_layer_at(map, 1)->name, ==, "Lawn copy");
    assert_cells(map, "Lawn", "........ ........ ........ ........ ........ ........");
}

static void test_painting(Session *session, const void *editor)
{
    use_the_tools(session);
    paint_terrain_on_a_new_layer(session);
    remove_the_terrain(session);
}

static void select_and_move(const Session *session)
{
    TestDisplay *display = session->display;
    drag(session, "shift+b space r", 0, 0, 2, 1);
    drag(session, "shift+b Right b", 0, 0, 0, 0);
    drag(session, "b", 7, 5, 7, 5);
    drag(session, "a", 0, 0, 2, 1);
    drag(session, "a", 1, 1, 5, 1);
    test_display_do(display, "key Down x ctrl+c");
    g_autoptr(OddTmx) moved = save(session);
    assert_cells(moved, "Floor", "........ ....112. ....111. ........ ........ .......2");

    TestPixel target = cell(session, 1, 4), first = cell(session, 4, 1), last = cell(session, 4, 2);
    test_display_do(display, "mousemove %d %d key ctrl+v", target.x, target.y + 9);
    test_wait_until(display, test_display_colour(display, cell(session, 0, 5)) != BACKGROUND);
    drag(session, "w", 5, 2, 5, 2);
    test_display_do(display, "key a keydown ctrl");
    test_display_drag(display, first, last);
    test_display_do(display, "keyup ctrl");
    drag(session, "shift+b Down r", 0, 0, 7, 5);
    drag(session, "ctrl+shift+a shift+w", 7, 5, 7, 5);
    test_display_do(display, "key Delete");
    g_autoptr(OddTmx) map = save(session);
    assert_cells(map, "Floor", "........ ....14.. ....144. ........ 11...... 111.....");
}

static void resize_and_clear(const Session *session)
{
    TestDisplay *display = session->display;
    test_display_do(display, "key ctrl+shift+m");
    test_editor_answer(display, "^Resize the Map$", "alt+w ctrl+a 1 0 alt+y ctrl+a minus 1 alt+r");
    g_autoptr(OddTmx) resized = save(session);
    g_assert_cmpint(resized->width, ==, 10);
    assert_cells(resized, "Floor", ".....14. .....144 ........ .11..... .111.... ........");
    test_editor_run(display, "clear the layer");
    g_autoptr(OddTmx) map = save(session);
    assert_cells(map, "Floor", "........ ........ ........ ........ ........ ........");
}

static void test_selecting(Session *session, const void *editor)
{
    select_and_move(session);
    resize_and_clear(session);
}

/* With the keyboard alone, from a picture's tiles to a map that can be played. */
static void test_empty_map(const void *editor)
{
    g_autoptr(TestDisplay) display = test_display_new(1280, 800);
    g_autofree char *sheet = write_sheet(), *path = test_path("new.tmx");
    test_editor_launch(display, editor, NULL, TEST_EDITOR_CHOOSER);
    test_display_enter_window(display, "Oddtown");
    test_display_do(display, "key ctrl+n");
    test_display_enter_window(display, "^New Map$");
    test_display_do(
        display, "key alt+e alt+w ctrl+a 6 4 Tab ctrl+a 4 0 alt+s ctrl+a 1 6 Tab ctrl+a 1 6 alt+p");
    test_editor_accept_path(display, "^Choose a Tileset$", sheet);
    test_editor_answer(display, "^New Map$", "alt+r");
    test_editor_wait(display, "^• New Lane Map – ");
    test_display_do(display, "mousemove 600 20 key l");
    test_display_do(display, "key --repeat 6 shift+Left");
    test_display_do(display, "key space shift+Up Up Right space");
    test_display_do(display, "key --repeat 12 shift+Right");
    test_display_do(display, "key space Return 2 shift+Down shift+Left space");
    test_display_do(display, "key --repeat 9 shift+Left");
    test_display_do(display, "key space ctrl+s");
    test_editor_choose_file(display, "^Save", path);
    test_editor_wait(display, "^new – ");
    test_editor_quit(display);

    g_autoptr(OddTmx) map = odd_tmx_load(path, NULL);
    g_autoptr(OddLayout) layout = odd_lane_map_layout(map);
    assert_waypoints(layout, 0, "128,320 136,248 904,248");
    g_assert_cmpuint(odd_tmx_tileset_at(map, 0)->id_count, ==, 4);
    g_assert_true(odd_lane_map_require_sound(map, NULL, NULL, NULL));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_cmpint(argc, >, 1);
    g_test_add("/window/painting/strokes-reach-the-saved-file", Session, argv[1], set_up,
               test_painting, tear_down);
    g_test_add("/window/painting/selected-tiles-move-paste-and-confine", Session, argv[1], set_up,
               test_selecting, tear_down);
    g_test_add_data_func("/window/painting/an-empty-map-becomes-playable-by-keyboard", argv[1],
                         test_empty_map);
    return g_test_run();
}
