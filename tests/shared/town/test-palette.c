#include "shared/town/palette.h"

#include "tests/support/environment.h"
#include "tests/support/towns.h"

static bool same(OddColour a, OddColour b)
{
    return a.red == b.red && a.green == b.green && a.blue == b.blue;
}

static void test_solid_keeps_colours_when_moved(void)
{
    const OddStyle *style = odd_style_builtin("old-town");
    g_autoptr(OddQuarter) quarter = test_corridor(1, 40);
    for (OddId id = 1; id < 20; id++) {
        OddSolid moved = {.id = id, .at = {500, 700}, .size = {30, 40}, .azimuth = 9000};
        OddSolidColours before = odd_solid_colours(style, quarter, &(OddSolid){.id = id});
        OddSolidColours after = odd_solid_colours(style, quarter, &moved);
        g_assert_true(same(before.wall, after.wall) && same(before.roof, after.roof));
    }
}

static void test_uses_every_wall_of_the_style(void)
{
    const OddStyle *style = odd_style_builtin("old-town");
    g_autoptr(OddQuarter) quarter = test_corridor(1, 40);
    ODD_EACH (const OddColour, wall, style->colours.walls) {
        guint uses = 0;
        for (OddId id = 1; id <= 200; id++)
            uses += same(*wall, odd_solid_colours(style, quarter, &(OddSolid){.id = id}).wall);
        g_assert_cmpuint(uses, >, 0);
    }
}

static void test_landmark_takes_the_accent(void)
{
    const OddStyle *style = odd_style_builtin("suburb");
    g_autoptr(OddQuarter) quarter = test_corridor(1, 40);
    OddSolid spire = {.id = 1, .look = "spire"}, house = {.id = 1, .look = "house"};
    g_assert_true(same(odd_solid_colours(style, quarter, &spire).roof, style->colours.accent));
    g_assert_false(same(odd_solid_colours(style, quarter, &house).roof, style->colours.accent));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/town/palette/solid-keeps-colours-when-moved",
                    test_solid_keeps_colours_when_moved);
    g_test_add_func("/town/palette/uses-every-wall-of-the-style",
                    test_uses_every_wall_of_the_style);
    g_test_add_func("/town/palette/landmark-takes-the-accent", test_landmark_takes_the_accent);
    return g_test_run();
}
