/* Things make way, groups hold together, and regions, symmetry and Fix All do what they say. */
#include "editor/document/town/alignment.h"
#include "editor/document/town/clipboard.h"
#include "editor/document/town/commands.h"
#include "editor/document/town/fixes.h"
#include "editor/document/town/graph-commands.h"
#include "editor/document/town/groups.h"
#include "editor/document/town/quarter-commands.h"
#include "editor/document/town/region-commands.h"
#include "editor/document/town/shape-commands.h"
#include "editor/document/town/symmetry.h"
#include "generator/quarter/line.h"
#include "generator/town/generate.h"
#include "shared/base/random.h"
#include "shared/town/check.h"
#include "shared/town/known-properties.h"
#include "shared/town/problem-words.h"
#include "shared/town/town-file.h"
#include "tests/editor/drafts.h"
#include "tests/support/towns.h"

#define RING(...) ((OddRing){(OddVec[]){__VA_ARGS__}, G_N_ELEMENTS(((OddVec[]){__VA_ARGS__}))})

/* Its first quarter is 200 by 160 m. */
static OddTownDraft *new_draft(guint64 seed, const char *style, bool is_empty)
{
    OddTownOptions options = odd_town_options_default();
    if (is_empty)
        odd_town_options_make_empty(&options);
    options.quarters = 2;
    options.style = odd_style_builtin(style);
    options.quarter_size[0] = 200;
    options.quarter_size[1] = 160;
    return test_draft(odd_town_generate(seed, &options, &(OddGenerateControl){.jobs = 1}, NULL));
}

static OddQuarter *quarter_of(OddTownDraft *draft)
{
    return odd_town_draft_quarter(draft);
}

static OddId add(OddTownDraft *draft, OddList list, OddAnyObject object)
{
    assert_done(odd_command_add(draft, list, &object.object, &error));
    odd_object_type(list)->clear(&object);
    return odd_selection_ref(draft->selection, 0).id;
}

static OddFootprint plan_of(OddRing outline, OddRing hole)
{
    g_autoptr(OddPolygon) polygon = odd_polygon_new();
    OddRing rings[] = {outline, hole};
    for (int i = 0; i < 2 && rings[i].count; i++) {
        g_array_append_vals(polygon->points, rings[i].points, rings[i].count);
        odd_polygon_close_ring(polygon, i == 1);
    }
    OddFootprint footprint;
    g_assert_true(odd_footprint_trace(&footprint, polygon, 0));
    return footprint;
}

static OddId add_solid(OddTownDraft *draft, OddSolidKind kind, OddFootprint plan)
{
    return add(draft, ODD_LIST_SOLIDS,
               (OddAnyObject){.solid = {.kind = kind, .height = 900, .footprint = plan}});
}

static OddId add_box(OddTownDraft *draft, OddSolidKind kind, OddVec at, OddVec size)
{
    return add_solid(draft, kind, (OddFootprint){odd_point_cm(at), odd_point_cm(size)});
}

static OddId add_area(OddTownDraft *draft, OddAreaKind kind, OddRing outline)
{
    return add(draft, ODD_LIST_AREAS,
               (OddAnyObject){.area = {.kind = kind, .footprint = plan_of(outline, (OddRing){0})}});
}

static OddId add_street(OddTownDraft *draft, OddRing line, OddCm width)
{
    OddAnyObject street = {.street = {.width = width, .sidewalk = width / 5}};
    odd_street_follow(&street.street, line);
    return add(draft, ODD_LIST_STREETS, street);
}

static OddRing circle(OddVec points[24], OddVec centre, double radius)
{
    for (int i = 0; i < 24; i++)
        points[i] = odd_vec_step(centre, odd_direction(15 * i), radius);
    return (OddRing){points, 24};
}

static guint count_houses(const OddQuarter *quarter, OddBounds within)
{
    guint count = 0;
    ODD_EACH (const OddSolid, solid, quarter->solids)
        count += solid->kind == ODD_SOLID_BUILDING && !solid->pinned &&
                 odd_bounds_hold(within, odd_point_metres(solid->at));
    return count;
}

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
    add_street(draft, (OddRing){points, 17}, 700);
    assert_done(odd_command_name(draft, "high street", &error));
    add_area(draft, ODD_AREA_PLAZA, circle(points, odd_vec(100, 80), 20));
    add_street(draft, RING({140, 52}, {146, 85}, {135, 130}), 400);
    OddId inn =
        add_solid(draft, ODD_SOLID_BUILDING,
                  plan_of(RING({50, 111}, {70, 111}, {70, 129}, {62, 129}, {62, 119}, {50, 119}),
                          (OddRing){0}));
    assert_done(odd_command_name(draft, "the inn", &error));
    return inn;
}

static void test_things_make_way(void)
{
    for (guint seed = 1; seed <= 4; seed++) {
        g_autoptr(OddTownDraft) draft = new_draft(seed, odd_style_names[seed - 1], false);
        OddRandom random = odd_random_stream(seed, "places", 0);
        for (int i = 0; i < 3; i++) {
            OddVec at = {55 + 45 * i, odd_random_real(&random, 50, 110)};
            OddId id = add_box(draft, ODD_SOLID_BUILDING, at, odd_vec(16, 12));
            test_assert_sound(draft->town);
            assert_point(test_find(draft, ODD_LIST_SOLIDS, id)->solid.at, odd_cm(at.x),
                         odd_cm(at.y));
        }
    }
}

static void test_nothing_makes_way_under_none(void)
{
    g_autoptr(OddTownDraft) draft = new_draft(1, "old-town", false);
    quarter_of(draft)->pattern = ODD_PATTERN_NONE;
    guint count = odd_quarter_count_objects(quarter_of(draft));
    add_box(draft, ODD_SOLID_BUILDING, odd_vec(100, 80), odd_vec(50, 50));
    g_assert_cmpuint(odd_quarter_count_objects(quarter_of(draft)), ==, count + 1);
}

static void test_a_flag_replaces_the_generated_one(void)
{
    g_autoptr(OddTownDraft) draft = new_draft(1, "old-town", true);
    OddId id = add(draft, ODD_LIST_ITEMS, (OddAnyObject){.item = {.at = {3000, 3000}}});
    g_assert_cmpint(odd_quarter_find_item(quarter_of(draft), ODD_ITEM_FLAG)->id, ==, id);
    test_assert_sound(draft->town);
}

static void test_paths_of_a_curve(void)
{
    g_autoptr(OddTownDraft) draft = new_draft(1, "old-town", true);
    OddVec points[61];
    for (int i = 0; i < 61; i++)
        points[i] = odd_vec_step(odd_vec(100, 80), odd_direction(90 + 3 * i), 60);
    add_street(draft, (OddRing){points, 61}, 400);
    test_assert_sound(draft->town);
    /* The curve is 188 m long, which takes twelve edges of 16 m. */
    g_assert_cmpuint(quarter_of(draft)->nodes->len, >, 12);
    g_assert_cmpuint(quarter_of(draft)->nodes->len, <, 30);
}

static void test_crooked_quarter(void)
{
    g_autoptr(OddTownDraft) draft = new_draft(1, "old-town", true);
    OddId inn = draw_crooked_quarter(draft);
    g_assert_cmpuint(count_houses(quarter_of(draft), ODD_EVERYWHERE), ==, 0);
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
    g_assert_cmpuint(quarter_of(draft)->streets->len, ==, 2);
    g_assert_cmpuint(count_houses(quarter_of(draft), ODD_EVERYWHERE), >, 20);
    OddBox box = odd_footprint_box(&plan);
    OddConvex yard = odd_convex_box(odd_box_grow(&box, 2));
    ODD_EACH (const OddSolid, solid, quarter_of(draft)->solids)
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
            new_draft(1, pattern == ODD_PATTERN_GRIDIRON ? "downtown" : "old-town", true);
        draw_crooked_quarter(draft);
        fix_all(draft);
        assert_done(odd_command_set_pattern(draft, draft->selection->quarter, pattern, &error));
        const GArray *streets = quarter_of(draft)->streets;
        guint crossings = 0;
        ODD_EACH (const OddStreet, street, streets)
            crossings += !street->pinned && crosses(street, (const void *)streets->data);
        g_assert_cmpuint(streets->len, >, 4);
        g_assert_cmpuint(crossings, <=, 2);
    }
}

static void test_a_furnished_square_gets_only_paths(void)
{
    g_autoptr(OddTownDraft) draft = new_draft(1, "old-town", true);
    add_area(draft, ODD_AREA_PLAZA, RING({55, 35}, {145, 35}, {145, 125}, {55, 125}));
    add_box(draft, ODD_SOLID_BUILDING, odd_vec(93, 73), odd_vec(4, 4));
    assert_done(odd_command_reroll(draft, 1, ODD_STAGE_STREETS, &error));
    OddBounds floor = {{55, 35}, {145, 125}};
    ODD_EACH (const OddSolid, solid, quarter_of(draft)->solids)
        g_assert_true(solid->pinned || !odd_bounds_hold(floor, odd_point_metres(solid->at)));
    guint nodes = 0;
    ODD_EACH (const OddNode, node, quarter_of(draft)->nodes)
        nodes += odd_bounds_hold(floor, odd_point_metres(node->at));
    /* Seven by seven, 14 m apart. */
    g_assert_cmpuint(nodes, >=, 49);
}

static void test_harbour(void)
{
    for (guint seed = 1; seed <= 4; seed++) {
        g_autoptr(OddTownDraft) draft = new_draft(seed, "harbour", seed > 1);
        add_area(draft, ODD_AREA_WATER,
                 RING({0, 110}, {70, 95}, {140, 98}, {200, 112}, {200, 160}, {0, 160}));
        add_street(draft, RING({15, 100}, {70, 89}, {140, 92}, {185, 102}), 600);
        add_street(draft, RING({70, 89}, {70, 135}), 400);
        add_street(draft, RING({140, 92}, {140, 160}), 400);
        add_box(draft, ODD_SOLID_PROP, odd_vec(100, 130), odd_vec(3, 8));
        add(draft, ODD_LIST_ITEMS,
            (OddAnyObject){.item = {.kind = ODD_ITEM_GUN_BOX, .at = {7000, 13300}}});
        fix_all(draft);
        assert_done(odd_command_reroll(draft, seed, ODD_STAGE_STREETS, &error));
    }
}

static void test_shut_arena_and_island(void)
{
    for (int is_moat = 0; is_moat < 2; is_moat++) {
        g_autoptr(OddTownDraft) draft = new_draft(2, "old-town", true);
        OddVec outer[24], inner[24];
        OddFootprint ring = plan_of(circle(outer, odd_vec(100, 80), is_moat ? 50 : 41),
                                    circle(inner, odd_vec(100, 80), 40));
        if (is_moat)
            add(draft, ODD_LIST_AREAS,
                (OddAnyObject){.area = {.kind = ODD_AREA_WATER, .footprint = ring}});
        else
            add_solid(draft, ODD_SOLID_WALL, ring);
        test_assert_sound(draft->town);
        OddId flag = add(draft, ODD_LIST_ITEMS, (OddAnyObject){.item = {.at = {10000, 8000}}});
        fix_all(draft);
        assert_point(test_find(draft, ODD_LIST_ITEMS, flag)->item.at, 10000, 8000);
        g_assert_cmpuint(quarter_of(draft)->streets->len, ==, is_moat);
    }
}

static void test_a_cleared_street_has_its_path_again(void)
{
    g_autoptr(OddTownDraft) draft = new_draft(2, "old-town", true);
    add_street(draft, RING({30, 40}, {170, 40}), 500);
    add_box(draft, ODD_SOLID_WALL, odd_vec(90, 40), odd_vec(0.4, 40));
    fix_all(draft);
    guint through = 0;
    ODD_EACH (const OddEdge, edge, quarter_of(draft)->edges)
        through += odd_segment_distance(
                       odd_point_metres(test_find(draft, ODD_LIST_NODES, edge->a)->node.at),
                       odd_point_metres(test_find(draft, ODD_LIST_NODES, edge->b)->node.at),
                       odd_vec(90, 40)) < 1;
    g_assert_cmpuint(through, >, 0);
}

static void test_courtyard(void)
{
    g_autoptr(OddTownDraft) draft = new_draft(2, "old-town", true);
    OddId court = add_solid(draft, ODD_SOLID_BUILDING,
                            plan_of(RING({30, 30}, {70, 30}, {70, 70}, {30, 70}),
                                    RING({40, 40}, {60, 40}, {60, 60}, {40, 60})));
    OddId box = add(draft, ODD_LIST_ITEMS,
                    (OddAnyObject){.item = {.kind = ODD_ITEM_HEAL_BOX, .at = {5000, 5000}}});
    fix_all(draft);
    assert_point(test_find(draft, ODD_LIST_ITEMS, box)->item.at, 5000, 5000);
    assert_point(test_find(draft, ODD_LIST_SOLIDS, court)->solid.at, 5000, 5000);
}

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
        g_autoptr(OddTownDraft) draft = new_draft(1, "old-town", true);
        guint count = quarter_of(draft)->solids->len;
        assert_done(odd_command_set_quarter_symmetry(draft, kind, &error));
        add_solid(draft, ODD_SOLID_BUILDING,
                  plan_of(RING({30, 30}, {50, 30}, {50, 40}, {40, 40}, {40, 50}, {30, 50}),
                          (OddRing){0}));
        assert_done(odd_command_move(draft, (OddPoint){500, 200}, &error));
        const OddSolid *twin = solid_at(quarter_of(draft), twins[kind].x, twins[kind].y);
        g_assert_cmpuint(quarter_of(draft)->solids->len, ==, count + 2);
        g_assert_cmpfloat(odd_footprint_distance(&twin->footprint, notches[kind]), >, 1);
        assert_done(odd_command_delete(draft, &error));
        g_assert_cmpuint(quarter_of(draft)->solids->len, ==, count);
    }
}

static void test_what_lies_across_the_axis_stays_one(void)
{
    g_autoptr(OddTownDraft) draft = new_draft(1, "old-town", true);
    assert_done(odd_command_set_quarter_symmetry(draft, ODD_QUARTER_LEFT_RIGHT, &error));
    OddId hall = add_box(draft, ODD_SOLID_BUILDING, odd_vec(96, 40), odd_vec(12, 10));
    assert_done(odd_command_move(draft, (OddPoint){100, 300}, &error));
    assert_point(test_find(draft, ODD_LIST_SOLIDS, hall)->solid.at, 10000, 4300);
    assert_point(test_find(draft, ODD_LIST_SOLIDS, hall)->solid.size, 2000, 1000);

    OddId id = add_street(draft, RING({40, 100}, {100, 110}, {160, 100}), 400);
    OddStreet shape = test_find(draft, ODD_LIST_STREETS, id)->street;
    shape.to = (OddPoint){17000, 9000};
    assert_done(odd_command_reshape(draft, &shape.object, &error));
    g_assert_cmpuint(quarter_of(draft)->streets->len, ==, 1);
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
    g_autoptr(OddTownDraft) draft = new_draft(1, "old-town", true);
    assert_done(odd_command_set_quarter_symmetry(draft, ODD_QUARTER_LEFT_RIGHT, &error));
    OddVec outer[24], inner[24];
    add_solid(draft, ODD_SOLID_WALL,
              plan_of(circle(outer, odd_vec(100, 80), 47), circle(inner, odd_vec(100, 80), 46.6)));
    for (int azimuth = 270; azimuth <= 315; azimuth += 45) {
        OddVec way = odd_direction(azimuth), gap = odd_vec_step(odd_vec(100, 80), way, 46.8);
        g_assert_true(is_walled(quarter_of(draft), odd_vec(200 - gap.x, gap.y)));
        g_autoptr(OddPolygon) cutter = odd_polygon_new();
        OddConvex square = odd_convex_box(odd_box(gap, odd_vec(3, 3), azimuth));
        odd_polygon_add_convex(cutter, &square);
        odd_selection_clear(draft->selection);
        assert_done(odd_command_cut_out(draft, cutter, 1U << ODD_LIST_SOLIDS, &error));
        g_assert_false(is_walled(quarter_of(draft), gap));
        g_assert_false(is_walled(quarter_of(draft), odd_vec(200 - gap.x, gap.y)));
        g_assert_true(is_walled(quarter_of(draft), odd_vec(100, 33.2)));
        g_assert_true(is_walled(quarter_of(draft), odd_vec(100, 126.8)));
        assert_point(odd_quarter_find_item(quarter_of(draft), ODD_ITEM_FLAG)->at, 10000, 8000);
        test_assert_sound(draft->town);
    }
    ODD_EACH (const OddNode, node, quarter_of(draft)->nodes) {
        OddVec image = {200 - odd_metres(node->at.x), odd_metres(node->at.y)};
        double gap = INFINITY;
        ODD_EACH (const OddEdge, edge, quarter_of(draft)->edges)
            gap =
                fmin(gap, odd_segment_distance(
                              odd_point_metres(test_find(draft, ODD_LIST_NODES, edge->a)->node.at),
                              odd_point_metres(test_find(draft, ODD_LIST_NODES, edge->b)->node.at),
                              image));
        g_assert_cmpfloat(gap, <, 4);
    }
    g_assert_true(
        is_walled(quarter_of(draft), odd_vec_step(odd_vec(100, 80), odd_direction(60), 46.8)));
    g_assert_true(
        is_walled(quarter_of(draft), odd_vec_step(odd_vec(100, 80), odd_direction(300), 46.8)));
}

static void test_reroll_is_symmetric(void)
{
    for (OddQuarterSymmetry kind = ODD_QUARTER_LEFT_RIGHT; kind <= ODD_QUARTER_HALF_TURN; kind++) {
        g_autoptr(OddTownDraft) draft = new_draft(kind, odd_style_names[kind - 1], false);
        assert_done(odd_command_set_quarter_symmetry(draft, kind, &error));
        assert_done(odd_command_reroll(draft, 3, ODD_STAGE_STREETS, &error));
        const OddQuarter *quarter = quarter_of(draft);
        guint lone = 0;
        ODD_EACH (const OddSolid, solid, quarter->solids)
            lone += solid->kind == ODD_SOLID_BUILDING &&
                    !solid_at(quarter,
                              kind == ODD_QUARTER_TOP_BOTTOM ? solid->at.x : 20000 - solid->at.x,
                              kind == ODD_QUARTER_LEFT_RIGHT ? solid->at.y : 16000 - solid->at.y);
        g_assert_cmpuint(count_houses(quarter, ODD_EVERYWHERE), >, 10);
        /* The landmark. */
        g_assert_cmpuint(lone, <=, 1);
    }
}

static void test_region(void)
{
    OddBounds within = {{15, 20}, {125, 140}};
    for (int is_empty = 0; is_empty < 2; is_empty++) {
        g_autoptr(OddTownDraft) draft = new_draft(3, is_empty ? "suburb" : "old-town", is_empty);
        add_area(draft, ODD_AREA_CLEAR, RING({15, 20}, {125, 30}, {115, 140}, {20, 130}));
        assert_done(odd_command_fill(draft, is_empty ? "old-town" : "suburb", &error));
        for (guint pass = 0; pass < 3; pass++) {
            test_assert_sound(draft->town);
            g_assert_cmpuint(count_houses(quarter_of(draft), within), >, 8);
            if (is_empty)
                g_assert_cmpuint(count_houses(quarter_of(draft), within), ==,
                                 count_houses(quarter_of(draft), ODD_EVERYWHERE));
            assert_done(pass ? odd_command_reroll(draft, pass, ODD_STAGE_STREETS, &error)
                             : odd_command_reroll_selection(draft, 9, &error));
        }
    }
}

static void test_reroll_selection(void)
{
    g_autoptr(OddTownDraft) draft = new_draft(1, "old-town", false);
    g_autoptr(OddQuarter) before = odd_quarter_copy(quarter_of(draft));
    ODD_EACH (const OddSolid, solid, before->solids)
        if (solid->kind == ODD_SOLID_BUILDING && solid->at.x < 8000)
            test_select(draft, ODD_LIST_SOLIDS, solid->id);
    g_autoptr(OddSelection) chosen = odd_selection_copy(draft->selection);
    assert_done(odd_command_reroll_selection(draft, 2, &error));
    test_assert_sound(draft->town);
    ODD_EACH (const OddSolid, solid, before->solids) {
        const OddAnyObject *now = test_find(draft, ODD_LIST_SOLIDS, solid->id);
        bool stays = now && odd_object_equal(ODD_LIST_SOLIDS, &now->object, &solid->object);
        g_assert_true(stays !=
                      odd_selection_has(chosen, odd_ref_of(ODD_LIST_SOLIDS, &solid->object)));
    }
    g_assert_cmpuint(count_houses(quarter_of(draft), (OddBounds){{0, 0}, {80, 160}}), >,
                     chosen->refs->len / 2);
}

static void test_a_rerolled_house_is_replaced(void)
{
    g_autoptr(OddTownDraft) draft = new_draft(3, "old-town", true);
    add_area(draft, ODD_AREA_CLEAR, RING({15, 20}, {125, 30}, {115, 140}, {20, 130}));
    assert_done(odd_command_fill(draft, "suburb", &error));
    guint houses = count_houses(quarter_of(draft), ODD_EVERYWHERE), replaced = 0;
    ODD_EACH (const OddSolid, solid, quarter_of(draft)->solids) {
        g_autoptr(OddSelection) one = odd_selection_new_of(
            draft->selection->quarter, odd_ref_of(ODD_LIST_SOLIDS, &solid->object));
        g_autoptr(OddTownDraft) trial = odd_town_draft_new(draft->town, one);
        if (solid->kind != ODD_SOLID_BUILDING || !odd_command_reroll_selection(trial, 1, NULL))
            continue;
        g_assert_cmpuint(count_houses(quarter_of(trial), ODD_EVERYWHERE), >=, houses);
        replaced++;
    }
    g_test_message("%u of %u", replaced, houses);
    g_assert_cmpuint(replaced, >, houses / 2);
}

static void test_a_street_rerolls_its_region(void)
{
    g_autoptr(OddTownDraft) draft = new_draft(3, "old-town", true);
    add_area(draft, ODD_AREA_CLEAR, RING({15, 20}, {125, 30}, {115, 140}, {20, 130}));
    assert_done(odd_command_fill(draft, "suburb", &error));
    g_autoptr(OddTownDraft) by_region = odd_town_draft_new(draft->town, draft->selection);
    odd_selection_clear(draft->selection);
    test_select(draft, ODD_LIST_STREETS,
                odd_quarter_object(quarter_of(draft), ODD_LIST_STREETS, 0)->id);
    assert_done(odd_command_reroll_selection(draft, 7, &error));
    assert_done(odd_command_reroll_selection(by_region, 7, &error));
    g_autofree char *found = test_town_text(draft->town),
                    *expected = test_town_text(by_region->town);
    g_assert_cmpstr(found, ==, expected);
}

/* Three props, 2, 4 and 6 m wide, which are selected. */
static OddTownDraft *draft_with_props(OddId ids[3])
{
    OddTownDraft *draft = new_draft(1, "old-town", true);
    static const OddVec places[] = {{21, 20}, {30, 26}, {57, 35}};
    for (int i = 0; i < 3; i++)
        ids[i] = add_box(draft, ODD_SOLID_PROP, places[i], odd_vec(2 + 2 * i, 2));
    for (int i = 0; i < 3; i++)
        test_select(draft, ODD_LIST_SOLIDS, ids[i]);
    return draft;
}

static void test_flip_align_and_distribute(void)
{
    OddId ids[3];
    g_autoptr(OddTownDraft) draft = draft_with_props(ids);
    /* They span 20 to 60 and take up 12, which leaves two gaps of 14. */
    assert_done(odd_command_distribute(draft, false, &error));
    assert_point(test_find(draft, ODD_LIST_SOLIDS, ids[1])->solid.at, 3800, 2600);
    assert_done(odd_command_flip(draft, false, &error));
    assert_point(test_find(draft, ODD_LIST_SOLIDS, ids[0])->solid.at, 5900, 2000);
    assert_done(odd_command_align(draft, ODD_ALIGN_LEFT, &error));
    assert_point(test_find(draft, ODD_LIST_SOLIDS, ids[1])->solid.at, 2200, 2600);

    /* As a group they are one thing, from y = 19 to 36, which goes to the quarter's middle. */
    assert_done(odd_command_group(draft, &error));
    assert_done(odd_command_align(draft, ODD_ALIGN_MIDDLE, &error));
    assert_point(test_find(draft, ODD_LIST_SOLIDS, ids[0])->solid.at, 2100, 7250);
}

/* The door is at (15, 16.05), in the south wall of a house whose middle is at (12, 10). */
static void test_a_door_goes_with_its_house(void)
{
    g_autoptr(OddTownDraft) draft = test_draft(test_mill_town());
    test_select(draft, ODD_LIST_SOLIDS, TEST_MILL_L_HOUSE);
    assert_done(odd_command_move(draft, (OddPoint){100, -50}, &error));
    assert_point(test_find(draft, ODD_LIST_GATES, TEST_MILL_DOOR)->gate.at, 1600, 1555);
    assert_done(odd_command_flip(draft, false, &error));
    assert_point(test_find(draft, ODD_LIST_GATES, TEST_MILL_DOOR)->gate.at, 1000, 1555);
    assert_done(odd_command_align(draft, ODD_ALIGN_LEFT, &error));
    assert_point(test_find(draft, ODD_LIST_GATES, TEST_MILL_DOOR)->gate.at, 500, 1555);
}

static void test_groups(void)
{
    OddId ids[3];
    g_autoptr(OddTownDraft) draft = draft_with_props(ids);
    assert_done(odd_command_group(draft, &error));
    assert_done(odd_command_name(draft, "Stalls", &error));
    assert_refused(odd_command_name(draft, "a/b", &error), "slash");
    g_autofree char *text = odd_selection_to_text(draft->selection, quarter_of(draft));
    assert_done(odd_command_paste(draft, text, (OddClipPlace){{100, 120}}, &error));
    g_assert_cmpstr(odd_selection_group(draft->selection, quarter_of(draft)), ==, "Stalls 1");

    test_select(draft, ODD_LIST_SOLIDS, ids[0]);
    odd_selection_add_groups(draft->selection, quarter_of(draft));
    g_assert_cmpuint(draft->selection->refs->len, ==, 6);
    assert_done(odd_command_group(draft, &error));
    g_assert_cmpstr(test_find(draft, ODD_LIST_SOLIDS, ids[2])->object.extras.properties, ==,
                    "{\"group\": \"Group 1/Stalls\"}");
    assert_done(odd_command_ungroup(draft, &error));
    g_assert_cmpstr(odd_object_group(&test_find(draft, ODD_LIST_SOLIDS, ids[2])->object), ==,
                    "Stalls");
    test_assert_reads_again(draft->town);
}

static void test_names_need_no_version_2(void)
{
    g_autoptr(OddTownDraft) draft = test_draft(test_ring(2, 60));
    test_select(draft, ODD_LIST_SOLIDS, TEST_NORTH_WALL);
    assert_done(odd_command_name(draft, "12", &error));
    g_assert_cmpstr(odd_object_name(ODD_LIST_SOLIDS,
                                    &test_find(draft, ODD_LIST_SOLIDS, TEST_NORTH_WALL)->object),
                    ==, "12");
    test_select(draft, ODD_LIST_SOLIDS, TEST_SOUTH_WALL);
    assert_done(odd_command_group(draft, &error));
    assert_done(odd_command_set_quarter_symmetry(draft, ODD_QUARTER_HALF_TURN, &error));
    g_assert_cmpint(odd_town_version(draft->town), ==, 1);
}

static void test_a_gate_is_named_by_where_it_leads(void)
{
    g_autoptr(OddTownDraft) draft = test_draft(test_ring(2, 60));
    assert_done(odd_command_rename_quarter(draft, 2, "Harbour", &error));
    test_add_solid(quarter_of(draft), ODD_SOLID_PROP, odd_vec(0.5, 6), odd_vec(1, 1), 1);
    g_autoptr(GArray) problems = odd_town_check(draft->town);
    g_autofree char *words = odd_town_problem_in_words((void *)problems->data, draft->town);
    g_assert_cmpstr(words, ==, "A prop blocks the gate to Harbour.");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/arranging/what-is-not-pinned-makes-way-for-a-building", test_things_make_way);
    g_test_add_func("/arranging/nothing-makes-way-under-the-pattern-none",
                    test_nothing_makes_way_under_none);
    g_test_add_func("/arranging/a-flag-replaces-the-generated-one",
                    test_a_flag_replaces_the_generated_one);
    g_test_add_func("/arranging/a-crooked-quarter-is-mended-and-built-along", test_crooked_quarter);
    g_test_add_func("/arranging/patterns-grow-round-a-design", test_patterns_grow_round_a_design);
    g_test_add_func("/arranging/fix-all-mends-a-harbour", test_harbour);
    g_test_add_func("/arranging/fix-all-opens-an-arena-and-bridges-a-moat",
                    test_shut_arena_and_island);
    g_test_add_func("/arranging/edits-repeat-on-the-other-side", test_edits_repeat);
    g_test_add_func("/arranging/what-lies-across-the-axis-stays-one",
                    test_what_lies_across_the_axis_stays_one);
    g_test_add_func("/arranging/a-symmetric-quarter-rerolls-symmetric", test_reroll_is_symmetric);
    g_test_add_func("/arranging/a-region-stays-filled", test_region);
    g_test_add_func("/arranging/a-reroll-of-the-selection-changes-nothing-else",
                    test_reroll_selection);
    g_test_add_func("/arranging/flip-align-and-distribute", test_flip_align_and_distribute);
    g_test_add_func("/arranging/groups-nest-and-survive-a-paste", test_groups);
    g_test_add_func("/arranging/names-and-groups-need-no-version-2", test_names_need_no_version_2);
    g_test_add_func("/arranging/a-gate-is-named-by-where-it-leads",
                    test_a_gate_is_named_by_where_it_leads);
    g_test_add_func("/arranging/fix-all-cuts-a-passage-to-a-courtyard", test_courtyard);
    g_test_add_func("/arranging/a-curve-has-fewer-nodes-than-bends", test_paths_of_a_curve);
    g_test_add_func("/arranging/a-gap-is-cut-on-both-sides", test_a_gap_is_cut_on_both_sides);
    g_test_add_func("/arranging/a-door-goes-with-its-house", test_a_door_goes_with_its_house);
    g_test_add_func("/arranging/a-furnished-square-gets-only-paths",
                    test_a_furnished_square_gets_only_paths);
    g_test_add_func("/arranging/a-street-rerolls-its-region", test_a_street_rerolls_its_region);
    g_test_add_func("/arranging/a-rerolled-house-is-replaced", test_a_rerolled_house_is_replaced);
    g_test_add_func("/arranging/a-cleared-street-has-its-path-again",
                    test_a_cleared_street_has_its_path_again);
    return g_test_run();
}
