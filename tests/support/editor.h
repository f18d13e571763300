/* Works the real editor on a TestDisplay. Windows are named by regular expressions on their titles.
 * The main window's is "NAME – VIEW", after "• " while the tab is modified. */
#pragma once

#include "tests/support/display.h"

/* Of the icon beside a problem in the list. */
#define TEST_PROBLEM_COLOUR 0xc01c28

typedef enum {
    TEST_EDITOR_PLAIN = 0,
    TEST_EDITOR_CHOOSER = 1 << 0, /* it will open GTK's file chooser, which leaks */
    TEST_EDITOR_GL = 1 << 1,      /* it may use OpenGL */
} TestEditorFlags;

/* Starts `program` on a file or, with NULL, on none. It does not wait for the window. */
void test_editor_launch(TestDisplay *display, const char *program, const char *path,
                        TestEditorFlags flags);

/* Runs the action of that name, by typing it into the command palette. The pointer stays. */
void test_editor_run(TestDisplay *display, const char *action);

/* Waits for a window with such a title. */
void test_editor_wait(TestDisplay *display, const char *title);

/* Presses keys, as xdotool names them, and waits for a window with such a title. */
void test_editor_press(TestDisplay *display, const char *keys, const char *title);

/* Waits for a dialog, presses keys in it, and returns to the main window when it has gone. */
void test_editor_answer(TestDisplay *display, const char *dialog, const char *keys);

/* Likewise gives a file chooser a path or, with NULL, accepts the one that it offers. */
void test_editor_choose_file(TestDisplay *display, const char *dialog, const char *path);

/* The same, for a chooser that another dialog has opened: it does not return to the main window. */
void test_editor_accept_path(TestDisplay *display, const char *dialog, const char *path);

/* Types a path into the file chooser that has the keyboard, and does not accept it. */
void test_editor_type_path(TestDisplay *display, const char *path);

/* With nothing unsaved. Asserts that the program ends well. */
void test_editor_quit(TestDisplay *display);
