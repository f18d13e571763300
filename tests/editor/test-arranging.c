/* Flipping and aligning put things where they say, and groups hold together. */
#include "editor/document/town/alignment.h"
#include "editor/document/town/clipboard.h"
#include "editor/document/town/commands.h"
#include "editor/document/town/groups.h"
#include "editor/document/town/symmetry.h"
#include "shared/town/known-properties.h"
#include "shared/town/town-file.h"
#include "tests/editor/designs.h"
#include "tests/support/towns.h"

/* Three props, 2, 4 and 6 m wide, which are selected. */
static OddTownDraft *draft_with_props(OddId ids[3])
{
    OddTownDraft *draft = test_design_draft(1, "old-town", true);
    static const OddVec places[] = {{21, 20}, {30, 26}, {57, 35}};
    for (int i = 0; i < 3; i++)
        ids[i] = test_place_box(draft, ODD_SOLID_PROP, places[i], odd_vec(2 + 2 * i, 2));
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
    g_autofree char *text = odd_selection_to_text(draft->selection, odd_town_draft_quarter(draft));
    assert_done(odd_command_paste(draft, text, (OddClipPlace){{100, 120}}, &error));
    g_assert_cmpstr(odd_selection_group(draft->selection, odd_town_draft_quarter(draft)), ==,
                    "Stalls 1");

    test_select(draft, ODD_LIST_SOLIDS, ids[0]);
    odd_selection_add_groups(draft->selection, odd_town_draft_quarter(draft));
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

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/arranging/flip-align-and-distribute", test_flip_align_and_distribute);
    g_test_add_func("/arranging/a-door-goes-with-its-house", test_a_door_goes_with_its_house);
    g_test_add_func("/arranging/groups-nest-and-survive-a-paste", test_groups);
    g_test_add_func("/arranging/names-and-groups-need-no-version-2", test_names_need_no_version_2);
    return g_test_run();
}
