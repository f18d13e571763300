/* Footprints, pavements, water and doors, on the mill town. */
#include "shared/base/random.h"
#include "shared/town/obstacles.h"
#include "shared/town/route.h"
#include "shared/town/shape.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

#define assert_near(point, east, south)                                                            \
    g_assert_cmpfloat(odd_vec_distance((point), odd_vec((east), (south))), <, 1e-9)

/* It borrows the rings. */
static OddFootprint plan_of(const OddTown *town, guint solid)
{
    return g_array_index(odd_town_quarter(town, 0)->solids, OddSolid, solid).footprint;
}

static double take_area(OddPolygon *polygon)
{
    double area = odd_polygon_area(polygon);
    odd_polygon_free(polygon);
    return area;
}

/* Turned to face south, the L fills x 4 to 20 and y 4 to 16, less a corner from (10, 10)
 * north-east. */
static void outline_turns_and_stretches_with_its_box(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    OddFootprint house = plan_of(town, 1);
    g_assert_cmpfloat(odd_footprint_distance(&house, odd_vec(5, 5)), ==, 0);
    g_assert_cmpfloat_with_epsilon(odd_footprint_distance(&house, odd_vec(19, 5)), 5, 1e-9);
    OddConvex in_corner = odd_convex_disc(odd_vec(13, 7), 3.1);
    g_assert_true(odd_footprint_overlaps(&house, &in_corner, 0));
    g_assert_false(odd_footprint_overlaps(&house, &in_corner, 0.2));

    house.size = (OddPoint){3200, 600};
    house.azimuth = 9000;
    OddBounds bounds = odd_footprint_bounds(&house);
    assert_near(bounds.min, 9, -6);
    assert_near(bounds.max, 15, 26);
    g_assert_cmpfloat_with_epsilon(take_area(odd_footprint_polygon(&house)), 32 * 3 + 12 * 3, 1e-9);
    g_assert_cmpfloat_with_epsilon(odd_footprint_distance(&house, odd_vec(10, 0)), 2, 1e-9);
}

static void outline_may_lie_anywhere_and_run_either_way(void)
{
    static const OddPoint triangles[][4] = {
        {{0, 0}, {400, 0}, {0, 300}, {0, 300}},
        {{900, 700}, {900, 701}, {901, 700}, {900, 700}},
    };
    for (guint i = 0; i < 2 * G_N_ELEMENTS(triangles); i++) {
        g_autoptr(GArray) outline = g_array_new(false, false, sizeof(OddPoint));
        g_array_append_vals(outline, triangles[i / 2], 3 + i % 2);
        OddFootprint plan = {{200, 150}, {400, 300}, .outline = outline};
        g_assert_cmpint(odd_footprint_find_fault(&plan), ==, ODD_POLYGON_VALID);
        g_assert_cmpfloat_with_epsilon(take_area(odd_footprint_polygon(&plan)), 6, 1e-9);
        g_assert_cmpfloat_with_epsilon(odd_footprint_distance(&plan, odd_vec(4, 3)), 2.4, 1e-9);
    }
}

static void courtyard_is_open_ground(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    OddFootprint house = plan_of(town, 2);
    g_autoptr(OddGrid) grid = odd_grid_new(odd_vec(60, 40));
    odd_footprint_add_to_grid(&house, grid, 7);
    g_assert_cmpfloat_with_epsilon(odd_footprint_distance(&house, odd_vec(51, 8)), 2, 1e-9);
    g_assert_cmpfloat_with_epsilon(odd_grid_cast(grid, odd_vec(51, 8), odd_vec(0.6, 0.8), 9), 2.5,
                                   1e-9);
    g_assert_cmpuint(odd_grid_owner(grid, odd_grid_count(grid) - 1), ==, 7);
}

static void tracing_keeps_the_shape_at_any_azimuth(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    OddRandom random = odd_random_stream(1, "trace", 0);
    for (guint trial = 0; trial < 120; trial++) {
        OddFootprint original = plan_of(town, trial % 4), traced;
        original.azimuth = odd_random_int(&random, 0, 35999);
        g_autoptr(OddPolygon) wanted = odd_footprint_polygon(&original);
        g_assert_true(odd_footprint_trace(&traced, wanted, odd_random_real(&random, -400, 400)));
        g_autoptr(OddPolygon) found = odd_footprint_polygon(&traced);
        g_assert_cmpuint(found->points->len, ==, wanted->points->len);
        ODD_EACH (const OddVec, point, wanted->points)
            g_assert_cmpfloat(odd_vec_distance(odd_polygon_nearest_edge(found, *point), *point), <,
                              0.02);
        odd_footprint_clear(&traced);
    }
}

static bool trace(OddFootprint *footprint, const OddVec *points, guint count, double azimuth)
{
    g_autoptr(OddPolygon) polygon = odd_polygon_new();
    odd_polygon_add_ring(polygon, (OddRing){points, count});
    return odd_footprint_trace(footprint, polygon, azimuth);
}

static void traced_rectangle_needs_no_outline(void)
{
    OddFootprint box;
    g_assert_true(trace(&box, (OddVec[]){{1, 1}, {4, 1}, {7, 1}, {7, 5}, {1, 5}}, 5, -90));
    g_assert_null(box.outline);
    g_assert_true(odd_point_equal(box.at, (OddPoint){400, 300}));
    g_assert_true(odd_point_equal(box.size, (OddPoint){400, 600}));
    g_assert_cmpint(box.azimuth, ==, 27000);
}

static void tracing_refuses_slivers_bow_ties_and_stars(void)
{
    OddFootprint none;
    g_assert_false(trace(&none, (OddVec[]){{0, 0}, {9, 0}, {4, 0.004}}, 3, 0));
    g_assert_false(trace(&none, (OddVec[]){{0, 0}, {4, 4}, {4, 0}, {0, 4}}, 4, 0));
    g_assert_false(trace(&none, (OddVec[]){{5, 0}, {8, 9}, {0, 3}, {10, 3}, {2, 9}}, 5, 0));
}

/* Each bend turns by atan(3/4). It adds a sector outside, and inside two stretches share a kite. */
static void pavement_is_stretches_and_discs(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    const OddQuarter *quarter = odd_town_quarter(town, 0);
    const OddStreet *lane = &g_array_index(quarter->streets, OddStreet, 0);
    double bend = atan(0.75) / 2 - 1 / 3.0;
    g_assert_cmpfloat(odd_street_length(lane), ==, 56);
    assert_near(odd_street_nearest(lane, odd_vec(25, 27)), 22, 23);
    g_assert_cmpfloat_with_epsilon(take_area(odd_quarter_pavement(quarter)), 56 * 6 + 2 * 9 * bend,
                                   0.04);
    g_assert_cmpfloat_with_epsilon(take_area(odd_quarter_roads(quarter)), 56 * 4 + 2 * 4 * bend,
                                   0.04);
}

/* The rim cuts off as much of the 25 m path as its run past the gate adds. */
static void slanting_street_leaves_no_wedge_in_a_gate(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    OddQuarter *orchard = odd_town_edit_quarter(town, 1);
    g_assert_cmpfloat_with_epsilon(take_area(odd_quarter_pavement(orchard)), 50, 0.02);
    g_array_set_size(orchard->gates, 0);
    g_assert_cmpfloat_with_epsilon(take_area(odd_quarter_pavement(orchard)), 50 - 7 / 48.0, 0.02);
}

static void pavement_bridges_water(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    const OddArea *canal = &g_array_index(quarter->areas, OddArea, 0);
    g_assert_cmpfloat_with_epsilon(take_area(odd_quarter_water(quarter)), 6 * 38, 0.02);
    g_assert_cmpfloat_with_epsilon(take_area(odd_area_open_water(quarter, canal)), 6 * 32, 0.02);

    /* A hundred planks of 5 cm, which is more than are taken away at once. */
    for (int i = 0; i < 100; i++) {
        OddStreet plank = {
            .id = 100 + i, .from = {3000, 300 + 10 * i}, .to = {4500, 300 + 10 * i}, .width = 5};
        odd_quarter_append(quarter, ODD_LIST_STREETS, &plank.object);
    }
    g_assert_cmpfloat_with_epsilon(take_area(odd_area_open_water(quarter, canal)), 6 * 27, 0.05);
}

/* From the house's door, which is left northward, to one that is left eastward, by a mirror. */
static void door_carries_places_and_routes(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    const OddQuarter *from = odd_town_quarter(town, 0), *to = odd_town_quarter(town, 1);
    for (int mirror = 0; mirror < 2; mirror++) {
        OddTransform through = odd_gate_transform(from, &g_array_index(from->gates, OddGate, 1), to,
                                                  &g_array_index(to->gates, OddGate, 1), mirror);
        assert_near(odd_transform_point(&through, odd_vec(16, 14.05)), 31, mirror ? 11 : 9);
    }
    g_autoptr(OddRouter) router = odd_router_new(town, NULL);
    g_autoptr(OddRouteSearch) search = odd_route_search_new(router);
    double length;
    odd_route_measure(search, (OddWaypoint){0, 1}, &(OddWaypoint){1, 1}, 1, &length);
    g_assert_cmpfloat_with_epsilon(length, 7 + 2.95 + 5 + 12, 1e-6);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/town/shape/outline-turns-and-stretches-with-its-box",
                    outline_turns_and_stretches_with_its_box);
    g_test_add_func("/town/shape/outline-may-lie-anywhere-and-run-either-way",
                    outline_may_lie_anywhere_and_run_either_way);
    g_test_add_func("/town/shape/courtyard-is-open-ground", courtyard_is_open_ground);
    g_test_add_func("/town/shape/tracing-keeps-the-shape-at-any-azimuth",
                    tracing_keeps_the_shape_at_any_azimuth);
    g_test_add_func("/town/shape/traced-rectangle-needs-no-outline",
                    traced_rectangle_needs_no_outline);
    g_test_add_func("/town/shape/tracing-refuses-slivers-bow-ties-and-stars",
                    tracing_refuses_slivers_bow_ties_and_stars);
    g_test_add_func("/town/shape/pavement-is-stretches-and-discs", pavement_is_stretches_and_discs);
    g_test_add_func("/town/shape/slanting-street-leaves-no-wedge-in-a-gate",
                    slanting_street_leaves_no_wedge_in_a_gate);
    g_test_add_func("/town/shape/pavement-bridges-water", pavement_bridges_water);
    g_test_add_func("/town/shape/door-carries-places-and-routes", door_carries_places_and_routes);
    return g_test_run();
}
