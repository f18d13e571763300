/* Drawing and reshaping with the tools, on an open field of 100 by 100 m where nothing is
 * generated. */
#include "editor/document/town/commands.h"
#include "editor/document/town/door-commands.h"
#include "editor/document/town/point-commands.h"
#include "editor/document/town/shape-commands.h"
#include "editor/town/tools/toolbox.h"
#include "generator/town/generate.h"
#include "shared/town/check.h"
#include "tests/editor/gestures.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

typedef struct {
    OddDocument *document;
    OddToolSettings settings;
    OddToolbox tools;
} Field;

static void open_town(Field *field, OddTown *town)
{
    field->document = odd_town_document_new(town, NULL, "field");
    field->settings = (OddToolSettings){.step = 100,
                                        .snaps_to_points = true,
                                        .snaps_to_sides = true,
                                        .snaps_to_angles = true,
                                        .holds_junctions = true};
    odd_document_select(field->document, odd_selection_new(1));
    odd_toolbox_init(&field->tools, field->document, &field->settings);
}

static void set_up(Field *field, const void *unused)
{
    OddTown *town = odd_town_new("field");
    OddQuarter *quarter = odd_quarter_new(1, "Field", (OddPoint){10000, 10000});
    quarter->pattern = ODD_PATTERN_NONE;
    test_add_node(quarter, odd_vec(1, 99));
    g_ptr_array_add(town->quarters, quarter);
    open_town(field, town);
}

static void set_up_empty_town(Field *field, const void *unused)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = 2;
    options.quarter_size[0] = options.quarter_size[1] = 100;
    odd_town_options_make_empty(&options);
    open_town(field, odd_town_generate(1, &options, NULL, NULL));
}

static void tear_down(Field *field, const void *unused)
{
    odd_toolbox_clear(&field->tools);
    g_object_unref(field->document);
}

static void drag(void *tool, OddVec from, OddVec to)
{
    g_assert_true(test_gesture(tool, from, to, (OddGesture){0}));
}

static void click(void *tool, OddVec at)
{
    drag(tool, at, at);
}

static void click_each(void *tool, const OddVec *points, size_t count)
{
    for (size_t i = 0; i < count; i++)
        click(tool, points[i]);
}

#define CLICK(tool, ...)                                                                           \
    click_each((tool), (const OddVec[]){__VA_ARGS__},                                              \
               sizeof((const OddVec[]){__VA_ARGS__}) / sizeof(OddVec))

static void double_click(void *tool, OddVec at)
{
    click(tool, at);
    g_assert_true(test_gesture(tool, at, at, (OddGesture){.clicks = 2}));
}

static const OddQuarter *quarter_of(const Field *field)
{
    return odd_town_document_quarter(field->document);
}

static const OddStreet *street_at(const Field *field, guint index)
{
    return &g_array_index(quarter_of(field)->streets, OddStreet, index);
}

static const OddSolid *solid_at(const Field *field, guint index)
{
    return &g_array_index(quarter_of(field)->solids, OddSolid, index);
}

static double area_of(const OddFootprint *footprint)
{
    g_autoptr(OddPolygon) ground = odd_footprint_polygon(footprint);
    return odd_polygon_area(ground);
}

#define assert_area(shape, expected)                                                               \
    g_assert_cmpfloat_with_epsilon(area_of(&(shape)->footprint), (expected), 0.001 * (expected))

static void assert_on(const OddStreet *street, OddVec at)
{
    g_assert_cmpfloat(odd_vec_distance(odd_street_nearest(street, at), at), <, 0.02);
}

static void apply(Field *field, bool (*command)(OddTownDraft *, GError **))
{
    OddTownDraft *draft = odd_document_draft(field->document);
    g_autoptr(GError) error = NULL;
    command(draft, &error);
    g_assert_no_error(error);
    odd_document_commit(field->document, draft);
}

static void select_all(Field *field)
{
    OddSelection *selection = odd_selection_new(1);
    odd_pick_within(quarter_of(field), ODD_ALL_LISTS & ~ODD_PATH_LISTS, ODD_EVERYWHERE, selection);
    odd_document_select(field->document, selection);
}

static void test_polyline(Field *field, const void *unused)
{
    OddTool *tool = &field->tools.street.tool;
    CLICK(tool, {10, 10}, {40, 10.3}, {60, 70});
    tool->type->take_back(tool);
    double_click(tool, odd_vec(40.2, 30));
    g_assert_false(odd_tool_has_begun(tool));
    const OddStreet *street = street_at(field, 0);
    g_assert_cmpuint(street->via->len, ==, 1);
    assert_point(g_array_index(street->via, OddPoint, 0), 4000, 1000);
    assert_point(street->to, 4000, 3000);
    odd_document_step(field->document, ODD_UNDO);
    g_assert_false(odd_document_is_modified(field->document));
}

static bool turn(OddTownDraft *draft, GError **error)
{
    return odd_command_turn(draft, 3700, error);
}

static void test_curve(Field *field, const void *unused)
{
    /* Through three points that are evenly spaced it is a parabola: y = 40 + (x - 50)² / 20. */
    field->tools.street.shape = ODD_SHAPE_CURVE;
    CLICK(&field->tools.street, {30, 60}, {50, 40}, {70, 60}, {70, 60});
    for (guint i = 0; i < odd_street_count_points(street_at(field, 0)); i++) {
        OddVec at = odd_street_point(street_at(field, 0), i);
        g_assert_cmpfloat_with_epsilon(at.y, 40 + (at.x - 50) * (at.x - 50) / 20, 0.01);
    }

    drag(&field->tools.point, odd_vec(50, 40), odd_vec(50, 20));
    assert_on(street_at(field, 0), odd_vec(40, 30));
    for (int i = 0; i < 5; i++)
        apply(field, turn);
    g_auto(OddContour) contour =
        odd_object_contour(quarter_of(field), ODD_LIST_STREETS, &street_at(field, 0)->object);
    g_assert_true(contour.is_curved);
    g_assert_cmpuint(odd_contour_count(&contour), ==, 3);
}

static void test_ring_road(Field *field, const void *unused)
{
    field->tools.street.shape = ODD_SHAPE_CIRCLE;
    drag(&field->tools.street, odd_vec(50.4, 49.7), odd_vec(70, 50));
    g_assert_true(odd_point_equal(street_at(field, 0)->from, street_at(field, 0)->to));
    g_assert_cmpfloat_with_epsilon(odd_street_length(street_at(field, 0)), 2 * G_PI * 20, 1);
    drag(&field->tools.point, odd_vec(50, 30), odd_vec(53, 22));
    assert_point(street_at(field, 0)->from, 5300, 2200);
    assert_point(street_at(field, 0)->to, 5300, 2200);
}

/* A high street, with a lane that ends on its side and another that goes on from its east end. */
static void lay_junctions(Field *field)
{
    drag(&field->tools.street, odd_vec(10, 20), odd_vec(70, 20));
    drag(&field->tools.street, odd_vec(40, 60), odd_vec(40, 20.4));
    drag(&field->tools.street, odd_vec(70.5, 20.5), odd_vec(90, 70));
    assert_point(street_at(field, 1)->to, 4000, 2000);
    assert_point(street_at(field, 2)->from, 7000, 2000);
}

static void test_junction_at_end(Field *field, const void *unused)
{
    lay_junctions(field);
    drag(&field->tools.point, odd_vec(70, 20), odd_vec(80, 30));
    assert_point(street_at(field, 0)->to, 8000, 3000);
    assert_point(street_at(field, 2)->from, 8000, 3000);
    assert_point(street_at(field, 1)->to, 4500, 2500);
}

static void test_whole_street(Field *field, const void *unused)
{
    lay_junctions(field);
    click(&field->tools.select, odd_vec(25, 20));
    drag(&field->tools.select, odd_vec(25, 20), odd_vec(27, 30));
    assert_point(street_at(field, 1)->to, 4200, 3000);
    assert_point(street_at(field, 1)->from, 4000, 6000);
    assert_point(street_at(field, 2)->from, 7200, 3000);

    g_assert_true(test_gesture(&field->tools.select.tool, odd_vec(27, 30), odd_vec(27, 10),
                               (OddGesture){.alt = true}));
    assert_point(street_at(field, 0)->from, 1200, 1000);
    assert_point(street_at(field, 1)->to, 4200, 3000);
}

static void test_t_junction(Field *field, const void *unused)
{
    lay_junctions(field);
    drag(&field->tools.point, odd_vec(40, 20), odd_vec(33, 21.5));
    assert_point(street_at(field, 1)->to, 3300, 2000);
    g_assert_null(street_at(field, 0)->via);

    drag(&field->tools.point, odd_vec(33, 20), odd_vec(30, 35));
    assert_point(street_at(field, 1)->to, 3000, 3500);
    assert_point(g_array_index(street_at(field, 0)->via, OddPoint, 0), 3000, 3500);
}

static void test_polygon(Field *field, const void *unused)
{
    /* By a shaky hand, an L of 20 by 8 and 8 by 12. */
    field->tools.building.shape = ODD_SHAPE_POLYGON;
    CLICK(&field->tools.building, {10, 10}, {30, 10.3}, {29.8, 18}, {18, 18.2}, {18.3, 30},
          {10.6, 29.8}, {10.3, 10.4});
    g_assert_cmpuint(solid_at(field, 0)->outline->len, ==, 6);
    assert_area(solid_at(field, 0), 160 + 96);

    OddTool *tool = &field->tools.building.tool;
    CLICK(tool, {60, 60}, {80, 76}, {80, 60}, {60, 76});
    g_autoptr(GError) error = NULL;
    g_assert_false(tool->type->finish(tool, &error));
    assert_contains(error->message, "may not cross itself");
    tool->type->take_back(tool);
    g_assert_true(tool->type->finish(tool, NULL));
    assert_area(solid_at(field, 1), 160);
}

static void test_circle_and_hole(Field *field, const void *unused)
{
    /* A regular polygon of 64 sides. */
    field->tools.area.shape = ODD_SHAPE_CIRCLE;
    drag(&field->tools.area, odd_vec(40, 40), odd_vec(52, 56));
    const OddArea *area = &test_only_selected(field->document, ODD_LIST_AREAS)->area;
    double whole = 32 * 400 * sin(G_PI / 32);
    assert_area(area, whole);

    drag(&field->tools.cut, odd_vec(33, 33), odd_vec(43, 38));
    area = &test_only_selected(field->document, ODD_LIST_AREAS)->area;
    g_assert_cmpuint(area->holes->len, ==, 1);
    assert_area(area, whole - 50);
    g_assert_false(
        test_gesture(&field->tools.cut.tool, odd_vec(80, 80), odd_vec(90, 90), (OddGesture){0}));

    drag(&field->tools.area, odd_vec(0, 100), odd_vec(0, 80));
    assert_area(&test_only_selected(field->document, ODD_LIST_AREAS)->area, whole / 4);
}

static void test_coast(Field *field, const void *unused)
{
    /* A strip of 100 by 20 m, and a parabola over it that holds two thirds of 100 by 30 m. Sixteen
     * chords leave out 1/256 of that. */
    field->tools.area.shape = ODD_SHAPE_CURVE;
    CLICK(&field->tools.area, {0, 80}, {50, 50}, {100, 80}, {100, 100}, {0, 100}, {0, 80});
    assert_area(&test_only_selected(field->document, ODD_LIST_AREAS)->area,
                2000 + 2000 * 255 / 256.0);
}

static void test_wall(Field *field, const void *unused)
{
    CLICK(&field->tools.wall, {10, 10}, {40, 10}, {40, 30}, {40, 30});
    g_assert_cmpuint(solid_at(field, 0)->outline->len, ==, 6);
    assert_area(solid_at(field, 0), 50 * 0.4);

    CLICK(&field->tools.wall, {60, 60}, {80, 60}, {80, 70}, {60, 70}, {60, 60});
    g_assert_cmpuint(solid_at(field, 1)->holes->len, ==, 1);
    assert_area(solid_at(field, 1), 60 * 0.4);
    drag(&field->tools.cut, odd_vec(68, 59.5), odd_vec(72, 60.5));
    g_assert_null(solid_at(field, 1)->holes);
    assert_area(solid_at(field, 1), 56 * 0.4);
    drag(&field->tools.cut, odd_vec(68, 69.5), odd_vec(72, 70.5));
    g_assert_true(solid_at(field, 2)->colour &&
                  solid_at(field, 2)->colour == solid_at(field, 1)->colour);
}

static void test_points(Field *field, const void *unused)
{
    OddGripTool *tool = &field->tools.point;
    drag(&field->tools.building, odd_vec(10, 10), odd_vec(30, 20));
    drag(tool, odd_vec(20, 10), odd_vec(20, 4));
    assert_area(solid_at(field, 0), 200 + 60);
    drag(tool, odd_vec(14, 20), odd_vec(15, 23));
    assert_area(solid_at(field, 0), 260 + 60);
    drag(tool, odd_vec(30, 23), odd_vec(36, 23.2));
    assert_area(solid_at(field, 0), 320 + 39);
    drag(tool, odd_vec(36, 23), odd_vec(30.2, 23));
    double_click(tool, odd_vec(20, 4));
    g_assert_null(solid_at(field, 0)->outline);
    assert_point(solid_at(field, 0)->size, 2000, 1300);
    g_assert_false(test_gesture(&tool->tool, odd_vec(10, 10), odd_vec(36, 17), (OddGesture){0}));
}

static void test_booleans(Field *field, const void *unused)
{
    drag(&field->tools.building, odd_vec(10, 10), odd_vec(40, 20));
    drag(&field->tools.building, odd_vec(20, 5), odd_vec(24, 30));
    select_all(field);
    apply(field, odd_command_unite);
    g_assert_cmpuint(quarter_of(field)->solids->len, ==, 1);
    assert_area(solid_at(field, 0), 300 + 100 - 40);

    odd_document_step(field->document, ODD_UNDO);
    apply(field, odd_command_subtract);
    g_assert_cmpuint(quarter_of(field)->solids->len, ==, 2);
    assert_area(solid_at(field, 0), 160);
    assert_area(solid_at(field, 1), 100);
    g_autoptr(OddTownDraft) apart = odd_document_draft(field->document);
    g_assert_false(odd_command_unite(apart, NULL));

    drag(&field->tools.split, odd_vec(28, 10), odd_vec(32, 20));
    assert_area(solid_at(field, 0), 100);
    assert_area(solid_at(field, 2), 60);
    apply(field, odd_command_unite);
    g_assert_null(solid_at(field, 0)->outline);
}

static void test_street_booleans(Field *field, const void *unused)
{
    CLICK(&field->tools.street, {10, 10}, {40, 10}, {40, 40}, {40, 40});
    drag(&field->tools.split, odd_vec(25, 25), odd_vec(55, 25));
    assert_point(street_at(field, 0)->to, 4000, 2500);
    assert_point(street_at(field, 1)->from, 4000, 2500);
    drag(&field->tools.street, odd_vec(10, 10), odd_vec(10, 70));
    select_all(field);
    apply(field, odd_command_unite);
    g_assert_cmpuint(quarter_of(field)->streets->len, ==, 1);
    g_assert_cmpfloat_with_epsilon(odd_street_length(street_at(field, 0)), 120, 1e-9);
}

static void assert_snaps(Field *field, OddVec at, OddSnapKind kind, OddVec expected)
{
    OddQuarterTool *tool = &field->tools.edge;
    tool->gesture.pixel = 0.1;
    OddSnap snap = odd_snap(tool, at, &(OddSnapQuery){ODD_SNAP_TO_SHAPES, .anchors = {{5, 10}}, 1});
    g_assert_cmpint(snap.kind, ==, kind);
    g_assert_cmpfloat(odd_vec_distance(snap.at, expected), <, 0.008);
}

static void test_snapping(Field *field, const void *unused)
{
    drag(&field->tools.building, odd_vec(20, 20), odd_vec(40, 40));
    assert_snaps(field, odd_vec(40.5, 20.3), ODD_SNAP_POINT, odd_vec(40, 20));
    assert_snaps(field, odd_vec(33.3, 19.6), ODD_SNAP_SIDE, odd_vec(33.3, 20));
    assert_snaps(field, odd_vec(70, 10.4), ODD_SNAP_ANGLE, odd_vec(70, 10));
    assert_snaps(field, odd_vec(20.2, 25.4), ODD_SNAP_SIDE, odd_vec(20, 25));
    assert_snaps(field, odd_vec(70.33, 30.47), ODD_SNAP_NONE, odd_vec(70.3, 30.5));
    field->tools.edge.gesture.control = true;
    assert_snaps(field, odd_vec(33.3, 19.6), ODD_SNAP_GRID, odd_vec(33, 20));

    drag(&field->tools.building, odd_vec(60, 60), odd_vec(70, 70));
    drag(&field->tools.select, odd_vec(62, 62), odd_vec(42.4, 22.3));
    assert_point(solid_at(field, 1)->at, 4500, 2500);

    odd_toolbox_load(&field->tools, &(OddPreset){.list = ODD_LIST_ITEMS});
    click(&field->tools.prop, odd_vec(80, 30));
    drag(&field->tools.select, odd_vec(80, 30), odd_vec(50.4, 49.5));
    assert_point(test_only_selected(field->document, ODD_LIST_ITEMS)->item.at, 5000, 5000);
}

static void assert_sound(const Field *field)
{
    g_autoptr(GError) error = NULL;
    odd_town_require_sound(odd_town_document_town(field->document), "town", &error);
    g_assert_no_error(error);
}

static OddLinkEnd far_end(Field *field)
{
    const OddTownDraft *draft = odd_document_committed(field->document);
    return odd_town_far_end(draft->town, odd_selected_door(draft));
}

static bool lead_to_second(OddTownDraft *draft, GError **error)
{
    return odd_command_lead_door(draft, 2, error);
}

static void test_doors(Field *field, const void *unused)
{
    OddDoorTool *tool = &field->tools.door;
    drag(&field->tools.building, odd_vec(20, 20), odd_vec(35, 30));
    click(tool, odd_vec(27, 31));
    g_assert_cmpint(quarter_of(field)->id, ==, 3);
    assert_point(quarter_of(field)->size, 8000, 8000);
    g_assert_true(test_only_selected(field->document, ODD_LIST_GATES)->gate.pinned);
    const OddGate *near =
        odd_town_find_gate(odd_town_document_town(field->document), far_end(field));
    assert_point(near->at, 2700, 3005);
    g_assert_cmpint(near->azimuth, ==, 0);
    assert_sound(field);

    drag(tool, odd_vec(20, 30), odd_vec(10, 30));
    const OddGate *far = &test_only_selected(field->document, ODD_LIST_GATES)->gate;
    assert_point(far->at, 2000, 3000);
    g_assert_cmpint(far->azimuth, ==, 27000);
    g_assert_false(odd_tool_has_begun(&tool->tool));
    assert_sound(field);
    g_autoptr(OddTownDraft) cut_off = odd_document_draft(field->document);
    g_assert_false(odd_command_delete_door(cut_off, NULL));

    tool->destination = ODD_SAME_QUARTER;
    CLICK(tool, {60, 20}, {60, 60});
    g_assert_cmpint(far_end(field).quarter, ==, 3);
    g_assert_cmpuint(quarter_of(field)->gates->len, ==, 3);
    assert_sound(field);

    apply(field, lead_to_second);
    g_assert_cmpint(far_end(field).quarter, ==, 2);
    g_assert_cmpuint(quarter_of(field)->gates->len, ==, 2);
    assert_sound(field);
    apply(field, odd_command_delete_door);
    g_assert_cmpuint(quarter_of(field)->gates->len, ==, 1);
    assert_sound(field);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        void (*run)(Field *, const void *);
    } tests[] = {
        {"/drawing/clicks-make-one-street-in-one-step", test_polyline},
        {"/drawing/curve-keeps-its-points-when-dragged-and-turned", test_curve},
        {"/drawing/round-street-stays-closed", test_ring_road},
        {"/drawing/dragged-end-takes-all-that-is-joined", test_junction_at_end},
        {"/drawing/dragged-street-takes-all-that-is-joined-unless-alt", test_whole_street},
        {"/drawing/t-junction-slides-and-then-bends", test_t_junction},
        {"/drawing/polygon-comes-out-square-and-may-not-cross", test_polygon},
        {"/drawing/circle-takes-a-hole-and-stops-at-the-rim", test_circle_and_hole},
        {"/drawing/coast-curves-from-rim-to-rim", test_coast},
        {"/drawing/wall-along-a-line-is-one-solid", test_wall},
        {"/drawing/points-and-sides-are-moved-added-and-deleted", test_points},
        {"/drawing/shapes-unite-subtract-and-split", test_booleans},
        {"/drawing/streets-split-and-unite", test_street_booleans},
        {"/drawing/points-outrank-sides-angles-and-the-grid", test_snapping},
    };
    test_init(&argc, &argv);
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Field, NULL, set_up, tests[i].run, tear_down);
    g_test_add("/drawing/doors-lead-anywhere-and-keep-the-town-sound", Field, NULL,
               set_up_empty_town, test_doors, tear_down);
    return g_test_run();
}
