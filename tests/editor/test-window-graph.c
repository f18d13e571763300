/* Edits a town's graph in the real editor, whose path is the first argument. */
#include "generator/town/generate.h"
#include "shared/town/check.h"
#include "shared/town/info.h"
#include "shared/town/palette.h"
#include "shared/town/town-file.h"
#include "tests/support/editor.h"
#include "tests/support/environment.h"
#include "tests/support/hex.h"
#include "tests/support/towns.h"

#define UNMODIFIED "^pair – Town Graph$"
#define MODIFIED "^• pair – Town Graph$"

typedef struct {
    TestDisplay *display;
    char *path;
    OddTown *town;                 /* as last saved */
    TestPixel starts[ODD_N_SIDES]; /* the middles of quarters 1 and 2 */
} Session;

static bool find_start(Session *session, OddSide side)
{
    return test_display_find_middle(session->display, test_hex(odd_side_colour(side)),
                                    &session->starts[side]);
}

/* Two linked quarters side by side, with blue in the left one. */
static void set_up(Session *session, const void *editor)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = 2;
    options.topology = ODD_TOPOLOGY_TREE;
    OddTown *town = odd_town_generate(1, &options, NULL, NULL);
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        odd_town_edit_quarter(town, (guint)side)->schematic = (OddPoint){100 * side, 0};
        town->starts.quarters[side] = side + 1;
    }
    g_autofree char *text = test_town_text(town);
    *session = (Session){test_display_new(1280, 800), test_write("pair.town.json", text), town};
    test_editor_launch(session->display, editor, session->path, TEST_EDITOR_PLAIN);
    test_display_enter_window(session->display, UNMODIFIED);
    test_wait_until(session->display,
                    find_start(session, ODD_BLUE) && find_start(session, ODD_YELLOW));
}

static void tear_down(Session *session, const void *editor)
{
    test_editor_quit(session->display);
    test_display_free(session->display);
    odd_town_free(session->town);
    g_free(session->path);
}

/* It asks each time, since a key is lost if a menu is just closing. */
static bool try_saving(Session *session)
{
    test_display_do(session->display, "key ctrl+s");
    g_autofree char *before = test_town_text(session->town);
    odd_town_free(session->town);
    session->town = odd_town_load(session->path, NULL, NULL);
    g_autofree char *after = test_town_text(session->town);
    return !g_str_equal(before, after);
}

/* What is saved must differ from before, and be sound. */
static const OddTown *save(Session *session)
{
    g_autoptr(GError) error = NULL;
    test_wait_until(session->display, try_saving(session));
    test_editor_wait(session->display, UNMODIFIED);
    odd_town_require_sound(session->town, "pair", &error);
    g_assert_no_error(error);
    return session->town;
}

static void assert_link(const OddTown *town, guint index, OddId a, OddId b, bool mirror)
{
    g_assert_cmpuint(town->links->len, >, index);
    const OddLink *link = &g_array_index(town->links, OddLink, index);
    g_assert_cmpint(link->a.quarter, ==, a);
    g_assert_cmpint(link->b.quarter, ==, b);
    g_assert_cmpint(link->mirror, ==, mirror);
}

static void test_pointer(Session *session, const void *editor)
{
    TestDisplay *display = session->display;
    TestPixel first = session->starts[ODD_BLUE], second = session->starts[ODD_YELLOW];
    int unit = second.x - first.x;
    TestPixel third = {first.x + unit / 2, first.y + unit};
    test_display_drag(display, (TestPixel){second.x, second.y + unit * 13 / 100}, third);
    test_display_do(display, "key l");
    test_display_drag(display, third, first);
    test_display_do(display, "key m");
    const OddTown *town = save(session);
    assert_link(town, 1, 2, 3, false);
    assert_link(town, 2, 3, 1, true);
    g_assert_false(odd_town_is_orientable(town));

    /* A loop; then a move, whose second drag one undo takes back. */
    test_display_hold(display, third, (TestPixel){third.x + unit, third.y});
    /* The key keeps GTK from merging the way out with the way back. */
    test_display_do(display, "key shift mousemove %d %d mouseup 1 key s", third.x, third.y);
    OddPoint place = odd_town_quarter(town, 2)->schematic;
    TestPixel moved = {third.x + unit, third.y};
    test_display_drag(display, third, moved);
    test_display_drag(display, moved, (TestPixel){third.x, third.y - unit / 2});
    test_display_do(display, "key ctrl+z");
    town = save(session);
    assert_link(town, 3, 3, 3, false);
    g_assert_cmpfloat_with_epsilon(odd_town_quarter(town, 2)->schematic.x, place.x + 100, 3);
    g_assert_cmpint(odd_town_quarter(town, 2)->schematic.y, ==, place.y);

    /* A click on the first link, and a box round the third quarter. */
    test_display_do(display, "mousemove %d %d click 1 key Delete", first.x + unit / 2, first.y);
    assert_link(save(session), 0, 2, 3, false);
    test_display_drag(display, (TestPixel){moved.x + unit / 4, moved.y + unit / 4},
                      (TestPixel){moved.x - unit / 2, moved.y - unit / 2});
    test_display_do(display, "key Delete");
    town = save(session);
    g_assert_cmpuint(town->quarters->len, ==, 2);
    g_assert_cmpuint(town->links->len, ==, 1);

    g_autofree char *title = g_strdup_printf("^pair – %s$", odd_town_quarter(town, 1)->name);
    test_display_do(display, "mousemove %d %d click --repeat 2 --delay 1 1", second.x, second.y);
    test_editor_wait(display, title);
}

static void test_keys(Session *session, const void *editor)
{
    TestDisplay *display = session->display;
    test_display_do(display, "key k Delete Escape F2 type 'Twist <b>\r'");
    test_display_do(display, "key a F2 type 'Third\r'");
    test_display_do(display, "key shift+l");
    test_editor_answer(display, "^Link To$", "1 Return");
    test_display_do(display, "key m");
    const OddTown *town = save(session);
    g_assert_cmpstr(town->name, ==, "Twist <b>");
    g_assert_cmpstr(odd_town_quarter(town, 2)->name, ==, "Third");
    assert_link(town, 2, 3, 1, true);
    g_assert_false(odd_town_is_orientable(town));

    g_autoptr(OddQuarter) old = odd_quarter_ref(odd_town_quarter(town, 2));
    test_display_do(display, "key ctrl+f");
    test_editor_answer(display, "^Find Quarter$", "t h i r d Return");
    test_editor_run(display, "blue-starts-here");
    test_display_do(display, "key Down F2 Tab space");
    test_display_do(display, "key Down Return");
    town = save(session);
    const OddQuarter *third = odd_town_quarter(town, 2);
    g_assert_cmpint(town->starts.quarters[ODD_BLUE], ==, 3);
    g_assert_cmpint(third->schematic.y, ==, old->schematic.y + 10);
    g_assert_cmpstr(third->style, !=, old->style);

    /* Ten rerolled quarters are too many for the main thread. */
    test_display_do(display, "key a a a a a a a");
    g_assert_cmpuint(save(session)->quarters->len, ==, 10);
    guint64 seed = odd_town_quarter(session->town, 9)->seed;
    test_editor_press(display, "ctrl+a ctrl+r", MODIFIED);
    g_assert_cmpuint(odd_town_quarter(save(session), 9)->seed, !=, seed);
}

static void test_doors(Session *session, const void *editor)
{
    TestDisplay *display = session->display;
    test_display_do(display, "key F2 Tab Tab Tab Tab type 'By <me>\r'");
    test_display_do(display, "key ctrl+Left shift+d");
    test_editor_answer(display, "^Door To$", "2 Return");
    const OddTown *town = save(session);
    g_assert_cmpstr(town->credit, ==, "By <me>");
    guint last = town->links->len - 1;
    g_assert_true(odd_link_has_door(town, &g_array_index(town->links, OddLink, last)));

    test_display_do(display, "key d");
    town = save(session);
    g_assert_false(odd_link_has_door(town, &g_array_index(town->links, OddLink, last)));

    /* From the name, past the style and its pencil, to the last of the patterns. */
    test_display_do(display, "key Escape ctrl+Left F2 Tab Tab Tab space");
    test_display_do(display, "key End Return");
    town = save(session);
    g_assert_true((odd_town_quarter(town, 0)->pattern == ODD_PATTERN_NONE) !=
                  (odd_town_quarter(town, 1)->pattern == ODD_PATTERN_NONE));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add("/window/graph/pointer-makes-a-moebius-town-and-unmakes-it", Session, argv[1],
               set_up, test_pointer, tear_down);
    g_test_add("/window/graph/keys-make-a-moebius-town-and-restyle-it", Session, argv[1], set_up,
               test_keys, tear_down);
    g_test_add("/window/graph/keys-set-a-credit-doors-and-a-pattern", Session, argv[1], set_up,
               test_doors, tear_down);
    return g_test_run();
}
