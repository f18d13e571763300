/* A region is filled and stays so, and a reroll of the selection keeps to it. */
#include "editor/document/town/quarter-commands.h"
#include "editor/document/town/region-commands.h"
#include "tests/editor/designs.h"
#include "tests/support/towns.h"

static void test_region(void)
{
    OddBounds within = {{15, 20}, {125, 140}};
    for (int is_empty = 0; is_empty < 2; is_empty++) {
        g_autoptr(OddTownDraft) draft =
            test_design_draft(3, is_empty ? "suburb" : "old-town", is_empty);
        test_place_area(draft, ODD_AREA_CLEAR, RING({15, 20}, {125, 30}, {115, 140}, {20, 130}));
        assert_done(odd_command_fill(draft, is_empty ? "old-town" : "suburb", &error));
        for (guint pass = 0; pass < 3; pass++) {
            test_assert_sound(draft->town);
            g_assert_cmpuint(test_count_houses(odd_town_draft_quarter(draft), within), >, 8);
            if (is_empty)
                g_assert_cmpuint(test_count_houses(odd_town_draft_quarter(draft), within), ==,
                                 test_count_houses(odd_town_draft_quarter(draft), ODD_EVERYWHERE));
            assert_done(pass ? odd_command_reroll(draft, pass, ODD_STAGE_STREETS, &error)
                             : odd_command_reroll_selection(draft, 9, &error));
        }
    }
}

static void test_reroll_selection(void)
{
    g_autoptr(OddTownDraft) draft = test_design_draft(1, "old-town", false);
    g_autoptr(OddQuarter) before = odd_quarter_copy(odd_town_draft_quarter(draft));
    ODD_EACH (const OddSolid, solid, before->solids)
        if (solid->kind == ODD_SOLID_BUILDING && solid->at.x < 8000)
            test_select(draft, ODD_LIST_SOLIDS, solid->id);
    g_autoptr(OddSelection) chosen = odd_selection_copy(draft->selection);
    assert_done(odd_command_reroll_selection(draft, 2, &error));
    test_assert_sound(draft->town);
    ODD_EACH (const OddSolid, solid, before->solids) {
        const OddAnyObject *now = test_find(draft, ODD_LIST_SOLIDS, solid->id);
        bool stays = now && odd_object_equal(ODD_LIST_SOLIDS, &now->object, &solid->object);
        g_assert_true(stays !=
                      odd_selection_has(chosen, odd_ref_of(ODD_LIST_SOLIDS, &solid->object)));
    }
    g_assert_cmpuint(
        test_count_houses(odd_town_draft_quarter(draft), (OddBounds){{0, 0}, {80, 160}}), >,
        chosen->refs->len / 2);
}

static void test_a_rerolled_house_is_replaced(void)
{
    g_autoptr(OddTownDraft) draft = test_design_draft(3, "old-town", true);
    test_place_area(draft, ODD_AREA_CLEAR, RING({15, 20}, {125, 30}, {115, 140}, {20, 130}));
    assert_done(odd_command_fill(draft, "suburb", &error));
    guint houses = test_count_houses(odd_town_draft_quarter(draft), ODD_EVERYWHERE), replaced = 0;
    ODD_EACH (const OddSolid, solid, odd_town_draft_quarter(draft)->solids) {
        g_autoptr(OddSelection) one = odd_selection_new_of(
            draft->selection->quarter, odd_ref_of(ODD_LIST_SOLIDS, &solid->object));
        g_autoptr(OddTownDraft) trial = odd_town_draft_new(draft->town, one);
        if (solid->kind != ODD_SOLID_BUILDING || !odd_command_reroll_selection(trial, 1, NULL))
            continue;
        g_assert_cmpuint(test_count_houses(odd_town_draft_quarter(trial), ODD_EVERYWHERE), >=,
                         houses);
        replaced++;
    }
    g_test_message("%u of %u", replaced, houses);
    g_assert_cmpuint(replaced, >, houses / 2);
}

static void test_a_street_rerolls_its_region(void)
{
    g_autoptr(OddTownDraft) draft = test_design_draft(3, "old-town", true);
    test_place_area(draft, ODD_AREA_CLEAR, RING({15, 20}, {125, 30}, {115, 140}, {20, 130}));
    assert_done(odd_command_fill(draft, "suburb", &error));
    g_autoptr(OddTownDraft) by_region = odd_town_draft_new(draft->town, draft->selection);
    odd_selection_clear(draft->selection);
    test_select(draft, ODD_LIST_STREETS,
                odd_quarter_object(odd_town_draft_quarter(draft), ODD_LIST_STREETS, 0)->id);
    assert_done(odd_command_reroll_selection(draft, 7, &error));
    assert_done(odd_command_reroll_selection(by_region, 7, &error));
    g_autofree char *found = test_town_text(draft->town),
                    *expected = test_town_text(by_region->town);
    g_assert_cmpstr(found, ==, expected);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/regions/a-region-stays-filled", test_region);
    g_test_add_func("/regions/a-reroll-of-the-selection-changes-nothing-else",
                    test_reroll_selection);
    g_test_add_func("/regions/a-rerolled-house-is-replaced", test_a_rerolled_house_is_replaced);
    g_test_add_func("/regions/a-street-rerolls-its-region", test_a_street_rerolls_its_region);
    return g_test_run();
}
