#include "shared/town/street-ends.h"

#include "shared/base/clip.h"
#include "tests/support/environment.h"

static const OddVec middle = {50, 50};

static OddQuarter *yard(void)
{
    return odd_quarter_new(1, "Test", (OddPoint){10000, 10000});
}

static void add_street(OddQuarter *quarter, OddVec from, OddVec to, OddStreet street)
{
    street.id = odd_quarter_unused_id(quarter);
    street.from = odd_point_cm(from);
    street.to = odd_point_cm(to);
    odd_quarter_append(quarter, ODD_LIST_STREETS, &street.object);
}

/* 40 m long, from the middle. */
static void add_arm(OddQuarter *quarter, double azimuth, OddCm width, OddCm sidewalk)
{
    add_street(quarter, middle, odd_vec_step(middle, odd_direction(azimuth), 40),
               (OddStreet){.width = width, .sidewalk = sidewalk});
}

/* One part of the streets from `first` on, united. */
static OddPolygon *drawn(const OddQuarter *quarter, guint first, OddStreetPart part)
{
    g_autoptr(OddStreetEnds) ends = odd_street_ends_new(quarter, ODD_SURFACE_ASPHALT);
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    for (guint i = first; i < quarter->streets->len; i++)
        odd_street_ends_cut_up(ends, i, part, pieces);
    g_autoptr(OddPolygon) rings = odd_polygon_new();
    ODD_EACH (const OddConvex, piece, pieces)
        odd_polygon_add_convex(rings, piece);
    /* Rounding leaves hairlines between the pieces. */
    g_autoptr(OddPolygon) united = odd_polygon_unite(rings);
    g_autoptr(OddPolygon) grown = odd_polygon_offset(united, 0.005);
    return odd_polygon_offset(grown, -0.005);
}

static void assert_area(const OddQuarter *quarter, guint first, OddStreetPart part, double area)
{
    g_autoptr(OddPolygon) polygon = drawn(quarter, first, part);
    g_assert_cmpfloat_with_epsilon(odd_polygon_area(polygon), area, 0.3);
}

static void test_dead_end(void)
{
    g_autoptr(OddQuarter) quarter = yard();
    add_street(quarter, odd_vec(0, 50), middle, (OddStreet){.width = 800, .sidewalk = 200});
    assert_area(quarter, 0, ODD_STREET_PAVEMENT, 50 * 12);
    assert_area(quarter, 0, ODD_STREET_ROAD, 48 * 8);
}

static void test_right_angle(void)
{
    g_autoptr(OddQuarter) quarter = yard();
    add_arm(quarter, 90, 800, 200);
    add_arm(quarter, 180, 800, 200);
    assert_area(quarter, 0, ODD_STREET_PAVEMENT, 80 * 12);
    assert_area(quarter, 0, ODD_STREET_ROAD, 76 * 8);
}

/* Only the two outer arms have a corner to fill, and a street that passes leaves none. */
static void test_inner_arms_add_nothing(void)
{
    g_autoptr(OddQuarter) quarter = yard();
    for (int azimuth = 90; azimuth <= 180; azimuth += 45)
        add_arm(quarter, azimuth, 800, 200);
    g_autoptr(OddPolygon) corner = drawn(quarter, 0, ODD_STREET_PAVEMENT);
    /* Its edge runs from (44, 50) to (50, 44). */
    g_assert_true(odd_polygon_contains(corner, odd_vec(47.1, 47.1)));
    g_assert_false(odd_polygon_contains(corner, odd_vec(46.9, 46.9)));
    g_assert_cmpfloat_with_epsilon(odd_polygon_bounds(corner).min.x, 44, 0.01);
    g_assert_cmpfloat_with_epsilon(odd_polygon_bounds(corner).min.y, 44, 0.01);

    add_street(quarter, odd_vec(20, 80), odd_vec(80, 20),
               (OddStreet){.width = 800, .sidewalk = 200});
    g_autoptr(OddPolygon) tee = drawn(quarter, 0, ODD_STREET_PAVEMENT);
    g_assert_false(odd_polygon_contains(tee, odd_vec(44.5, 44.5)));
}

/* The generator keeps houses off each street, run on to the far corner of the other's end. */
static void assert_clear_of_houses(const OddQuarter *quarter, const OddPolygon *pavement,
                                   double angle)
{
    g_autoptr(OddPolygon) kept = odd_polygon_new();
    const OddStreet *streets = (const void *)quarter->streets->data;
    for (int i = 0; i < 2; i++) {
        OddVec far = odd_point_metres(streets[i].to);
        double overrun = odd_street_reach(&streets[1 - i]) * sin(angle * G_PI / 180);
        OddBox box = odd_box_between(odd_vec_lerp(middle, far, -overrun / 40), far,
                                     2 * odd_street_reach(&streets[i]));
        OddConvex grown = odd_convex_box(odd_box_grow(&box, 0.02));
        odd_polygon_add_convex(kept, &grown);
    }
    g_autoptr(OddPolygon) beyond = odd_polygon_subtract(pavement, kept);
    g_assert_cmpfloat(odd_polygon_area(beyond), <, 0.01);
}

static void test_any_bend(void)
{
    static const OddCm widths[][2] = {{800, 200}, {600, 120}, {430, 120}, {320, 120}};
    for (int angle = 5; angle <= 180; angle += 5) {
        for (size_t i = 0; i < 2 * G_N_ELEMENTS(widths); i++) {
            g_autoptr(OddQuarter) quarter = yard();
            add_arm(quarter, 0, 800, 200);
            add_arm(quarter, i % 2 ? angle : 360 - angle, widths[i / 2][0], widths[i / 2][1]);
            g_autoptr(OddPolygon) pavement = drawn(quarter, 0, ODD_STREET_PAVEMENT);
            g_autoptr(OddPolygon) road = drawn(quarter, 0, ODD_STREET_ROAD);
            assert_clear_of_houses(quarter, pavement, angle);
            /* The road is whole, and has a sidewalk round the bend. */
            g_assert_cmpuint(odd_polygon_count_rings(road), ==, 1);
            ODD_EACH (const OddVec, at, road->points) {
                if (odd_vec_distance(*at, middle) > 30)
                    continue;
                g_assert_true(odd_polygon_contains(pavement, *at));
                g_assert_cmpfloat(odd_vec_distance(odd_polygon_nearest_edge(pavement, *at), *at), >,
                                  0.5);
            }
        }
    }
}

static void test_end_on_a_track(void)
{
    const OddStreet track = {.width = 400, .surface = ODD_SURFACE_DIRT};
    const OddStreet cobbled = {.width = 800, .surface = ODD_SURFACE_COBBLES};
    for (int azimuth = 120; azimuth <= 240; azimuth += 30) {
        g_autoptr(OddQuarter) quarter = yard();
        add_street(quarter, odd_vec(0, 50), odd_vec(100, 50), track);
        add_street(quarter, middle, odd_vec_step(middle, odd_direction(azimuth), 40), cobbled);
        g_autoptr(OddPolygon) road = drawn(quarter, 1, ODD_STREET_ROAD);
        g_assert_cmpfloat_with_epsilon(odd_polygon_bounds(road).min.y, 52, 0.05);

        /* With another street beyond, the two cross the track. */
        add_street(quarter, middle, odd_vec_step(middle, odd_direction(azimuth), -40), cobbled);
        assert_area(quarter, 1, ODD_STREET_ROAD, 80 * 8);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/town/street-ends/sidewalk-wraps-a-dead-end", test_dead_end);
    g_test_add_func("/town/street-ends/right-angle-is-square", test_right_angle);
    g_test_add_func("/town/street-ends/inner-arms-add-no-spike", test_inner_arms_add_nothing);
    g_test_add_func("/town/street-ends/any-bend-has-a-sidewalk-and-is-clear-of-houses",
                    test_any_bend);
    g_test_add_func("/town/street-ends/street-stops-at-the-edge-of-a-track", test_end_on_a_track);
    return g_test_run();
}
