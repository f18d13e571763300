/* Works the real editor on lane maps, and checks the files that it saves. Its first argument is the
 * path of oddtown-editor. */
#include "editor/document/lanes/layout-edit.h"
#include "shared/lanes/symmetry.h"
#include "shared/tmx/tmx-file.h"
#include "tests/editor/lane-field.h"
#include "tests/support/editor.h"
#include "tests/support/environment.h"

#define SAVED "^field – Lane Map$"
#define MODIFIED "^• field – "

typedef struct {
    const char *editor;
    TestDisplay *display;
    char *path;
    TestPixel corners[2]; /* of the map on the screen */
    OddTmx *map;          /* as last saved */
    OddLayout *layout;
} Session;

static void set_up(Session *session, const void *editor)
{
    *session = (Session){editor, test_display_new(1280, 800)};
}

static void forget_map(Session *session)
{
    g_clear_pointer(&session->map, odd_tmx_free);
    g_clear_pointer(&session->layout, odd_layout_free);
}

static void tear_down(Session *session, const void *editor)
{
    test_editor_quit(session->display);
    test_display_free(session->display);
    g_free(session->path);
    forget_map(session);
}

static void open_map(Session *session, const char *text)
{
    session->path = test_write("field.tmx", text);
    test_editor_launch(session->display, session->editor, session->path, TEST_EDITOR_PLAIN);
    test_display_enter_window(session->display, SAVED);
    test_wait_until(session->display,
                    test_display_find_colour(session->display, FIELD_COLOUR, session->corners));
}

static TestPixel pixel(const Session *session, double x, double y)
{
    TestPixel first = session->corners[0], last = session->corners[1];
    return (TestPixel){first.x + (int)lround(x * (last.x - first.x) / FIELD_WIDTH),
                       first.y + (int)lround(y * (last.y - first.y) / FIELD_HEIGHT)};
}

static void click(Session *session, double x, double y)
{
    test_display_click(session->display, pixel(session, x, y));
}

static void drag(Session *session, OddVec from, OddVec to)
{
    test_display_drag(session->display, pixel(session, from.x, from.y), pixel(session, to.x, to.y));
}

/* Waits for an edit, saves it and reads the file. */
static const OddLayout *save(Session *session)
{
    test_editor_wait(session->display, MODIFIED);
    test_editor_press(session->display, "ctrl+s", SAVED);
    forget_map(session);
    session->map = odd_tmx_load(session->path, NULL);
    return session->layout = odd_lane_map_layout(session->map);
}

static void assert_sound(const Session *session)
{
    g_autoptr(GError) error = NULL;
    odd_lane_map_require_sound(session->map, NULL, NULL, &error);
    g_assert_no_error(error);
}

static void test_plain_map(Session *session, const void *editor)
{
    open_map(session, FIELD(NOTE));
    test_display_do(session->display, "key l");
    click(session, 128, 320);
    click(session, 400, 96);
    click(session, 600, 600);
    test_display_do(session->display, "key BackSpace");
    click(session, 896, 384);
    test_display_do(session->display, "key Return");
    assert_waypoints(save(session), 0, "128,320 400,96 896,384");

    test_editor_run(session->display, "fix-all");
    save(session);
    assert_sound(session);
    test_display_do(session->display, "key ctrl+b");
    OddId lane = odd_layout_lane(save(session), 0)->id;
    const OddTmxCells *roads =
        odd_tmx_cells(session->map, odd_tmx_layer_named(session->map, "Roads")->id);
    g_assert_cmpuint(odd_tmx_cells_get(roads, 400 / 32, 96 / 32), !=, 0);
    g_assert_cmpuint(odd_tmx_cells_get(roads, 400 / 32, 600 / 32), ==, 0);

    test_editor_run(session->display, "reroll-buildings");
    g_assert_cmpuint(save(session)->buildings->len, >, 4);
    g_assert_cmpint(odd_layout_lane(session->layout, 0)->id, ==, lane);
    g_assert_cmpstr(odd_tmx_object(session->map, NOTE_ID)->name, ==, "Note");
    assert_sound(session);
}

static void test_symmetric_edits(Session *session, const void *editor)
{
    TestDisplay *display = session->display;
    open_map(session, FIELD(SOUND_OBJECTS));
    drag(session, odd_vec(320, 160), odd_vec(320, 96));
    drag(session, odd_vec(896, 320), odd_vec(896, 480));
    click(session, 450, 96);
    drag(session, odd_vec(224, 288), odd_vec(288, 320));
    test_display_do(display, "key 3");
    click(session, 416, 192);
    assert_waypoints(save(session), 0, "128,480 288,320 320,96 704,96 736,320 896,480");
    g_assert_cmpuint(session->layout->buildings->len, ==, 6);
    g_assert_true(odd_layout_is_symmetric(session->layout));

    test_display_do(display, "key Escape m");
    drag(session, odd_vec(560, 40), odd_vec(750, 240));
    test_display_do(display, "key Delete");
    click(session, 208, 400);
    test_display_do(display, "key F2 type 'Ridge\r'");
    assert_waypoints(save(session), 0, "128,480 288,320 320,96 736,320 896,480");
    g_assert_cmpuint(session->layout->buildings->len, ==, 5);
    g_assert_cmpstr(odd_layout_building_of(session->layout, BLUE_FACTORY)->lane, ==, "Ridge");

    click(session, 192, 160);
    test_display_do(display, "key F2 Tab Tab Tab Tab type '150\r'");
    assert_place(odd_layout_building_of(save(session), BLUE_FACTORY)->at, 150, 160);
    test_editor_run(display, "add-property");
    test_display_do(display, "type 'crew\tAda\r'");
    save(session);
    const GArray *properties = odd_tmx_object(session->map, BLUE_FACTORY)->properties;
    g_assert_cmpstr(odd_tmx_property_text(properties, "crew"), ==, "Ada");
    assert_sound(session);
}

/* The button is somewhere under the message, on which a click does no harm. */
static bool try_fix_button(TestDisplay *display, TestPixel icon, int *tries)
{
    if (test_display_has_window(display, MODIFIED))
        return true;
    test_display_do(display, "mousemove %d %d click 1", icon.x + 50, icon.y + 40 + *tries % 5 * 15);
    ++*tries;
    return false;
}

static void test_problems(Session *session, const void *editor)
{
    TestDisplay *display = session->display;
    open_map(session, FIELD(SOUND_OBJECTS POST("tower", "blue", "id='7' x='400' y='224'", "")));
    TestPixel icon[2];
    test_wait_until(display, test_display_find_colour(display, TEST_PROBLEM_COLOUR, icon));
    test_display_do(display, "mousemove %d %d click 1 key Right", icon[0].x + 50, icon[0].y + 4);
    assert_place(odd_layout_building_of(save(session), 7)->at, 416, 224);

    int tries = 0;
    test_wait_until(display, try_fix_button(display, icon[0], &tries));
    g_assert_cmpstr(odd_layout_building_of(save(session), 7)->lane, ==, "Road");
}

/* A tank's range is some 100 pixels along the lane, from the place that is nearest to its factory.
 */
static void test_range(Session *session, const void *editor)
{
    open_map(session, FIELD(SOUND_OBJECTS));
    TestDisplay *display = session->display;
    TestPixel near = pixel(session, 292, 202), far = pixel(session, 660, 174);
    g_assert_cmphex(test_display_colour(display, near), ==, FIELD_COLOUR);
    click(session, 192, 160);
    test_wait_until(display, test_display_colour(display, near) != FIELD_COLOUR);
    g_assert_cmphex(test_display_colour(display, far), ==, FIELD_COLOUR);

    /* The brush has no use for the factory, so Delete leaves it. */
    test_display_do(display, "key b Delete s");
    click(session, 832, 160);
    test_display_do(display, "key Down");
    g_assert_cmpuint(save(session)->buildings->len, ==, 4);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_cmpint(argc, >=, 2);
    g_test_add("/window/lanes/plain-map-becomes-playable", Session, argv[1], set_up, test_plain_map,
               tear_down);
    g_test_add("/window/lanes/edits-are-mirrored-and-values-typed", Session, argv[1], set_up,
               test_symmetric_edits, tear_down);
    g_test_add("/window/lanes/problem-is-found-and-fixed", Session, argv[1], set_up, test_problems,
               tear_down);
    g_test_add("/window/lanes/a-selected-factory-shows-its-range", Session, argv[1], set_up,
               test_range, tear_down);
    return g_test_run();
}
