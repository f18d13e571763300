/* Works the real editor through crashes, files that change under it, and the New Map dialog.
 * Its first argument is the path of oddtown-editor. */
#include "generator/lanes/generate.h"
#include "generator/town/generate.h"
#include "shared/base/parse.h"
#include "shared/tmx/tmx-file.h"
#include "tests/support/editor.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

#include <glib/gstdio.h>

#define UNMODIFIED "^harbour – "
#define MODIFIED "^• harbour – "
#define WELCOME "^Oddtown Editor$"
#define NEW_MAP "^New Map$"
#define OFFER "^Recover Unsaved Work"
#define OVERWRITE "^Overwrite the Changed File"

enum {
    BANNER_COLOUR = 0xe5a50a, /* libadwaita's for warnings */
    EDITING_SECONDS = 7,
    LOSABLE_SECONDS = 5,
};

static void assert_file(const char *path, const char *expected)
{
    g_autofree char *text = test_read(path);
    g_assert_true(g_str_equal(text, expected));
}

static void wait_for_banner(TestDisplay *display, bool shown)
{
    test_wait_until(display, test_display_shows_colour(display, BANNER_COLOUR) == shown);
}

static void save_as(TestDisplay *display, const char *path, const char *title)
{
    test_display_do(display, "key ctrl+s");
    test_editor_choose_file(display, "^Save As$", path);
    test_editor_wait(display, title);
}

static void start_new_map(TestDisplay *display, const char *seed)
{
    test_display_do(display, "key ctrl+n");
    test_display_enter_window(display, NEW_MAP);
    test_display_do(display, "type '%s'", seed);
}

static double first_base_y(const OddTmx *map)
{
    g_autoptr(OddLayout) layout = odd_lane_map_layout(map);
    ODD_EACH (const OddBuilding, building, layout->buildings)
        if (building->kind == ODD_BASE)
            return building->at.y;
    g_assert_not_reached();
}

/* Moves the selection down a pixel at a time, with no pause, and kills the editor. Returns how many
 * of the moves are too old to be lost, and counts all in `moves`. */
static guint edit_until_killed(TestDisplay *display, guint *moves)
{
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(gint64));
    gint64 start = g_get_monotonic_time(), now = start;
    while (now - start < EDITING_SECONDS * G_TIME_SPAN_SECOND) {
        test_display_do(display, "sleep 0.3 key shift+Down");
        now = g_get_monotonic_time();
        g_array_append_val(times, now);
    }
    test_display_kill(display, SIGKILL);
    guint old = 0;
    ODD_EACH (const gint64, time, times)
        old += now - *time > LOSABLE_SECONDS * G_TIME_SPAN_SECOND;
    *moves = times->len;
    return old;
}

static void test_crash(const void *editor)
{
    g_autoptr(TestDisplay) display = test_display_new(1280, 800);
    test_editor_launch(display, editor, NULL, TEST_EDITOR_PLAIN);
    test_display_enter_window(display, WELCOME);
    start_new_map(display, "7");
    test_editor_answer(display, NEW_MAP, "alt+l alt+r");
    test_display_do(display, "key ctrl+a");
    guint moves, old_moves = edit_until_killed(display, &moves);

    /* The offer is put off, and the editor ends well. */
    test_editor_launch(display, editor, NULL, TEST_EDITOR_PLAIN);
    test_editor_answer(display, OFFER, "Escape");
    test_editor_quit(display);

    g_autofree char *path = test_path("maps/found.tmx");
    test_editor_launch(display, editor, NULL, TEST_EDITOR_CHOOSER);
    test_editor_answer(display, OFFER, "Return");
    test_editor_wait(display, "^• Lanes 7 – ");
    save_as(display, path, "^found – ");
    test_editor_quit(display);

    g_autofree char *root = test_path("display/oddtown/recovery");
    g_assert_no_errno(g_rmdir(root));
    OddLaneOptions options = odd_lane_options_default();
    g_autoptr(OddTmx) fresh = odd_lane_map_generate(7, &options, NULL);
    g_autoptr(OddTmx) found = odd_tmx_load(path, NULL);
    double recovered = first_base_y(found) - first_base_y(fresh);
    g_test_message("%.0f of %u moves were recovered, and %u had to be", recovered, moves,
                   old_moves);
    g_assert_cmpfloat(recovered, >=, MAX(old_moves, 1));
    g_assert_cmpfloat(recovered, <=, moves);
    g_assert_cmpuint(found->tilesets->len, >, 0);
    g_assert_cmpuint(found->missing->len, ==, 0);
}

static void test_changed_file(const void *editor)
{
    g_autoptr(OddTown) small = test_ring(3, 60);
    g_autoptr(OddTown) large = test_ring(4, 60);
    g_autofree char *mine = test_town_text(small);
    g_autofree char *theirs = test_town_text(large);
    g_autofree char *path = test_write("harbour.town.json", mine);
    g_autoptr(TestDisplay) display = test_display_new(1280, 800);
    test_editor_launch(display, editor, path, TEST_EDITOR_PLAIN);
    test_display_enter_window(display, UNMODIFIED);

    /* Reloading is one step. Saving again and again raises no question. */
    g_free(test_write("harbour.town.json", theirs));
    wait_for_banner(display, true);
    test_display_do(display, "key alt+r");
    wait_for_banner(display, false);
    test_editor_press(display, "ctrl+z", MODIFIED);
    test_editor_press(display, "ctrl+s", UNMODIFIED);
    assert_file(path, mine);
    test_editor_press(display, "ctrl+y", MODIFIED);
    test_editor_press(display, "ctrl+s", UNMODIFIED);
    assert_file(path, theirs);
    test_editor_press(display, "ctrl+z", MODIFIED);

    /* A file that no longer loads takes nothing from the tab, and is not replaced unasked. */
    g_free(test_write("harbour.town.json", "{"));
    wait_for_banner(display, true);
    test_display_do(display, "key alt+r");
    test_editor_answer(display, "^Could Not Reload$", "Return");
    test_display_do(display, "key ctrl+s");
    test_editor_answer(display, OVERWRITE, "Escape");
    assert_file(path, "{");
    test_display_do(display, "key ctrl+s");
    test_editor_answer(display, OVERWRITE, "alt+o");
    test_editor_wait(display, UNMODIFIED);
    assert_file(path, mine);
    wait_for_banner(display, false);

    g_free(test_write("harbour.town.json", theirs));
    wait_for_banner(display, true);
    test_editor_press(display, "alt+k", MODIFIED);
    test_editor_press(display, "ctrl+s", UNMODIFIED);
    assert_file(path, mine);

    /* Closing waits for the save, and the file comes back from the recent ones. */
    g_assert_no_errno(g_remove(path));
    test_editor_wait(display, MODIFIED);
    test_editor_press(display, "ctrl+s ctrl+w", WELCOME);
    assert_file(path, mine);
    test_editor_press(display, "ctrl+shift+t", UNMODIFIED);
    test_editor_quit(display);
}

static void test_new_maps(const void *editor)
{
    g_autofree char *graph_path = test_write(
        "fork.graphml", "<graphml><graph><node id='Hub'/><node id='Dock'/><node id='Mill'/>"
                        "<edge source='Hub' target='Dock'/><edge source='Hub' target='Mill'/>"
                        "</graph></graphml>");
    g_autofree char *town_path = test_path("fork.town.json");
    g_autofree char *lanes_path = test_path("moor.tmx");
    g_autoptr(TestDisplay) display = test_display_new(1280, 800);
    test_editor_launch(display, editor, NULL, TEST_EDITOR_CHOOSER);
    test_display_enter_window(display, WELCOME);

    /* The largest town is given up while it is being made. */
    start_new_map(display, "1");
    test_editor_answer(display, NEW_MAP, "alt+q ctrl+a 4 0 9 6 alt+Right Return Escape");

    /* The eighth candidate, which is not among the first to be shown, has the seed 47. */
    start_new_map(display, "40");
    test_display_do(display, "key alt+g");
    test_editor_accept_path(display, "^Choose a Graph$", graph_path);
    test_editor_answer(display, NEW_MAP,
                       "alt+d ctrl+a 2 alt+i ctrl+a 5 0 key --repeat 7 alt+Right key Return");
    save_as(display, town_path, "^fork – ");

    start_new_map(display, "moor");
    test_editor_answer(display, NEW_MAP, "alt+l alt+a ctrl+a 2 alt+w ctrl+a 3 0 alt+r");
    save_as(display, lanes_path, "^moor – ");
    test_editor_quit(display);

    g_autoptr(OddGraph) graph = odd_graph_load(graph_path, NULL, NULL);
    OddTownOptions options = odd_town_options_default();
    options.graph = graph;
    options.mirrors = 0.5;
    options.doors = 2;
    g_autoptr(OddTown) town = odd_town_generate(47, &options, NULL, NULL);
    g_autofree char *town_text = test_town_text(town);
    assert_file(town_path, town_text);

    g_autoptr(OddTmx) map =
        odd_lane_map_generate(odd_parse_seed("moor"), &(OddLaneOptions){2, {30, 32}}, NULL);
    g_autofree char *expected = test_path("expected/moor.tmx");
    g_assert_true(odd_tmx_save(map, expected, NULL));
    g_autofree char *lanes_text = test_read(expected);
    assert_file(lanes_path, lanes_text);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_cmpint(argc, >=, 2);
    g_test_add_data_func("/window/files/killed-editor-loses-under-five-seconds", argv[1],
                         test_crash);
    g_test_add_data_func("/window/files/changed-file-is-noticed", argv[1], test_changed_file);
    g_test_add_data_func("/window/files/chosen-candidate-is-the-generators", argv[1],
                         test_new_maps);
    return g_test_run();
}
