/* Makes a pack and plays maps in the real editor. Its first argument is the editor's path. */
#include "editor/document/rulebook.h"
#include "tests/support/editor.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#include <glib/gstdio.h>

#define PACK " – Pack$"
#define PAUSED "Paused — Oddtown"
#define GAME_CLASS "oddtown-play"

static char *write_ring(const char *name, guint quarters)
{
    g_autoptr(OddTown) town = test_ring(quarters, 60);
    put_town(name, town);
    return test_path(name);
}

static void pack_is_made_saved_and_exported(const void *editor)
{
    g_autofree char *harbour = write_ring("harbour.town.json", 3);
    g_autofree char *hill = write_ring("hill.town.json", 4);
    g_autofree char *folder = test_path("tour"), *zip = test_path("tour.oddpack");
    g_autoptr(TestDisplay) display = test_display_new(1280, 800);
    test_editor_launch(display, editor, harbour, TEST_EDITOR_CHOOSER);
    test_display_enter_window(display, "^harbour – ");
    test_editor_press(display, "ctrl+alt+n", "^Untitled Pack" PACK);
    test_display_do(display, "key ctrl+shift+i");
    test_editor_answer(display, "^Add Open Maps$", "Return");
    test_editor_press(display, "ctrl+s", "^Save As$");
    test_editor_choose_file(display, "^Save As$", folder);
    test_editor_wait(display, "^tour" PACK);

    test_display_do(display, "key ctrl+i");
    test_editor_choose_file(display, "^Add Maps$", hill);
    test_editor_wait(display, "^• tour" PACK);
    test_display_do(display, "key alt+Up F2 type 'The Hill\tSteep.\t'");
    test_display_do(display, "key shift+F2 type 'Grand Tour\r'");
    test_display_do(display, "key Down Delete ctrl+z");
    test_editor_press(display, "ctrl+s", "^tour" PACK);

    g_free(test_write("tour/rules/guns.xml", "<guns"));
    test_editor_wait(display, "^tour – Pack With a Mistake");
    test_display_do(display, "key ctrl+e");
    test_editor_answer(display, "^Mend the Pack", "Escape");
    test_editor_run(display, "reset-rules");
    test_editor_wait(display, "^• tour" PACK);
    test_editor_press(display, "ctrl+s", "^tour" PACK);
    test_display_do(display, "key ctrl+e");
    test_editor_choose_file(display, "^Export Pack$", NULL);
    test_wait_until(display, g_file_test(zip, G_FILE_TEST_EXISTS));
    test_editor_press(display, "alt+Return", "^harbour – ");
    test_editor_quit(display);

    const char *const results[] = {folder, zip};
    for (size_t i = 0; i < G_N_ELEMENTS(results); i++) {
        g_autoptr(OddPack) pack = odd_pack_open(results[i], NULL, NULL);
        const OddManifest *manifest = odd_pack_manifest(pack);
        const OddPackMap *maps = (const OddPackMap *)manifest->maps->data;
        g_assert_cmpstr(manifest->name, ==, "Grand Tour");
        g_assert_cmpuint(manifest->maps->len, ==, 2);
        g_assert_cmpstr(maps[0].name, ==, "hill");
        g_assert_cmpstr(maps[0].title, ==, "The Hill");
        g_assert_cmpstr(maps[0].description, ==, "Steep.");
        g_assert_cmpstr(maps[1].name, ==, "harbour");
    }
}

/* The pack that a game has been given, or NULL. */
static char *find_stage(void)
{
    g_autofree char *folder = test_path("stages");
    g_autoptr(GDir) stages = g_dir_open(folder, 0, NULL);
    const char *name = g_dir_read_name(stages);
    return name ? g_build_filename(folder, name, "stage.oddpack", NULL) : NULL;
}

static bool has_no_stage(void)
{
    g_autofree char *stage = find_stage();
    return !stage;
}

static bool staged_town_is(const char *name)
{
    g_autofree char *stage = find_stage();
    g_autoptr(OddTown) town = odd_open_town(stage, NULL, NULL, NULL);
    return g_str_equal(town->name, name);
}

static int staged_health(void)
{
    g_autofree char *stage = find_stage();
    g_autoptr(OddPack) pack = odd_pack_open(stage, NULL, NULL);
    g_autoptr(OddRulebook) rulebook = odd_rulebook_open(NULL, pack, NULL, NULL);
    return rulebook->rules.town.health;
}

/* The one map of the project "tour". The game has its name for a title. */
static void put_project_town(const char *name, bool sound)
{
    g_autoptr(OddTown) town = test_ring(2, 60);
    if (!sound)
        test_add_item(odd_town_edit_quarter(town, 1), ODD_ITEM_FLAG, odd_vec(9, 9));
    g_free(town->name);
    town->name = g_strdup(name);
    put_town("tour/ring.town.json", town);
}

static void set_health(const char *health)
{
    g_autofree char *setting = g_strdup_printf("people health=\"%s\"", health);
    put_town_rules((const char *[]){"people health=\"100\"", setting, NULL});
    g_autofree char *text = get_file("rules/town-rules.xml");
    g_free(test_write("tour/rules/town-rules.xml", text));
}

/* With no window manager, the game may lose the keyboard as it opens, and then pauses. */
static bool is_playing(TestDisplay *display, const char *title)
{
    if (test_display_has_title(display, GAME_CLASS, PAUSED)) {
        test_display_do(display, "search --onlyvisible --class " GAME_CLASS " windowfocus --sync");
        test_display_do(display, "key Escape");
        test_wait_until(display, !test_display_has_title(display, GAME_CLASS, PAUSED));
    }
    return test_display_has_title(display, GAME_CLASS, title);
}

static void game_follows_edits_and_rules(const void *editor)
{
    g_autofree char *manifest = test_write(
        "tour/manifest.json",
        "{\"format\": \"oddtown-pack\", \"version\": 1, \"name\": \"Tour\", \"maps\": [{\"name\": "
        "\"ring\", \"kind\": \"town\", \"path\": \"ring.town.json\", \"opponent\": \"idle\"}]}");
    put_project_town("First", true);
    set_health("70");
    g_free(
        test_write("display/oddtown/play.ini", "[picture]\nwidth=320\nheight=200\nquality=low\n"));
    g_autofree char *stages = test_path("stages");
    g_assert_cmpint(g_mkdir(stages, 0700), ==, 0);
    g_autofree char *variable = g_strconcat("TMPDIR=", stages, NULL);
    g_autoptr(TestDisplay) display = test_display_new(1280, 800);
    test_display_launch(display, (const char *[]){"env", variable, editor, manifest, NULL});
    test_display_enter_window(display, "^tour" PACK);
    test_editor_press(display, "alt+Return", "^ring – ");

    /* An edit that is not saved: the file's old content, brought back by an undo. */
    put_project_town("Unsound", false);
    test_editor_run(display, "reload-file");
    test_wait_until(display, (test_display_do(display, "key ctrl+z"),
                              test_display_has_window(display, "^• ring – ")));
    test_display_do(display, "key F5");
    test_wait_until(display, is_playing(display, "First — Oddtown"));
    g_assert_cmpint(staged_health(), ==, 70);
    set_health("40");
    test_wait_until(display, staged_health() == 40);

    test_display_enter_window(display, "ring – ");
    test_display_do(display, "mousemove 100 700 key ctrl+shift+z F5");
    test_editor_answer(display, "^Mend This Before Playing$", "Escape");
    put_project_town("Second", true);
    test_display_do(display, "mousemove 100 700");
    test_editor_run(display, "reload-file");
    test_wait_until(display, staged_town_is("Second"));
    test_wait_until(display, test_display_has_title(display, GAME_CLASS, PAUSED));
    test_wait_until(display, is_playing(display, "Second — Oddtown"));
    test_display_enter_window(display, "ring – ");
    test_wait_until(display, test_display_has_title(display, GAME_CLASS, PAUSED));
    test_display_do(display, "key ctrl+F5");
    test_wait_until(display, has_no_stage());
    test_wait_until(display, !test_display_has_title(display, GAME_CLASS, PAUSED));

    /* The middle of the canvas is the middle of the street. */
    test_display_do(display, "key alt+Down");
    test_wait_until(display, !test_display_has_window(display, "Town Graph$"));
    test_display_do(display, "mousemove 600 440 key shift+F5");
    test_wait_until(display, test_display_has_title(display, GAME_CLASS, "Second — Oddtown"));
    test_display_enter_window(display, "ring – ");
    test_display_do(display, "mousemove 100 700");
    test_editor_quit(display);
    g_assert_true(has_no_stage());
}

/* The signal follows the edit sooner than a recovery file would. */
static void signal_keeps_the_work_and_nothing_else(const void *editor)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    g_autofree char *path = write_ring("harbour.town.json", 2);
    put_file("display/oddtown/play.ini", "[picture]\nwidth=320\nheight=200\nquality=low\n");
    g_autofree char *stages = test_path("stages");
    g_assert_cmpint(g_mkdir(stages, 0700), ==, 0);
    g_autofree char *variable = g_strconcat("TMPDIR=", stages, NULL);
    g_autoptr(TestDisplay) display = test_display_new(1280, 800);
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        (void)signal(signals[i], SIG_DFL);
        test_display_launch(display, (const char *[]){"env", variable, editor, path, NULL});
        test_display_enter_window(display, "^harbour – ");
        test_display_do(display, "key F5");
        test_wait_until(display, test_display_has_title(display, GAME_CLASS, "Ring — Oddtown"));
        test_display_enter_window(display, "^harbour – ");
        test_display_do(display, "mousemove 400 700");
        test_editor_press(display, "ctrl+a Right", "^• harbour – ");
        test_display_kill(display, signals[i]);
        g_assert_true(has_no_stage());
        test_wait_until(display, !test_display_has_title(display, GAME_CLASS, PAUSED));

        test_display_launch(display, (const char *[]){editor, NULL});
        test_editor_answer(display, "^Recover Unsaved Work", "Return");
        test_editor_wait(display, "^• harbour – ");
        test_editor_press(display, "ctrl+s", "^harbour – ");
        test_editor_quit(display);
    }
}

static void failing_game_shows_its_message(const void *editor)
{
    g_autofree char *path = write_ring("harbour.town.json", 2);
    g_autoptr(TestDisplay) display = test_display_new(1280, 800);
    test_display_launch(display,
                        (const char *[]){"env", "SDL_VIDEODRIVER=none", editor, path, NULL});
    test_display_enter_window(display, "^harbour – ");
    test_display_do(display, "key F5");
    test_editor_answer(display, "^The Game Failed$", "Escape");
    test_editor_quit(display);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_cmpint(argc, >, 1);
    g_test_add_data_func("/window/pack/is-made-saved-and-exported", argv[1],
                         pack_is_made_saved_and_exported);
    g_test_add_data_func("/window/play/follows-edits-and-the-projects-rules", argv[1],
                         game_follows_edits_and_rules);
    g_test_add_data_func("/window/play/failing-game-shows-its-message", argv[1],
                         failing_game_shows_its_message);
    g_test_add_data_func("/window/signal/keeps-the-work-and-nothing-else", argv[1],
                         signal_keeps_the_work_and_nothing_else);
    return g_test_run();
}
