/* Things make way for what is drawn, rerolls build round it, and Fix All mends it. */
#include "editor/document/town/commands.h"
#include "editor/document/town/fixes.h"
#include "editor/document/town/graph-commands.h"
#include "editor/document/town/groups.h"
#include "editor/document/town/quarter-commands.h"
#include "generator/quarter/line.h"
#include "shared/base/random.h"
#include "shared/town/check.h"
#include "shared/town/problem-words.h"
#include "tests/editor/designs.h"
#include "tests/support/towns.h"

static void fix_all(OddTownDraft *draft)
{
    g_autoptr(GArray) problems = odd_town_check(draft->town);
    if (problems->len)
        assert_done(odd_command_fix_all(draft, &error));
    test_assert_sound(draft->town);
    test_assert_reads_again(draft->town);
}

/* Returns the inn, which stands 2 m into the high street's pavement. */
static OddId draw_crooked_quarter(OddTownDraft *draft)
{
    OddVec points[24];
    for (int i = 0; i < 17; i++)
        points[i] = odd_vec(20 + 10 * i, 80 + 28 * odd_direction(22.5 * i).x);
    test_place_street(draft, (OddRing){points, 17}, 700);
    assert_done(odd_command_name(draft, "high street", &error));
    test_place_area(draft, ODD_AREA_PLAZA, test_circle(points, odd_vec(100, 80), 20));
    test_place_street(draft, RING({140, 52}, {146, 85}, {135, 130}), 400);
    OddId inn = test_place_solid(
        draft, ODD_SOLID_BUILDING,
        test_plan(RING({50, 111}, {70, 111}, {70, 129}, {62, 129}, {62, 119}, {50, 119}),
                  (OddRing){0}));
    assert_done(odd_command_name(draft, "the inn", &error));
    return inn;
}

static void test_things_make_way(void)
{
    for (guint seed = 1; seed <= 4; seed++) {
        g_autoptr(OddTownDraft) draft = test_design_draft(seed, odd_style_names[seed - 1], false);
        OddRandom random = odd_random_stream(seed, "places", 0);
        for (int i = 0; i < 3; i++) {
            OddVec at = {55 + 45 * i, odd_random_real(&random, 50, 110)};
            OddId id = test_place_box(draft, ODD_SOLID_BUILDING, at, odd_vec(16, 12));
            test_assert_sound(draft->town);
            assert_point(test_find(draft, ODD_LIST_SOLIDS, id)->solid.at, odd_cm(at.x),
                         odd_cm(at.y));
        }
    }
}

static void test_nothing_makes_way_under_none(void)
{
    g_autoptr(OddTownDraft) draft = test_design_draft(1, "old-town", false);
    odd_town_draft_quarter(draft)->pattern = ODD_PATTERN_NONE;
    guint count = odd_quarter_count_objects(odd_town_draft_quarter(draft));
    test_place_box(draft, ODD_SOLID_BUILDING, odd_vec(100, 80), odd_vec(50, 50));
    g_assert_cmpuint(odd_quarter_count_objects(odd_town_draft_quarter(draft)), ==, count + 1);
}

static void test_a_flag_replaces_the_generated_one(void)
{
    g_autoptr(OddTownDraft) draft = test_design_draft(1, "old-town", true);
    OddId id = test_place(draft, ODD_LIST_ITEMS, (OddAnyObject){.item = {.at = {3000, 3000}}});
    g_assert_cmpint(odd_quarter_find_item(odd_town_draft_quarter(draft), ODD_ITEM_FLAG)->id, ==,
                    id);
    test_assert_sound(draft->town);
}

static void test_paths_of_a_curve(void)
{
    g_autoptr(OddTownDraft) draft = test_design_draft(1, "old-town", true);
    OddVec points[61];
    for (int i = 0; i < 61; i++)
        points[i] = odd_vec_step(odd_vec(100, 80), odd_direction(90 + 3 * i), 60);
    test_place_street(draft, (OddRing){points, 61}, 400);
    test_assert_sound(draft->town);
    /* The curve is 188 m long, which takes twelve edges of 16 m. */
    g_assert_cmpuint(odd_town_draft_quarter(draft)->nodes->len, >, 12);
    g_assert_cmpuint(odd_town_draft_quarter(draft)->nodes->len, <, 30);
}

static void test_crooked_quarter(void)
{
    g_autoptr(OddTownDraft) draft = test_design_draft(1, "old-town", true);
    OddId inn = draw_crooked_quarter(draft);
    g_assert_cmpuint(test_count_houses(odd_town_draft_quarter(draft), ODD_EVERYWHERE), ==, 0);
    g_autoptr(GArray) problems = odd_town_check(draft->town);
    g_assert_cmpuint(problems->len, ==, 1);
    g_autofree char *words = odd_town_problem_in_words((void *)problems->data, draft->town);
    g_assert_cmpstr(words, ==, "The inn stands on the high street.");
    assert_refused(odd_command_reroll(draft, 5, ODD_STAGE_STREETS, &error),
                   "clash. The inn stands");

    fix_all(draft);
    OddFootprint plan = test_find(draft, ODD_LIST_SOLIDS, inn)->solid.footprint;
    assert_point(plan.size, 2000, 1800);
    g_assert_cmpfloat(odd_vec_distance(odd_point_metres(plan.at), odd_vec(60, 120)), <, 3);

    assert_done(odd_command_reroll(draft, 5, ODD_STAGE_STREETS, &error));
    g_assert_cmpuint(odd_town_draft_quarter(draft)->streets->len, ==, 2);
    g_assert_cmpuint(test_count_houses(odd_town_draft_quarter(draft), ODD_EVERYWHERE), >, 20);
    OddBox box = odd_footprint_box(&plan);
    OddConvex yard = odd_convex_box(odd_box_grow(&box, 2));
    ODD_EACH (const OddSolid, solid, odd_town_draft_quarter(draft)->solids)
        g_assert_true(solid->pinned || solid->kind != ODD_SOLID_BUILDING ||
                      !odd_footprint_overlaps(&solid->footprint, &yard, 0));
}

static bool crosses(const OddStreet *a, const OddStreet *b)
{
    guint count = 0;
    for (guint i = 1; i < odd_street_count_points(a); i++) {
        for (guint k = 1; k < odd_street_count_points(b); k++) {
            OddVec from = odd_street_point(a, i - 1),
                   way = odd_vec_sub(odd_street_point(a, i), from);
            double share =
                odd_ray_segment(from, way, odd_street_point(b, k - 1), odd_street_point(b, k));
            OddVec at = odd_vec_step(from, way, MIN(share, 1));
            count += share <= 1 && odd_vec_distance(at, odd_point_metres(a->from)) > 1 &&
                     odd_vec_distance(at, odd_point_metres(a->to)) > 1;
        }
    }
    return count > 0;
}

/* The boundary may cross each end of the high street. */
static void test_patterns_grow_round_a_design(void)
{
    for (OddPattern pattern = ODD_PATTERN_RING_ROAD; pattern < ODD_PATTERN_DRAWN; pattern++) {
        g_autoptr(OddTownDraft) draft =
            test_design_draft(1, pattern == ODD_PATTERN_GRIDIRON ? "downtown" : "old-town", true);
        draw_crooked_quarter(draft);
        fix_all(draft);
        assert_done(odd_command_set_pattern(draft, draft->selection->quarter, pattern, &error));
        const GArray *streets = odd_town_draft_quarter(draft)->streets;
        guint crossings = 0;
        ODD_EACH (const OddStreet, street, streets)
            crossings += !street->pinned && crosses(street, (const void *)streets->data);
        g_assert_cmpuint(streets->len, >, 4);
        g_assert_cmpuint(crossings, <=, 2);
    }
}

static void test_a_furnished_square_gets_only_paths(void)
{
    g_autoptr(OddTownDraft) draft = test_design_draft(1, "old-town", true);
    test_place_area(draft, ODD_AREA_PLAZA, RING({55, 35}, {145, 35}, {145, 125}, {55, 125}));
    test_place_box(draft, ODD_SOLID_BUILDING, odd_vec(93, 73), odd_vec(4, 4));
    assert_done(odd_command_reroll(draft, 1, ODD_STAGE_STREETS, &error));
    OddBounds floor = {{55, 35}, {145, 125}};
    ODD_EACH (const OddSolid, solid, odd_town_draft_quarter(draft)->solids)
        g_assert_true(solid->pinned || !odd_bounds_hold(floor, odd_point_metres(solid->at)));
    guint nodes = 0;
    ODD_EACH (const OddNode, node, odd_town_draft_quarter(draft)->nodes)
        nodes += odd_bounds_hold(floor, odd_point_metres(node->at));
    /* Seven by seven, 14 m apart. */
    g_assert_cmpuint(nodes, >=, 49);
}

static void test_harbour(void)
{
    for (guint seed = 1; seed <= 4; seed++) {
        g_autoptr(OddTownDraft) draft = test_design_draft(seed, "harbour", seed > 1);
        test_place_area(draft, ODD_AREA_WATER,
                        RING({0, 110}, {70, 95}, {140, 98}, {200, 112}, {200, 160}, {0, 160}));
        test_place_street(draft, RING({15, 100}, {70, 89}, {140, 92}, {185, 102}), 600);
        test_place_street(draft, RING({70, 89}, {70, 135}), 400);
        test_place_street(draft, RING({140, 92}, {140, 160}), 400);
        test_place_box(draft, ODD_SOLID_PROP, odd_vec(100, 130), odd_vec(3, 8));
        test_place(draft, ODD_LIST_ITEMS,
                   (OddAnyObject){.item = {.kind = ODD_ITEM_GUN_BOX, .at = {7000, 13300}}});
        fix_all(draft);
        assert_done(odd_command_reroll(draft, seed, ODD_STAGE_STREETS, &error));
    }
}

static void test_shut_arena_and_island(void)
{
    for (int is_moat = 0; is_moat < 2; is_moat++) {
        g_autoptr(OddTownDraft) draft = test_design_draft(2, "old-town", true);
        OddVec outer[24], inner[24];
        OddFootprint ring = test_plan(test_circle(outer, odd_vec(100, 80), is_moat ? 50 : 41),
                                      test_circle(inner, odd_vec(100, 80), 40));
        if (is_moat)
            test_place(draft, ODD_LIST_AREAS,
                       (OddAnyObject){.area = {.kind = ODD_AREA_WATER, .footprint = ring}});
        else
            test_place_solid(draft, ODD_SOLID_WALL, ring);
        test_assert_sound(draft->town);
        OddId flag =
            test_place(draft, ODD_LIST_ITEMS, (OddAnyObject){.item = {.at = {10000, 8000}}});
        fix_all(draft);
        assert_point(test_find(draft, ODD_LIST_ITEMS, flag)->item.at, 10000, 8000);
        g_assert_cmpuint(odd_town_draft_quarter(draft)->streets->len, ==, is_moat);
    }
}

static void test_a_cleared_street_has_its_path_again(void)
{
    g_autoptr(OddTownDraft) draft = test_design_draft(2, "old-town", true);
    test_place_street(draft, RING({30, 40}, {170, 40}), 500);
    test_place_box(draft, ODD_SOLID_WALL, odd_vec(90, 40), odd_vec(0.4, 40));
    fix_all(draft);
    guint through = 0;
    ODD_EACH (const OddEdge, edge, odd_town_draft_quarter(draft)->edges)
        through += odd_segment_distance(
                       odd_point_metres(test_find(draft, ODD_LIST_NODES, edge->a)->node.at),
                       odd_point_metres(test_find(draft, ODD_LIST_NODES, edge->b)->node.at),
                       odd_vec(90, 40)) < 1;
    g_assert_cmpuint(through, >, 0);
}

static void test_courtyard(void)
{
    g_autoptr(OddTownDraft) draft = test_design_draft(2, "old-town", true);
    OddId court = test_place_solid(draft, ODD_SOLID_BUILDING,
                                   test_plan(RING({30, 30}, {70, 30}, {70, 70}, {30, 70}),
                                             RING({40, 40}, {60, 40}, {60, 60}, {40, 60})));
    OddId box = test_place(draft, ODD_LIST_ITEMS,
                           (OddAnyObject){.item = {.kind = ODD_ITEM_HEAL_BOX, .at = {5000, 5000}}});
    fix_all(draft);
    assert_point(test_find(draft, ODD_LIST_ITEMS, box)->item.at, 5000, 5000);
    assert_point(test_find(draft, ODD_LIST_SOLIDS, court)->solid.at, 5000, 5000);
}

static void test_a_gate_is_named_by_where_it_leads(void)
{
    g_autoptr(OddTownDraft) draft = test_draft(test_ring(2, 60));
    assert_done(odd_command_rename_quarter(draft, 2, "Harbour", &error));
    test_add_solid(odd_town_draft_quarter(draft), ODD_SOLID_PROP, odd_vec(0.5, 6), odd_vec(1, 1),
                   1);
    g_autoptr(GArray) problems = odd_town_check(draft->town);
    g_autofree char *words = odd_town_problem_in_words((void *)problems->data, draft->town);
    g_assert_cmpstr(words, ==, "A prop blocks the gate to Harbour.");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/making-way/what-is-not-pinned-makes-way-for-a-building",
                    test_things_make_way);
    g_test_add_func("/making-way/nothing-makes-way-under-the-pattern-none",
                    test_nothing_makes_way_under_none);
    g_test_add_func("/making-way/a-flag-replaces-the-generated-one",
                    test_a_flag_replaces_the_generated_one);
    g_test_add_func("/making-way/a-curve-has-fewer-nodes-than-bends", test_paths_of_a_curve);
    g_test_add_func("/making-way/a-crooked-quarter-is-mended-and-built-along",
                    test_crooked_quarter);
    g_test_add_func("/making-way/patterns-grow-round-a-design", test_patterns_grow_round_a_design);
    g_test_add_func("/making-way/a-furnished-square-gets-only-paths",
                    test_a_furnished_square_gets_only_paths);
    g_test_add_func("/making-way/fix-all-mends-a-harbour", test_harbour);
    g_test_add_func("/making-way/fix-all-opens-an-arena-and-bridges-a-moat",
                    test_shut_arena_and_island);
    g_test_add_func("/making-way/a-cleared-street-has-its-path-again",
                    test_a_cleared_street_has_its_path_again);
    g_test_add_func("/making-way/fix-all-cuts-a-passage-to-a-courtyard", test_courtyard);
    g_test_add_func("/making-way/a-gate-is-named-by-where-it-leads",
                    test_a_gate_is_named_by_where_it_leads);
    return g_test_run();
}
