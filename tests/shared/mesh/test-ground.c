/* Streets, areas and water, as rays from above find them. */
#include "shared/mesh/water.h"
#include "tests/shared/mesh/outlines.h"
#include "tests/support/environment.h"

static OddQuarterMesh *mesh_of(const OddQuarter *quarter)
{
    return odd_quarter_mesh_new(quarter, odd_style_builtin("downtown"), NULL);
}

/* 6 m wide. The points are in centimetres. */
static void add_street(OddQuarter *quarter, OddSurface surface, OddCm sidewalk,
                       const OddPoint *points, guint count)
{
    g_autoptr(GArray) via = g_array_new(false, false, sizeof(OddPoint));
    g_array_append_vals(via, points + 1, count - 2);
    OddStreet street = {.id = odd_quarter_unused_id(quarter),
                        .from = points[0],
                        .to = points[count - 1],
                        .width = 600,
                        .sidewalk = sidewalk,
                        .via = count > 2 ? via : NULL,
                        .surface = surface};
    odd_quarter_append(quarter, ODD_LIST_STREETS, &street.object);
}

static void add_area(OddQuarter *quarter, OddAreaKind kind, OddPoint at, OddPoint size, guint32 rgb)
{
    OddArea area = {.id = odd_quarter_unused_id(quarter),
                    .kind = kind,
                    .colour = rgb ? ODD_HAS_COLOUR | rgb : 0,
                    .at = at,
                    .size = size};
    odd_quarter_append(quarter, ODD_LIST_AREAS, &area.object);
}

static double height_at(const OddQuarterMesh *mesh, double x, double y)
{
    return test_drop(mesh, odd_vec(x, y)).distance;
}

/* The distance from the centre lines tells what must lie at a place, and kerbs only edge the roads.
 */
static void test_bent_streets(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 25; round++) {
        g_autoptr(OddQuarter) quarter = test_yard();
        for (int s = 0; s < 4; s++) {
            OddPoint points[4];
            for (int i = 0; i < 4; i++) {
                points[i].x = g_rand_int_range(random, 0, 10000);
                points[i].y = g_rand_int_range(random, 0, 10000);
            }
            add_street(quarter, ODD_SURFACE_COBBLES, 200, points, 4);
        }
        g_autoptr(OddQuarterMesh) mesh = mesh_of(quarter);
        for (int i = 0; i < 200; i++) {
            OddVec at = {g_rand_double_range(random, 0, 100)};
            at.y = g_rand_double_range(random, 0, 100);
            double apart = INFINITY, from_end = INFINITY;
            ODD_EACH (const OddStreet, street, quarter->streets) {
                apart = MIN(apart, odd_vec_distance(odd_street_nearest(street, at), at));
                for (guint end = 0; end < 4; end += 3)
                    from_end = MIN(from_end, odd_vec_distance(odd_street_point(street, end), at));
            }
            TestHit hit = test_drop(mesh, at);
            if (apart < 2.7 && from_end > 6)
                g_assert_cmpint(hit.vertex.finish, ==, ODD_FINISH_COBBLES);
            else if (apart > 4.5 && apart < 4.9 && from_end > 6)
                g_assert_cmpint(hit.vertex.finish, ==, ODD_FINISH_SLABS);
            else if (apart > 5.1 && from_end > 16)
                g_assert_cmpint(hit.vertex.finish, ==, ODD_FINISH_EARTH);
        }
    }
}

/* They cross each other about half a million times. */
static void test_tangled_streets(void)
{
    g_autoptr(OddQuarter) quarter = test_yard();
    for (int i = 0; i < 1000; i++)
        add_street(quarter, ODD_SURFACE_COBBLES, 100,
                   (OddPoint[]){{1000 + 8 * i, 1000}, {9000 - 8 * i, 9000 - i}}, 2);
    g_autoptr(OddQuarterMesh) mesh = mesh_of(quarter);
    g_assert_cmpint(test_drop(mesh, odd_vec(51, 21)).vertex.finish, ==, ODD_FINISH_COBBLES);
    g_assert_cmpint(test_drop(mesh, odd_vec(5, 51)).vertex.finish, ==, ODD_FINISH_EARTH);
    g_assert_cmpuint(mesh->tiers[ODD_TIER_FACE]->indices->len, ==, 0);
}

static void test_kerbs_open_at_junction(void)
{
    g_autoptr(OddQuarter) quarter = test_yard();
    add_street(quarter, ODD_SURFACE_ASPHALT, 200, (OddPoint[]){{0, 5000}, {10000, 5000}}, 2);
    add_street(quarter, ODD_SURFACE_ASPHALT, 200, (OddPoint[]){{5000, 5000}, {5000, 9000}}, 2);
    add_street(quarter, ODD_SURFACE_GRAVEL, 0, (OddPoint[]){{2000, 5000}, {2000, 1000}}, 2);
    g_autoptr(OddQuarterMesh) mesh = mesh_of(quarter);
    g_assert_cmpfloat(height_at(mesh, 30, 53.1), >, 0.05);
    g_assert_cmpfloat(height_at(mesh, 50.3, 53.1), <, 0.01);
    /* The corner is rounded, and the path ends at the sidewalk. */
    g_assert_cmpint(test_drop(mesh, odd_vec(53.2, 53.25)).vertex.finish, ==, ODD_FINISH_GRIT);
    g_assert_cmpfloat(height_at(mesh, 20, 46.9), >, 0.05);
    g_assert_cmpint(test_drop(mesh, odd_vec(20, 46)).vertex.finish, ==, ODD_FINISH_SLABS);
    g_assert_cmpint(test_drop(mesh, odd_vec(20, 44)).vertex.finish, ==, ODD_FINISH_GRAVEL);
}

static void test_surfaces(void)
{
    static const OddFinish finishes[] = {ODD_FINISH_GRIT, ODD_FINISH_GRIT, ODD_FINISH_COBBLES,
                                         ODD_FINISH_GRAVEL, ODD_FINISH_DIRT};
    for (OddSurface surface = ODD_SURFACE_UNSET; surface <= ODD_SURFACE_DIRT; surface++) {
        g_autoptr(OddQuarter) quarter = test_yard();
        add_street(quarter, surface, 200, (OddPoint[]){{0, 5000}, {10000, 5000}}, 2);
        g_autoptr(OddQuarterMesh) mesh = mesh_of(quarter);
        g_assert_cmpint(test_drop(mesh, odd_vec(40, 51)).vertex.finish, ==, finishes[surface]);
        /* Any piece after the ground's is one of markings. */
        g_assert_cmpint(mesh->pieces->len > 1, ==, surface <= ODD_SURFACE_ASPHALT);
    }
}

static void test_later_area_lies_on_top(void)
{
    g_autoptr(OddQuarter) quarter = test_yard();
    add_area(quarter, ODD_AREA_PLAZA, (OddPoint){4000, 5000}, (OddPoint){4000, 4000}, 0xff0000);
    add_area(quarter, ODD_AREA_PARK, (OddPoint){6000, 5000}, (OddPoint){4000, 2000}, 0x0000ff);
    g_autoptr(OddQuarterMesh) mesh = mesh_of(quarter);
    g_assert_cmpint(test_drop(mesh, odd_vec(31, 52)).vertex.colour[0], ==, 255);
    TestHit upper = test_drop(mesh, odd_vec(51, 52));
    g_assert_cmpint(upper.vertex.colour[2], ==, 255);
    /* No red triangle reaches under the park, where the two would flicker. */
    const OddMesh *ground = mesh->tiers[ODD_TIER_GROUND];
    double red = 0;
    for (guint i = 0; i < ground->indices->len; i += 3) {
        OddVec corners[3];
        const OddVertex *vertex = NULL;
        for (guint k = 0; k < 3; k++) {
            vertex = &g_array_index(ground->vertices, OddVertex,
                                    g_array_index(ground->indices, guint32, i + k));
            corners[k] = odd_vec(vertex->at.x, vertex->at.z);
        }
        red -= vertex->colour[0] == 255 ? odd_ring_area((OddRing){corners, 3}) : 0;
    }
    g_assert_cmpfloat_with_epsilon(red, 40 * 40 - 20 * 20, 1e-3);
}

/* A canal runs from north to south between x = 45 and 55, through a plaza and under a street. */
static void test_bridge(void)
{
    g_autoptr(OddQuarter) quarter = test_yard();
    add_area(quarter, ODD_AREA_WATER, (OddPoint){5000, 5000}, (OddPoint){1000, 10000}, 0);
    add_area(quarter, ODD_AREA_PLAZA, (OddPoint){5000, 2000}, (OddPoint){4000, 2000}, 0);
    add_street(quarter, ODD_SURFACE_COBBLES, 0, (OddPoint[]){{1000, 5000}, {9000, 5000}}, 2);
    OddSolid *boat = test_add_building(quarter, (OddBounds){{49, 70}, {51, 76}}, "boat", 0.7);
    boat->kind = ODD_SOLID_PROP;
    g_autoptr(OddQuarterMesh) mesh = mesh_of(quarter);
    g_assert_cmpfloat_with_epsilon(height_at(mesh, 50.1, 21), ODD_WATER_LEVEL, 1e-4);
    g_assert_cmpfloat_with_epsilon(height_at(mesh, 50.1, 52.5), 0, 0.06);
    for (int side = -1; side <= 1; side += 2) {
        g_assert_cmpfloat(height_at(mesh, 50.1, 50 + side * 3.15), >, 0.8);
        g_assert_cmpfloat(height_at(mesh, 50 + side * 7, 50 + side * 3.15), <, 0.1);
        g_assert_cmpfloat(height_at(mesh, 50 + side * 5.1, 51), <, 0.01);
        TestHit quay = test_cast(mesh, ODD_TIER_BODY, odd_vec3(50, -0.6, 21), odd_vec3(side, 0, 0));
        g_assert_cmpfloat_with_epsilon(quay.distance, 5, 1e-3);
    }
    double deck = height_at(mesh, 50.1, 73.3);
    g_assert_true(deck > ODD_WATER_LEVEL + 0.1 && deck < ODD_WATER_LEVEL + 0.7);
}

/* The sea lies east of x = 50. A pier runs 20 m out. */
static void test_pier(void)
{
    g_autoptr(OddQuarter) quarter = test_yard();
    add_area(quarter, ODD_AREA_WATER, (OddPoint){7500, 5000}, (OddPoint){5000, 10000}, 0);
    add_street(quarter, ODD_SURFACE_GRAVEL, 0, (OddPoint[]){{1000, 5000}, {7000, 5000}}, 2);
    g_autoptr(OddQuarterMesh) mesh = mesh_of(quarter);
    g_assert_cmpint(test_drop(mesh, odd_vec(49, 51)).vertex.finish, ==, ODD_FINISH_GRAVEL);
    g_assert_cmpint(test_drop(mesh, odd_vec(51, 51)).vertex.finish, ==, ODD_FINISH_PLANKS);
    /* A post stands at each corner of its head, and no railing runs from there. */
    for (int side = -1; side <= 1; side += 2) {
        g_assert_cmpfloat(height_at(mesh, 70.2, 50 + side * 3.2), >, 0.8);
        g_assert_cmpfloat(height_at(mesh, 69, 50 + side * 3.18), <, 0.1);
    }
}

static void test_street_stops_at_a_track(void)
{
    g_autoptr(OddQuarter) quarter = test_yard();
    add_street(quarter, ODD_SURFACE_DIRT, 0, (OddPoint[]){{0, 5000}, {10000, 5000}}, 2);
    add_street(quarter, ODD_SURFACE_ASPHALT, 200, (OddPoint[]){{5000, 5000}, {5000, 9000}}, 2);
    g_autoptr(OddQuarterMesh) mesh = mesh_of(quarter);
    for (int x = 46; x <= 54; x += 2)
        g_assert_cmpint(test_drop(mesh, odd_vec(x, 52.6)).vertex.finish, ==, ODD_FINISH_DIRT);
    g_assert_cmpint(test_drop(mesh, odd_vec(54, 54)).vertex.finish, ==, ODD_FINISH_SLABS);
    /* No kerb bars its mouth. */
    g_assert_cmpfloat(height_at(mesh, 51, 52.9), <, 0.01);
}

static void test_pond(void)
{
    g_autoptr(OddQuarter) quarter = test_yard();
    add_area(quarter, ODD_AREA_PARK, (OddPoint){5000, 5000}, (OddPoint){6000, 6000}, 0);
    add_area(quarter, ODD_AREA_WATER, (OddPoint){5000, 5000}, (OddPoint){2000, 2000}, 0);
    g_autoptr(OddQuarterMesh) mesh = mesh_of(quarter);
    g_assert_cmpfloat_with_epsilon(height_at(mesh, 48, 51), ODD_POND_LEVEL, 1e-4);
    double bank = height_at(mesh, 40.4, 51);
    g_assert_true(bank > ODD_POND_LEVEL && bank < -0.06);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/mesh/ground/follows-streets-that-bend-and-cross", test_bent_streets);
    g_test_add_func("/mesh/ground/tangled-streets-are-paved-without-kerbs", test_tangled_streets);
    g_test_add_func("/mesh/ground/kerbs-open-for-roads-but-not-for-paths",
                    test_kerbs_open_at_junction);
    g_test_add_func("/mesh/ground/surfaces-differ-and-only-asphalt-is-marked", test_surfaces);
    g_test_add_func("/mesh/ground/later-area-replaces-an-earlier-one", test_later_area_lies_on_top);
    g_test_add_func("/mesh/water/has-quays-a-bridge-with-parapets-and-a-boat", test_bridge);
    g_test_add_func("/mesh/water/pond-is-shallow-with-a-sloping-bank", test_pond);
    g_test_add_func("/mesh/water/pier-has-planks-and-posts", test_pier);
    g_test_add_func("/mesh/ground/street-stops-at-the-edge-of-a-track",
                    test_street_stops_at_a_track);
    return g_test_run();
}
