/* Measures a town in the real editor. Its first argument is the editor's path. */
#include "tests/support/editor.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#include <glib/gstdio.h>

#define GAME_CLASS "oddtown-play"
#define MOVE_COLOUR 0x00873c
#define UNSETTLED_COLOUR 0x9c6e03

/* An unsound one has two flags in a quarter. */
static void put_ring(const char *name, bool sound)
{
    g_autoptr(OddTown) town = test_ring(2, 60);
    if (!sound)
        test_add_item(odd_town_edit_quarter(town, 1), ODD_ITEM_FLAG, odd_vec(9, 9));
    g_free(town->name);
    town->name = g_strdup(name);
    put_town("ring.town.json", town);
}

/* Whether any of a row of pixels along the corridor's street has the purple or red of heat. */
static bool street_is_hot(TestDisplay *display)
{
    for (int x = 400; x <= 700; x += 100) {
        guint32 colour = test_display_colour(display, (TestPixel){x, 432});
        if ((colour >> 16 & 255) > (colour >> 8 & 255) + 30)
            return true;
    }
    return false;
}

static guint count_stages(void)
{
    g_autofree char *folder = test_path("stages");
    g_autoptr(GDir) stages = g_dir_open(folder, 0, NULL);
    guint count = 0;
    while (g_dir_read_name(stages))
        count++;
    return count;
}

static TestDisplay *open_ring(const char *editor, TestEditorFlags flags)
{
    put_file("display/oddtown/play.ini", "[picture]\nwidth=320\nheight=200\nquality=low\n");
    g_autofree char *path = test_path("ring.town.json"), *stages = test_path("stages");
    g_assert_cmpint(g_mkdir(stages, 0700), ==, 0);
    g_setenv("TMPDIR", stages, TRUE);
    TestDisplay *display = test_display_new(1280, 800);
    g_unsetenv("TMPDIR");
    test_editor_launch(display, editor, path, flags);
    test_display_enter_window(display, "^ring – ");
    return display;
}

static void measures_shows_and_saves(const void *editor)
{
    put_ring("First", true);
    g_autoptr(TestDisplay) display = open_ring(editor, TEST_EDITOR_CHOOSER);
    test_display_do(display, "key alt+Down F8 type 2");
    test_wait_until(display, !test_display_has_window(display, "Town Graph$"));
    test_wait_until(display, !street_is_hot(display));
    test_display_do(display, "key shift+F8");
    test_wait_until(display, street_is_hot(display));
    test_editor_run(display, "show-traffic");
    test_wait_until(display, !street_is_hot(display));

    g_autofree char *path = test_path("saved.html");
    test_editor_run(display, "save-balance-report");
    test_editor_choose_file(display, "^Save the Report$", path);
    test_wait_until(display, g_file_test(path, G_FILE_TEST_EXISTS));
    g_autofree char *page = test_read(path);
    assert_contains(page, "<h1>ring</h1>");
    assert_contains(page, "2 matches, seeds 1 to 2");

    /* The replay is of the map that was measured, not of the one that is open now. */
    put_ring("Second", true);
    test_editor_run(display, "reload-file");
    test_editor_run(display, "watch-match");
    test_wait_until(display, test_display_has_title(display, GAME_CLASS, "First — Oddtown"));
    test_display_enter_window(display, "ring – ");
    test_display_do(display, "mousemove 500 700");
    test_editor_quit(display);
    g_assert_cmpuint(count_stages(), ==, 0);
}

static void cancel_drops_the_run(const void *editor)
{
    g_autoptr(OddTown) slow = test_ring(60, 60);
    put_town("ring.town.json", slow);
    g_autoptr(TestDisplay) display = open_ring(editor, TEST_EDITOR_PLAIN);
    test_display_do(display, "key F8 type 10000");
    test_display_do(display, "key shift+F8");
    test_wait_until(display, count_stages() == 1);
    test_display_do(display, "key ctrl+F8");
    test_wait_until(display, count_stages() == 0);
    test_editor_run(display, "make-fair");
    test_wait_until(display, count_stages() == 1);
    test_display_do(display, "key ctrl+F8");
    test_wait_until(display, count_stages() == 0);
    test_wait_until(display, (test_display_do(display, "key shift+F8"), count_stages() == 1));
    test_editor_quit(display);
    g_assert_cmpuint(count_stages(), ==, 0);
}

static void unsound_map_is_refused(const void *editor)
{
    put_ring("First", false);
    g_autoptr(TestDisplay) display = open_ring(editor, TEST_EDITOR_PLAIN);
    test_display_do(display, "key shift+F8");
    test_editor_answer(display, "^Mend This Before Measuring$", "Escape");
    test_editor_quit(display);
}

static void a_bots_forfeit_is_shown(const void *editor)
{
    put_ring("Bot", true);
    g_autoptr(TestDisplay) display = open_ring(editor, TEST_EDITOR_PLAIN);
    test_display_do(
        display,
        "key F8 sleep 1 key shift+Tab space sleep 1 key End Return sleep 1 key Tab type false");
    test_display_do(display, "key shift+F8");
    test_editor_answer(display, "^A Bot Has Forfeited$", "Escape");
    test_editor_quit(display);
}

static void makes_it_fair(const void *editor)
{
    g_autoptr(OddTown) town = test_lopsided_ring();
    put_town("ring.town.json", town);
    put_lopsided_rules();
    put_file("manifest.json",
             "{\"format\": \"oddtown-pack\", \"version\": 1, \"name\": \"Ring\", \"maps\": "
             "[{\"name\": \"ring\", \"kind\": \"town\", \"path\": \"ring.town.json\"}]}");
    g_autofree char *before = get_file("ring.town.json");
    g_autoptr(TestDisplay) display = open_ring(editor, TEST_EDITOR_PLAIN);

    /* Three matches settle nothing, and going on does. */
    test_display_do(display, "key F8 type 3");
    test_display_do(display, "key shift+F8");
    test_wait_until(display, test_display_shows_colour(display, UNSETTLED_COLOUR));
    test_display_do(display, "key F8 F8 type 900");
    test_editor_run(display, "play-on");
    test_wait_until(display, test_display_shows_colour(display, TEST_PROBLEM_COLOUR));

    test_editor_run(display, "make-fair");
    test_wait_until(display, test_display_shows_colour(display, MOVE_COLOUR));
    test_editor_run(display, "apply-fair-change");
    test_editor_wait(display, "^• ring");
    test_wait_until(display, !test_display_shows_colour(display, MOVE_COLOUR));
    test_editor_press(display, "ctrl+s", "^ring");
    g_autofree char *after = get_file("ring.town.json");
    g_assert_cmpstr(after, !=, before);
    test_editor_press(display, "ctrl+z", "^• ring");
    test_editor_press(display, "ctrl+s", "^ring");
    g_autofree char *undone = get_file("ring.town.json");
    g_assert_cmpstr(undone, ==, before);
    test_editor_quit(display);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_cmpint(argc, >, 1);
    g_test_add_data_func("/window/balance/shows-heat-saves-the-report-and-replays", argv[1],
                         measures_shows_and_saves);
    g_test_add_data_func("/window/balance/cancelling-or-quitting-drops-the-run", argv[1],
                         cancel_drops_the_run);
    g_test_add_data_func("/window/balance/goes-on-and-makes-it-fair-in-one-step", argv[1],
                         makes_it_fair);
    g_test_add_data_func("/window/balance/shows-a-bots-forfeit", argv[1], a_bots_forfeit_is_shown);
    g_test_add_data_func("/window/balance/refuses-an-unsound-map", argv[1], unsound_map_is_refused);
    return g_test_run();
}
