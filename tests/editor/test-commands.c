/* What each command does to a quarter, what it pins, and what it refuses. */
#include "editor/document/town/commands.h"
#include "editor/document/town/path-commands.h"
#include "editor/document/town/quarter-commands.h"
#include "shared/base/error.h"
#include "shared/base/limits.h"
#include "shared/town/shape.h"
#include "tests/editor/drafts.h"
#include "tests/support/towns.h"

static const OddRef north_wall = {ODD_LIST_SOLIDS, TEST_NORTH_WALL};
static const OddRef west_node = {ODD_LIST_NODES, TEST_WEST_NODE};
static const OddRef middle_node = {ODD_LIST_NODES, TEST_MIDDLE_NODE};
static const OddRef east_node = {ODD_LIST_NODES, TEST_EAST_NODE};
static const OddRef west_edge = {ODD_LIST_EDGES, TEST_WEST_NODE, TEST_MIDDLE_NODE};
static const OddRef west_gate = {ODD_LIST_GATES, TEST_WEST_GATE};

/* Of a 60 m corridor, with one object selected. */
static OddTownDraft *draft_with(OddRef ref)
{
    OddTownDraft *draft = test_draft(test_ring(2, 60));
    odd_selection_set(draft->selection, ref, true);
    return draft;
}

static const OddAnyObject *find(OddTownDraft *draft, OddRef ref)
{
    return (const OddAnyObject *)odd_ref_find(ref, odd_town_draft_quarter(draft));
}

static void test_move_pins(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(west_edge);
    odd_selection_set(draft->selection, middle_node, true);
    g_assert_true(odd_command_move(draft, (OddPoint){150, -25}, NULL));
    g_assert_cmpint(find(draft, west_node)->node.at.x, ==, 650);
    g_assert_cmpint(find(draft, middle_node)->node.at.x, ==, 3150);
    g_assert_cmpint(find(draft, middle_node)->node.at.y, ==, 975);
    g_assert_true(odd_selection_is_pinned(draft->selection, odd_town_draft_quarter(draft)));
    g_assert_false(find(draft, east_node)->object.pinned);
    g_assert_cmpstr(draft->label, ==, "Move Objects");
}

static void test_move_stops_at_edge(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(west_edge);
    g_assert_true(odd_command_move(draft, (OddPoint){G_MININT32, G_MAXINT32}, NULL));
    g_assert_cmpint(find(draft, west_node)->node.at.x, ==, 0);
    g_assert_cmpint(find(draft, middle_node)->node.at.x, ==, 2500);
    g_assert_cmpint(find(draft, middle_node)->node.at.y, ==, 2000);
}

static void test_delete_leaves_clearing(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(north_wall);
    g_assert_true(odd_command_delete(draft, NULL));
    g_assert_null(find(draft, north_wall));
    const GArray *areas = odd_town_draft_quarter(draft)->areas;
    g_assert_cmpuint(areas->len, ==, 1);
    const OddArea *area = &g_array_index(areas, OddArea, 0);
    g_assert_true(area->pinned && area->kind == ODD_AREA_CLEAR);
    g_assert_true(area->at.x == 3000 && area->at.y == 200);
    g_assert_true(area->size.x == 6000 && area->size.y == 400);
}

static void test_delete_own_building(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(north_wall);
    OddSolid hut = {.at = {1000, 1000}, .size = {200, 200}, .height = 300};
    g_assert_true(odd_command_add(draft, ODD_LIST_SOLIDS, &hut.object, NULL));
    g_assert_true(odd_command_delete(draft, NULL));
    g_assert_cmpuint(odd_town_draft_quarter(draft)->solids->len, ==, 2);
    g_assert_cmpuint(odd_town_draft_quarter(draft)->areas->len, ==, 0);
}

static void test_cut_pins(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(west_edge);
    g_assert_true(odd_command_delete(draft, NULL));
    g_assert_null(find(draft, west_edge));
    g_assert_true(find(draft, west_node)->object.pinned && find(draft, middle_node)->object.pinned);
    g_assert_false(find(draft, east_node)->object.pinned);
}

static void test_join(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(north_wall);
    g_assert_true(odd_command_join(draft, TEST_EAST_NODE, TEST_WEST_NODE, NULL));
    g_assert_true(find(draft, west_node)->object.pinned && find(draft, east_node)->object.pinned);
    g_assert_false(find(draft, middle_node)->object.pinned);
    assert_refused(odd_command_join(draft, TEST_WEST_NODE, TEST_EAST_NODE, &error), "already");
    assert_refused(odd_command_join(draft, TEST_WEST_NODE, TEST_WEST_NODE, &error), "different");
    assert_refused(odd_command_join(draft, TEST_WEST_NODE, TEST_FLAG, &error), "no node 6");
}

static void test_delete_node(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(middle_node);
    g_assert_true(odd_command_delete(draft, NULL));
    g_assert_cmpuint(odd_town_draft_quarter(draft)->nodes->len, ==, 2);
    g_assert_cmpuint(odd_town_draft_quarter(draft)->edges->len, ==, 0);
}

static void test_gates_keep_nodes(void)
{
    g_autoptr(OddTownDraft) node = draft_with(west_node);
    assert_refused(odd_command_delete(node, &error), "Node 7 serves gate 1");

    g_autoptr(OddTownDraft) gate = draft_with(west_gate);
    const OddField *served_by = test_field(ODD_LIST_GATES, "node");
    assert_refused(odd_command_delete(gate, &error), "Gate 1");
    assert_refused(odd_command_set_field(gate, served_by, (OddFieldValue){{99}}, &error),
                   "no node");
    g_assert_true(
        odd_command_set_field(gate, served_by, (OddFieldValue){{TEST_MIDDLE_NODE}}, NULL));
    odd_selection_clear(gate->selection);
    odd_selection_set(gate->selection, west_node, true);
    g_assert_true(odd_command_delete(gate, NULL));
}

static void test_set_field(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(north_wall);
    const OddField *height = test_field(ODD_LIST_SOLIDS, "height");
    g_assert_true(odd_command_set_field(draft, height, (OddFieldValue){{800}}, NULL));
    g_assert_false(find(draft, north_wall)->object.pinned);
    g_assert_true(odd_command_set_field(draft, height, (OddFieldValue){{1}}, NULL));
    g_assert_true(find(draft, north_wall)->object.pinned);
    g_assert_cmpint(find(draft, north_wall)->solid.height, ==, 1);
    assert_refused(odd_command_set_field(draft, height, (OddFieldValue){{0}}, &error),
                   "from 0.01 to 2000");
}

static void test_object_limit(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(north_wall);
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    for (OddId id = 100; odd_quarter_count_objects(quarter) < ODD_MAX_OBJECTS - 1; id++)
        odd_quarter_append(quarter, ODD_LIST_NODES, &(OddNode){.object.id = id}.object);
    OddNode node = {.at = {100, 100}};
    g_assert_true(odd_command_add(draft, ODD_LIST_NODES, &node.object, NULL));
    assert_refused(odd_command_add(draft, ODD_LIST_NODES, &node.object, &error), "20000");
    assert_refused(odd_command_join(draft, 100, 101, &error), "20000");
}

static void test_turn(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(middle_node);
    OddId crate = test_add_solid(odd_town_draft_quarter(draft), ODD_SOLID_PROP, odd_vec(38, 10),
                                 odd_vec(1, 2), 1);
    test_select(draft, ODD_LIST_SOLIDS, crate);
    assert_done(odd_command_turn(draft, -27000, &error));
    const OddSolid *turned = &test_find(draft, ODD_LIST_SOLIDS, crate)->solid;
    g_assert_true(odd_point_equal(turned->at, (OddPoint){3400, 1400}));
    g_assert_true(turned->azimuth == 9000 && turned->pinned);
    g_assert_true(odd_point_equal(find(draft, middle_node)->node.at, (OddPoint){3400, 600}));

    g_autoptr(OddTownDraft) edge = draft_with(west_edge);
    assert_refused(odd_command_turn(edge, 9000, &error), "outside");
}

static void test_reshape(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(north_wall);
    OddSolid shape = find(draft, north_wall)->solid;
    shape.id = 99;
    shape.at.x = 2000;
    shape.size.x = 4000;
    assert_done(odd_command_reshape(draft, &shape.object, &error));
    const OddSolid *wall = &find(draft, north_wall)->solid;
    g_assert_true(wall->pinned && wall->at.x == 2000 && wall->size.x == 4000);
    shape.size.y = 0;
    assert_refused(odd_command_reshape(draft, &shape.object, &error), "size");
}

static void test_set_field_of_many(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(north_wall);
    test_select(draft, ODD_LIST_SOLIDS, TEST_SOUTH_WALL);
    test_select(draft, ODD_LIST_NODES, TEST_WEST_NODE);
    assert_done(odd_command_set_field(draft, test_field(ODD_LIST_SOLIDS, "height"),
                                      (OddFieldValue){{500}}, &error));
    ODD_EACH (const OddSolid, solid, odd_town_draft_quarter(draft)->solids)
        g_assert_cmpint(solid->height, ==, 500);
    g_assert_false(find(draft, west_node)->object.pinned);
}

static void test_gate_slides(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(west_gate);
    assert_done(odd_command_move(draft, (OddPoint){5000, G_MAXINT32}, &error));
    g_assert_cmpint(find(draft, west_gate)->gate.offset, ==, 2000 - 600 - 100);
    g_assert_cmpint(find(draft, west_gate)->gate.side, ==, ODD_WEST);
    g_assert_cmpstr(draft->label, ==, "Move Gate");
}

static void test_merge(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(north_wall);
    assert_done(odd_command_join(draft, TEST_WEST_NODE, TEST_EAST_NODE, &error));
    assert_done(odd_command_merge(draft, TEST_MIDDLE_NODE, TEST_WEST_NODE, &error));
    const OddQuarter *quarter = odd_town_draft_quarter(draft);
    g_assert_true(quarter->nodes->len == 2 && quarter->edges->len == 1);
    g_assert_cmpint(find(draft, west_gate)->gate.node, ==, TEST_MIDDLE_NODE);
    g_assert_true(find(draft, middle_node)->object.pinned);
    test_assert_sound(draft->town);
}

static void test_split(void)
{
    g_autoptr(OddTownDraft) draft = draft_with(north_wall);
    OddPoint at = {1500, 800};
    assert_done(odd_command_split(draft, TEST_MIDDLE_NODE, TEST_WEST_NODE, at, &error));
    OddRef added = g_array_index(draft->selection->refs, OddRef, 0);
    const OddQuarter *quarter = odd_town_draft_quarter(draft);
    g_assert_true(odd_point_equal(find(draft, added)->node.at, at));
    g_assert_null(find(draft, west_edge));
    g_assert_cmpint(odd_quarter_find_edge(quarter, added.id, TEST_WEST_NODE), >=, 0);
    g_assert_cmpint(odd_quarter_find_edge(quarter, added.id, TEST_MIDDLE_NODE), >=, 0);
    g_assert_true(find(draft, west_node)->object.pinned && find(draft, middle_node)->object.pinned);
    assert_refused(odd_command_split(draft, TEST_MIDDLE_NODE, TEST_WEST_NODE, at, &error),
                   "No edge");
}

static bool has_same(const OddQuarter *a, const OddQuarter *b, OddList list)
{
    bool same = a->lists[list]->len == b->lists[list]->len;
    for (guint i = 0; same && i < a->lists[list]->len; i++)
        same =
            odd_object_equal(list, odd_quarter_object(a, list, i), odd_quarter_object(b, list, i));
    return same;
}

/* The middle of the first street's first stretch. */
static OddPoint place_on_a_street(OddTownDraft *draft)
{
    const OddStreet *street = &g_array_index(odd_town_draft_quarter(draft)->streets, OddStreet, 0);
    return odd_point_cm(
        odd_vec_lerp(odd_street_point(street, 0), odd_street_point(street, 1), 0.5));
}

static void test_rebuild_paths(void)
{
    g_autoptr(OddTownDraft) draft = test_generated_draft(4, 0);
    OddNode node = {.at = place_on_a_street(draft)};
    assert_done(odd_command_add(draft, ODD_LIST_NODES, &node.object, &error));
    g_array_set_size(odd_town_draft_quarter(draft)->edges, 0);
    g_autoptr(OddQuarter) before = odd_quarter_ref(odd_town_draft_quarter(draft));
    assert_done(odd_command_rebuild_paths(draft, &error));
    test_assert_sound(draft->town);
    g_assert_true(odd_point_equal(
        odd_selection_centre(draft->selection, odd_town_draft_quarter(draft)), node.at));
    for (OddList list = ODD_LIST_STREETS; list < ODD_LIST_NODES; list++)
        g_assert_true(has_same(before, odd_town_draft_quarter(draft), list));
}

static void test_reroll(void)
{
    g_autoptr(OddTownDraft) draft = test_generated_draft(4, 0);
    OddSolid kept = g_array_index(odd_town_draft_quarter(draft)->solids, OddSolid, 0);
    test_select(draft, ODD_LIST_SOLIDS, kept.id);
    odd_command_pin(draft, true);
    test_select(draft, ODD_LIST_SOLIDS, kept.id + 1);
    kept.pinned = true;
    g_autoptr(OddTown) before = odd_town_copy(draft->town);

    assert_done(odd_command_reroll(draft, 99, ODD_STAGE_BUILDINGS, &error));
    const OddQuarter *quarter = odd_town_draft_quarter(draft);
    g_assert_true(has_same(odd_town_quarter(before, 0), quarter, ODD_LIST_STREETS));
    g_assert_false(has_same(odd_town_quarter(before, 0), quarter, ODD_LIST_SOLIDS));
    g_assert_true(odd_object_equal(ODD_LIST_SOLIDS, &kept.object,
                                   &test_find(draft, ODD_LIST_SOLIDS, kept.id)->object));
    g_assert_true(odd_town_quarter(before, 1) == odd_town_quarter(draft->town, 1));
    g_assert_cmpuint(draft->selection->refs->len, ==, 1);
    test_assert_sound(draft->town);
}

static void test_reroll_names_pins(void)
{
    g_autoptr(OddTownDraft) draft = test_generated_draft(4, 0);
    OddItem flag = {.kind = ODD_ITEM_FLAG, .at = place_on_a_street(draft)};
    odd_command_pin_quarter(draft, true);
    assert_done(odd_command_add(draft, ODD_LIST_ITEMS, &flag.object, &error));
    assert_refused(odd_command_reroll(draft, 99, ODD_STAGE_STREETS, &error), "pinned object");
    odd_command_pin_quarter(draft, false);
    assert_done(odd_command_reroll(draft, 99, ODD_STAGE_STREETS, &error));
    test_assert_sound(draft->town);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/commands/move/shifts-and-pins-each-node-once", test_move_pins);
    g_test_add_func("/commands/move/stops-at-the-edge-in-formation", test_move_stops_at_edge);
    g_test_add_func("/commands/delete/generated-building-leaves-a-clearing",
                    test_delete_leaves_clearing);
    g_test_add_func("/commands/delete/own-building-leaves-nothing", test_delete_own_building);
    g_test_add_func("/commands/delete/cut-edge-pins-both-nodes", test_cut_pins);
    g_test_add_func("/commands/delete/node-takes-its-edges", test_delete_node);
    g_test_add_func("/commands/delete/gate-keeps-its-node-until-rehomed", test_gates_keep_nodes);
    g_test_add_func("/commands/join/pins-both-nodes-and-joins-once", test_join);
    g_test_add_func("/commands/set-field/pins-on-change-and-keeps-range", test_set_field);
    g_test_add_func("/commands/add/stops-at-the-object-limit", test_object_limit);
    g_test_add_func("/commands/turn/goes-clockwise-about-the-centre", test_turn);
    g_test_add_func("/commands/reshape/keeps-the-id-and-the-limits", test_reshape);
    g_test_add_func("/commands/set-field/reaches-each-object-that-has-it", test_set_field_of_many);
    g_test_add_func("/commands/move/gate-slides-and-stops-short-of-the-corner", test_gate_slides);
    g_test_add_func("/commands/merge/hands-over-edges-and-gates-once", test_merge);
    g_test_add_func("/commands/split/replaces-an-edge-by-two", test_split);
    g_test_add_func("/commands/rebuild-paths/reaches-pins-and-changes-nothing-else",
                    test_rebuild_paths);
    g_test_add_func("/commands/reroll/keeps-pins-and-earlier-stages", test_reroll);
    g_test_add_func("/commands/reroll/names-the-pins-that-forbid-it", test_reroll_names_pins);
    return g_test_run();
}
