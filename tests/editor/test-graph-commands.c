#include "generator/town/generate.h"
#include "shared/base/error.h"
#include "shared/town/check.h"
#include "shared/town/info.h"
#include "shared/town/town-file.h"
#include "tests/support/graph-edits.h"
#include "tests/support/towns.h"

static OddTownDraft *draft_of(OddTown *taken)
{
    g_autoptr(OddTown) town = taken;
    g_autoptr(OddSelection) selection = odd_selection_new(0);
    return odd_town_draft_new(town, selection);
}

static OddTownDraft *generate(guint64 seed, OddTopology topology, int quarters)
{
    OddTownOptions options = odd_town_options_default();
    options.topology = topology;
    options.quarters = quarters;
    return draft_of(odd_town_generate(seed, &options, NULL, NULL));
}

static void assert_sound(const OddTown *town)
{
    g_autoptr(GError) error = NULL;
    odd_town_require_sound(town, "town", &error);
    g_assert_no_error(error);
}

static void pick(OddTownDraft *draft, OddGraphPart part, OddId id)
{
    odd_selection_free(draft->selection);
    draft->selection = odd_graph_selection_new(part, id);
}

static bool remove_one(OddTownDraft *draft, OddGraphPart part, OddId id, GError **error)
{
    pick(draft, part, id);
    return odd_command_delete_in_graph(draft, error);
}

static void assert_refused(bool done, GError **error, const char *words)
{
    g_assert_false(done);
    g_assert_nonnull(strstr((*error)->message, words));
    g_clear_error(error);
}

/* The share of the solids of `before` that `after` has unchanged. */
static double share_kept(const OddQuarter *before, const OddQuarter *after)
{
    guint kept = 0;
    ODD_EACH (const OddSolid, solid, before->solids) {
        int index = odd_quarter_find(after, ODD_LIST_SOLIDS, solid->id);
        kept += index >= 0 && odd_object_equal(ODD_LIST_SOLIDS, &solid->object,
                                               odd_quarter_object(after, ODD_LIST_SOLIDS, index));
    }
    return (double)kept / before->solids->len;
}

static void test_link_and_unlink(void)
{
    g_autoptr(OddTownDraft) draft = generate(3, ODD_TOPOLOGY_RING, 4);
    g_autoptr(OddTown) before = odd_town_copy(draft->town);
    g_assert_true(odd_command_link(draft, 1, 3, false, NULL));
    for (guint gates = 3; gates >= 2; gates--) {
        assert_sound(draft->town);
        for (guint i = 0; i < 4; i += 2) {
            const OddQuarter *old = odd_town_quarter(before, i);
            const OddQuarter *quarter = odd_town_quarter(draft->town, i);
            g_assert_cmpuint(quarter->gates->len, ==, gates);
            g_assert_cmpint(quarter->streets->len > old->streets->len, ==, gates == 3);
            g_assert_cmpfloat(share_kept(old, quarter), >, 0.9);
            g_assert_true(odd_town_quarter(draft->town, i + 1) == odd_town_quarter(before, i + 1));
        }
        g_assert_cmpint(odd_command_delete_in_graph(draft, NULL), ==, gates == 3);
    }
}

static void test_loops_and_twins(void)
{
    g_autoptr(OddTownDraft) draft = generate(1, ODD_TOPOLOGY_TREE, 2);
    g_assert_true(odd_command_link(draft, 1, 1, false, NULL));
    g_assert_true(odd_command_link(draft, 1, 2, false, NULL));
    g_assert_cmpuint(odd_town_quarter(draft->town, 0)->gates->len, ==, 4);
    assert_sound(draft->town);
    g_assert_true(remove_one(draft, ODD_GRAPH_LINKS, 1, NULL));
    g_assert_true(remove_one(draft, ODD_GRAPH_LINKS, 2, NULL));
    assert_sound(draft->town);

    g_autoptr(GError) error = NULL;
    g_assert_false(remove_one(draft, ODD_GRAPH_LINKS, 3, &error));
    g_assert_error(error, ODD_GRAPH_ERROR, ODD_GRAPH_ERROR_SPLIT);
}

static void test_split_paths(void)
{
    g_autoptr(OddTownDraft) draft = draft_of(test_ring(3, 60));
    OddQuarter *split = odd_town_edit_quarter(draft->town, 2);
    g_array_remove_index(split->edges,
                         odd_quarter_find_edge(split, TEST_WEST_NODE, TEST_MIDDLE_NODE));
    assert_sound(draft->town);
    g_autoptr(GError) error = NULL;
    g_assert_false(remove_one(draft, ODD_GRAPH_LINKS, 1, &error));
    g_assert_error(error, ODD_GRAPH_ERROR, ODD_GRAPH_ERROR_SPLIT);
}

static void test_full_quarter(void)
{
    g_autoptr(OddTownDraft) draft = generate(2, ODD_TOPOLOGY_RING, 3);
    g_autoptr(GError) error = NULL;
    for (OddTownDraft *next; !error; odd_town_draft_free(next)) {
        next = odd_town_draft_new(draft->town, draft->selection);
        if (odd_command_link(next, 1, 1, false, &error)) {
            OddTownDraft *old = draft;
            draft = next;
            next = old;
        }
    }
    g_assert_nonnull(strstr(error->message, odd_town_quarter(draft->town, 0)->name));
    g_assert_cmpuint(odd_town_quarter(draft->town, 0)->gates->len, >=, 10);
    assert_sound(draft->town);
}

static void test_delete_hub(void)
{
    g_autoptr(OddTownDraft) draft = generate(5, ODD_TOPOLOGY_TREE, 2);
    for (int i = 0; i < 3; i++)
        g_assert_true(odd_command_add_quarter(draft, 1, NULL, NULL));
    assert_sound(draft->town);
    g_assert_true(remove_one(draft, ODD_GRAPH_QUARTERS, 1, NULL));
    g_assert_cmpuint(draft->town->quarters->len, ==, 4);
    g_assert_cmpuint(draft->town->links->len, ==, 3);
    assert_sound(draft->town);

    g_autoptr(GError) error = NULL;
    for (OddId id = 2; id <= 4; id++)
        odd_graph_selection_set(draft->selection, ODD_GRAPH_QUARTERS, id, true);
    assert_refused(odd_command_delete_in_graph(draft, &error), &error, "at least 2");
}

static void test_moebius(void)
{
    g_autoptr(OddTownDraft) draft = generate(1, ODD_TOPOLOGY_TREE, 2);
    g_assert_true(odd_command_add_quarter(draft, 2, &(OddPoint){40, 90}, NULL));
    g_assert_cmpint(odd_town_quarter(draft->town, 2)->schematic.y, ==, 90);
    g_assert_true(odd_command_link(draft, 3, 1, false, NULL));
    odd_command_set_mirror(draft, true);
    assert_sound(draft->town);
    g_autoptr(OddTownInfo) info = odd_town_info_new(draft->town);
    g_assert_false(info->orientable);
    g_assert_cmpuint(info->mirrors, ==, 1);
}

static void test_names_and_starts(void)
{
    g_autoptr(OddTownDraft) draft = draft_of(test_ring(3, 60));
    g_autoptr(GError) error = NULL;
    g_assert_true(odd_command_rename_quarter(draft, 1, " <Dock> ", NULL));
    g_assert_cmpstr(odd_town_quarter(draft->town, 0)->name, ==, "<Dock>");
    assert_refused(odd_command_rename_quarter(draft, 2, "<Dock>", &error), &error, "<Dock>");
    assert_refused(odd_command_rename_quarter(draft, 9, "Mill", &error), &error, "no quarter 9");
    assert_refused(odd_command_rename_town(draft, "  ", &error), &error, "empty");
    g_assert_true(odd_command_set_start(draft, ODD_BLUE, 3, NULL));
    g_assert_cmpint(draft->town->starts.quarters[ODD_BLUE], ==, 3);
    g_assert_cmpint(draft->town->starts.quarters[ODD_YELLOW], ==, 1);
}

static void test_restyle(void)
{
    g_autoptr(OddTownDraft) draft = generate(4, ODD_TOPOLOGY_RING, 3);
    OddSolid *pinned = &g_array_index(odd_town_edit_quarter(draft->town, 0)->solids, OddSolid, 0);
    pinned->pinned = true;
    g_autoptr(OddQuarter) old = odd_quarter_ref(odd_town_quarter(draft->town, 0));
    const char *style = odd_style_names[g_str_equal(old->style, odd_style_names[0])];
    g_assert_true(odd_command_restyle(draft, 1, style, NULL));
    const OddQuarter *quarter = odd_town_quarter(draft->town, 0);
    g_assert_cmpstr(quarter->style, ==, style);
    g_assert_cmpfloat(share_kept(old, quarter), >, 0);
    g_assert_cmpfloat(share_kept(old, quarter), <, 0.1);
    assert_sound(draft->town);

    g_autoptr(OddTownDraft) made = draft_of(test_ring(2, 60));
    g_autoptr(OddQuarter) corridor = test_corridor(1, 60);
    g_assert_true(odd_command_restyle(made, 1, style, NULL));
    g_assert_cmpfloat(share_kept(corridor, odd_town_quarter(made->town, 0)), ==, 1);
}

static void test_move(void)
{
    g_autoptr(OddTownDraft) draft = draft_of(test_ring(3, 60));
    pick(draft, ODD_GRAPH_QUARTERS, 1);
    odd_command_move_quarters(draft, (OddPoint){0, 1});
    OddPoint from = odd_town_quarter(draft->town, 0)->schematic;
    OddPoint to = odd_town_quarter(draft->town, 1)->schematic;
    odd_command_move_quarters(draft, (OddPoint){to.x - from.x, to.y - from.y});
    g_assert_cmpint(odd_town_quarter(draft->town, 0)->schematic.x, ==, to.x + 1);
    g_assert_cmpint(odd_town_quarter(draft->town, 0)->schematic.y, ==, to.y);
    g_assert_true(odd_town_quarter(draft->town, 2)->has_schematic);

    odd_command_move_quarters(draft, (OddPoint){G_MAXINT32, G_MININT32});
    g_autoptr(GBytes) text = odd_town_write(draft->town);
    g_autoptr(OddTown) again = odd_town_read(text, "town", NULL, NULL);
    g_assert_nonnull(again);
}

static void test_random_edits(void)
{
    guint done = 0, tried = 0;
    for (guint64 seed = 1; seed <= 12; seed++) {
        g_autoptr(OddTownDraft) current = generate(seed, ODD_TOPOLOGY_CLASSIC, 6);
        OddRandom random = odd_random_stream(seed, "graph edits", 0);
        for (int i = 0; i < 2 * TEST_N_GRAPH_EDITS; i++, tried++) {
            g_autofree char *before = test_town_text(current->town);
            g_autoptr(OddTownDraft) draft = odd_town_draft_new(current->town, current->selection);
            g_autoptr(GError) error = NULL;
            bool ok = test_graph_edit(draft, i % TEST_N_GRAPH_EDITS, &random, &error);
            g_autofree char *after = test_town_text(current->town);
            g_assert_cmpstr(after, ==, before);
            g_assert_cmpint(ok, ==, !error);
            if (ok) {
                assert_sound(draft->town);
                odd_town_draft_free(current);
                current = g_steal_pointer(&draft);
                done++;
            }
        }
    }
    g_assert_cmpuint(100 * done, >=, 95 * tried);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/graph/link/opens-and-seals-keeping-the-rest", test_link_and_unlink);
    g_test_add_func("/graph/link/loops-and-twins-go-but-not-the-last", test_loops_and_twins);
    g_test_add_func("/graph/link/stays-if-paths-elsewhere-are-split", test_split_paths);
    g_test_add_func("/graph/link/full-quarter-is-named", test_full_quarter);
    g_test_add_func("/graph/link/mirror-in-a-ring-is-not-orientable", test_moebius);
    g_test_add_func("/graph/delete/neighbours-of-a-hub-are-joined", test_delete_hub);
    g_test_add_func("/graph/names-and-starts-stay-distinct", test_names_and_starts);
    g_test_add_func("/graph/restyle/keeps-pins-and-hand-made-quarters", test_restyle);
    g_test_add_func("/graph/move/hides-none-and-stays-readable", test_move);
    g_test_add_func("/graph/random-edits-are-sound-or-refused", test_random_edits);
    return g_test_run();
}
