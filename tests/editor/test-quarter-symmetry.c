/* Edits and rerolls keep a symmetric quarter so. */
#include "editor/document/town/commands.h"
#include "editor/document/town/quarter-commands.h"
#include "editor/document/town/shape-commands.h"
#include "editor/document/town/symmetry.h"
#include "tests/editor/designs.h"
#include "tests/support/towns.h"

static const OddSolid *solid_at(const OddQuarter *quarter, OddCm x, OddCm y)
{
    ODD_EACH (const OddSolid, solid, quarter->solids)
        if (solid->at.x == x && solid->at.y == y)
            return solid;
    return NULL;
}

static void test_edits_repeat(void)
{
    static const OddPoint twins[] = {{0}, {15500, 4200}, {4500, 11800}, {15500, 11800}};
    static const OddVec notches[] = {{0}, {150, 45}, {50, 115}, {150, 115}};
    for (OddQuarterSymmetry kind = ODD_QUARTER_LEFT_RIGHT; kind <= ODD_QUARTER_HALF_TURN; kind++) {
        g_autoptr(OddTownDraft) draft = test_design_draft(1, "old-town", true);
        guint count = odd_town_draft_quarter(draft)->solids->len;
        assert_done(odd_command_set_quarter_symmetry(draft, kind, &error));
        test_place_solid(draft, ODD_SOLID_BUILDING,
                         test_plan(RING({30, 30}, {50, 30}, {50, 40}, {40, 40}, {40, 50}, {30, 50}),
                                   (OddRing){0}));
        assert_done(odd_command_move(draft, (OddPoint){500, 200}, &error));
        const OddSolid *twin =
            solid_at(odd_town_draft_quarter(draft), twins[kind].x, twins[kind].y);
        g_assert_cmpuint(odd_town_draft_quarter(draft)->solids->len, ==, count + 2);
        g_assert_cmpfloat(odd_footprint_distance(&twin->footprint, notches[kind]), >, 1);
        assert_done(odd_command_delete(draft, &error));
        g_assert_cmpuint(odd_town_draft_quarter(draft)->solids->len, ==, count);
    }
}

static void test_what_lies_across_the_axis_stays_one(void)
{
    g_autoptr(OddTownDraft) draft = test_design_draft(1, "old-town", true);
    assert_done(odd_command_set_quarter_symmetry(draft, ODD_QUARTER_LEFT_RIGHT, &error));
    OddId hall = test_place_box(draft, ODD_SOLID_BUILDING, odd_vec(96, 40), odd_vec(12, 10));
    assert_done(odd_command_move(draft, (OddPoint){100, 300}, &error));
    assert_point(test_find(draft, ODD_LIST_SOLIDS, hall)->solid.at, 10000, 4300);
    assert_point(test_find(draft, ODD_LIST_SOLIDS, hall)->solid.size, 2000, 1000);

    OddId id = test_place_street(draft, RING({40, 100}, {100, 110}, {160, 100}), 400);
    OddStreet shape = test_find(draft, ODD_LIST_STREETS, id)->street;
    shape.to = (OddPoint){17000, 9000};
    assert_done(odd_command_reshape(draft, &shape.object, &error));
    g_assert_cmpuint(odd_town_draft_quarter(draft)->streets->len, ==, 1);
    const OddStreet *street = &test_find(draft, ODD_LIST_STREETS, id)->street;
    g_assert_cmpint(MIN(street->from.x, street->to.x), ==, 3000);
    g_assert_true(street->from.y == 9000 && street->to.y == 9000);
}

static bool is_walled(const OddQuarter *quarter, OddVec at)
{
    ODD_EACH (const OddSolid, solid, quarter->solids)
        if (odd_footprint_distance(&solid->footprint, at) == 0)
            return true;
    return false;
}

static void test_a_gap_is_cut_on_both_sides(void)
{
    g_autoptr(OddTownDraft) draft = test_design_draft(1, "old-town", true);
    assert_done(odd_command_set_quarter_symmetry(draft, ODD_QUARTER_LEFT_RIGHT, &error));
    OddVec outer[24], inner[24];
    test_place_solid(draft, ODD_SOLID_WALL,
                     test_plan(test_circle(outer, odd_vec(100, 80), 47),
                               test_circle(inner, odd_vec(100, 80), 46.6)));
    for (int azimuth = 270; azimuth <= 315; azimuth += 45) {
        OddVec way = odd_direction(azimuth), gap = odd_vec_step(odd_vec(100, 80), way, 46.8);
        g_assert_true(is_walled(odd_town_draft_quarter(draft), odd_vec(200 - gap.x, gap.y)));
        g_autoptr(OddPolygon) cutter = odd_polygon_new();
        OddConvex square = odd_convex_box(odd_box(gap, odd_vec(3, 3), azimuth));
        odd_polygon_add_convex(cutter, &square);
        odd_selection_clear(draft->selection);
        assert_done(odd_command_cut_out(draft, cutter, 1U << ODD_LIST_SOLIDS, &error));
        g_assert_false(is_walled(odd_town_draft_quarter(draft), gap));
        g_assert_false(is_walled(odd_town_draft_quarter(draft), odd_vec(200 - gap.x, gap.y)));
        g_assert_true(is_walled(odd_town_draft_quarter(draft), odd_vec(100, 33.2)));
        g_assert_true(is_walled(odd_town_draft_quarter(draft), odd_vec(100, 126.8)));
        assert_point(odd_quarter_find_item(odd_town_draft_quarter(draft), ODD_ITEM_FLAG)->at, 10000,
                     8000);
        test_assert_sound(draft->town);
    }
    ODD_EACH (const OddNode, node, odd_town_draft_quarter(draft)->nodes) {
        OddVec image = {200 - odd_metres(node->at.x), odd_metres(node->at.y)};
        double gap = INFINITY;
        ODD_EACH (const OddEdge, edge, odd_town_draft_quarter(draft)->edges)
            gap =
                fmin(gap, odd_segment_distance(
                              odd_point_metres(test_find(draft, ODD_LIST_NODES, edge->a)->node.at),
                              odd_point_metres(test_find(draft, ODD_LIST_NODES, edge->b)->node.at),
                              image));
        g_assert_cmpfloat(gap, <, 4);
    }
    g_assert_true(is_walled(odd_town_draft_quarter(draft),
                            odd_vec_step(odd_vec(100, 80), odd_direction(60), 46.8)));
    g_assert_true(is_walled(odd_town_draft_quarter(draft),
                            odd_vec_step(odd_vec(100, 80), odd_direction(300), 46.8)));
}

static void test_reroll_is_symmetric(void)
{
    for (OddQuarterSymmetry kind = ODD_QUARTER_LEFT_RIGHT; kind <= ODD_QUARTER_HALF_TURN; kind++) {
        g_autoptr(OddTownDraft) draft = test_design_draft(kind, odd_style_names[kind - 1], false);
        assert_done(odd_command_set_quarter_symmetry(draft, kind, &error));
        assert_done(odd_command_reroll(draft, 3, ODD_STAGE_STREETS, &error));
        const OddQuarter *quarter = odd_town_draft_quarter(draft);
        guint lone = 0;
        ODD_EACH (const OddSolid, solid, quarter->solids)
            lone += solid->kind == ODD_SOLID_BUILDING &&
                    !solid_at(quarter,
                              kind == ODD_QUARTER_TOP_BOTTOM ? solid->at.x : 20000 - solid->at.x,
                              kind == ODD_QUARTER_LEFT_RIGHT ? solid->at.y : 16000 - solid->at.y);
        g_assert_cmpuint(test_count_houses(quarter, ODD_EVERYWHERE), >, 10);
        /* The landmark. */
        g_assert_cmpuint(lone, <=, 1);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/quarter-symmetry/edits-repeat-on-the-other-side", test_edits_repeat);
    g_test_add_func("/quarter-symmetry/what-lies-across-the-axis-stays-one",
                    test_what_lies_across_the_axis_stays_one);
    g_test_add_func("/quarter-symmetry/a-gap-is-cut-on-both-sides",
                    test_a_gap_is_cut_on_both_sides);
    g_test_add_func("/quarter-symmetry/a-symmetric-quarter-rerolls-symmetric",
                    test_reroll_is_symmetric);
    return g_test_run();
}
