/* A document's history, previews, files and problems. */
#include "editor/document/problem-watch.h"
#include "editor/document/town/commands.h"
#include "editor/document/town/graph-commands.h"
#include "editor/document/town/town-change.h"
#include "editor/document/town/town-document.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

static const OddRef flag = {ODD_LIST_ITEMS, TEST_FLAG};

/* Three corridors, with the flag of the second selected. */
static OddDocument *new_document(void)
{
    OddDocument *document = odd_town_document_new(test_ring(3, 60), NULL, "ring");
    OddSelection *selection = odd_selection_new(2);
    odd_selection_set(selection, flag, true);
    odd_document_select(document, selection);
    return document;
}

static OddTownDraft *moved(OddDocument *document, OddCm x, OddCm y)
{
    OddTownDraft *draft = odd_document_draft(document);
    g_assert_true(odd_command_move(draft, (OddPoint){x, y}, NULL));
    return draft;
}

static OddCm flag_x(OddDocument *document)
{
    return odd_quarter_find_item(odd_town_quarter(odd_town_document_town(document), 1),
                                 ODD_ITEM_FLAG)
        ->at.x;
}

static void count(int *calls)
{
    ++*calls;
}

static void test_drag(void)
{
    g_autoptr(OddDocument) document = new_document();
    int changes = 0;
    g_signal_connect_swapped(document, "changed", G_CALLBACK(count), &changes);
    odd_document_preview(document, moved(document, 100, 0));
    odd_document_preview(document, moved(document, 250, 0));
    g_assert_cmpint(flag_x(document), ==, 3250);
    g_assert_cmpint(changes, ==, 2);
    g_assert_false(odd_document_is_modified(document));

    odd_document_commit_preview(document);
    g_assert_cmpstr(odd_document_step_label(document, ODD_UNDO), ==, "Move Item");
    g_assert_true(odd_document_step(document, ODD_UNDO));
    g_assert_cmpint(flag_x(document), ==, 3000);
    g_assert_false(odd_document_step(document, ODD_UNDO));
}

static void test_no_step(void)
{
    g_autoptr(OddDocument) document = new_document();
    odd_document_preview(document, moved(document, 100, 0));
    odd_document_cancel_preview(document);
    g_assert_cmpint(flag_x(document), ==, 3000);
    odd_document_commit(document, moved(document, 0, 0));
    g_assert_null(odd_document_step_label(document, ODD_UNDO));
}

static void test_undo_goes_there(void)
{
    g_autoptr(OddDocument) document = new_document();
    odd_document_commit(document, moved(document, 100, 0));
    odd_document_select(document, odd_selection_new(0));
    odd_document_step(document, ODD_UNDO);
    g_assert_cmpint(odd_town_document_quarter(document)->id, ==, 2);
    g_assert_true(odd_selection_has(odd_document_selection(document), flag));
}

static void test_modified(void)
{
    g_autoptr(OddDocument) document = new_document();
    g_autofree char *path = test_path("harbour.town.json");
    odd_document_commit(document, moved(document, 100, 0));
    g_assert_true(odd_document_save(document, path, NULL));
    g_assert_cmpstr(odd_document_name(document), ==, "harbour");
    g_assert_false(odd_document_is_modified(document));
    odd_document_step(document, ODD_UNDO);
    g_assert_true(odd_document_is_modified(document));
    odd_document_step(document, ODD_REDO);
    g_assert_false(odd_document_is_modified(document));

    /* As many steps as at the save, but other ones. */
    odd_document_step(document, ODD_UNDO);
    odd_document_commit(document, moved(document, 200, 0));
    g_assert_true(odd_document_is_modified(document));
    g_assert_null(odd_document_step_label(document, ODD_REDO));
}

static void rename_town(OddDocument *document, const char *name)
{
    OddTownDraft *draft = odd_document_draft(document);
    g_assert_true(odd_command_rename_town(draft, name, NULL));
    odd_document_commit(document, draft);
}

static void test_name(void)
{
    g_autoptr(OddDocument) document = new_document();
    g_autofree char *path = test_path("harbour.town.json");
    rename_town(document, "Twistham");
    g_assert_cmpstr(odd_document_name(document), ==, "Twistham");
    g_assert_true(odd_document_save(document, path, NULL));
    rename_town(document, "Loopton");
    g_assert_cmpstr(odd_document_name(document), ==, "harbour");
}

static void test_failed_save(void)
{
    g_autoptr(OddDocument) document = new_document();
    g_autofree char *file = test_write("file", "");
    g_autofree char *path = g_build_filename(file, "harbour.town.json", NULL);
    odd_document_commit(document, moved(document, 100, 0));
    g_autoptr(GError) error = NULL;
    g_assert_false(odd_document_save(document, path, &error));
    assert_contains(error->message, "harbour.town.json");
    g_assert_true(odd_document_is_modified(document));
    g_assert_null(odd_document_path(document));
}

static void test_change_is_small(void)
{
    g_autoptr(OddTown) before = test_ring(50, 60);
    for (int i = 0; i < 100; i++)
        test_add_node(odd_town_edit_quarter(before, 7), odd_vec(i / 2.0, 8));
    g_autoptr(OddTown) after = odd_town_copy(before);
    GArray *nodes = odd_town_edit_quarter(after, 7)->nodes;
    g_array_index(nodes, OddNode, 90).at.y++;
    g_array_remove_index(nodes, 10);
    odd_town_edit_quarter(after, 8);

    /* The node that went, and the other both as it was and as it is. */
    g_autoptr(OddTownChange) change = odd_town_change_new(before, after);
    g_assert_cmpuint(odd_town_change_count(change), ==, 3);
}

static void test_watch(void)
{
    g_autoptr(OddDocument) document = new_document();
    g_autoptr(OddProblemWatch) watch = odd_problem_watch_new(document);
    int checks = 0;
    g_signal_connect_swapped(watch, "changed", G_CALLBACK(count), &checks);

    /* Both come during the first check, and share the second. The flag ends in the north wall. */
    odd_document_commit(document, moved(document, 0, -100));
    odd_document_commit(document, moved(document, 0, -300));
    while (checks < 2)
        g_main_context_iteration(NULL, TRUE);
    const GArray *problems = odd_problem_watch_problems(watch);
    g_assert_cmpuint(problems->len, ==, 1);
    g_autoptr(OddSelection) culprit = odd_problem_select(&g_array_index(problems, OddProblem, 0),
                                                         odd_town_document_town(document));
    g_assert_true(odd_selection_equal(culprit, odd_document_selection(document)));

    odd_document_step(document, ODD_UNDO);
    while (checks < 3)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpuint(odd_problem_watch_problems(watch)->len, ==, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/document/drag-is-one-step", test_drag);
    g_test_add_func("/document/cancelled-or-idle-drag-is-no-step", test_no_step);
    g_test_add_func("/document/undo-returns-to-the-place", test_undo_goes_there);
    g_test_add_func("/document/is-unmodified-only-as-saved", test_modified);
    g_test_add_func("/document/goes-by-its-content-until-it-has-a-file", test_name);
    g_test_add_func("/document/failed-save-keeps-it", test_failed_save);
    g_test_add_func("/document/step-stores-only-what-changed", test_change_is_small);
    g_test_add_func("/document/problems-follow-edits", test_watch);
    return g_test_run();
}
