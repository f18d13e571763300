/* Works the 3D preview in the real editor, whose path is the first argument. */
#include "shared/pack/pack.h"
#include "tests/support/editor.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

#define MARK_COLOUR 0xe8590c

/* Just above the middle of the preview. */
static const TestPixel ahead = {595, 560};

typedef struct {
    TestDisplay *display;
    char *path;
} Session;

/* The eye starts at (4, 10) in the first corridor. It faces a hoarding from x = 5 to 15, and the
 * gate behind it is a mirror. */
static void set_up(Session *session, const void *editor)
{
    g_autoptr(OddTown) town = test_ring(3, 60);
    test_add_solid(odd_town_edit_quarter(town, 0), ODD_SOLID_PROP, odd_vec(10, 10), odd_vec(10, 4),
                   9);
    g_array_index(town->links, OddLink, 2).mirror = true;
    g_autofree char *text = test_town_text(town);
    *session = (Session){test_display_new(1280, 800), test_write("harbour.town.json", text)};
}

static void tear_down(Session *session, const void *editor)
{
    test_display_free(session->display);
    g_free(session->path);
}

static void open_quarter(Session *session, const char *editor, TestEditorFlags flags)
{
    test_editor_launch(session->display, editor, session->path, flags);
    test_display_enter_window(session->display, "^harbour – Town Graph$");
    test_editor_press(session->display, "alt+Down", "^harbour – Corridor 1$");
}

static bool find_eye(TestDisplay *display, TestPixel *eye)
{
    return test_display_find_middle(display, MARK_COLOUR, eye);
}

static bool eye_is_at(TestDisplay *display, TestPixel place)
{
    TestPixel eye;
    return find_eye(display, &eye) && abs(eye.x - place.x) <= 2 && abs(eye.y - place.y) <= 2;
}

static void hold_until(TestDisplay *display, const char *key, const char *title)
{
    test_display_do(display, "keydown %s", key);
    test_editor_wait(display, title);
    test_display_do(display, "keyup %s", key);
}

static void test_follows_and_walks(Session *session, const void *editor)
{
    TestDisplay *display = session->display;
    open_quarter(session, editor, TEST_EDITOR_GL);
    test_display_do(display, "key F7");
    TestPixel eye;
    test_wait_until(display, find_eye(display, &eye));
    guint32 hoarding = test_display_colour(display, ahead);

    /* The picture changes before the button is let go. */
    TestPixel grip = {eye.x + 50, eye.y + 10};
    test_display_hold(display, grip, (TestPixel){grip.x, grip.y - 50});
    test_wait_until(display, test_display_colour(display, ahead) != hoarding);
    test_display_do(display, "mouseup 1 key ctrl+s");
    test_display_do(display, "key ctrl+z");
    test_wait_until(display, test_display_colour(display, ahead) == hoarding);
    test_editor_press(display, "ctrl+shift+z", "^harbour – Corridor 1$");

    test_display_do(display, "key F6");
    hold_until(display, "s", "^harbour – Corridor 3$");
    hold_until(display, "w", "^harbour – Corridor 1$");

    TestPixel farther = {eye.x + 250, eye.y + 15};
    test_display_do(display, "mousemove %d %d key shift+F7", farther.x, farther.y);
    test_wait_until(display, eye_is_at(display, farther));
    test_editor_quit(display);

    g_autoptr(OddTown) saved = odd_open_town(session->path, NULL, NULL, NULL);
    const GArray *solids = odd_town_quarter(saved, 0)->solids;
    g_assert_cmpint(g_array_index(solids, OddSolid, solids->len - 1).at.y, <, 800);
}

/* Whether anything is written across the middle of an otherwise plain pane. */
static bool shows_message(TestDisplay *display)
{
    guint32 plain = test_display_colour(display, ahead);
    for (TestPixel at = ahead; at.y < ahead.y + 80; at.x++, at.y++) {
        if (test_display_colour(display, at) != plain)
            return true;
    }
    return false;
}

static void test_without_opengl(Session *session, const void *editor)
{
    TestDisplay *display = session->display;
    open_quarter(session, editor, TEST_EDITOR_PLAIN);
    test_display_do(display, "key F7 ctrl+F7 F6");
    test_editor_press(display, "alt+Down", "^harbour – Corridor 2$");
    test_wait_until(display, shows_message(display));
    TestPixel eye;
    g_assert_false(find_eye(display, &eye));
    test_editor_quit(display);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_cmpint(argc, >, 1);
    g_test_add("/window/preview/follows-a-drag-and-walks-through-a-gate", Session, argv[1], set_up,
               test_follows_and_walks, tear_down);
    g_test_add("/window/preview/says-so-when-there-is-no-opengl", Session, argv[1], set_up,
               test_without_opengl, tear_down);
    return g_test_run();
}
