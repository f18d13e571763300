#include "shared/town/look.h"
#include "shared/town/roof.h"
#include "tests/shared/mesh/outlines.h"
#include "tests/support/environment.h"

enum {
    OUTLINES = 600
};

static OddRoof *roof_of(const OddQuarter *quarter, guint index)
{
    const OddSolid *solid = &g_array_index(quarter->solids, OddSolid, index);
    g_autoptr(OddNeighbours) neighbours = odd_neighbours_new(quarter);
    g_autoptr(OddPolygon) plan = odd_footprint_local_polygon(&solid->footprint);
    return odd_roof_new(neighbours, solid, plan, odd_look_find(solid->look));
}

static bool same_corner(OddSkeletonCorner a, OddSkeletonCorner b)
{
    return a.at.x == b.at.x && a.at.y == b.at.y && a.height == b.height;
}

static guint count_edges(const OddRoof *roof, OddSkeletonCorner from, OddSkeletonCorner to)
{
    guint count = 0;
    for (const OddRoofFace *face = roof->faces; face < roof->faces + roof->n_faces; face++) {
        for (guint i = 1; i < face->count; i++)
            count += same_corner(face->corners[i], from) &&
                     same_corner(face->corners[(i + 1) % face->count], to);
    }
    return count;
}

/* Every edge above the eaves is shared by two faces, and the slopes cover the plan once. */
static void assert_closed(const OddRoof *roof, const OddPolygon *plan)
{
    double area = 0;
    for (const OddRoofFace *face = roof->faces; face < roof->faces + roof->n_faces; face++) {
        double twice = 0;
        for (guint i = 0; i < face->count; i++) {
            OddSkeletonCorner a = face->corners[i], b = face->corners[(i + 1) % face->count];
            twice += odd_vec_cross(a.at, b.at);
            if (i > 0)
                g_assert_cmpuint(count_edges(roof, a, b), ==, count_edges(roof, b, a));
        }
        area += face->is_gable ? 0 : fabs(twice) / 2;
    }
    g_assert_cmpfloat_with_epsilon(area / odd_polygon_area(plan), 1, 0.005);
}

static void test_any_outline_is_closed(void)
{
    static const char *const looks[] = {"villa", "house", "gabled", "townhouse"};
    for (guint seed = 0; seed < OUTLINES; seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(OddQuarter) quarter = test_yard();
        g_autoptr(OddPolygon) outline = test_random_outline(seed);
        OddSolid *solid = test_add_outlined(quarter, outline, looks[seed % 4], 12);
        if (!solid)
            continue;
        solid->id = (OddId)seed + 1;
        g_autoptr(OddRoof) roof = roof_of(quarter, 0);
        g_autoptr(OddPolygon) plan = odd_footprint_local_polygon(&solid->footprint);
        g_assert_cmpuint(roof->n_faces, ==, plan->points->len);
        g_assert_cmpfloat_with_epsilon(roof->eaves + roof->skeleton->height, 12 - 0.8, 1e-9);
        assert_closed(roof, plan);
    }
}

static void test_hipped_rectangle(void)
{
    g_autoptr(OddPolygon) plan = odd_polygon_new();
    odd_polygon_add_ring(plan, (OddRing){(OddVec[]){{0, 0}, {10, 0}, {10, 6}, {0, 6}}, 4});
    g_autoptr(OddSkeleton) skeleton = odd_skeleton_new(plan, (bool[4]){false});
    g_assert_cmpfloat_with_epsilon(skeleton->height, 3, 1e-3);
    g_assert_cmpuint(g_array_index(skeleton->ends, guint, 0), ==, 4);
    const OddSkeletonCorner *north = (const void *)skeleton->corners->data;
    g_assert_cmpfloat(odd_vec_distance(north[2].at, odd_vec(7, 3)), <, 1e-3);
    g_assert_cmpfloat(odd_vec_distance(north[3].at, odd_vec(3, 3)), <, 1e-3);
    g_assert_null(odd_skeleton_new(plan, (bool[]){true, true, true, true}));
}

static void test_terrace_has_ridge_along_street(void)
{
    g_autoptr(OddQuarter) quarter = test_yard();
    for (int i = 0; i < 3; i++)
        test_add_building(quarter, (OddBounds){{10 + 6 * i, 10}, {15.98 + 6 * i, 24}}, "villa", 12);
    g_autoptr(OddRoof) middle = roof_of(quarter, 1);
    g_autoptr(OddRoof) last = roof_of(quarter, 2);
    for (guint i = 0; i < 4; i++) {
        g_assert_cmpint(middle->faces[i].is_gable, ==, fabs(middle->faces[i].outward.x) > 0.9);
        g_assert_cmpint(middle->faces[i].is_shared, ==, middle->faces[i].is_gable);
        g_assert_cmpint(last->faces[i].is_gable, ==, last->faces[i].outward.x < -0.9);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/mesh/roof/is-closed-on-any-outline", test_any_outline_is_closed);
    g_test_add_func("/mesh/roof/hipped-rectangle-has-its-ridge", test_hipped_rectangle);
    g_test_add_func("/mesh/roof/terrace-has-its-ridge-along-the-street",
                    test_terrace_has_ridge_along_street);
    return g_test_run();
}
