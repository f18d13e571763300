/* Groups, symmetry, making way and Fix All, in the real editor. */
#include "shared/town/check.h"
#include "shared/town/known-properties.h"
#include "tests/editor/quarter-session.h"
#include "tests/support/environment.h"

static void plant(Session *session, OddVec at)
{
    test_display_do(session->display, "key p");
    click(session, at);
    test_display_do(session->display, "key Escape Escape");
}

static const char *group_of(const OddTown *town, OddId id)
{
    return odd_extras_text(&find_solid(town, id)->extras, ODD_GROUP_KEY);
}

static void test_group_and_align(Session *session, const void *programs)
{
    open_quarter(session);
    plant(session, odd_vec(40, 6));
    click(session, odd_vec(40, 6));
    test_display_do(session->display, "keydown shift");
    click(session, KIOSK_PLACE);
    test_display_do(session->display, "keyup shift key ctrl+shift+g Escape");

    /* A click on the one takes both, so the flip has them change places. */
    click(session, odd_vec(40, 6));
    test_display_do(session->display, "key shift+h");
    g_autoptr(OddTown) flipped = save(session);
    g_assert_cmpstr(group_of(flipped, KIOSK), ==, "Group 1");
    g_assert_cmpint(find_solid(flipped, KIOSK)->at.x, >, 3500);

    test_display_do(session->display, "key ctrl+alt+g");
    test_editor_run(session->display, "Align Left");
    g_autoptr(OddTown) aligned = save(session);
    g_assert_null(group_of(aligned, KIOSK));
    g_assert_cmpint(find_solid(aligned, KIOSK)->at.x, <, 2500);
    test_editor_quit(session->display);
}

static void test_symmetry_and_making_way(Session *session, const void *programs)
{
    open_quarter(session);
    test_editor_run(session->display, "Mirror Left and Right");
    test_editor_wait(session->display, MODIFIED);
    /* On the path, which must go round both trees. */
    plant(session, odd_vec(14, 10));
    g_autoptr(OddTown) town = save(session);
    const GArray *solids = odd_town_quarter(town, 0)->solids;
    g_assert_cmpuint(solids->len, ==, 5);
    g_assert_cmpint(g_array_index(solids, OddSolid, 3).at.x +
                        g_array_index(solids, OddSolid, 4).at.x,
                    ==, 100 * LENGTH);
    g_assert_true(odd_town_require_sound(town, "town", NULL));
    test_editor_quit(session->display);
}

static void test_fix_all(Session *session, const void *programs)
{
    open_quarter(session);
    click(session, odd_vec(LENGTH / 2.0, 6));
    test_display_do(session->display, "key Delete");
    click(session, odd_vec(10, 2));
    test_display_do(session->display, "key Delete");
    test_wait_until(session->display,
                    test_display_shows_colour(session->display, TEST_PROBLEM_COLOUR));
    test_display_do(session->display, "key ctrl+period");
    test_wait_until(session->display,
                    !test_display_shows_colour(session->display, TEST_PROBLEM_COLOUR));
    g_autoptr(OddTown) mended = save(session);
    g_assert_true(odd_town_require_sound(mended, "town", NULL));

    test_display_do(session->display, "key ctrl+z");
    g_autoptr(OddTown) undone = save(session);
    g_autoptr(GArray) problems = odd_town_check(undone);
    g_assert_cmpuint(problems->len, >=, 2);
    test_editor_quit(session->display);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    Programs programs = {argv[1]};
    g_test_add("/window/arranging/a-group-is-picked-and-flipped-whole", Session, &programs, set_up,
               test_group_and_align, tear_down);
    g_test_add("/window/arranging/a-tree-is-mirrored-and-the-path-goes-round", Session, &programs,
               set_up, test_symmetry_and_making_way, tear_down);
    g_test_add("/window/arranging/fix-all-is-one-step", Session, &programs, set_up, test_fix_all,
               tear_down);
    return g_test_run();
}
