/* The lane map's soundness rules, each on a small layout that breaks it alone. */
#include "shared/base/limits.h"
#include "shared/lanes/check.h"
#include "shared/lanes/symmetry.h"
#include "tests/support/environment.h"

static const char *const units[] = {"helicopter", "tank", NULL};

/* The indices of the sample's buildings. Their ids are two more. */
enum {
    BLUE_BASE,
    YELLOW_BASE,
    BLUE_FACTORY,
    YELLOW_FACTORY,
};

static void add(OddLayout *layout, OddBuildingKind kind, OddSide side, double x, const char *lane)
{
    OddBuilding building = {
        .id = (OddId)(layout->lanes->len + layout->buildings->len + 1),
        .kind = kind,
        .side = side,
        .at = {x, kind == ODD_BASE ? 200 : 270},
        .lane = (char *)lane,
        .unit = kind == ODD_FACTORY ? (char *)"tank" : NULL,
    };
    odd_layout_add_building(layout, &building);
}

static void add_lane(OddLayout *layout, const char *name, OddVec from, OddVec to)
{
    OddId id = (OddId)(layout->lanes->len + layout->buildings->len + 1);
    odd_layout_add_lane(layout, id, name, (OddVec[]){from, to}, 2);
}

static void add_straight_lane(OddLayout *layout, const char *name)
{
    add_lane(layout, name, odd_vec(100, 200), odd_vec(900, 200));
}

/* Lane 1, "main", runs from x = 100 to 900 at y = 200. Tiles are 32 × 16. */
static OddLayout *sample(void)
{
    OddLayout *layout = odd_layout_new((OddBounds){{0, 0}, {1000, 600}}, odd_vec(32, 16));
    add_straight_lane(layout, "main");
    add(layout, ODD_BASE, ODD_BLUE, 100, NULL);
    add(layout, ODD_BASE, ODD_YELLOW, 900, NULL);
    add(layout, ODD_FACTORY, ODD_BLUE, 250, "main");
    add(layout, ODD_FACTORY, ODD_YELLOW, 750, "main");
    return layout;
}

static OddBuilding *building_at(OddLayout *layout, guint index)
{
    return &g_array_index(layout->buildings, OddBuilding, index);
}

/* Takes the list, and words each problem as "RULE KIND IDS @X,Y". */
static void assert_summary(GArray *problems, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    ODD_EACH (const OddLaneProblem, problem, problems) {
        OddFinding finding = odd_lane_problem_finding(problem);
        g_string_append_printf(text, "%s%d %s", text->len ? "; " : "", finding.rule, finding.kind);
        for (int i = 0; i < 2 && finding.objects[i]; i++)
            g_string_append_printf(text, " %d", finding.objects[i]);
        if (finding.at)
            g_string_append_printf(text, " @%.0f,%.0f", finding.at->x, finding.at->y);
    }
    g_array_unref(problems);
    g_assert_cmpstr(text->str, ==, expected);
}

static void assert_problems(const OddLayout *layout, const char *expected)
{
    assert_summary(odd_layout_check(layout, units), expected);
}

static void test_sound(void)
{
    g_autoptr(OddLayout) layout = sample();
    assert_problems(layout, "");
    assert_summary(odd_layout_advise(layout), "");
}

static void test_empty(void)
{
    g_autoptr(OddLayout) layout = odd_layout_new((OddBounds){{0, 0}, {9, 9}}, odd_vec(1, 1));
    assert_problems(layout, "1 no-lane; 2 no-base; 2 no-base; 4 no-factory; 4 no-factory");
}

static void test_lane_shapes(void)
{
    g_autoptr(OddLayout) layout = sample();
    odd_layout_add_lane(layout, 6, "dot", &(OddVec){5, 6}, 1);
    add_lane(layout, "still", odd_vec(7, 8), odd_vec(7, 8));
    const OddVec far[] = {{100, 200}, {500, 500001}, {900, 200}, {900, 700}, {900, 200}};
    odd_layout_add_lane(layout, 8, "far", far, G_N_ELEMENTS(far));
    const OddVec endless[] = {{100, 200}, {1e308, 0}, {-1e308, 0}, {900, 200}};
    odd_layout_add_lane(layout, 9, "endless", endless, G_N_ELEMENTS(endless));
    assert_problems(layout, "1 no-polyline 6 @5,6; 1 no-polyline 7 @7,8; 1 long-lane 8 @100,200; "
                            "1 long-lane 9 @100,200");
}

static void test_lane_names(void)
{
    g_autoptr(OddLayout) layout = sample();
    add_straight_lane(layout, "");
    add_straight_lane(layout, "main");
    add_straight_lane(layout, "Main");
    assert_problems(layout, "1 unnamed-lane 6 @100,200; 1 repeated-name 7 1 @100,200");
}

static void test_lane_limit(void)
{
    g_autoptr(OddLayout) layout = sample();
    for (char name[] = "a"; layout->lanes->len < ODD_MAX_LANES; name[0]++)
        add_straight_lane(layout, name);
    assert_problems(layout, "");
    add_straight_lane(layout, "extra");
    assert_problems(layout, "1 too-many-lanes 21 @100,200");
}

static void test_bases(void)
{
    g_autoptr(OddLayout) layout = sample();
    add(layout, ODD_BASE, ODD_BLUE, 400, NULL);
    assert_problems(layout, "2 second-base 6 2 @400,200");
    g_array_set_size(layout->buildings, 4);
    building_at(layout, YELLOW_BASE)->side = ODD_NO_SIDE;
    assert_problems(layout, "2 no-base; 2 sideless-base 3 @900,200");
}

static void test_ends(void)
{
    g_autoptr(OddLayout) layout = sample();
    add_lane(layout, "just", odd_vec(132, 200), odd_vec(900, 216));
    assert_problems(layout, "");
    add_lane(layout, "short", odd_vec(133, 200), odd_vec(900, 217));
    add_lane(layout, "back", odd_vec(900, 200), odd_vec(100, 200));
    assert_problems(layout, "3 stray-end 7 2 @133,200; 3 stray-end 7 3 @900,217; "
                            "3 reversed-lane 8 @900,200");
}

static void test_posts(void)
{
    g_autoptr(OddLayout) layout = sample();
    add(layout, ODD_TOWER, ODD_NO_SIDE, 300, "main");
    add(layout, ODD_TOWER, ODD_BLUE, 310, NULL);
    add(layout, ODD_FACTORY, ODD_BLUE, 320, "side");
    add(layout, ODD_FACTORY, ODD_YELLOW, 330, "main");
    assert_problems(layout, "4 no-side 6 @300,270; 4 unknown-lane 7 @310,270; "
                            "4 unknown-lane 8 @320,270; 4 second-factory 9 5 @330,270");
    g_array_set_size(layout->buildings, YELLOW_FACTORY);
    assert_problems(layout, "4 no-factory");
}

static void test_tower_limit(void)
{
    g_autoptr(OddLayout) layout = sample();
    for (int i = 0; i < 2 * ODD_MAX_TOWERS; i++)
        add(layout, ODD_TOWER, i % 2, 300, "main");
    assert_problems(layout, "");
    add(layout, ODD_TOWER, ODD_YELLOW, 400, "main");
    add(layout, ODD_TOWER, ODD_YELLOW, 500, "main");
    assert_problems(layout, "4 too-many-towers 36 1 @400,270");
}

static void test_units(void)
{
    g_autoptr(OddLayout) layout = sample();
    g_autoptr(GArray) problems = odd_layout_check(layout, (const char *[]){"zeppelin", NULL});
    g_autoptr(GError) error = NULL;
    g_assert_false(odd_lane_problems_require_none(problems, "a.tmx", &error));
    g_assert_error(error, ODD_ERROR, ODD_ERROR_UNSOUND);
    assert_contains(error->message,
                    "a.tmx: The lane map is not sound. It has 2 problems:\n  rule 5 at [250, 270]: "
                    "Factory 4 makes the unknown unit “tank”. The rules have: zeppelin.\n");
    g_clear_pointer(&building_at(layout, BLUE_FACTORY)->unit, g_free);
    assert_summary(odd_layout_check(layout, NULL), "5 unknown-unit 4 @250,270");
}

static void test_warnings(void)
{
    g_autoptr(OddLayout) layout = sample();
    building_at(layout, BLUE_FACTORY)->at.y = 601;
    add_straight_lane(layout, "side");
    add(layout, ODD_FACTORY, ODD_BLUE, 250, "side");
    assert_problems(layout, "");
    assert_summary(odd_layout_advise(layout),
                   "0 outside 4 @250,601; 0 far-from-lane 4 1 @250,601; 0 idle-lane 6 @900,200");
}

static void test_symmetry(void)
{
    g_autoptr(OddLayout) layout = sample();
    const OddVec arch[] = {{100, 200}, {300, 50}, {400, 50}, {700, 50}, {900, 200}};
    odd_layout_add_lane(layout, 6, "arch", arch, G_N_ELEMENTS(arch));
    g_assert_true(odd_layout_is_symmetric(layout));
    building_at(layout, BLUE_FACTORY)->at.x += 2;
    g_assert_false(odd_layout_is_symmetric(layout));
    building_at(layout, BLUE_FACTORY)->at.x -= 2;
    odd_layout_add_lane(layout, 7, "lopsided", (OddVec[]){arch[0], arch[1], arch[4]}, 3);
    g_assert_false(odd_layout_is_symmetric(layout));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/lanes/check/a-lane-two-bases-and-two-factories-are-enough", test_sound);
    g_test_add_func("/lanes/check/an-empty-map-is-told-what-it-lacks", test_empty);
    g_test_add_func("/lanes/check/a-lane-has-a-length-within-the-limit", test_lane_shapes);
    g_test_add_func("/lanes/check/a-lane-has-a-name-of-its-own", test_lane_names);
    g_test_add_func("/lanes/check/lanes-are-limited", test_lane_limit);
    g_test_add_func("/lanes/check/a-side-has-one-base", test_bases);
    g_test_add_func("/lanes/check/a-lane-ends-within-a-tile-of-its-base", test_ends);
    g_test_add_func("/lanes/check/a-building-has-a-side-and-a-lane", test_posts);
    g_test_add_func("/lanes/check/towers-are-limited-by-side-and-lane", test_tower_limit);
    g_test_add_func("/lanes/check/a-factory-makes-a-known-unit", test_units);
    g_test_add_func("/lanes/check/oddities-are-only-warnings", test_warnings);
    g_test_add_func("/lanes/symmetry/covers-lanes-and-buildings", test_symmetry);
    return g_test_run();
}
