/* Works what every window has: tabs, the palette, the shortcuts window and the styles. */
#include "tests/support/editor.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

static const TestPixel header_bar = {400, 8};

static bool is_dark(TestDisplay *display)
{
    return (test_display_colour(display, header_bar) & 0xff) < 0x80;
}

static char *write_town(const char *name)
{
    g_autoptr(OddTown) town = test_ring(3, 60);
    g_autofree char *text = test_town_text(town);
    return test_write(name, text);
}

static void test_tabs(const void *editor)
{
    g_autoptr(TestDisplay) display = test_display_new(1280, 800);
    g_autofree char *first = write_town("first.town.json");
    g_autofree char *second = write_town("second.town.json");
    test_display_launch(display, (const char *[]){editor, first, second, NULL});
    test_display_enter_window(display, "^second – ");
    test_editor_press(display, "ctrl+Page_Down", "^first – ");
    test_editor_run(display, "previous tab");
    test_editor_wait(display, "^second – ");
    test_editor_press(display, "ctrl+w", "^first – ");

    test_display_do(display, "key ctrl+question");
    test_editor_answer(display, "^Keyboard Shortcuts$", "Escape");
    test_editor_quit(display);
}

static void test_style_is_remembered(const void *editor)
{
    g_autoptr(TestDisplay) display = test_display_new(1280, 800);
    test_editor_launch(display, editor, NULL, TEST_EDITOR_PLAIN);
    test_display_enter_window(display, "^Oddtown Editor$");
    test_wait_until(display, !is_dark(display));
    test_editor_run(display, "dark style");
    test_wait_until(display, is_dark(display));
    test_editor_quit(display);

    test_editor_launch(display, editor, NULL, TEST_EDITOR_PLAIN);
    test_display_enter_window(display, "^Oddtown Editor$");
    test_wait_until(display, test_display_colour(display, header_bar) != 0);
    g_assert_true(is_dark(display));
    test_editor_quit(display);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_cmpint(argc, >, 1);
    g_test_add_data_func("/window/frame/tabs-turn-and-close-by-key-and-palette", argv[1],
                         test_tabs);
    g_test_add_data_func("/window/frame/style-is-remembered", argv[1], test_style_is_remembered);
    return g_test_run();
}
