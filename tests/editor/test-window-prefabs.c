/* Saves and places prefabs in the real editor, whose path is the first argument. */
#include "tests/editor/quarter-session.h"
#include "tests/support/environment.h"

#define LIBRARY "display/oddtown/prefabs/"

static bool library_has(const char *file)
{
    g_autofree char *name = g_strconcat(LIBRARY, file, NULL);
    g_autofree char *path = test_path(name);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static guint count_buildings_at(const OddQuarter *quarter, OddVec at)
{
    guint count = 0;
    ODD_EACH (const OddSolid, solid, quarter->solids)
        count += solid->kind == ODD_SOLID_BUILDING && solid->size.x == 400 &&
                 solid->size.y == 300 && odd_vec_distance(odd_point_metres(solid->at), at) < 0.3;
    return count;
}

static void test_place(Session *session, const void *programs)
{
    TestDisplay *display = session->display;
    g_free(test_write(LIBRARY "Broken.prefab.json", "{\"format\": \"oddtown-objects\", "));
    open_quarter(session);
    click(session, KIOSK_PLACE);
    test_display_do(display, "key ctrl+shift+l");
    test_editor_answer(display, "^Save as a Prefab$", "K slash 1 Return");
    test_wait_until(display, library_has("K%2F1.prefab.json"));

    /* The next corridor is as large, so it lies on the same pixels. */
    test_editor_press(display, "alt+Down", UNMODIFIED "Corridor 2$");
    test_display_do(display, "key ctrl+l k Return");
    click(session, odd_vec(15, 6));
    click(session, odd_vec(40, 14));
    /* The one that then follows the pointer is no part of the town, and hinders no key. */
    TestPixel elsewhere = pixel(session, odd_vec(50, 6));
    test_display_do(display, "mousemove %d %d", elsewhere.x, elsewhere.y);
    g_autoptr(OddTown) town = save(session);
    const OddQuarter *second = odd_town_quarter(town, 1);
    g_assert_cmpuint(count_buildings_at(second, odd_vec(15, 6)), ==, 1);
    g_assert_cmpuint(count_buildings_at(second, odd_vec(40, 14)), ==, 1);
    g_assert_cmpuint(count_buildings_at(second, odd_vec(50, 6)), ==, 0);

    test_display_do(display, "key ctrl+z");
    g_autoptr(OddTown) undone = save(session);
    g_assert_cmpuint(count_buildings_at(odd_town_quarter(undone, 1), odd_vec(15, 6)), ==, 1);
    g_assert_cmpuint(count_buildings_at(odd_town_quarter(undone, 1), odd_vec(40, 14)), ==, 0);
    test_editor_quit(display);
}

static void test_manage(Session *session, const void *programs)
{
    TestDisplay *display = session->display;
    g_free(test_write(LIBRARY "a.prefab.json", "first"));
    g_free(test_write(LIBRARY "b.prefab.json", "second"));
    open_quarter(session);
    test_display_do(display, "key ctrl+l Tab Tab Return");
    test_editor_answer(display, "^Rename$", "b Return");
    test_display_do(display, "key ctrl+l Tab Tab Return");
    test_editor_answer(display, "^Rename$", "c Return");
    test_wait_until(display, library_has("c.prefab.json"));
    g_autofree char *path = test_path(LIBRARY "b.prefab.json");
    g_autofree char *kept = test_read(path);
    g_assert_cmpstr(kept, ==, "second");

    test_display_do(display, "key ctrl+l Tab Tab Tab Return");
    test_editor_answer(display, "^Remove From the Library", "alt+r");
    test_wait_until(display, !library_has("b.prefab.json"));
    g_assert_true(library_has("c.prefab.json"));
    test_editor_quit(display);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_cmpint(argc, ==, 2);
    Programs programs = {argv[1]};
    g_test_add("/window/prefabs/a-saved-selection-is-placed-at-each-click", Session, &programs,
               set_up, test_place, tear_down);
    g_test_add("/window/prefabs/renaming-replaces-no-other-and-removing-asks", Session, &programs,
               set_up, test_manage, tear_down);
    return g_test_run();
}
