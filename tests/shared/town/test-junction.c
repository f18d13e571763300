#include "shared/town/junction.h"

#include "tests/support/environment.h"

/* Streets 8 m wide with 2 m sidewalks, each given as x and y of its two ends. */
static OddJunctions *junctions_of(const double (*ends)[4], guint count)
{
    g_autoptr(OddQuarter) quarter = odd_quarter_new(1, "Test", (OddPoint){10000, 10000});
    for (guint i = 0; i < count; i++) {
        OddStreet street = {.id = (OddId)i + 1,
                            .from = odd_point_cm(odd_vec(ends[i][0], ends[i][1])),
                            .to = odd_point_cm(odd_vec(ends[i][2], ends[i][3])),
                            .width = 800,
                            .sidewalk = 200};
        odd_quarter_append(quarter, ODD_LIST_STREETS, &street.object);
    }
    return odd_junctions_new(quarter);
}

enum {
    STRIPES = 7 /* in a crossing of an 8 m road */
};

static void assert_near(OddVec point, double x, double y)
{
    g_assert_cmpfloat_with_epsilon(point.x, x, 1e-6);
    g_assert_cmpfloat_with_epsilon(point.y, y, 1e-6);
}

static void test_crossroads_has_four_crossings(void)
{
    static const double ends[][4] = {{0, 50, 100, 50}, {50, 0, 50, 100}};
    g_autoptr(OddJunctions) junctions = junctions_of(ends, 2);
    g_assert_cmpuint(junctions->stretches->len, ==, 4);
    OddBox west = g_array_index(junctions->stretches, OddStretch, 0).road;
    assert_near(west.centre, 23, 50);
    assert_near(west.half, 23, 4);
    g_assert_cmpuint(junctions->stripes->len, ==, 4 * STRIPES);
    /* In line with the other street's sidewalk, from 44 to 46. */
    assert_near(g_array_index(junctions->stripes, OddBox, 3).centre, 44.8, 50);
    g_assert_cmpuint(junctions->bends->len, ==, 0);
}

static void test_tee_is_alike_however_drawn(void)
{
    static const double two[][4] = {{0, 50, 100, 50}, {50, 50, 50, 100}};
    static const double three[][4] = {{0, 50, 50, 50}, {50, 50, 100, 50}, {50, 50, 50, 100}};
    g_autoptr(OddJunctions) through = junctions_of(two, 2);
    g_autoptr(OddJunctions) split = junctions_of(three, 3);
    g_assert_cmpuint(through->stripes->len, ==, 3 * STRIPES);
    g_assert_cmpuint(split->stripes->len, ==, 3 * STRIPES);
    g_assert_cmpuint(split->dashes->len, ==, through->dashes->len);
}

static void test_bend_is_filled_and_has_no_crossing(void)
{
    static const double ends[][4] = {{0, 50, 50, 50}, {50, 50, 50, 100}};
    g_autoptr(OddJunctions) junctions = junctions_of(ends, 2);
    g_assert_cmpuint(junctions->stripes->len, ==, 0);
    g_assert_cmpuint(junctions->bends->len, ==, 1);
    assert_near(g_array_index(junctions->bends, OddBend, 0).road[2], 54, 46);
    assert_near(g_array_index(junctions->bends, OddBend, 0).paved[2], 56, 44);
}

static void test_markings_keep_off_slanting_roads(void)
{
    static const double ends[][4] = {{0, 50, 100, 50}, {10, 20, 90, 80}, {30, 30, 30, 30}};
    g_autoptr(OddJunctions) junctions = junctions_of(ends, 3);
    g_assert_cmpuint(junctions->stripes->len, ==, 4 * STRIPES);
    /* The sine is 0.6 and the cosine 0.8, so each road takes (4 + 4 × 0.8) ÷ 0.6 = 12 m a side. */
    assert_near(g_array_index(junctions->stretches, OddStretch, 0).road.half, 19, 4);
    OddBox level = odd_box_between(odd_vec(0, 50), odd_vec(100, 50), 8);
    OddBox slanting = odd_box_between(odd_vec(10, 20), odd_vec(90, 80), 8);
    g_assert_cmpuint(junctions->dashes->len, ==, 4 * 5);
    ODD_EACH (const OddBox, dash, junctions->dashes)
        g_assert_true(odd_boxes_overlap(dash, &level) != odd_boxes_overlap(dash, &slanting));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/town/junction/crossroads-has-four-crossings",
                    test_crossroads_has_four_crossings);
    g_test_add_func("/town/junction/tee-is-alike-however-drawn", test_tee_is_alike_however_drawn);
    g_test_add_func("/town/junction/bend-is-filled-and-has-no-crossing",
                    test_bend_is_filled_and_has_no_crossing);
    g_test_add_func("/town/junction/markings-keep-off-slanting-roads",
                    test_markings_keep_off_slanting_roads);
    return g_test_run();
}
