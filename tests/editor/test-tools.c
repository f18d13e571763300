/* What the tools make of clicks and drags in a 60 m corridor, at ten pixels to the metre. */
#include "editor/town/tools/tool.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

static OddDocument *new_document(void)
{
    OddDocument *document = odd_town_document_new(test_ring(2, 60), NULL, "ring");
    odd_town_document_select(document, odd_selection_new(1));
    return document;
}

/* A click if the two places are one. */
static bool use(OddDocument *document, const OddTool *tool, OddVec from, OddVec to, bool shift)
{
    OddToolContext context = {tool, document, ODD_ALL_LISTS};
    context.gesture =
        (OddGesture){true, true, .shift = shift, .start = from, .at = from, .pixel = 0.1};
    if (tool->press)
        tool->press(&context);
    context.gesture.at = to;
    context.gesture.dragged = odd_vec_distance(from, to) > 0;
    return (!context.gesture.dragged || !tool->drag || tool->drag(&context, NULL)) &&
           tool->release(&context, NULL);
}

static void click(OddDocument *document, OddVec at, bool shift)
{
    g_assert_true(use(document, &odd_select_tool, at, at, shift));
}

static const OddAnyObject *only_selected(OddDocument *document, OddList list)
{
    const GArray *refs = odd_town_document_selection(document)->refs;
    g_assert_cmpuint(refs->len, ==, 1);
    g_assert_cmpint(g_array_index(refs, OddRef, 0).list, ==, list);
    return (const OddAnyObject *)odd_ref_find(g_array_index(refs, OddRef, 0),
                                              odd_town_document_quarter(document));
}

static void test_click(void)
{
    g_autoptr(OddDocument) document = new_document();
    click(document, odd_vec(30.4, 10), false);
    g_assert_cmpint(only_selected(document, ODD_LIST_NODES)->node.id, ==, TEST_MIDDLE_NODE);
    click(document, odd_vec(20, 10.2), false);
    only_selected(document, ODD_LIST_EDGES);
    click(document, odd_vec(20, 12), false);
    only_selected(document, ODD_LIST_STREETS);
    click(document, odd_vec(20, 2), true);
    click(document, odd_vec(20, 12), true);
    g_assert_cmpint(only_selected(document, ODD_LIST_SOLIDS)->solid.id, ==, TEST_NORTH_WALL);
    click(document, odd_vec(20, -5), false);
    g_assert_cmpuint(odd_town_document_selection(document)->refs->len, ==, 0);
}

static void test_box(void)
{
    g_autoptr(OddDocument) document = new_document();
    g_assert_true(use(document, &odd_select_tool, odd_vec(35, 13), odd_vec(3, 5), false));
    g_autoptr(OddSelection) expected = odd_selection_new(1);
    odd_selection_set(expected, (OddRef){ODD_LIST_ITEMS, TEST_FLAG}, true);
    odd_selection_set(expected, odd_node_ref(TEST_WEST_NODE), true);
    odd_selection_set(expected, odd_node_ref(TEST_MIDDLE_NODE), true);
    odd_selection_set(expected, (OddRef){ODD_LIST_EDGES, TEST_WEST_NODE, TEST_MIDDLE_NODE}, true);
    g_assert_true(odd_selection_equal(odd_town_document_selection(document), expected));
    g_assert_false(odd_document_is_modified(document));
}

static void test_move(void)
{
    g_autoptr(OddDocument) document = new_document();
    g_assert_true(use(document, &odd_select_tool, odd_vec(30.2, 6), odd_vec(33.44, 7), false));
    g_assert_true(use(document, &odd_select_tool, odd_vec(33.2, 7), odd_vec(34, 9), true));
    OddPoint at = only_selected(document, ODD_LIST_ITEMS)->item.at;
    g_assert_true(at.x == 3320 && at.y == 900);
}

static void test_solids(void)
{
    g_autoptr(OddDocument) document = new_document();
    g_assert_true(use(document, &odd_building_tool, odd_vec(20, 9), odd_vec(14, 5), false));
    const OddSolid *solid = &only_selected(document, ODD_LIST_SOLIDS)->solid;
    g_assert_true(solid->at.x == 1700 && solid->at.y == 700);
    g_assert_true(solid->size.x == 600 && solid->size.y == 400);

    /* A 3-4-5 triangle's long side, which is turned by atan(3 / 4). */
    g_assert_true(use(document, &odd_wall_tool, odd_vec(40, 5), odd_vec(44, 8), false));
    solid = &only_selected(document, ODD_LIST_SOLIDS)->solid;
    g_assert_cmpint(solid->size.x, ==, 500);
    g_assert_cmpint(solid->azimuth, ==, 3687);

    g_assert_true(use(document, &odd_fence_tool, odd_vec(50, 6), odd_vec(90, 7), true));
    solid = &only_selected(document, ODD_LIST_SOLIDS)->solid;
    g_assert_true(solid->at.x == 5500 && solid->at.y == 600 && solid->size.x == 1000);

    g_assert_false(use(document, &odd_prop_tool, odd_vec(-1, 5), odd_vec(-1, 5), false));
    g_assert_cmpuint(odd_town_document_quarter(document)->solids->len, ==, 5);
}

static void test_edge(void)
{
    g_autoptr(OddDocument) document = new_document();
    g_assert_true(use(document, &odd_edge_tool, odd_vec(5.3, 10), odd_vec(12, 14), false));
    const OddEdge *edge = &only_selected(document, ODD_LIST_EDGES)->edge;
    g_assert_cmpint(edge->a, ==, TEST_WEST_NODE);
    const OddNode *node =
        (const OddNode *)odd_ref_find(odd_node_ref(edge->b), odd_town_document_quarter(document));
    g_assert_true(node->at.x == 1200 && node->at.y == 1400);
    odd_document_step(document, ODD_UNDO);
    g_assert_false(odd_document_is_modified(document));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/tools/click-takes-the-uppermost-and-shift-toggles", test_click);
    g_test_add_func("/tools/box-takes-what-lies-wholly-inside", test_box);
    g_test_add_func("/tools/drag-rounds-and-shift-keeps-an-axis", test_move);
    g_test_add_func("/tools/solids-are-drawn-between-two-places", test_solids);
    g_test_add_func("/tools/edge-to-open-ground-adds-a-node-in-one-step", test_edge);
    return g_test_run();
}
