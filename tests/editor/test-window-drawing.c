/* Draws in a quarter of the real editor with a pointer and keys, and checks the file that it
 * writes. Its argument is the path of oddtown-editor. */
#include "editor/document/town/contour.h"
#include "tests/editor/quarter-session.h"
#include "tests/support/environment.h"

static const void *last_of(const OddTown *town, OddList list)
{
    const OddQuarter *quarter = odd_town_quarter(town, 0);
    return odd_quarter_object(quarter, list, quarter->lists[list]->len - 1);
}

static double area_of(const OddFootprint *footprint)
{
    g_autoptr(OddPolygon) ground = odd_footprint_polygon(footprint);
    return odd_polygon_area(ground);
}

/* With the grid on, every place is a whole metre. */
static void open_with_grid(Session *session)
{
    open_quarter(session);
    test_display_do(session->display, "key shift+g");
}

static void test_streets(Session *session, const void *programs)
{
    open_with_grid(session);
    test_display_do(session->display, "key t 4");
    click(session, odd_vec(10, 12));
    click(session, odd_vec(26, 8));
    click(session, odd_vec(36, 14));
    test_display_do(session->display, "key BackSpace");
    click(session, odd_vec(42, 12));
    test_display_do(session->display, "key Return");
    drag(session, odd_vec(42, 12), odd_vec(54, 12));
    test_display_do(session->display, "key v");
    drag(session, odd_vec(42, 12), odd_vec(44, 8));

    g_autoptr(OddTown) town = save(session);
    const OddQuarter *quarter = odd_town_quarter(town, 0);
    g_assert_cmpuint(quarter->streets->len, ==, 2);
    g_auto(OddContour) curve = odd_object_contour(quarter, ODD_LIST_STREETS,
                                                  odd_quarter_object(quarter, ODD_LIST_STREETS, 0));
    g_assert_true(curve.is_curved);
    g_assert_cmpuint(odd_contour_count(&curve), ==, 3);
    assert_point(odd_point_cm(*odd_contour_point(&curve, 2)), 4400, 800);
    assert_point(((const OddStreet *)last_of(town, ODD_LIST_STREETS))->from, 4400, 800);
    test_editor_quit(session->display);
}

static const OddSolid *last_pinned_solid(const OddTown *town)
{
    const OddSolid *last = NULL;
    ODD_EACH (const OddSolid, solid, odd_town_quarter(town, 0)->solids)
        last = solid->pinned ? solid : last;
    g_assert_nonnull(last);
    return last;
}

static void test_shapes(Session *session, const void *programs)
{
    static const OddVec corners[] = {{36, 6},  {50, 6},  {50, 9}, {41, 9},
                                     {41, 13}, {36, 13}, {36, 6}};
    open_with_grid(session);
    test_display_do(session->display, "key b 3");
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        click(session, corners[i]);
    test_display_do(session->display, "key c");
    drag(session, odd_vec(38, 8), odd_vec(39, 11));
    g_autoptr(OddTown) built = save(session);
    g_assert_cmpuint(last_pinned_solid(built)->holes->len, ==, 1);
    g_assert_cmpfloat_with_epsilon(area_of(&last_pinned_solid(built)->footprint), 42 + 20 - 3,
                                   1e-6);

    /* Without its inner corner it gains half of 9 by 4 m. */
    test_display_do(session->display, "key v");
    click(session, odd_vec(41, 9));
    test_display_do(session->display, "key Delete");
    g_autoptr(OddTown) filled = save(session);
    g_assert_cmpfloat_with_epsilon(area_of(&last_pinned_solid(filled)->footprint), 59 + 18, 1e-6);

    /* Back from the map, past the swatch, is the check that gives it a colour of its own. */
    test_display_do(session->display, "key o 2 shift+Tab shift+Tab space");
    drag(session, odd_vec(12, 10), odd_vec(15, 10));
    g_autoptr(OddTown) paved = save(session);
    const OddArea *market = last_of(paved, ODD_LIST_AREAS);
    g_assert_true(market->kind == ODD_AREA_PLAZA && market->outline && market->colour);
    assert_point(market->size, 600, 600);
    test_editor_quit(session->display);
}

static void test_keyboard(Session *session, const void *programs)
{
    open_with_grid(session);
    test_display_do(session->display, "key f");
    click(session, odd_vec(40, 14));
    test_display_do(session->display, "key shift+Right Right space Up Up space Return");
    g_autoptr(OddTown) town = save(session);
    g_assert_cmpint(last_pinned_solid(town)->kind, ==, ODD_SOLID_FENCE);
    assert_point(last_pinned_solid(town)->size, 610, 210);
    test_editor_quit(session->display);
}

static void test_door(Session *session, const void *programs)
{
    open_quarter(session);
    test_display_do(session->display, "key d");
    click(session, odd_vec(45, 5));
    test_wait_until(session->display,
                    test_display_has_window(session->display, MODIFIED) &&
                        !test_display_has_window(session->display, "Corridor 1$"));
    test_display_do(session->display, "key Return");
    g_autoptr(OddTown) town = save(session);
    const OddLink *link = &g_array_index(town->links, OddLink, 3);
    g_assert_cmpint(link->b.quarter, ==, odd_town_quarter(town, 3)->id);
    g_assert_cmpint(odd_town_find_gate(town, link->a)->at.y, ==, 405);
    g_assert_true(odd_town_find_gate(town, link->b)->is_door);
    test_editor_quit(session->display);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_cmpint(argc, ==, 2);
    Programs programs = {argv[1]};
    g_test_add("/window/drawing/curve-is-clicked-and-its-junction-holds", Session, &programs,
               set_up, test_streets, tear_down);
    g_test_add("/window/drawing/polygon-hole-point-and-coloured-circle", Session, &programs, set_up,
               test_shapes, tear_down);
    g_test_add("/window/drawing/door-leads-to-a-new-quarter", Session, &programs, set_up, test_door,
               tear_down);
    g_test_add("/window/drawing/fence-is-drawn-by-keys", Session, &programs, set_up, test_keyboard,
               tear_down);
    return g_test_run();
}
