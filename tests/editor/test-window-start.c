/* Starts from nothing, traces and edits in 3D in the real editor, whose path is the first argument.
 */
#include "editor/document/town/tracing.h"
#include "editor/frame/marks.h"
#include "shared/town/check.h"
#include "tests/editor/quarter-session.h"
#include "tests/support/environment.h"
#include "tests/support/hex.h"

#include <glib/gstdio.h>

#define PICTURE_COLOUR 0x00ff7f

static void test_empty_town(Session *session, const void *programs)
{
    TestDisplay *display = session->display;
    session->flags = TEST_EDITOR_CHOOSER;
    launch(session, NULL);
    test_display_enter_window(display, "^Oddtown");
    test_editor_press(display, "ctrl+n", "^New Map$");
    test_editor_answer(display, "^New Map$", "alt+n alt+r");
    test_editor_wait(display, "^• New Town – Town Graph$");
    test_display_do(display, "key shift+a ctrl+s");
    g_autofree char *path = test_path("new.town.json");
    test_editor_choose_file(display, "^Save", path);
    test_editor_wait(display, "^new – Town Graph$");
    test_editor_quit(display);

    g_autoptr(OddTown) town = load(path);
    g_assert_true(odd_town_require_sound(town, "town", NULL));
    g_assert_cmpuint(town->quarters->len, ==, 3);
    for (guint i = 0; i < 3; i++) {
        g_assert_cmpint(odd_town_quarter(town, i)->pattern, ==, ODD_PATTERN_DRAWN);
        g_assert_cmpuint(odd_town_quarter(town, i)->streets->len, ==, 0);
    }
}

static bool remembers_peace(void)
{
    g_autofree char *path = test_path("display/oddtown/editor.ini");
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_assert_true(g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL));
    return g_key_file_get_boolean(file, "play", "peaceful", NULL);
}

static void test_empty_quarter(Session *session, const void *programs)
{
    open_quarter(session);
    test_display_do(session->display, "key ctrl+shift+Delete");
    g_autoptr(OddTown) town = save(session);
    ODD_EACH (const OddSolid, solid, odd_town_quarter(town, 0)->solids)
        g_assert_cmpint(solid->kind, ==, ODD_SOLID_WALL);
    test_editor_press(session->display, "ctrl+z", MODIFIED);
    g_autoptr(OddTown) back = save(session);
    g_assert_cmpint(find_solid(back, KIOSK)->kind, ==, ODD_SOLID_BUILDING);
    test_editor_run(session->display, "play-peacefully");
    test_editor_quit(session->display);
    g_assert_true(remembers_peace());
}

static char *write_picture(void)
{
    char *path = test_path("plan.png");
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 40, 40);
    guint32 *pixels = (void *)cairo_image_surface_get_data(surface);
    for (int i = 0; i < 40 * 40; i++)
        pixels[i] = PICTURE_COLOUR;
    cairo_surface_mark_dirty(surface);
    cairo_surface_write_to_png(surface, path);
    cairo_surface_destroy(surface);
    return path;
}

static OddTracing save_tracing(Session *session)
{
    g_autoptr(OddTown) town = save(session);
    g_autoptr(GArray) tracings = NULL;
    g_assert_true(odd_tracings_load(session->path, &tracings, NULL));
    return *odd_tracings_find(tracings, 1);
}

/* The picture is fitted into the corridor as a square from (20, 0) to (40, 20). */
static void test_tracing(Session *session, const void *programs)
{
    TestDisplay *display = session->display;
    g_autofree char *picture = write_picture();
    session->flags = TEST_EDITOR_CHOOSER;
    open_quarter(session);
    TestPixel spot = pixel(session, odd_vec(33, 5));
    guint32 ground = test_display_colour(display, spot);
    test_display_do(display, "key ctrl+t");
    test_editor_choose_file(display, "^Trace over a Picture$", picture);
    g_assert_cmpint(save_tracing(session).width, ==, 2000);
    test_wait_until(display, test_display_colour(display, spot) != ground);

    drag(session, odd_vec(33, 12), odd_vec(38, 12));
    g_assert_cmpfloat_with_epsilon(save_tracing(session).at.x, 3500, 30);
    test_editor_run(display, "measure-picture");
    drag(session, odd_vec(30, 12), odd_vec(40, 12));
    test_display_do(display, "key 2 0 Return");
    g_assert_cmpfloat_with_epsilon(save_tracing(session).width, 4000, 100);

    test_display_do(display, "key Escape ctrl+shift+h");
    test_wait_until(display, test_display_colour(display, spot) == ground);
    test_editor_press(display, "ctrl+z", UNMODIFIED);
    test_editor_quit(display);

    /* Without the picture, the town opens, is edited and saves with its place remembered. */
    g_assert_cmpint(g_remove(picture), ==, 0);
    launch(session, session->path);
    test_display_enter_window(display, UNMODIFIED "Town Graph$");
    test_editor_press(display, "alt+Down", UNMODIFIED "Corridor 1$");
    test_editor_run(display, "pin-quarter");
    g_assert_cmpstr(save_tracing(session).picture, ==, picture);
    test_editor_quit(display);
}

/* From the west gate the eye sees a hoarding, 9 m high, across the middle of the preview. */
static void test_in_3d(Session *session, const void *programs)
{
    TestDisplay *display = session->display;
    g_autoptr(OddTown) town = load(session->path);
    OddId hoarding = test_add_solid(odd_town_edit_quarter(town, 0), ODD_SOLID_WALL, odd_vec(10, 10),
                                    odd_vec(1, 8), 9);
    g_autofree char *text = test_town_text(town);
    g_free(test_write("harbour.town.json", text));
    session->flags = TEST_EDITOR_GL;
    open_quarter(session);
    TestPixel ahead = {595, 640};
    guint32 flat = test_display_colour(display, ahead);
    test_display_do(display, "key F7");
    test_wait_until(display, test_display_colour(display, ahead) != flat);
    test_display_click(display, ahead);
    test_wait_until(display, test_display_shows_colour(display, test_hex(ODD_SELECTION_COLOUR)));

    /* The eye faces east, so its right is south. */
    test_display_drag(display, ahead, (TestPixel){ahead.x + 60, ahead.y});
    g_autoptr(OddTown) moved = save(session);
    g_assert_cmpint(find_solid(moved, hoarding)->at.x, ==, 1000);
    g_assert_cmpint(find_solid(moved, hoarding)->at.y, >, 1050);
    test_editor_press(display, "ctrl+z", MODIFIED);
    g_autoptr(OddTown) back = save(session);
    g_assert_cmpint(find_solid(back, hoarding)->at.y, ==, 1000);

    test_editor_quit(display);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_cmpint(argc, >, 1);
    Programs programs = {argv[1]};
    g_test_add("/window/start/new-map-makes-an-empty-town", Session, &programs, set_up,
               test_empty_town, tear_down);
    g_test_add("/window/start/a-quarter-is-emptied-and-peace-is-remembered", Session, &programs,
               set_up, test_empty_quarter, tear_down);
    g_test_add("/window/start/a-picture-is-fitted-measured-and-remembered", Session, &programs,
               set_up, test_tracing, tear_down);
    g_test_add("/window/start/a-click-and-a-drag-edit-in-3d", Session, &programs, set_up,
               test_in_3d, tear_down);
    return g_test_run();
}
