#include "shared/base/grid.h"
#include "shared/base/random.h"
#include "shared/base/trig.h"
#include "tests/support/environment.h"

static void trig_agrees_with_libm(void)
{
    for (int step = -2000; step <= 2000; step++) {
        double degrees = step * 0.37;
        double radians = degrees * G_PI / 180;
        g_assert_cmpfloat_with_epsilon(odd_sin(degrees), sin(radians), 1e-14);
        g_assert_cmpfloat_with_epsilon(odd_cos(degrees), cos(radians), 1e-14);
        double back = odd_atan2(3 * sin(radians), 3 * cos(radians));
        g_assert_cmpfloat_with_epsilon(odd_wrap_degrees(back - degrees), 0, 1e-11);
    }
}

static void right_angles_are_exact(void)
{
    g_assert_cmpfloat(odd_direction(90).x, ==, 1);
    g_assert_cmpfloat(odd_direction(90).y, ==, 0);
    g_assert_cmpfloat(odd_direction(-180).y, ==, 1);
    g_assert_cmpfloat(odd_azimuth(odd_vec(-2, 0)), ==, 270);
    g_assert_cmpfloat(odd_azimuth(odd_vec(0, -2)), ==, 0);
}

static void touching_is_not_overlap(void)
{
    OddBox square = odd_box(odd_vec(0, 0), odd_vec(2, 2), 0);
    OddBox beside = odd_box(odd_vec(2, 0), odd_vec(2, 2), 90);
    OddBox diamond = odd_box(odd_vec(2.4, 0), odd_vec(2, 2), 45); /* reaches 2.4 - √2 */
    OddBox off_corner = odd_box(odd_vec(1.8, 1.8), odd_vec(2, 2), 45);
    g_assert_false(odd_boxes_overlap(&square, &beside));
    g_assert_true(odd_boxes_overlap(&square, &diamond));
    g_assert_false(odd_boxes_overlap(&square, &off_corner));
}

static void distances_match_hand_results(void)
{
    OddBox box = odd_box(odd_vec(10, 10), odd_vec(4, 2), 90); /* x 9 to 11, y 8 to 12 */
    g_assert_cmpfloat(odd_box_distance(&box, odd_vec(14, 16)), ==, 5);
    g_assert_cmpfloat(odd_box_segment_distance(&box, odd_vec(0, 5), odd_vec(20, 5)), ==, 3);
    g_assert_cmpfloat(odd_box_segment_distance(&box, odd_vec(0, 9), odd_vec(20, 9)), ==, 0);
    g_assert_cmpfloat(odd_box_push_out(&box, odd_vec(10.75, 10), 0.5).x, ==, 11.5);
    g_assert_cmpfloat(odd_box_push_out(&box, odd_vec(10, 7.75), 0.5).y, ==, 7.5);
}

static OddVec random_place(OddRandom *random)
{
    double x = odd_random_real(random, -20, 220);
    return odd_vec(x, odd_random_real(random, -20, 120));
}

static void grid_finds_what_a_full_scan_finds(void)
{
    enum {
        BOXES = 120
    };
    OddRandom random = odd_random_stream(1, "grid", 0);
    g_autoptr(OddGrid) grid = odd_grid_new(odd_vec(200, 100));
    for (int i = 0; i < BOXES; i++) {
        OddVec at = random_place(&random);
        OddBox box = odd_box(at, odd_vec(1 + i % 30, 2), odd_random_real(&random, 0, 360));
        odd_grid_add(grid, &box);
    }

    for (int trial = 0; trial < 300; trial++) {
        OddVec a = random_place(&random);
        OddVec b = random_place(&random);
        OddVec direction = odd_vec_unit(odd_vec_sub(b, a));
        int found[BOXES] = {0};
        OddGridSearch search = odd_grid_search(grid, odd_bounds_around(a, b, 0));
        for (guint i = 0; odd_grid_next(&search, &i);)
            found[i]++;
        int found_unordered[BOXES] = {0};
        search = odd_grid_search(grid, odd_bounds_around(a, b, 0));
        for (guint i = 0; odd_grid_next_unordered(&search, &i);)
            found_unordered[i]++;
        g_assert_cmpmem(found_unordered, sizeof found, found, sizeof found);

        double nearest = 150;
        for (guint i = 0; i < BOXES; i++) {
            const OddBox *box = &odd_grid_piece(grid, i)->box;
            g_assert_cmpint(found[i], ==,
                            odd_bounds_meet(odd_box_bounds(box), odd_bounds_around(a, b, 0)));
            double enter = 0;
            double leave = nearest;
            if (odd_box_clip(box, a, direction, &enter, &leave))
                nearest = enter;
        }
        g_assert_cmpfloat(odd_grid_cast(grid, a, direction, 150), ==, nearest);
    }

    for (guint i = 0; i < BOXES; i += 2)
        odd_grid_remove(grid, i);
    guint left = 0;
    OddGridSearch all = odd_grid_search(grid, (OddBounds){{-50, -50}, {250, 150}});
    for (guint i = 0; odd_grid_next(&all, &i); left++)
        g_assert_cmpuint(i % 2, ==, 1);
    g_assert_cmpuint(left, ==, BOXES / 2);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/base/trig/agrees-with-libm", trig_agrees_with_libm);
    g_test_add_func("/base/trig/right-angles-are-exact", right_angles_are_exact);
    g_test_add_func("/base/box/touching-is-not-overlap", touching_is_not_overlap);
    g_test_add_func("/base/box/distances-match-hand-results", distances_match_hand_results);
    g_test_add_func("/base/grid/finds-what-a-full-scan-finds", grid_finds_what_a_full_scan_finds);
    return g_test_run();
}
