/* What the commands do to the bends, outlines, doors and patterns of the mill town. */
#include "editor/document/town/commands.h"
#include "editor/document/town/graph-commands.h"
#include "editor/document/town/path-commands.h"
#include "editor/document/town/quarter-commands.h"
#include "generator/town/generate.h"
#include "shared/town/shape.h"
#include "tests/editor/drafts.h"
#include "tests/support/towns.h"

enum {
    MILLRACE = 1,
    ORCHARD, /* whose pattern is `none` */
    ORCHARD_DOOR_NODE = 22,
    DOOR_LINK = 2,
};

static OddTownDraft *draft_with(OddId quarter, OddList list, OddId id)
{
    OddTownDraft *draft = test_draft(test_mill_town());
    draft->selection->quarter = quarter;
    test_select(draft, list, id);
    return draft;
}

static const OddStreet *street_of(OddTownDraft *draft)
{
    return &test_find(draft, ODD_LIST_STREETS, TEST_MILL_STREET)->street;
}

static const OddGate *door_of(OddTownDraft *draft)
{
    return &test_find(draft, ODD_LIST_GATES, TEST_MILL_DOOR)->gate;
}

static OddPoint door_node_place(OddTownDraft *draft)
{
    return test_find(draft, ODD_LIST_NODES, door_of(draft)->node)->node.at;
}

static void set(OddTownDraft *draft, const char *key, OddFieldValue value)
{
    OddList list = g_array_index(draft->selection->refs, OddRef, 0).list;
    assert_done(odd_command_set_field(draft, test_field(list, key), value, &error));
}

static void test_bends_move(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(MILLRACE, ODD_LIST_STREETS, TEST_MILL_STREET);
    draft->is_rough = true;
    OddStreet shape = *street_of(draft);
    g_autoptr(GArray) bends = shape.via = g_array_copy(shape.via);
    g_array_index(bends, OddPoint, 0).y = 3500;
    assert_done(odd_command_reshape(draft, &shape.object, &error));

    /* That bend is the first point to reach the south side, 5 m on. */
    assert_done(odd_command_move(draft, (OddPoint){-100, 9000}, &error));
    assert_point(street_of(draft)->from, 500, 3100);
    assert_point(g_array_index(street_of(draft)->via, OddPoint, 0), 1700, 4000);
    assert_point(g_array_index(bends, OddPoint, 0), 1800, 3500);

    /* About (32, 32.5). */
    assert_done(odd_command_turn(draft, 18000, &error));
    assert_point(g_array_index(street_of(draft)->via, OddPoint, 0), 4700, 2500);
    assert_refused(odd_command_turn(draft, 9000, &error), "outside");
}

static void test_no_repeated_point(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(MILLRACE, ODD_LIST_STREETS, TEST_MILL_STREET);
    draft->is_rough = true;
    assert_refused(odd_command_set_field(draft, test_field(ODD_LIST_STREETS, "from"),
                                         (OddFieldValue){{1800, 2600}}, &error),
                   "twice in a row");
    set(draft, "from", (OddFieldValue){{6000, 2000}});
    test_assert_reads_again(draft->town);
}

static void test_name_refits_nothing(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(MILLRACE, ODD_LIST_STREETS, TEST_MILL_STREET);
    g_autofree char *before = test_town_text(draft->town);
    set(draft, "name", (OddFieldValue){.name = "Weir Walk"});
    set(draft, "surface", (OddFieldValue){{ODD_SURFACE_UNSET}});
    g_autoptr(GString) expected = g_string_new(before);
    g_string_replace(expected, "\"surface\": \"cobbles\", \"name\": \"Mill & <Race> \\\"Lane\\\"\"",
                     "\"name\": \"Weir Walk\", \"pinned\": true", 1);
    g_autofree char *after = test_town_text(draft->town);
    g_assert_cmpstr(after, ==, expected->str);
}

static void test_colour(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(MILLRACE, ODD_LIST_SOLIDS, TEST_MILL_L_HOUSE);
    set(draft, "colour", (OddFieldValue){{ODD_HAS_COLOUR}});
    g_autofree char *black = test_town_text(draft->town);
    assert_contains(black, "[-8, 0]], \"colour\": \"#000000\", \"pinned\": true}");
    set(draft, "colour", (OddFieldValue){{0}});
    g_autofree char *unset = test_town_text(draft->town);
    assert_contains(unset, "[-8, 0]], \"pinned\": true}");
}

static void test_clearing(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(MILLRACE, ODD_LIST_SOLIDS, TEST_MILL_COURT_HOUSE);
    assert_done(odd_command_delete(draft, &error));
    const OddArea *clearing = &g_array_index(odd_town_draft_quarter(draft)->areas, OddArea, 2);
    g_autoptr(OddPolygon) ground = odd_footprint_polygon(&clearing->footprint);
    g_assert_cmpfloat_with_epsilon(odd_polygon_area(ground), 12 * 10 - 4 * 4, 1e-6);
}

static void test_door_takes_node(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(ORCHARD, ODD_LIST_GATES, TEST_MILL_DOOR);
    assert_done(odd_command_move(draft, (OddPoint){-100, 200}, &error));
    assert_point(door_node_place(draft), 2700, 1200);
    g_assert_cmpstr(draft->label, ==, "Move Door");

    /* It faced east, with its node 5 m to the west. */
    assert_done(odd_command_turn(draft, -9000, &error));
    g_assert_cmpint(door_of(draft)->azimuth, ==, 0);
    assert_point(door_node_place(draft), 3200, 1700);

    test_select(draft, ODD_LIST_NODES, ORCHARD_DOOR_NODE);
    assert_done(odd_command_move(draft, (OddPoint){100, 0}, &error));
    assert_point(door_node_place(draft), 3300, 1700);
    g_assert_true(door_of(draft)->pinned);
    test_assert_sound(draft->town);
}

static void test_door_leaves_through_node(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(MILLRACE, ODD_LIST_GATES, TEST_MILL_DOOR);
    set(draft, "node", (OddFieldValue){{21}});
    set(draft, "at", (OddFieldValue){{600, 1605}});
    assert_point(test_find(draft, ODD_LIST_NODES, 21)->node.at, 1500, 2600);
    assert_point(door_node_place(draft), 600, 1805);
    test_assert_sound(draft->town);
}

/* Its old edge would cross the canal. */
static void test_door_joins_paths(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(MILLRACE, ODD_LIST_GATES, TEST_MILL_DOOR);
    set(draft, "at", (OddFieldValue){{5100, 1305}});
    assert_point(door_node_place(draft), 5100, 1600);
    test_assert_sound(draft->town);
}

static void test_door_fields(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(MILLRACE, ODD_LIST_GATES, TEST_MILL_DOOR);
    set(draft, "width", (OddFieldValue){{300}});
    set(draft, "height", (OddFieldValue){{420}});
    set(draft, "arch", (OddFieldValue){{false}});
    g_assert_true(door_of(draft)->is_bare && door_of(draft)->height == 420);
    const OddGate *far = odd_town_find_gate(draft->town, (OddLinkEnd){ORCHARD, TEST_MILL_DOOR});
    g_assert_true(far->width == 300 && far->height == 250 && !far->is_bare);
    test_assert_sound(draft->town);
    assert_refused(odd_command_set_field(draft, test_field(ODD_LIST_GATES, "at"),
                                         (OddFieldValue){{6100, 0}}, &error),
                   "outside");
}

static void test_none(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(ORCHARD, ODD_LIST_STREETS, TEST_MILL_STREET);
    g_autoptr(OddQuarter) before = odd_quarter_ref(odd_town_quarter(draft->town, 1));
    assert_done(odd_command_move(draft, (OddPoint){300, -1200}, &error));
    assert_done(
        odd_command_resize_quarter(draft, (OddPoint){0, 0}, (OddPoint){9000, 9000}, &error));
    odd_town_draft_quarter(draft)->has_seed = true;
    assert_done(odd_command_restyle(draft, ORCHARD, "downtown", &error));
    const OddQuarter *quarter = odd_town_draft_quarter(draft);
    g_assert_cmpint(quarter->pattern, ==, ODD_PATTERN_NONE);
    g_assert_cmpuint(odd_quarter_count_objects(quarter), ==, odd_quarter_count_objects(before));
    for (OddList list = ODD_LIST_SOLIDS; list < ODD_N_LISTS; list++)
        for (guint i = 0; i < before->lists[list]->len; i++)
            g_assert_true(odd_object_equal(list, odd_quarter_object(before, list, i),
                                           odd_quarter_object(quarter, list, i)));
    assert_refused(odd_command_reroll(draft, 1, ODD_STAGE_ITEMS, &error), "pattern is None");
    assert_refused(odd_command_rebuild_paths(draft, &error), "pattern is None");
}

static void select_link(OddTownDraft *draft, OddId id)
{
    odd_selection_free(draft->selection);
    draft->selection = odd_graph_selection_new(ODD_GRAPH_LINKS, id);
}

static void test_link_to_none(void)
{
    g_autoptr(OddTownDraft) draft = test_draft(test_mill_town());
    assert_done(odd_command_link(draft, MILLRACE, ORCHARD, false, &error));
    const OddLink *link = odd_town_find_link(draft->town, 3);
    g_assert_true(odd_town_find_gate(draft->town, link->a)->is_door);
    g_assert_true(odd_town_find_gate(draft->town, link->b)->is_door);
    test_assert_sound(draft->town);

    g_autoptr(OddTownDraft) refused = odd_town_draft_new(draft->town, draft->selection);
    assert_refused(odd_command_set_doors(refused, false, &error), "pattern is None");
    select_link(draft, DOOR_LINK);
    assert_done(odd_command_delete_in_graph(draft, &error));
    g_assert_null(odd_town_find_gate(draft->town, (OddLinkEnd){ORCHARD, TEST_MILL_DOOR}));
    assert_done(odd_command_add_quarter(draft, ORCHARD, NULL, &error));
    test_assert_sound(draft->town);
    test_assert_reads_again(draft->town);
}

static void test_doors_and_back(void)
{
    g_autoptr(OddTownDraft) draft = test_generated_draft(4, 0);
    assert_done(odd_command_link(draft, 1, 2, false, &error));
    odd_command_set_mirror(draft, true);
    OddId id = odd_graph_selection_only(draft->selection, ODD_GRAPH_LINKS);
    guint gates = odd_town_quarter(draft->town, 0)->gates->len;
    for (int by_doors = 1; by_doors >= 0; by_doors--) {
        assert_done(odd_command_set_doors(draft, by_doors, &error));
        const OddLink *link = odd_town_find_link(draft->town, id);
        g_assert_true(link->mirror);
        g_assert_cmpint(odd_town_find_gate(draft->town, link->a)->is_door, ==, by_doors);
        g_assert_cmpint(odd_town_find_gate(draft->town, link->b)->is_door, ==, by_doors);
        g_assert_cmpuint(odd_town_quarter(draft->town, 0)->gates->len, ==, gates);
        test_assert_sound(draft->town);
    }
}

static const OddQuarter *add_quarter(OddTownDraft *draft)
{
    assert_done(odd_command_add_quarter(draft, 1, NULL, &error));
    test_assert_sound(draft->town);
    return odd_town_quarter(draft->town, draft->town->quarters->len - 1);
}

static void test_patterns(void)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = 2;
    options.style = odd_style_builtin("suburb");
    g_autoptr(OddTownDraft) by_style = test_draft(odd_town_generate(1, &options, NULL, NULL));
    const OddQuarter *added = add_quarter(by_style);
    g_assert_cmpint(added->pattern, ==, ODD_PATTERN_CURVES);
    g_assert_false(g_array_index(added->gates, OddGate, 0).is_door);

    options.pattern = ODD_PATTERN_RADIAL;
    g_autoptr(OddTownDraft) draft = test_draft(odd_town_generate(1, &options, NULL, NULL));
    g_assert_cmpint(add_quarter(draft)->pattern, ==, ODD_PATTERN_RADIAL);
    assert_done(odd_command_restyle(draft, 1, "downtown", &error));
    g_assert_cmpint(odd_town_quarter(draft->town, 0)->pattern, ==, ODD_PATTERN_GRIDIRON);
    assert_done(odd_command_set_pattern(draft, 1, ODD_PATTERN_DRAWN, &error));
    assert_done(odd_command_restyle(draft, 1, "suburb", &error));
    g_assert_cmpint(odd_town_quarter(draft->town, 0)->pattern, ==, ODD_PATTERN_DRAWN);
}

/* The pond covers the north-west corner of the house with the courtyard. */
static void test_flooding(void)
{
    for (int is_pinned = 0; is_pinned < 2; is_pinned++) {
        g_autoptr(OddTownDraft) draft =
            draft_with(MILLRACE, ODD_LIST_SOLIDS, TEST_MILL_COURT_HOUSE);
        odd_command_pin(draft, is_pinned);
        OddArea pond = {.kind = ODD_AREA_WATER, .at = {4500, 500}, .size = {400, 400}};
        assert_done(odd_command_add(draft, ODD_LIST_AREAS, &pond.object, &error));
        g_assert_cmpint(test_find(draft, ODD_LIST_SOLIDS, TEST_MILL_COURT_HOUSE) != NULL, ==,
                        is_pinned);
        g_assert_nonnull(test_find(draft, ODD_LIST_SOLIDS, TEST_MILL_PROP));
        test_assert_sound(draft->town);
    }
}

static void test_credit(void)
{
    g_autoptr(OddTownDraft) draft = test_draft(test_mill_town());
    odd_command_set_credit(draft, " A & <B> ");
    g_assert_cmpstr(draft->town->credit, ==, "A & <B>");
    odd_command_set_credit(draft, " ");
    g_assert_null(draft->town->credit);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/shapes/street/bends-move-turn-and-stop-at-the-rim", test_bends_move);
    g_test_add_func("/shapes/street/never-has-a-point-twice-in-a-row", test_no_repeated_point);
    g_test_add_func("/shapes/street/name-and-surface-change-nothing-else",
                    test_name_refits_nothing);
    g_test_add_func("/shapes/solid/black-is-a-colour-and-none-is-not-written", test_colour);
    g_test_add_func("/shapes/solid/clearing-has-its-outline", test_clearing);
    g_test_add_func("/shapes/door/takes-its-own-node-along-once", test_door_takes_node);
    g_test_add_func("/shapes/door/leaves-a-node-that-paths-need", test_door_leaves_through_node);
    g_test_add_func("/shapes/door/joins-the-nearest-paths-after-a-long-move",
                    test_door_joins_paths);
    g_test_add_func("/shapes/door/shares-only-its-width-with-its-partner", test_door_fields);
    g_test_add_func("/shapes/none/is-never-refitted-or-generated", test_none);
    g_test_add_func("/shapes/none/is-linked-by-doors", test_link_to_none);
    g_test_add_func("/shapes/link/changes-to-doors-and-back", test_doors_and_back);
    g_test_add_func("/shapes/pattern/follows-the-options-or-the-style", test_patterns);
    g_test_add_func("/shapes/water/takes-the-place-of-unpinned-houses", test_flooding);
    g_test_add_func("/shapes/town/blank-credit-is-none", test_credit);
    return g_test_run();
}
