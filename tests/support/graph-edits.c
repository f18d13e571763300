#include "tests/support/graph-edits.h"

const char *const test_graph_edit_names[] = {
    "move", "add", "delete", "rename", "restyle", "start", "link", "unlink", "mirror",
};

static OddId draw_quarter(const OddTown *town, OddRandom *random)
{
    return odd_town_quarter(town, odd_random_below(random, town->quarters->len))->id;
}

bool test_graph_edit(OddTownDraft *draft, TestGraphEdit edit, OddRandom *random, GError **error)
{
    const OddTown *town = draft->town;
    OddId quarter = draw_quarter(town, random);
    OddId other = draw_quarter(town, random);
    OddLink link = g_array_index(town->links, OddLink, odd_random_below(random, town->links->len));
    guint number = odd_random_below(random, 1000000);
    g_autofree char *name = g_strdup_printf("Ward “%u”", number);

    odd_selection_free(draft->selection);
    draft->selection = edit >= TEST_GRAPH_UNLINK
                           ? odd_graph_selection_new(ODD_GRAPH_LINKS, link.id)
                           : odd_graph_selection_new(ODD_GRAPH_QUARTERS, quarter);
    switch (edit) {
    case TEST_GRAPH_MOVE:
        odd_command_move_quarters(draft, (OddPoint){(int)number % 200 - 100, other});
        return true;
    case TEST_GRAPH_ADD:
        return odd_command_add_quarter(draft, quarter, NULL, error);
    case TEST_GRAPH_RENAME:
        return odd_command_rename_quarter(draft, quarter, name, error);
    case TEST_GRAPH_RESTYLE:
        return odd_command_restyle(
            draft, quarter, odd_style_names[number % g_strv_length((char **)odd_style_names)],
            error);
    case TEST_GRAPH_START:
        return odd_command_set_start(draft, number % 2 ? ODD_BLUE : ODD_YELLOW, quarter, error);
    case TEST_GRAPH_LINK:
        return odd_command_link(draft, quarter, other, number % 3 == 0, error);
    case TEST_GRAPH_MIRROR:
        odd_command_set_mirror(draft, !link.mirror);
        return true;
    default:
        return odd_command_delete_in_graph(draft, error);
    }
}
