#include "shared/draw/lane-sheet.h"

#include "shared/draw/lane-overlay.h"
#include "shared/lanes/lane-map.h"
#include "tests/shared/draw/mosaics.h"
#include "tests/support/environment.h"

#include <libxml/parser.h>

#define BASE(side, x)                                                                              \
    "<object type='base' x='" #x "' y='100'><point/><properties><property name='side' "            \
    "value='" side "'/></properties></object>"
#define LANE(name, points)                                                                         \
    "<object type='lane' name='" name "' x='60' y='100'><polyline points='" points "'/></object>"

static OddLayout *one_lane(OddVec from, OddVec to)
{
    OddLayout *layout = odd_layout_new((OddBounds){{0, 0}, {100, 40}}, odd_vec(10, 10));
    odd_layout_add_lane(layout, 1, "Road", (OddVec[]){from, to}, 2);
    return layout;
}

/* A short lane has one arrow, at its middle, whose barbs lie behind that. */
static void test_arrow_points_to_yellow(void)
{
    g_autoptr(OddLayout) layout = one_lane(odd_vec(90, 20), odd_vec(10, 20));
    g_autoptr(cairo_t) cr = test_picture(100, 40);
    odd_paint_lane_overlay(cr, layout, ODD_OVERLAY_LANES);
    g_assert_true(test_pixel_is(cr, odd_vec(52, 23), odd_lane_colour(0)));
    g_assert_true(test_pixel_is(cr, odd_vec(44, 25), odd_rgb(0)));
}

static void test_far_ends_leave_the_line_in_place(void)
{
    g_autoptr(OddLayout) layout = one_lane(odd_vec(-1e9, -1e9), odd_vec(1e9, 1e9));
    g_autoptr(cairo_t) cr = test_picture(40, 40);
    cairo_scale(cr, 4, 4);
    odd_paint_lane_overlay(cr, layout, ODD_OVERLAY_LANES | ODD_OVERLAY_WAYPOINTS);
    g_assert_true(test_pixel_is(cr, odd_vec(5, 5), odd_lane_colour(0)));
    g_assert_true(test_pixel_is(cr, odd_vec(9, 1), odd_rgb(0)));
}

static void test_far_buildings_are_symbols(void)
{
    g_autoptr(OddLayout) layout = one_lane(odd_vec(0, 0), odd_vec(0, 0));
    odd_layout_add_building(layout, &(OddBuilding){2, ODD_BASE, ODD_YELLOW, {2000, 2000}});
    g_autoptr(cairo_t) cr = test_picture(40, 40);
    cairo_scale(cr, 0.01, 0.01);
    odd_paint_lane_overlay(cr, layout, ODD_OVERLAY_BUILDINGS);
    g_assert_true(test_pixel_is(cr, odd_vec(2000, 2300), odd_side_colour(ODD_YELLOW)));
}

static char *print(const char *objects, const char *name)
{
    test_put_mosaic("dot.png", "g");
    g_autofree char *content =
        g_strdup_printf("<imagelayer repeatx='1' repeaty='1'><image source='dot.png'/></imagelayer>"
                        "<objectgroup>%s</objectgroup>",
                        objects);
    g_autoptr(OddTmx) map = test_tiled_map(TEST_GRID(40, 10, 20), content);
    g_autoptr(OddLayout) layout = odd_lane_map_layout(map);
    g_autoptr(GError) error = NULL;
    char *path = test_path(name);
    odd_lane_sheet_save(map, layout,
                        g_str_has_suffix(name, ".svg") ? ODD_PICTURE_SVG : ODD_PICTURE_PNG, path,
                        &error);
    g_assert_no_error(error);
    return path;
}

static guint count_pixels(const char *path, OddColour colour)
{
    g_autoptr(cairo_surface_t) picture = cairo_image_surface_create_from_png(path);
    guint32 wanted = (guint32)(lroundf(colour.red * 255) << 16 | lroundf(colour.green * 255) << 8 |
                               lroundf(colour.blue * 255));
    const guint32 *pixels = (void *)cairo_image_surface_get_data(picture);
    guint count = 0;
    for (int i = cairo_image_surface_get_width(picture) * cairo_image_surface_get_height(picture);
         i-- > 0;)
        count += (pixels[i] & 0xffffff) == wanted;
    return count;
}

static void test_plain_map_prints_whole_and_faultless(void)
{
    g_autofree char *path = print("", "plain.png");
    g_assert_cmpuint(count_pixels(path, odd_rgb(0x00ff00)), ==, 160000);
    g_assert_cmpuint(count_pixels(path, ODD_FAULT_COLOUR), ==, 0);
}

static void test_unsound_map_shows_its_faults(void)
{
    g_autofree char *path = print(BASE("green", 60) LANE("", "0,0 500,0"), "unsound.png");
    g_assert_cmpuint(count_pixels(path, odd_lane_colour(0)), >, 500);
    g_assert_cmpuint(count_pixels(path, ODD_FAULT_COLOUR), >, 500);
}

static void test_svg_takes_any_name_and_place(void)
{
    g_autofree char *path =
        print(BASE("blue", 60) BASE("yellow", 9e8) LANE("&lt;b>%s &amp;", "0,0 9e8,-9e8"), "a.svg");
    xmlDoc *svg = xmlReadFile(path, NULL, XML_PARSE_NONET);
    g_assert_nonnull(svg);
    xmlFreeDoc(svg);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/draw/lane-overlay/arrow-points-to-yellow", test_arrow_points_to_yellow);
    g_test_add_func("/draw/lane-overlay/far-ends-leave-the-line-in-place",
                    test_far_ends_leave_the_line_in_place);
    g_test_add_func("/draw/lane-overlay/far-buildings-are-symbols", test_far_buildings_are_symbols);
    g_test_add_func("/draw/lane-sheet/plain-map-prints-whole-and-faultless",
                    test_plain_map_prints_whole_and_faultless);
    g_test_add_func("/draw/lane-sheet/unsound-map-shows-its-faults",
                    test_unsound_map_shows_its_faults);
    g_test_add_func("/draw/lane-sheet/svg-takes-any-name-and-place",
                    test_svg_takes_any_name_and_place);
    return g_test_run();
}
