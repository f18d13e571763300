/* Copied objects come back whole, under new ids, in any quarter; bad text is refused. */
#include "editor/document/town/clipboard.h"
#include "editor/document/town/properties.h"
#include "tests/editor/drafts.h"
#include "tests/support/towns.h"

/* The flag, with a property, and the west edge of a 60 m corridor, which reach from x = 5 to 30. */
static const OddClipPlace in_place = {.is_offset = true};

static char *copy_some(void)
{
    g_autoptr(OddTownDraft) draft = test_draft(test_ring(2, 60));
    test_select(draft, ODD_LIST_ITEMS, TEST_FLAG);
    assert_done(odd_command_edit_property(
        draft, (OddPropertyEdit){ODD_PROPERTY_SET, "worth", "1.250"}, &error));
    test_select(draft, ODD_LIST_GATES, TEST_WEST_GATE);
    odd_selection_set(draft->selection, (OddRef){ODD_LIST_EDGES, TEST_WEST_NODE, TEST_MIDDLE_NODE},
                      true);
    return odd_selection_to_text(draft->selection, odd_town_draft_quarter(draft));
}

static void test_paste(void)
{
    g_autofree char *text = copy_some();
    g_autoptr(OddTownDraft) draft = test_draft(test_ring(3, 100));
    assert_done(odd_command_paste(draft, text, (OddClipPlace){{50, 10}}, &error));
    const OddQuarter *quarter = odd_town_draft_quarter(draft);
    g_assert_cmpuint(quarter->gates->len, ==, 2);
    g_assert_cmpuint(draft->selection->refs->len, ==, 4);
    g_assert_true(odd_selection_is_pinned(draft->selection, quarter));

    const OddItem *flag = &test_find(draft, ODD_LIST_ITEMS, 10)->item;
    g_assert_true(odd_point_equal(flag->at, (OddPoint){6250, 800}));
    g_assert_cmpstr(flag->extras.properties, ==, "{\"worth\": 1.250}");
    g_assert_true(
        odd_point_equal(test_find(draft, ODD_LIST_NODES, 11)->node.at, (OddPoint){3750, 1200}));
    g_assert_cmpint(odd_quarter_find_edge(quarter, 11, 12), >=, 0);
    test_assert_sound(draft->town);
    test_assert_reads_again(draft->town);
}

static void test_paste_stays_inside(void)
{
    g_autofree char *text = copy_some();
    g_autoptr(OddTownDraft) draft = test_draft(test_ring(2, 28));
    draft->is_rough = true; /* so that no new path takes an id */
    assert_done(odd_command_paste(draft, text, in_place, &error));
    g_assert_cmpint(test_find(draft, ODD_LIST_NODES, 12)->node.at.x, ==, 2800);
    assert_done(odd_command_paste(draft, text, (OddClipPlace){{-2e7, 2e7}}, &error));
    g_assert_true(
        odd_point_equal(test_find(draft, ODD_LIST_NODES, 14)->node.at, (OddPoint){0, 2000}));

    g_autoptr(OddTownDraft) small = test_draft(test_ring(2, 24));
    assert_refused(odd_command_paste(small, text, in_place, &error), "do not fit");
}

static void assert_change_refused(const char *from, const char *to, const char *reason)
{
    g_autoptr(OddTownDraft) draft = test_draft(test_ring(2, 60));
    g_autofree char *good = copy_some();
    g_autoptr(GString) text = g_string_new(good);
    g_assert_cmpuint(g_string_replace(text, from, to, 1), ==, 1);
    assert_refused(odd_command_paste(draft, text->str, in_place, &error), reason);
}

static void test_bad_text(void)
{
    assert_change_refused("oddtown-objects", "a shopping list", "holds no objects");
    assert_change_refused("\"version\": 1", "\"version\": 3", "newer");
    assert_change_refused("\"flag\"", "\"banner\"", "items[0].kind");
    assert_change_refused("\"nodes\": [", "\"nodes\": [[", "Clipboard:");
}

static void test_duplicate(void)
{
    g_autoptr(OddTownDraft) draft = test_draft(test_ring(2, 60));
    test_select(draft, ODD_LIST_GATES, TEST_WEST_GATE);
    g_assert_null(odd_selection_to_text(draft->selection, odd_town_draft_quarter(draft)));
    g_assert_false(odd_town_clip_type.can_copy(draft));

    test_select(draft, ODD_LIST_NODES, TEST_WEST_NODE);
    test_select(draft, ODD_LIST_NODES, TEST_MIDDLE_NODE);
    g_autofree char *text = odd_town_clip_type.copy(draft);
    assert_done(odd_command_paste(draft, text, (OddClipPlace){{1, -2}, true}, &error));
    g_assert_true(
        odd_point_equal(test_find(draft, ODD_LIST_NODES, 10)->node.at, (OddPoint){600, 800}));
    g_assert_cmpint(odd_quarter_find_edge(odd_town_draft_quarter(draft), 10, 11), ==, 2);
    g_assert_false(test_find(draft, ODD_LIST_NODES, TEST_WEST_NODE)->object.pinned);
}

static void test_shapes(void)
{
    g_autoptr(OddTownDraft) mill = test_draft(test_mill_town());
    test_select(mill, ODD_LIST_STREETS, TEST_MILL_STREET);
    test_select(mill, ODD_LIST_SOLIDS, TEST_MILL_COURT_HOUSE);
    g_autofree char *text = odd_selection_to_text(mill->selection, odd_town_draft_quarter(mill));
    assert_contains(text, "\"version\": 2");

    /* They reach from (6, 8) to (60, 26), so their centre moves by (67, -7). */
    g_autoptr(OddTownDraft) draft = test_draft(test_ring(2, 200));
    draft->is_rough = true;
    assert_done(odd_command_paste(draft, text, (OddClipPlace){{100, 10}}, &error));
    const OddStreet *street = &test_find(draft, ODD_LIST_STREETS, 10)->street;
    assert_point(g_array_index(street->via, OddPoint, 1), 9300, 1300);
    g_assert_cmpstr(street->name, ==, "Mill & <Race> \"Lane\"");
    g_assert_cmpuint(test_find(draft, ODD_LIST_SOLIDS, 11)->solid.holes->len, ==, 1);
    test_assert_reads_again(draft->town);
}

/* In version 1 a key such as "colour" is the author's own, and may hold anything. */
static void test_version_1(void)
{
    g_autofree char *good = copy_some();
    g_autoptr(GString) text = g_string_new(good);
    g_assert_cmpuint(
        g_string_replace(text, "\"solids\": [",
                         "\"solids\": [{\"id\": 1, \"kind\": \"prop\", \"at\": [9, 9], "
                         "\"size\": [1, 1], \"height\": 1, \"colour\": 7}",
                         1),
        ==, 1);
    g_autoptr(OddTownDraft) draft = test_draft(test_ring(2, 60));
    assert_done(odd_command_paste(draft, text->str, in_place, &error));
    g_autofree char *again = odd_selection_to_text(draft->selection, odd_town_draft_quarter(draft));
    assert_contains(again, "\"version\": 1");
    assert_contains(again, "\"colour\": 7");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/clipboard/paste-gives-new-ids-and-keeps-the-rest", test_paste);
    g_test_add_func("/clipboard/paste-stays-inside-the-quarter", test_paste_stays_inside);
    g_test_add_func("/clipboard/bad-text-is-refused-with-its-place", test_bad_text);
    g_test_add_func("/clipboard/duplicate-takes-edges-but-no-gates", test_duplicate);
    g_test_add_func("/clipboard/bends-and-holes-come-along", test_shapes);
    g_test_add_func("/clipboard/version-1-keeps-the-authors-keys", test_version_1);
    return g_test_run();
}
