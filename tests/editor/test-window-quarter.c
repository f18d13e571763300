/* Edits a quarter in the real editor with a pointer and keys, and checks the files that it writes.
 * Its arguments are the paths of oddtown-editor and oddtown-play. */
#include "editor/town/tools/pick.h"
#include "generator/town/generate.h"
#include "shared/pack/pack.h"
#include "shared/town/check.h"
#include "shared/town/town-file.h"
#include "tests/editor/quarter-session.h"
#include "tests/support/editor.h"
#include "tests/support/environment.h"
#include "tests/support/hex.h"
#include "tests/support/towns.h"

#include <glib/gstdio.h>

static guint count_changed_lines(const char *before, const char *path)
{
    g_autofree char *after = test_read(path);
    g_auto(GStrv) old = g_strsplit(before, "\n", -1);
    g_auto(GStrv) new = g_strsplit(after, "\n", -1);
    g_assert_cmpuint(g_strv_length(old), ==, g_strv_length(new));
    guint count = 0;
    for (guint i = 0; old[i]; i++)
        count += !g_str_equal(old[i], new[i]);
    return count;
}

/* What the player sees from beside the kiosk's first place, looking east. */
static cairo_surface_t *play(Session *session, const char *path)
{
    g_autofree char *picture = test_path("picture.png");
    test_display_launch(session->display,
                        (const char *[]){"env", "SDL_VIDEODRIVER=offscreen",
                                         session->programs->play, path, "--start", "1,14,13.5,90",
                                         "--size", "320x180", "--frames", "2", "--screenshot",
                                         picture, NULL});
    test_display_wait_for_exit(session->display);
    cairo_surface_t *surface = cairo_image_surface_create_from_png(picture);
    g_assert_cmpint(cairo_image_surface_get_width(surface), ==, 320);
    g_assert_no_errno(g_remove(picture));
    return surface;
}

static double share_changed(Session *session, const char *first, const char *second)
{
    cairo_surface_t *a = play(session, first), *b = play(session, second);
    const guint32 *these = (const guint32 *)cairo_image_surface_get_data(a);
    const guint32 *those = (const guint32 *)cairo_image_surface_get_data(b);
    int count = cairo_image_surface_get_width(a) * cairo_image_surface_get_height(a), changed = 0;
    for (int i = 0; i < count; i++)
        changed += these[i] != those[i];
    cairo_surface_destroy(a);
    cairo_surface_destroy(b);
    return changed / (double)count;
}

static void test_drag_export_play(Session *session, const void *programs)
{
    session->flags = TEST_EDITOR_CHOOSER;
    open_quarter(session);
    drag(session, KIOSK_PLACE, odd_vec(45, 13.5));
    test_wait_until(session->display, test_display_has_window(session->display, MODIFIED));
    test_editor_press(session->display, "ctrl+z", UNMODIFIED);
    test_editor_press(session->display, "ctrl+shift+z", MODIFIED);
    test_editor_press(session->display, "ctrl+s", UNMODIFIED);
    g_assert_cmpuint(count_changed_lines(session->original, session->path), ==, 1);

    g_autofree char *pack = test_path("harbour.oddpack");
    test_display_do(session->display, "key ctrl+e");
    test_editor_choose_file(session->display, "^Export Pack$", NULL);
    test_wait_until(session->display, g_file_test(pack, G_FILE_TEST_EXISTS));
    test_editor_quit(session->display);

    g_autoptr(OddTown) town = load(pack);
    const OddSolid *kiosk = find_solid(town, KIOSK);
    g_assert_true(kiosk->pinned);
    g_assert_cmpfloat_with_epsilon(odd_metres(kiosk->at.x), 45, 0.5);
    g_assert_cmpint(kiosk->at.y, ==, 1350);

    /* Where it stood, 4 m ahead, it filled much of the view. */
    g_autofree char *unmoved = test_write("unmoved/harbour.town.json", session->original);
    g_assert_cmpfloat(share_changed(session, unmoved, pack), >, 0.15);
    g_assert_cmpfloat(share_changed(session, session->path, pack), <, 0.01);
}

static void test_tools(Session *session, const void *programs)
{
    open_quarter(session);
    test_display_hold(session->display, pixel(session, odd_vec(30, 6)),
                      pixel(session, odd_vec(40, 6)));
    test_display_do(session->display, "key Escape mouseup 1");
    click(session, KIOSK_PLACE);
    test_display_do(session->display, "key Delete b");
    drag(session, odd_vec(40, 5), odd_vec(46, 8));
    test_editor_run(session->display, "tool-node");
    click(session, odd_vec(12, 7));
    test_display_do(session->display, "key e");
    drag(session, odd_vec(12, 7), odd_vec(5, 10));
    test_display_do(session->display, "key s");
    click(session, odd_vec(30, 10));
    test_editor_press(session->display, "Right Right shift+Down", MODIFIED);
    test_display_do(session->display, "key ctrl+q");
    test_display_enter_window(session->display, "^Save Changes");
    test_display_do(session->display, "key Return");
    test_display_wait_for_exit(session->display);

    g_autoptr(OddTown) town = load(session->path);
    const OddQuarter *quarter = odd_town_quarter(town, 0);
    g_assert_cmpint(odd_quarter_find_item(quarter, ODD_ITEM_FLAG)->at.x, ==, 3000);
    g_assert_null(find_solid(town, KIOSK));
    g_assert_cmpuint(quarter->areas->len, ==, 1);
    g_assert_cmpfloat_with_epsilon(odd_metres(find_solid(town, KIOSK + 2)->size.x), 6, 0.3);
    g_assert_cmpint(odd_quarter_find_edge(quarter, KIOSK + 3, TEST_WEST_NODE), >=, 0);
    OddPoint nudged = g_array_index(quarter->nodes, OddNode, 1).at;
    g_assert_true(nudged.x == 3200 && nudged.y == 1010);
}

static void test_inspector(Session *session, const void *programs)
{
    open_quarter(session);
    click(session, KIOSK_PLACE);
    TestPixel highlight[2];
    test_wait_until(
        session->display,
        test_display_find_colour(session->display, test_hex(ODD_SELECTION_COLOUR), highlight) &&
            highlight[1].x - highlight[0].x < 10 * session->scale);

    /* Past Balance, the pin, the bin, the name, the kind, the place and the size to the height;
     * then to the look, whose letters are also the keys of tools. Saving takes what is still being
     * typed. */
    test_editor_press(session->display, "--repeat 10 Tab key 1 2 period 5 Tab Tab s p i r e",
                      MODIFIED);
    test_editor_press(session->display, "ctrl+s", UNMODIFIED);
    test_editor_quit(session->display);

    g_autoptr(OddTown) town = load(session->path);
    g_assert_cmpint(find_solid(town, KIOSK)->height, ==, 1250);
    g_assert_cmpstr(find_solid(town, KIOSK)->look, ==, "spire");
    g_assert_cmpuint(count_changed_lines(session->original, session->path), ==, 1);
}

static void test_shaping(Session *session, const void *programs)
{
    TestDisplay *display = session->display;
    open_quarter(session);
    test_display_do(display, "key shift+g");
    click(session, KIOSK_PLACE);
    drag(session, odd_vec(22, 12), odd_vec(24.2, 10.9));
    test_display_do(display, "key r ctrl+d");
    g_autoptr(OddTown) shaped = save(session);
    const GArray *shapes = odd_town_quarter(shaped, 0)->solids;
    const OddSolid *kiosk = find_solid(shaped, KIOSK),
                   *twin = &g_array_index(shapes, OddSolid, shapes->len - 1);
    g_assert_true(kiosk->size.x == 600 && kiosk->size.y == 400 && kiosk->azimuth == 9000);
    g_assert_true(twin->at.x == kiosk->at.x + 100 && twin->size.x == 600);

    /* Past Balance, the pin, the bin and the solid's sixteen controls to a new property's name. */
    test_display_do(display, "key --repeat 20 Tab key o w n e r Tab 4 2 Return");
    g_autoptr(OddTown) named = save(session);
    g_assert_cmpstr(find_solid(named, twin->id)->extras.properties, ==, "{\"owner\": 42}");

    click(session, odd_vec(23.5, 15));
    test_editor_press(display, "ctrl+x", MODIFIED);
    test_editor_press(display, "ctrl+s", UNMODIFIED);
    click(session, odd_vec(45, 7));
    test_display_do(display, "key ctrl+v");
    g_autoptr(OddTown) pasted = save(session);
    const GArray *solids = odd_town_quarter(pasted, 0)->solids;
    const OddSolid *copy = &g_array_index(solids, OddSolid, solids->len - 1);
    g_assert_cmpuint(solids->len, ==, 4);
    g_assert_cmpint(copy->at.x, ==, 4500);
    g_assert_cmpint(copy->at.y, ==, 700);
    g_assert_cmpstr(copy->extras.properties, ==, "{\"owner\": 42}");
    test_editor_quit(display);
}

static void test_refitting(Session *session, const void *programs)
{
    open_quarter(session);
    test_display_do(session->display, "key shift+g t");
    drag(session, odd_vec(12, 12), odd_vec(28, 12));
    g_autoptr(OddTown) paved = save(session);
    g_assert_cmpuint(odd_town_quarter(paved, 0)->streets->len, ==, 1);
    g_assert_null(find_solid(paved, KIOSK));

    test_display_do(session->display, "key ctrl+z s");
    drag(session, odd_vec(0, 8), odd_vec(0, 10));
    g_autoptr(OddTown) slid = save(session);
    g_assert_cmpint(g_array_index(odd_town_quarter(slid, 0)->gates, OddGate, 0).offset, ==, 1200);

    double rim = BREADTH + 5 / session->scale;
    drag(session, odd_vec(30, rim), odd_vec(30, rim + 12));
    g_autoptr(OddTown) grown = save(session);
    g_assert_cmpint(odd_town_quarter(grown, 0)->size.y, ==, 100 * (BREADTH + 12));
    test_editor_quit(session->display);
}

static void test_panels(Session *session, const void *programs)
{
    TestDisplay *display = session->display;
    open_quarter(session);
    test_display_do(display, "key a Right Right Return");
    click(session, odd_vec(45, 10));
    g_autoptr(OddTown) built = save(session);
    g_assert_cmpstr(find_solid(built, KIOSK + 1)->look, ==, "shop");

    /* The solids are the fourth layer, and the kiosk is the third of them. */
    test_display_do(display, "key s l Down Down Down Return Down Down Down k");
    test_editor_wait(display, MODIFIED);

    /* With their layer locked, a drag from the kiosk is a box that takes in the flag. */
    test_editor_run(display, "lock-solids");
    test_wait_until(display, !test_display_shows_colour(display, test_hex(ODD_SELECTION_COLOUR)));
    drag(session, KIOSK_PLACE, odd_vec(33, 3));
    test_display_do(display, "key Right");
    g_autoptr(OddTown) moved = save(session);
    g_assert_true(find_solid(moved, KIOSK)->pinned);
    g_assert_cmpint(find_solid(moved, KIOSK)->at.x, ==, 2000);
    g_assert_cmpint(odd_quarter_find_item(odd_town_quarter(moved, 0), ODD_ITEM_FLAG)->at.x, ==,
                    3100);
    test_editor_quit(display);
}

/* A busy program takes a double click for two clicks, so it may have to be repeated. */
static bool go_west(Session *session)
{
    if (test_display_has_window(session->display, "Corridor 3$"))
        return true;
    TestPixel at = pixel(session, odd_vec(-6, 17));
    test_display_do(session->display, "mousemove %d %d click --repeat 2 --delay 40 1", at.x, at.y);
    return false;
}

static void test_paths(Session *session, const void *programs)
{
    TestDisplay *display = session->display;
    open_quarter(session);
    test_display_do(display, "key e");
    test_display_hold(display, pixel(session, odd_vec(5, 10)), pixel(session, odd_vec(26, 15)));
    test_wait_until(display, test_display_shows_colour(display, test_hex(ODD_FAULT_COLOUR)));
    test_display_do(display, "key Escape mouseup 1 key n");
    test_wait_until(display, !test_display_shows_colour(display, test_hex(ODD_FAULT_COLOUR)));
    click(session, odd_vec(40, 10));
    g_autoptr(OddTown) split = save(session);
    g_assert_cmpint(odd_quarter_find_edge(odd_town_quarter(split, 0), KIOSK + 1, TEST_EAST_NODE),
                    >=, 0);

    test_display_do(display, "key m");
    click(session, odd_vec(12, 8));
    click(session, odd_vec(50, 8));
    test_wait_until(display, test_display_shows_colour(display, test_hex(ODD_ROUTE_COLOUR)));
    test_wait_until(display, go_west(session));
    test_wait_until(display, !test_display_shows_colour(display, test_hex(ODD_ROUTE_COLOUR)));
    test_editor_quit(display);
}

/* The icon of the last problem is the lowest thing in its colour, and the furthest right. */
static bool click_fix(TestDisplay *display)
{
    TestPixel icon[2];
    if (!test_display_find_colour(display, TEST_PROBLEM_COLOUR, icon) || icon[1].x < 900)
        return false;
    test_display_do(display, "mousemove %d %d click 1", icon[1].x + 40, icon[1].y + 40);
    return true;
}

static void assert_sound(const OddTown *town)
{
    g_autoptr(GError) error = NULL;
    odd_town_require_sound(town, "harbour", &error);
    g_assert_no_error(error);
}

static void test_fix(Session *session, const void *programs)
{
    g_autoptr(OddTown) broken = load(session->path);
    g_array_index(odd_town_edit_quarter(broken, 1)->items, OddItem, 0).at.y = 200;
    g_assert_true(odd_town_save(broken, session->path, NULL));
    launch(session, session->path);
    test_display_enter_window(session->display, UNMODIFIED "Town Graph$");
    test_wait_until(session->display, click_fix(session->display));
    test_editor_wait(session->display, MODIFIED "Corridor 2$");
    g_autoptr(OddTown) mended = save(session);
    assert_sound(mended);
    test_editor_quit(session->display);
}

static void test_reroll(Session *session, const void *programs)
{
    TestDisplay *display = session->display;
    OddTownOptions options = odd_town_options_default();
    g_autoptr(OddTown) town = odd_town_generate(7, &options, NULL, NULL);
    g_autofree char *original = test_town_text(town);
    g_assert_true(odd_town_save(town, session->path, NULL));
    launch(session, session->path);
    test_display_enter_window(display, UNMODIFIED "Town Graph$");
    test_display_do(display, "key alt+Down ctrl+r");
    g_autoptr(OddTown) rerolled = save(session);
    assert_sound(rerolled);
    test_display_do(display, "key ctrl+z");
    odd_town_free(save(session));
    g_assert_cmpuint(count_changed_lines(original, session->path), ==, 0);

    /* The first item is pinned in the outline. */
    test_display_do(display, "key l Return Down k");
    g_autoptr(OddTown) pinned = save(session);
    test_editor_run(display, "reroll-items");
    g_autoptr(OddTown) stocked = save(session);
    const OddQuarter *before = odd_town_quarter(pinned, 0), *after = odd_town_quarter(stocked, 0);
    guint kept = 0;
    ODD_EACH (const OddItem, item, before->items) {
        const OddObject *now = odd_ref_find((OddRef){ODD_LIST_ITEMS, item->id}, after);
        bool same = now && odd_object_equal(ODD_LIST_ITEMS, &item->object, now);
        g_assert_true(same || !item->pinned);
        kept += item->pinned;
    }
    g_assert_cmpuint(kept, ==, 1);

    test_display_do(display, "key shift+k");
    g_autoptr(OddTown) cleared = save(session);
    ODD_EACH (const OddItem, item, odd_town_quarter(cleared, 0)->items)
        g_assert_false(item->pinned);
    test_editor_quit(display);
}

static void test_refusals(Session *session, const void *programs)
{
    open_quarter(session);
    /* Into the west gate, which cannot make way. */
    drag(session, KIOSK_PLACE, odd_vec(2.3, 6.5));
    test_editor_press(session->display, "ctrl+e", "^Mend the Map");
    test_editor_answer(session->display, "^Mend the Map", "Return");

    /* A folder in the file's place stops even a user who may write anywhere. */
    g_assert_no_errno(g_remove(session->path));
    g_assert_no_errno(g_mkdir(session->path, 0700));
    test_display_do(session->display, "key ctrl+s");
    test_editor_answer(session->display, "^Could Not Save$", "Return");
    test_display_do(session->display, "key ctrl+w");
    test_editor_answer(session->display, "^Save Changes", "Escape");
    g_assert_true(test_display_has_window(session->display, MODIFIED));

    g_assert_no_errno(g_rmdir(session->path));
    test_editor_press(session->display, "ctrl+s", UNMODIFIED);
    g_assert_cmpuint(count_changed_lines(session->original, session->path), ==, 1);
    test_editor_press(session->display, "ctrl+w", "^Oddtown Editor$");
    test_editor_quit(session->display);
}

static void test_new_town(Session *session, const void *programs)
{
    TestDisplay *display = session->display;
    g_autofree char *broken = test_write("broken.town.json", "{\"format\": ");
    g_autofree char *typed = test_path("fresh.json"), *saved = test_path("fresh.town.json");
    session->flags = TEST_EDITOR_CHOOSER;
    launch(session, broken);
    test_editor_answer(session->display, "^Could Not Open$", "Return");
    test_display_do(display, "key ctrl+n");
    test_editor_answer(session->display, "^New Map$", "ctrl+a 4 2 Return");
    test_display_do(display, "key ctrl+s");
    test_editor_choose_file(display, "^Save As$", typed);
    test_wait_until(display, test_display_has_window(display, "^fresh – "));
    test_editor_quit(session->display);

    OddTownOptions options = odd_town_options_default();
    g_autoptr(OddTown) town = odd_town_generate(42, &options, NULL, NULL);
    g_autofree char *expected = test_town_text(town);
    g_assert_cmpuint(count_changed_lines(expected, saved), ==, 0);
}

/* A box is dragged from where each pane's divider was. */
static void test_closed_panes(Session *session, const void *programs)
{
    static const TestPixel boxes[][2] = {
        {{215, 155}, {1200, 750}}, {{975, 155}, {60, 750}}, {{12, 437}, {1200, 155}}};
    TestDisplay *display = session->display;
    guint32 highlight = test_hex(ODD_SELECTION_COLOUR);
    open_quarter(session);
    TestPixel in_preview = {595, 700};
    guint32 canvas = test_display_colour(display, in_preview);
    test_display_do(display, "key F7");
    test_wait_until(display, test_display_colour(display, in_preview) != canvas);
    test_display_do(display, "key F7 F9 ctrl+F9");
    test_wait_until(display, test_display_colour(display, (TestPixel){1260, 750}) == canvas &&
                                 test_display_colour(display, (TestPixel){20, 750}) == canvas);
    for (size_t i = 0; i < G_N_ELEMENTS(boxes); i++) {
        test_wait_until(display, !test_display_shows_colour(display, highlight));
        test_display_drag(display, boxes[i][0], boxes[i][1]);
        test_wait_until(display, test_display_shows_colour(display, highlight));
        test_display_do(display, "key Escape");
    }
    test_editor_quit(display);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_cmpint(argc, ==, 3);
    Programs programs = {argv[1], argv[2]};
    g_test_add("/window/quarter/dragged-building-is-moved-in-the-game", Session, &programs, set_up,
               test_drag_export_play, tear_down);
    g_test_add("/window/quarter/each-tool-edits-and-closing-saves", Session, &programs, set_up,
               test_tools, tear_down);
    g_test_add("/window/quarter/inspector-takes-typed-values", Session, &programs, set_up,
               test_inspector, tear_down);
    g_test_add("/window/quarter/handles-properties-and-clipboard-edit", Session, &programs, set_up,
               test_shaping, tear_down);
    g_test_add("/window/quarter/street-gate-and-rim-are-dragged", Session, &programs, set_up,
               test_refitting, tear_down);
    g_test_add("/window/quarter/palette-places-and-outline-selects-and-locks", Session, &programs,
               set_up, test_panels, tear_down);
    g_test_add("/window/quarter/paths-turn-red-split-and-show-routes", Session, &programs, set_up,
               test_paths, tear_down);
    g_test_add("/window/quarter/fix-goes-to-the-problem-and-mends-it", Session, &programs, set_up,
               test_fix, tear_down);
    g_test_add("/window/quarter/reroll-is-one-step-and-keeps-pins", Session, &programs, set_up,
               test_reroll, tear_down);
    g_test_add("/window/quarter/refused-export-save-and-close-lose-nothing", Session, &programs,
               set_up, test_refusals, tear_down);
    g_test_add("/window/quarter/closed-panes-leave-no-band-that-ignores-clicks", Session, &programs,
               set_up, test_closed_panes, tear_down);
    g_test_add("/window/quarter/new-town-is-the-generators", Session, &programs, set_up,
               test_new_town, tear_down);
    return g_test_run();
}
