/* The preview's walk through a ring of corridors, 60 m by 20, with no window. */
#include "editor/preview/viewpoint.h"
#include "shared/town/body.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

#define assert_place(viewpoint, id, east, south)                                                   \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_assert_cmpint((viewpoint).quarter, ==, (id));                                            \
        g_assert_cmpfloat_with_epsilon((viewpoint).camera.at.x, (east), 1e-6);                     \
        g_assert_cmpfloat_with_epsilon((viewpoint).camera.at.y, (south), 1e-6);                    \
    }                                                                                              \
    G_STMT_END

static void walk(OddViewpoint *viewpoint, const OddTown *town, double right, double ahead)
{
    g_autoptr(OddAtlas) atlas = odd_atlas_new(town);
    g_autoptr(OddSeams) seams = odd_seams_new(town);
    odd_viewpoint_walk(viewpoint, town, atlas, seams, right, ahead);
}

static void test_passes_gates(void)
{
    g_autoptr(OddTown) town = test_ring(3, 60);
    OddViewpoint viewpoint = odd_viewpoint_entering(town, 0);
    assert_place(viewpoint, 1, 4, 10);
    walk(&viewpoint, town, 2, 0);
    walk(&viewpoint, town, 0, 61);
    assert_place(viewpoint, 2, 5, 12);
    walk(&viewpoint, town, 0, -70);
    assert_place(viewpoint, 3, 55, 12);
    g_assert_false(viewpoint.camera.mirrored);
}

static void test_mirror_swaps_hands(void)
{
    g_autoptr(OddTown) town = test_ring(3, 60);
    g_array_index(town->links, OddLink, 0).mirror = true;
    OddViewpoint viewpoint = odd_viewpoint_entering(town, 0);
    walk(&viewpoint, town, 2, 0);
    walk(&viewpoint, town, 0, 61);
    assert_place(viewpoint, 2, 5, 8);
    g_assert_true(viewpoint.camera.mirrored);
    walk(&viewpoint, town, 1, 0);
    assert_place(viewpoint, 2, 5, 7);
    odd_viewpoint_turn(&viewpoint, 30, 0);
    g_assert_cmpfloat_with_epsilon(viewpoint.camera.azimuth, 60, 1e-6);
}

static void test_walls_stop_it_unless_raised(void)
{
    g_autoptr(OddTown) town = test_ring(3, 60);
    OddViewpoint viewpoint = odd_viewpoint_entering(town, 0);
    walk(&viewpoint, town, 50, 0);
    assert_place(viewpoint, 1, 4, 16 - ODD_BODY_RADIUS);
    odd_viewpoint_set_height(&viewpoint, 9);
    walk(&viewpoint, town, 50, 0);
    assert_place(viewpoint, 1, 4, 20);
}

static void test_unlinked_gate_stops_it(void)
{
    g_autoptr(OddTown) town = test_ring(3, 60);
    g_array_remove_index(town->links, 0);
    OddViewpoint viewpoint = odd_viewpoint_entering(town, 0);
    walk(&viewpoint, town, 0, 100);
    assert_place(viewpoint, 1, 60, 10);
}

static void test_doors(void)
{
    g_autoptr(OddTown) town = test_door_ring(2.4, 0, false);
    OddViewpoint viewpoint = odd_viewpoint_entering(town, 1);
    odd_viewpoint_place(&viewpoint, town, 1, odd_vec(67, 13));
    OddViewpoint raised = viewpoint;
    walk(&viewpoint, town, 0, 5);
    assert_place(viewpoint, 1, 30, 6);
    g_assert_cmpfloat_with_epsilon(viewpoint.camera.azimuth, 180, 1e-6);
    odd_viewpoint_set_height(&raised, 5);
    walk(&raised, town, 0, 5);
    assert_place(raised, 2, 72, 13);
}

static void test_water(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    OddViewpoint viewpoint = odd_viewpoint_entering(town, 0);
    odd_viewpoint_place(&viewpoint, town, 0, odd_vec(44, 30));
    walk(&viewpoint, town, 0, 12);
    g_assert_cmpfloat(viewpoint.camera.at.x, >, 41);
    odd_viewpoint_set_height(&viewpoint, 2);
    walk(&viewpoint, town, 0, 12);
    g_assert_cmpfloat(viewpoint.camera.at.x, <, 31);
}

static void test_leaves_a_terrace(void)
{
    g_autoptr(OddTown) town = test_ring(2, 60);
    for (int i = 0; i < 3; i++)
        test_add_solid(odd_town_edit_quarter(town, 0), ODD_SOLID_BUILDING, odd_vec(20 + 4 * i, 10),
                       odd_vec(4, 12), 8);
    OddViewpoint viewpoint = odd_viewpoint_entering(town, 0);
    odd_viewpoint_place(&viewpoint, town, 0, odd_vec(23, 10));
    walk(&viewpoint, town, 0, 12);
    g_assert_cmpfloat(viewpoint.camera.at.x, >, 30);
}

static void test_follows_edits(void)
{
    g_autoptr(OddTown) town = test_ring(3, 60);
    OddViewpoint viewpoint = odd_viewpoint_entering(town, 1);
    walk(&viewpoint, town, 0, 50);
    g_ptr_array_remove_index(town->quarters, 0);
    odd_town_edit_quarter(town, 0)->size.x = 3000;
    g_assert_true(odd_viewpoint_refit(&viewpoint, town));
    assert_place(viewpoint, 2, 30, 10);
    g_assert_cmpuint(viewpoint.camera.quarter, ==, 0);
    g_ptr_array_remove_index(town->quarters, 0);
    g_assert_false(odd_viewpoint_refit(&viewpoint, town));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/editor/viewpoint/passes-gates-both-ways", test_passes_gates);
    g_test_add_func("/editor/viewpoint/mirror-swaps-hands", test_mirror_swaps_hands);
    g_test_add_func("/editor/viewpoint/walls-stop-it-unless-raised",
                    test_walls_stop_it_unless_raised);
    g_test_add_func("/editor/viewpoint/unlinked-gate-stops-it", test_unlinked_gate_stops_it);
    g_test_add_func("/editor/viewpoint/goes-through-a-door-or-over-it", test_doors);
    g_test_add_func("/editor/viewpoint/water-stops-it-unless-raised", test_water);
    g_test_add_func("/editor/viewpoint/walks-out-of-a-terrace", test_leaves_a_terrace);
    g_test_add_func("/editor/viewpoint/follows-edits", test_follows_edits);
    return g_test_run();
}
