#include "shared/scene/horizon.h"
#include "tests/support/environment.h"

static const OddVec all_round = {0, 1};

static bool shows(const OddHorizon *horizon, double azimuth, double distance, double top)
{
    OddBox post = odd_box(odd_vec_scale(odd_direction(azimuth), distance), odd_vec(1, 1), azimuth);
    return odd_horizon_shows(horizon, &post, top);
}

/* Its face is 10 m away, 10 m wide and 5 m above the eye: 26.6 degrees each way, at a slope of 0.5.
 */
static void test_wall(void)
{
    for (int azimuth = 0; azimuth < 360; azimuth += 30) {
        OddHorizon horizon;
        odd_horizon_init(&horizon, all_round);
        OddConvex wall = odd_convex_box(
            odd_box(odd_vec_scale(odd_direction(azimuth), 11), odd_vec(10, 2), azimuth));
        odd_horizon_block(&horizon, &wall, &ODD_IDENTITY, 5);

        g_assert_false(shows(&horizon, azimuth, 40, 19));
        g_assert_true(shows(&horizon, azimuth, 40, 21));
        g_assert_true(shows(&horizon, azimuth, 8, 1));
        g_assert_false(shows(&horizon, azimuth - 25, 40, 1));
        g_assert_true(shows(&horizon, azimuth - 27, 40, 1));
        g_assert_true(shows(&horizon, azimuth + 27, 40, 1));
        g_assert_true(shows(&horizon, azimuth + 180, 40, 1));
    }
}

static void test_field_of_view(void)
{
    OddHorizon horizon;
    odd_horizon_init(&horizon, odd_direction(40));
    g_assert_true(shows(&horizon, -39, 100, 1));
    g_assert_false(shows(&horizon, -42, 100, 1000));
    g_assert_false(shows(&horizon, 180, 100, 1000));

    OddBox window = odd_box_between(odd_vec(0, -10), odd_vec(20, -10), 0);
    odd_horizon_narrow(&horizon, &window);
    g_assert_true(shows(&horizon, 20, 100, 1));
    g_assert_false(shows(&horizon, -5, 100, 1));
    g_assert_false(shows(&horizon, 50, 100, 1));
}

/* The box round it would hide all from 0 to 45 degrees. */
static void test_triangle(void)
{
    static const OddTransform mirror = {{-1, 0}, {0, 1}, {0, 0}};
    OddConvex triangle = {ODD_CONVEX_POLYGON, 3, .corners = {{0, -10}, {-10, -20}, {0, -20}}};
    OddHorizon horizon;
    odd_horizon_init(&horizon, all_round);
    odd_horizon_block(&horizon, &triangle, &mirror, 5);
    g_assert_false(shows(&horizon, 20, 60, 1));
    g_assert_true(shows(&horizon, 30, 60, 1));
    g_assert_true(shows(&horizon, -20, 60, 1));
}

static void block_at(OddHorizon *horizon, double azimuth, double distance)
{
    OddConvex post = odd_convex_disc(odd_vec_scale(odd_direction(azimuth), distance), 1);
    odd_horizon_block(horizon, &post, &ODD_IDENTITY, 20);
}

/* The door's plane lies 10 m to the north. */
static void test_door(void)
{
    OddHorizon horizon;
    odd_horizon_init(&horizon, all_round);
    block_at(&horizon, -45, 8);
    block_at(&horizon, -15, 14);
    odd_horizon_pass_door(&horizon, (OddCut){{0, -1}, 10});
    block_at(&horizon, 15, 8);
    block_at(&horizon, 45, 20);
    g_assert_false(shows(&horizon, -45, 60, 1));
    g_assert_true(shows(&horizon, -15, 60, 1));
    g_assert_true(shows(&horizon, 15, 60, 1));
    g_assert_false(shows(&horizon, 45, 60, 1));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/scene/horizon/wall-hides-only-what-is-behind-and-below", test_wall);
    g_test_add_func("/scene/horizon/window-narrows-field-of-view", test_field_of_view);
    g_test_add_func("/scene/horizon/shape-hides-less-than-its-box", test_triangle);
    g_test_add_func("/scene/horizon/what-is-behind-a-door-hides-nothing", test_door);
    return g_test_run();
}
