/* Edits rules and styles in the real editor. Its first argument is the editor's path. */
#include "generator/town/generate.h"
#include "tests/support/editor.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#define GROUND 0xfe01fd

static void pack_takes_a_new_gun(const void *editor)
{
    g_autoptr(OddTown) town = test_ring(3, 60);
    put_town("hill.town.json", town);
    g_autofree char *path = test_path("hill.town.json"), *folder = test_path("tour");
    g_autoptr(TestDisplay) display = test_display_new(1280, 800);
    test_editor_launch(display, editor, path, TEST_EDITOR_CHOOSER);
    test_display_enter_window(display, "^hill – ");
    test_editor_press(display, "F4", "^• Untitled Pack – Guns$");

    test_display_do(display, "key alt+Insert type 'bow\t\t0\r'");
    test_editor_wait(display, "Pack With a Mistake");
    test_wait_until(display, test_display_shows_colour(display, TEST_PROBLEM_COLOUR));
    test_editor_press(display, "ctrl+z", " – Guns$");
    test_display_do(display, "key ctrl+a type '110\r'");
    test_display_do(display, "key Up Return alt+Up");
    test_editor_press(display, "ctrl+s", "^Save As$");
    test_editor_choose_file(display, "^Save As$", folder);
    test_editor_wait(display, "^tour – Guns$");
    test_editor_press(display, "alt+Left", "^tour – Pack$");
    test_editor_quit(display);

    put_rule_file("rules/guns.xml",
                  (const char *[]){"  <gun name=\"sniper",
                                   "  <gun name=\"bow\" for=\"boxes\" damage=\"120\" range=\"60\" "
                                   "interval=\"0.5\"/>\n  <gun name=\"sniper",
                                   NULL});
    g_assert_true(files_equal("rules/guns.xml", "tour/rules/guns.xml"));
}

static void town_takes_an_edited_style(const void *editor)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = 2;
    options.style = odd_style_builtin("suburb");
    g_autoptr(OddTown) town = odd_town_generate(1, &options, NULL, NULL);
    put_town("hill.town.json", town);
    g_autofree char *path = test_path("hill.town.json");
    g_autoptr(TestDisplay) display = test_display_new(1280, 800);
    test_editor_launch(display, editor, path, TEST_EDITOR_PLAIN);
    test_display_enter_window(display, "^hill – ");
    test_editor_run(display, "edit-style");
    test_editor_wait(display, "^suburb – Style$");

    test_display_do(display, "key ctrl+r ctrl+f type 'ground\r'");
    test_display_do(display, "key ctrl+a type '#%06x\r'", GROUND);
    test_wait_until(display, test_display_shows_colour(display, GROUND));
    test_editor_run(display, "store-style");
    test_editor_wait(display, "^• hill – ");
    test_editor_press(display, "ctrl+s", "^hill – ");
    test_editor_run(display, "new-style");
    test_editor_answer(display, "^New Style$", "Return");
    test_editor_wait(display, "^my-downtown – Style$");
    test_editor_press(display, "ctrl+w", "^(hill|suburb) – ");
    test_editor_quit(display);

    g_autoptr(OddTown) saved = get_town("hill.town.json");
    assert_contains(odd_town_quarter_style(saved, odd_town_quarter(saved, 0))->json,
                    "\"ground\": \"#fe01fd\"");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/window/forms/a-pack-takes-a-new-gun", argv[1], pack_takes_a_new_gun);
    g_test_add_data_func("/window/forms/a-town-takes-an-edited-style", argv[1],
                         town_takes_an_edited_style);
    return g_test_run();
}
