#include "tests/support/editor.h"

#include "tests/support/environment.h"

#define RETYPE_AFTER (15 * G_TIME_SPAN_SECOND)
#define MAIN_WINDOW " – |^Oddtown Editor$"

/* GTK 4.8's file chooser gives it if its path bar is painted before the folder has been read. */
#define PATH_BAR_WARNING "Trying to snapshot GtkButton "

void test_editor_launch(TestDisplay *display, const char *program, const char *path,
                        TestEditorFlags flags)
{
    /* The theme's own red differs between releases of libadwaita. */
    g_autofree char *style = g_strdup_printf("image.error { color: #%06x; }", TEST_PROBLEM_COLOUR);
    g_free(test_write("display/gtk-4.0/gtk.css", style));

    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, "env");
    if (flags & TEST_EDITOR_CHOOSER)
        g_strv_builder_add(builder, "LSAN_OPTIONS=detect_leaks=0");
    if (flags & TEST_EDITOR_GL)
        g_strv_builder_add_many(builder, "GDK_DEBUG=", "GDK_DISABLE=", NULL);
    g_strv_builder_add_many(builder, program, path, NULL);
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    if (flags & TEST_EDITOR_CHOOSER)
        test_display_launch_forgiving(display, (const char *const *)arguments, PATH_BAR_WARNING);
    else
        test_display_launch(display, (const char *const *)arguments);
}

void test_editor_run(TestDisplay *display, const char *action)
{
    test_display_do(display, "key ctrl+k type --delay 1 '%s\r'", action);
}

void test_editor_wait(TestDisplay *display, const char *title)
{
    for (gint64 since = g_get_monotonic_time(); !test_display_has_window(display, title);)
        test_display_pause(display, since, title);
}

void test_editor_press(TestDisplay *display, const char *keys, const char *title)
{
    test_display_do(display, "key %s", keys);
    test_editor_wait(display, title);
}

void test_editor_answer(TestDisplay *display, const char *dialog, const char *keys)
{
    test_display_enter_window(display, dialog);
    test_display_do(display, "key %s", keys);
    test_wait_until(display, !test_display_has_window(display, dialog));
    test_display_enter_window(display, MAIN_WINDOW);
}

/* GTK 4.18 completes a name as it is typed, and then adds what follows to the completion. Nothing
 * completes while a stray character is at the end. */
void test_editor_type_path(TestDisplay *display, const char *path)
{
    test_display_do(display, "key ctrl+l ctrl+a numbersign Home type '%s'", path);
    test_display_do(display, "key Delete");
}

/* A chooser that is still reading its folder may drop what is typed, so it is typed again. */
void test_editor_accept_path(TestDisplay *display, const char *dialog, const char *path)
{
    gint64 start = g_get_monotonic_time(), typed = start - RETYPE_AFTER;
    do {
        if (g_get_monotonic_time() - typed >= RETYPE_AFTER) {
            test_display_enter_window(display, dialog);
            if (path)
                test_editor_type_path(display, path);
            test_display_do(display, "key Return");
            typed = g_get_monotonic_time();
        }
        test_display_pause(display, start, dialog);
    } while (test_display_has_window(display, dialog));
}

void test_editor_choose_file(TestDisplay *display, const char *dialog, const char *path)
{
    test_editor_accept_path(display, dialog, path);
    test_display_enter_window(display, MAIN_WINDOW);
}

void test_editor_quit(TestDisplay *display)
{
    test_display_do(display, "key ctrl+q");
    test_display_wait_for_exit(display);
}
