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
    return odd_junctions_new(quarter, odd_style_builtin("downtown"));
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
    g_assert_cmpuint(junctions->stripes->len, ==, 4 * STRIPES);
    /* In line with the other street's sidewalk, from 44 to 46. */
    assert_near(g_array_index(junctions->stripes, OddBox, 3).centre, 44.8, 50);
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

static void test_bend_has_no_crossing(void)
{
    static const double ends[][4] = {{0, 50, 50, 50}, {50, 50, 50, 100}};
    g_autoptr(OddJunctions) junctions = junctions_of(ends, 2);
    g_assert_cmpuint(junctions->stripes->len, ==, 0);
}

static void test_markings_keep_off_slanting_roads(void)
{
    static const double ends[][4] = {{0, 50, 100, 50}, {10, 20, 90, 80}, {30, 30, 30, 30}};
    g_autoptr(OddJunctions) junctions = junctions_of(ends, 3);
    g_assert_cmpuint(junctions->stripes->len, ==, 4 * STRIPES);
    /* The sine is 0.6 and the cosine 0.8, so each road takes (4 + 4 × 0.8) ÷ 0.6 = 12 m a side.
     * A landing of 0.7 m needs 0.93 m more, so the crossing moves by one step of 1 m. */
    assert_near(g_array_index(junctions->stripes, OddBox, 3).centre, 37 - 1.2, 50);
    OddBox level = odd_box_between(odd_vec(0, 50), odd_vec(100, 50), 8);
    OddBox slanting = odd_box_between(odd_vec(10, 20), odd_vec(90, 80), 8);
    g_assert_cmpuint(junctions->dashes->len, ==, 4 * 5);
    ODD_EACH (const OddBox, dash, junctions->dashes)
        g_assert_true(odd_boxes_overlap(dash, &level) != odd_boxes_overlap(dash, &slanting));
}

/* An L of two arms of 60 m, and a straight street that ends in the middle of the second arm. */
static OddJunctions *bent_junctions(OddSurface bent, OddSurface straight, OddCm sidewalk)
{
    g_autoptr(OddQuarter) quarter = odd_quarter_new(1, "Test", (OddPoint){10000, 10000});
    g_autoptr(GArray) via = g_array_new(false, false, sizeof(OddPoint));
    g_array_append_vals(via, &(OddPoint){7000, 1000}, 1);
    OddStreet streets[] = {
        {.id = 1, .from = {1000, 1000}, {7000, 7000}, 800, 200, via, .surface = bent},
        {.id = 2, .from = {1000, 4000}, {7000, 4000}, 800, sidewalk, .surface = straight}};
    for (int i = 0; i < 2; i++)
        odd_quarter_append(quarter, ODD_LIST_STREETS, &streets[i].object);
    return odd_junctions_new(quarter, odd_style_builtin("downtown"));
}

static void test_markings_follow_bends(void)
{
    g_autoptr(OddJunctions) junctions =
        bent_junctions(ODD_SURFACE_ASPHALT, ODD_SURFACE_COBBLES, 200);
    g_assert_cmpuint(junctions->stripes->len, ==, 2 * STRIPES);
    assert_near(g_array_index(junctions->stripes, OddBox, 3).centre, 70, 36 - 1.2);
    /* 83.8 m lie before the first crossing, and 23.8 m after the second. The first dash would
     * begin 1.97 m from the dead end, on its sidewalk. */
    g_assert_cmpuint(junctions->dashes->len, ==, 12 + 3);
    ODD_EACH (const OddBox, dash, junctions->dashes)
        g_assert_cmpfloat(MIN(dash->centre.y - 10, 70 - dash->centre.x), <, 0.7);
}

static void test_only_asphalt_is_marked(void)
{
    for (OddSurface surface = ODD_SURFACE_COBBLES; surface <= ODD_SURFACE_DIRT; surface++) {
        g_autoptr(OddJunctions) junctions = bent_junctions(surface, surface, 200);
        g_assert_cmpuint(junctions->stripes->len + junctions->dashes->len, ==, 0);
    }
}

static void test_path_makes_no_junction(void)
{
    g_autoptr(OddJunctions) junctions = bent_junctions(ODD_SURFACE_UNSET, ODD_SURFACE_GRAVEL, 0);
    g_assert_cmpuint(junctions->stripes->len, ==, 0);
    /* The sidewalk at each dead end takes the place of one. */
    g_assert_cmpuint(junctions->dashes->len, ==, 120 / 6 - 2);
}

static void test_turning_circle_is_unmarked(void)
{
    g_autoptr(OddQuarter) quarter = odd_quarter_new(1, "Test", (OddPoint){10000, 10000});
    g_autoptr(GArray) via = g_array_new(false, false, sizeof(OddPoint));
    g_array_append_vals(via, (OddPoint[]){{6000, 4000}, {7000, 5000}, {6000, 6000}}, 3);
    OddStreet streets[] = {{.id = 1, .from = {5000, 5000}, {5000, 5000}, 500, 200, via},
                           {.id = 2, .from = {1000, 5000}, {5000, 5000}, 500, 200}};
    for (int i = 0; i < 2; i++)
        odd_quarter_append(quarter, ODD_LIST_STREETS, &streets[i].object);
    g_autoptr(OddJunctions) junctions = odd_junctions_new(quarter, odd_style_builtin("downtown"));
    g_assert_cmpuint(junctions->stripes->len, ==, 4);
    ODD_EACH (const OddBox, stripe, junctions->stripes)
        g_assert_cmpfloat(stripe->centre.x, <, 50);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/town/junction/crossroads-has-four-crossings",
                    test_crossroads_has_four_crossings);
    g_test_add_func("/town/junction/tee-is-alike-however-drawn", test_tee_is_alike_however_drawn);
    g_test_add_func("/town/junction/bend-has-no-crossing", test_bend_has_no_crossing);
    g_test_add_func("/town/junction/markings-keep-off-slanting-roads",
                    test_markings_keep_off_slanting_roads);
    g_test_add_func("/town/junction/markings-follow-bends", test_markings_follow_bends);
    g_test_add_func("/town/junction/only-asphalt-is-marked", test_only_asphalt_is_marked);
    g_test_add_func("/town/junction/path-makes-no-junction", test_path_makes_no_junction);
    g_test_add_func("/town/junction/turning-circle-is-unmarked", test_turning_circle_is_unmarked);
    return g_test_run();
}
