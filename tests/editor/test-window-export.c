/* Exports from the real editor. Its first argument is the editor's path. */
#include "tests/support/editor.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#define FORM "^Export for Another Tool$"
#define CHOOSER "^Export As$"
#define GLB_HEADER_SIZE 20

/* Presses `keys` in the form, accepts the name that is offered, and returns that file's text. */
static char *export(TestDisplay *display, const char *keys, const char *name)
{
    test_editor_press(display, "ctrl+shift+e", FORM);
    test_display_do(display, "key %s alt+e", keys);
    test_editor_choose_file(display, CHOOSER, NULL);
    g_autofree char *path = test_path(name);
    test_wait_until(display, g_file_test(path, G_FILE_TEST_EXISTS));
    return get_file(name);
}

static void each_format_is_written(const void *editor)
{
    g_autoptr(OddTown) town = test_ring(3, 60);
    OddQuarter *first = odd_town_edit_quarter(town, 0);
    g_free(first->name);
    first->name = g_strdup("<b>\"Ž\" & co\\");
    put_town("ring.town.json", town);
    g_autofree char *path = test_path("ring.town.json");
    g_autoptr(TestDisplay) display = test_display_new(1280, 800);
    test_editor_launch(display, editor, path, TEST_EDITOR_CHOOSER);
    test_display_enter_window(display, "^ring – ");

    test_display_do(display, "key ctrl+shift+e");
    test_editor_answer(display, FORM, "Escape");
    g_autofree char *scene = export(display, "alt+3", "ring.glb");
    g_assert_true(g_str_has_prefix(scene, "glTF"));
    g_autofree char *map = export(display, "alt+t", "ring.tmx");
    assert_contains(map, "&lt;b&gt;&quot;Ž&quot; &amp; co\\");
    assert_contains(map, "width=\"60\" height=\"20\"");
    g_autofree char *paths = export(display, "alt+d alt+a", "ring.dot");
    assert_contains(paths, "\"3:9\" -- \"1:7\"");
    test_editor_quit(display);
}

static void a_scene_has_the_chosen_options(const void *editor)
{
    g_autoptr(OddTown) town = test_mill_town();
    put_town("mill.town.json", town);
    g_autofree char *path = test_path("mill.town.json");
    g_autoptr(TestDisplay) display = test_display_new(1280, 800);
    test_editor_launch(display, editor, path, TEST_EDITOR_CHOOSER);
    test_display_enter_window(display, "^mill – ");
    g_free(export(display, "alt+m alt+s alt+b alt+l", "mill.glb"));
    test_editor_quit(display);

    g_autofree char *file = get_file("mill.glb");
    const char *json = file + GLB_HEADER_SIZE;
    assert_contains(json, "Q1 scenery");
    assert_contains(json, "KHR_materials_unlit");
    g_assert_null(strstr(json, "draco"));
    g_assert_null(strstr(json, "collision"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/window/export/each-format-is-written", argv[1], each_format_is_written);
    g_test_add_data_func("/window/export/a-scene-has-the-chosen-options", argv[1],
                         a_scene_has_the_chosen_options);
    return g_test_run();
}
