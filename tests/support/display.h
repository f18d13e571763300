/* A private X server, on which a test runs a real program and works it as a user would.
 * Nothing here waits for a fixed time, and any failure ends the test. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct TestDisplay TestDisplay;

/* In pixels from the top left of the screen. */
typedef struct {
    int x, y;
} TestPixel;

/* Starts Xvfb, with no window manager: keys go to the window under the pointer. The server and the
 * program die with the test, however it ends. */
TestDisplay *test_display_new(int width, int height);
void test_display_free(TestDisplay *display);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestDisplay, test_display_free)

/* Has this process's own windows go there. Call it before GTK starts. */
void test_display_adopt(TestDisplay *display);

/* Starts the program, one at a time, away from the user's session and settings. Any GLib or GTK
 * warning is fatal to it. `arguments` is NULL-terminated. */
void test_display_launch(TestDisplay *display, const char *const *arguments);

/* Likewise, but a warning fails the test only when the program ends, and not if it has that text.
 */
void test_display_launch_forgiving(TestDisplay *display, const char *const *arguments,
                                   const char *forgiven);

/* Waits for the program to end, and asserts that it succeeded. */
void test_display_wait_for_exit(TestDisplay *display);

/* Sends the program a signal, and asserts that this is what ends it. */
void test_display_kill(TestDisplay *display, int number);

/* Runs xdotool, with the line split as a shell would split it: "mousemove 5 5 click 1". */
void test_display_do(TestDisplay *display, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* With the primary button. */
void test_display_click(TestDisplay *display, TestPixel at);

/* With the primary button, by way of the middle. The first leaves the button down. */
void test_display_hold(TestDisplay *display, TestPixel from, TestPixel to);
void test_display_drag(TestDisplay *display, TestPixel from, TestPixel to);

/* Whether a window on show has a title that matches the regular expression. */
bool test_display_has_window(TestDisplay *display, const char *pattern);

/* Waits for such a window, and gives it the pointer, at its middle, and the keyboard. */
void test_display_enter_window(TestDisplay *display, const char *pattern);

/* Whether the window of that class is on show, with just that title. It is for SDL's windows,
 * whose titles the two calls above cannot search. */
bool test_display_has_title(TestDisplay *display, const char *class, const char *title);

/* What the screen shows there, as 0xrrggbb. */
guint32 test_display_colour(TestDisplay *display, TestPixel at);

/* The corners of the rectangle around every pixel of exactly this colour. False if there is none,
 * or if they are changing. */
bool test_display_find_colour(TestDisplay *display, guint32 colour, TestPixel corners[2]);

/* Likewise the middle of that rectangle, and whether there is one at all. */
bool test_display_find_middle(TestDisplay *display, guint32 colour, TestPixel *middle);
bool test_display_shows_colour(TestDisplay *display, guint32 colour);

/* Sleeps for a moment. Fails, blaming `what`, if the program has ended or the wait that began at
 * the monotonic time `since` has gone on for too long. */
void test_display_pause(TestDisplay *display, gint64 since, const char *what);

#define test_wait_until(display, condition)                                                        \
    for (gint64 since = g_get_monotonic_time(); !(condition);)                                     \
    test_display_pause((display), since, G_STRLOC ": " #condition)
