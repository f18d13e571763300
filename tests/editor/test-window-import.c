/* Imports a real place in the real editor. Its first argument is the editor's path. */
#include "tests/support/editor.h"
#include "tests/support/environment.h"
#include "tests/support/extracts.h"
#include "tests/support/program.h"

#define DIALOG "^New Map$"
#define BUILDING_COLOUR 0xd9b9a3

/* Returns the corners of the extract's one building on the screen. */
static TestDisplay *open_extract(const char *editor, TestPixel corners[2])
{
    g_autoptr(TestExtract) extract = test_extract_new(600, 400);
    test_way(extract, "0,90 600,90", "highway=residential|name=Top Road");
    test_way(extract, "200,150 400,150 400,250 200,250 200,150", "building=yes");
    g_autofree char *text = test_extract_text(extract);
    g_autofree char *path = test_write("oddham.osm", text);
    TestDisplay *display = test_display_new(1280, 800);
    test_editor_launch(display, editor, path, TEST_EDITOR_CHOOSER);
    test_display_enter_window(display, DIALOG);
    test_wait_until(display, test_display_find_colour(display, BUILDING_COLOUR, corners));
    return display;
}

static void a_dragged_box_becomes_the_town(const void *editor)
{
    TestPixel corners[2];
    g_autoptr(TestDisplay) display = open_extract(editor, corners);
    /* 50 m round the building, and as far again to the north. */
    int step = (corners[1].x - corners[0].x) / 4;
    test_display_drag(display, (TestPixel){corners[0].x - step, corners[0].y - 2 * step},
                      (TestPixel){corners[1].x + step, corners[1].y + step});
    test_display_do(display, "key alt+r");
    test_display_enter_window(display, "^• Oddham – ");

    g_autofree char *path = test_path("oddham.town.json");
    test_display_do(display, "key ctrl+s");
    test_editor_choose_file(display, "^Save", path);
    test_wait_until(display, g_file_test(path, G_FILE_TEST_EXISTS));
    test_editor_wait(display, "^oddham – ");
    test_editor_quit(display);

    g_autoptr(OddTown) town = get_town("oddham.town.json");
    double area = 0;
    for (guint i = 0; i < town->quarters->len; i++)
        area += odd_metres(odd_town_quarter(town, i)->size.x) *
                odd_metres(odd_town_quarter(town, i)->size.y);
    g_assert_cmpfloat_with_epsilon(area, 300 * 250, 4000);
    assert_contains(town->credit, "OpenStreetMap");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/window/import/a-dragged-box-becomes-the-town", argv[1],
                         a_dragged_box_becomes_the_town);
    return g_test_run();
}
