#include "shared/draw/street-names.h"

#include "shared/base/random.h"
#include "shared/town/shape.h"
#include "tests/shared/draw/pixels.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

enum {
    MIDDLE = ODD_SPINE_POINTS / 2,
    LAST = ODD_SPINE_POINTS - 1,
};

static const cairo_matrix_t upright = {4, 0, 0, 4, 0, 0};

static OddQuarter *empty_quarter(void)
{
    return odd_quarter_new(1, "", (OddPoint){20000, 20000});
}

/* Six metres wide, through all the points. */
static void add_street(OddQuarter *quarter, const char *name, const OddVec *points, guint count)
{
    g_autoptr(GArray) via = g_array_new(FALSE, FALSE, sizeof(OddPoint));
    for (guint i = 1; i + 1 < count; i++) {
        OddPoint point = odd_point_cm(points[i]);
        g_array_append_val(via, point);
    }
    OddStreet street = {.id = odd_quarter_unused_id(quarter),
                        .from = odd_point_cm(points[0]),
                        .to = odd_point_cm(points[count - 1]),
                        .width = 600,
                        .via = via->len ? via : NULL,
                        .name = g_intern_string(name)};
    odd_quarter_append(quarter, ODD_LIST_STREETS, &street.object);
}

static const OddStreetName *only_name(const GArray *names)
{
    g_assert_cmpuint(names->len, ==, 1);
    return (const void *)names->data;
}

static guint count_names(const OddQuarter *quarter, double scale)
{
    g_autoptr(GArray) names =
        odd_street_names_new(quarter, &(cairo_matrix_t){scale, 0, 0, scale, 0, 0}, true);
    return names->len;
}

static void test_read_from_the_left(void)
{
    static const cairo_matrix_t mirrored = {-4, 0, 0, 4, 800, 0};
    for (int azimuth = 0; azimuth < 360; azimuth += 15) {
        g_autoptr(OddQuarter) quarter = empty_quarter();
        OddVec middle = {100, 100}, way = odd_direction(azimuth);
        add_street(quarter, "High Street",
                   (OddVec[]){odd_vec_step(middle, way, -50), odd_vec_step(middle, way, 50)}, 2);
        g_autoptr(GArray) names =
            odd_street_names_new(quarter, azimuth % 2 ? &mirrored : &upright, true);
        const OddStreetName *name = only_name(names);
        OddVec span = odd_vec_sub(name->spine[LAST], name->spine[0]);
        g_assert_cmpfloat(azimuth % 180 ? span.x : -span.y, >, 0);
        g_assert_cmpfloat(odd_vec_distance(name->spine[MIDDLE], odd_vec(400, 400)), <, 0.1);
    }
}

static void test_ink_follows_a_curve(void)
{
    /* The top of a circle of 25 m, which is 100 pixels, about (400, 400). */
    g_autoptr(OddQuarter) quarter = empty_quarter();
    OddVec arc[13];
    for (int i = 0; i < 13; i++)
        arc[i] = odd_vec_step(odd_vec(100, 100), odd_direction(60 - 10 * i), 25);
    add_street(quarter, "Royal Crescent", arc, 13);
    g_autoptr(GArray) names = odd_street_names_new(quarter, &upright, true);
    g_autoptr(cairo_t) cr = test_picture(800, 800);
    odd_paint_street_names(cr, names, odd_style_builtin("downtown"));

    OddBounds ink = test_painted_bounds(cr);
    g_assert_cmpfloat(odd_bounds_size(ink).x, >, 80);
    for (int y = (int)ink.min.y; y < ink.max.y; y++)
        for (int x = (int)ink.min.x; x < ink.max.x; x++)
            if (!test_pixel_is(cr, odd_vec(x, y), odd_rgb(0)))
                g_assert_cmpfloat_with_epsilon(hypot(x - 400, y - 400), 100, 12);
}

static void test_clip_loses_no_letter(void)
{
    g_autoptr(OddQuarter) quarter = empty_quarter();
    add_street(quarter, "Bridge Street", (OddVec[]){{150, 190}, {200, 190}}, 2);
    g_autoptr(GArray) names = odd_street_names_new(quarter, &upright, true);
    g_autoptr(cairo_t) whole = test_picture(800, 800), part = test_picture(800, 800);
    cairo_rectangle(part, 600, 740, 200, 40);
    cairo_clip(part);
    odd_paint_street_names(whole, names, odd_style_builtin("downtown"));
    odd_paint_street_names(part, names, odd_style_builtin("downtown"));
    g_assert_cmpfloat(odd_bounds_size(test_painted_bounds(part)).x, >, 80);
    g_assert_cmpuint(test_count_differences(whole, part, (OddBounds){{0, 0}, {800, 800}}), ==, 0);
}

static void test_keep_off_corners(void)
{
    g_autoptr(OddQuarter) quarter = empty_quarter();
    add_street(quarter, "Dog Leg", (OddVec[]){{50, 50}, {100, 50}, {100, 100}}, 3);
    g_autoptr(GArray) names = odd_street_names_new(quarter, &upright, true);
    OddVec size = odd_bounds_size(odd_bounds_of(only_name(names)->spine, ODD_SPINE_POINTS));
    g_assert_cmpfloat(MIN(size.x, size.y), <, 1);
}

static void test_pieces_count_as_one(void)
{
    /* Each piece is 10 m, or 40 pixels, which is too short alone. */
    g_autoptr(OddQuarter) quarter = empty_quarter();
    add_street(quarter, "Long Acre", (OddVec[]){{60, 50}, {70, 50}}, 2);
    g_assert_cmpuint(count_names(quarter, 4), ==, 0);
    add_street(quarter, "Long Acre", (OddVec[]){{90, 50}, {80, 50}}, 2);
    add_street(quarter, "Long Acre", (OddVec[]){{50, 50}, {60, 50}}, 2);
    add_street(quarter, "Long Acre", (OddVec[]){{80, 50}, {70, 50}}, 2);
    g_autoptr(GArray) names = odd_street_names_new(quarter, &upright, true);
    g_assert_cmpfloat(odd_vec_distance(only_name(names)->spine[MIDDLE], odd_vec(280, 200)), <, 0.1);
}

static void test_drop_out_and_repeat(void)
{
    g_autoptr(OddQuarter) quarter = empty_quarter();
    add_street(quarter, "High Street", (OddVec[]){{0, 50}, {200, 50}}, 2);
    g_assert_cmpuint(count_names(quarter, 1), ==, 0);
    g_assert_cmpuint(count_names(quarter, 2), ==, 1);
    g_assert_cmpuint(count_names(quarter, 20), >, 1);
}

static void test_avoid_items_if_asked(void)
{
    g_autoptr(OddQuarter) quarter = empty_quarter();
    add_street(quarter, "High Street", (OddVec[]){{0, 50}, {200, 50}}, 2);
    test_add_item(quarter, ODD_ITEM_FLAG, odd_vec(100, 50));
    for (int avoids = 0; avoids < 2; avoids++) {
        g_autoptr(GArray) names = odd_street_names_new(quarter, &upright, avoids);
        const OddStreetName *name = only_name(names);
        g_assert_cmpint(name->spine[0].x > 408 || name->spine[LAST].x < 392, ==, avoids);
    }
}

/* Names that are painted in either order give the same picture only if none covers another. */
static void test_never_collide(void)
{
    OddRandom random = odd_random_stream(1, "streets", 0);
    g_autoptr(OddQuarter) quarter = empty_quarter();
    for (int i = 0; i < 60; i++) {
        OddVec ends[2];
        for (int k = 0; k < 2; k++) {
            ends[k].x = odd_random_int(&random, 0, 200);
            ends[k].y = odd_random_int(&random, 0, 200);
        }
        g_autofree char *name = g_strdup_printf("Street No. %d", i);
        add_street(quarter, name, ends, 2);
    }
    g_autoptr(GArray) names = odd_street_names_new(quarter, &upright, true);
    g_assert_cmpuint(names->len, >, 30);
    g_autoptr(GArray) reversed = g_array_new(FALSE, FALSE, sizeof(OddStreetName));
    ODD_EACH (const OddStreetName, name, names)
        g_array_prepend_val(reversed, *name);
    g_autoptr(cairo_t) forward = test_picture(800, 800), backward = test_picture(800, 800);
    odd_paint_street_names(forward, names, odd_style_builtin("downtown"));
    odd_paint_street_names(backward, reversed, odd_style_builtin("downtown"));
    g_assert_cmpuint(test_count_differences(forward, backward, (OddBounds){{0, 0}, {800, 800}}), ==,
                     0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/draw/street-names/read-from-the-left-or-upwards", test_read_from_the_left);
    g_test_add_func("/draw/street-names/ink-follows-a-curve", test_ink_follows_a_curve);
    g_test_add_func("/draw/street-names/clip-loses-no-letter", test_clip_loses_no_letter);
    g_test_add_func("/draw/street-names/keep-off-corners", test_keep_off_corners);
    g_test_add_func("/draw/street-names/pieces-count-as-one", test_pieces_count_as_one);
    g_test_add_func("/draw/street-names/drop-out-and-repeat-with-the-scale",
                    test_drop_out_and_repeat);
    g_test_add_func("/draw/street-names/avoid-items-if-asked", test_avoid_items_if_asked);
    g_test_add_func("/draw/street-names/never-collide", test_never_collide);
    return g_test_run();
}
