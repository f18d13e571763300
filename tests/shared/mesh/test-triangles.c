#include "shared/base/clip.h"
#include "shared/mesh/triangles.h"
#include "tests/shared/mesh/outlines.h"
#include "tests/support/environment.h"

/* If none is turned over and their areas add up, they cover it exactly once. */
static void assert_covered(const OddPolygon *polygon)
{
    g_autoptr(GArray) indices = odd_polygon_triangulate(polygon);
    double sum = 0;
    for (guint i = 0; i < indices->len; i += 3) {
        OddVec corners[3];
        for (guint k = 0; k < 3; k++)
            corners[k] =
                g_array_index(polygon->points, OddVec, g_array_index(indices, guint, i + k));
        double area = odd_ring_area((OddRing){corners, 3});
        g_assert_cmpfloat(area, >, -1e-4);
        sum += area;
    }
    g_assert_cmpfloat_with_epsilon(sum, odd_polygon_area(polygon), 1e-6);
}

static void test_outlines(void)
{
    for (guint seed = 0; seed < 900; seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(OddPolygon) outline = test_random_outline(seed);
        assert_covered(outline);
    }
}

/* Squares taken from a board leave holes and parts that touch at their corners. */
static void test_touching_rings(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 300; round++) {
        g_test_message("round %d", round);
        g_autoptr(OddPolygon) squares = odd_polygon_new();
        for (int i = 0; i < 64; i++) {
            int column = i % 8, row = i / 8;
            OddConvex square = odd_convex_box(odd_box(odd_vec(column, row), odd_vec(1, 1), 0));
            if (g_rand_int_range(random, 0, 10) < 7)
                odd_polygon_add_convex(squares, &square);
        }
        g_autoptr(OddPolygon) board = odd_polygon_unite(squares);
        assert_covered(board);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/mesh/triangles/cover-any-outline-once", test_outlines);
    g_test_add_func("/mesh/triangles/cover-rings-that-touch", test_touching_rings);
    return g_test_run();
}
