/* What each command does to a quarter, what it pins, and what it refuses. */
#include "editor/document/town/commands.h"
#include "editor/document/town/path-commands.h"
#include "shared/base/error.h"
#include "shared/base/limits.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

static const OddRef north_wall = {ODD_LIST_SOLIDS, TEST_NORTH_WALL};
static const OddRef west_node = {ODD_LIST_NODES, TEST_WEST_NODE};
static const OddRef middle_node = {ODD_LIST_NODES, TEST_MIDDLE_NODE};
static const OddRef east_node = {ODD_LIST_NODES, TEST_EAST_NODE};
static const OddRef west_edge = {ODD_LIST_EDGES, TEST_WEST_NODE, TEST_MIDDLE_NODE};
static const OddRef west_gate = {ODD_LIST_GATES, TEST_WEST_GATE};

/* Of a 60 m corridor, with one object selected. */
static OddDraft *draft_with(OddRef ref)
{
    g_autoptr(OddTown) town = test_ring(2, 60);
    g_autoptr(OddSelection) selection = odd_selection_new(1);
    odd_selection_set(selection, ref, true);
    return odd_draft_new(town, selection);
}

static const OddAnyObject *find(OddDraft *draft, OddRef ref)
{
    return (const OddAnyObject *)odd_ref_find(ref, odd_draft_quarter(draft));
}

static const OddField *field(OddList list, const char *key)
{
    const OddField *row = odd_object_fields(list);
    while (!g_str_equal(row->key, key))
        row++;
    return row;
}

#define assert_refused(command, reason)                                                            \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autoptr(GError) error = NULL;                                                            \
        g_assert_false(command);                                                                   \
        assert_contains(error->message, reason);                                                   \
    }                                                                                              \
    G_STMT_END

static void test_move_pins(void)
{
    g_autoptr(OddDraft) draft = draft_with(west_edge);
    odd_selection_set(draft->selection, middle_node, true);
    g_assert_true(odd_command_move(draft, (OddPoint){150, -25}, NULL));
    g_assert_cmpint(find(draft, west_node)->node.at.x, ==, 650);
    g_assert_cmpint(find(draft, middle_node)->node.at.x, ==, 3150);
    g_assert_cmpint(find(draft, middle_node)->node.at.y, ==, 975);
    g_assert_true(odd_selection_is_pinned(draft->selection, odd_draft_quarter(draft)));
    g_assert_false(find(draft, east_node)->object.pinned);
    g_assert_cmpstr(draft->label, ==, "Move Objects");
}

static void test_move_stops_at_edge(void)
{
    g_autoptr(OddDraft) draft = draft_with(west_edge);
    g_assert_true(odd_command_move(draft, (OddPoint){G_MININT32, G_MAXINT32}, NULL));
    g_assert_cmpint(find(draft, west_node)->node.at.x, ==, 0);
    g_assert_cmpint(find(draft, middle_node)->node.at.x, ==, 2500);
    g_assert_cmpint(find(draft, middle_node)->node.at.y, ==, 2000);
}

static void test_delete_leaves_clearing(void)
{
    g_autoptr(OddDraft) draft = draft_with(north_wall);
    g_assert_true(odd_command_delete(draft, NULL));
    g_assert_null(find(draft, north_wall));
    const GArray *areas = odd_draft_quarter(draft)->areas;
    g_assert_cmpuint(areas->len, ==, 1);
    const OddArea *area = &g_array_index(areas, OddArea, 0);
    g_assert_true(area->pinned && area->kind == ODD_AREA_CLEAR);
    g_assert_true(area->at.x == 3000 && area->at.y == 200);
    g_assert_true(area->size.x == 6000 && area->size.y == 400);
}

static void test_delete_own_building(void)
{
    g_autoptr(OddDraft) draft = draft_with(north_wall);
    OddSolid hut = {.at = {1000, 1000}, .size = {200, 200}, .height = 300};
    g_assert_true(odd_command_add(draft, ODD_LIST_SOLIDS, &hut.object, NULL));
    g_assert_true(odd_command_delete(draft, NULL));
    g_assert_cmpuint(odd_draft_quarter(draft)->solids->len, ==, 2);
    g_assert_cmpuint(odd_draft_quarter(draft)->areas->len, ==, 0);
}

static void test_cut_pins(void)
{
    g_autoptr(OddDraft) draft = draft_with(west_edge);
    g_assert_true(odd_command_delete(draft, NULL));
    g_assert_null(find(draft, west_edge));
    g_assert_true(find(draft, west_node)->object.pinned && find(draft, middle_node)->object.pinned);
    g_assert_false(find(draft, east_node)->object.pinned);
}

static void test_join(void)
{
    g_autoptr(OddDraft) draft = draft_with(north_wall);
    g_assert_true(odd_command_join(draft, TEST_EAST_NODE, TEST_WEST_NODE, NULL));
    g_assert_true(find(draft, west_node)->object.pinned && find(draft, east_node)->object.pinned);
    g_assert_false(find(draft, middle_node)->object.pinned);
    assert_refused(odd_command_join(draft, TEST_WEST_NODE, TEST_EAST_NODE, &error), "already");
    assert_refused(odd_command_join(draft, TEST_WEST_NODE, TEST_WEST_NODE, &error), "different");
    assert_refused(odd_command_join(draft, TEST_WEST_NODE, TEST_FLAG, &error), "no node 6");
}

static void test_delete_node(void)
{
    g_autoptr(OddDraft) draft = draft_with(middle_node);
    g_assert_true(odd_command_delete(draft, NULL));
    g_assert_cmpuint(odd_draft_quarter(draft)->nodes->len, ==, 2);
    g_assert_cmpuint(odd_draft_quarter(draft)->edges->len, ==, 0);
}

static void test_gates_keep_nodes(void)
{
    g_autoptr(OddDraft) node = draft_with(west_node);
    assert_refused(odd_command_delete(node, &error), "Node 7 serves gate 1");

    g_autoptr(OddDraft) gate = draft_with(west_gate);
    const OddField *served_by = field(ODD_LIST_GATES, "node");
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
    g_autoptr(OddDraft) draft = draft_with(north_wall);
    const OddField *height = field(ODD_LIST_SOLIDS, "height");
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
    g_autoptr(OddDraft) draft = draft_with(north_wall);
    OddQuarter *quarter = odd_draft_quarter(draft);
    for (OddId id = 100; odd_quarter_count_objects(quarter) < ODD_MAX_OBJECTS - 1; id++)
        odd_quarter_append(quarter, ODD_LIST_NODES, &(OddNode){.object.id = id}.object);
    OddNode node = {.at = {100, 100}};
    g_assert_true(odd_command_add(draft, ODD_LIST_NODES, &node.object, NULL));
    assert_refused(odd_command_add(draft, ODD_LIST_NODES, &node.object, &error), "20000");
    assert_refused(odd_command_join(draft, 100, 101, &error), "20000");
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
    return g_test_run();
}
