#include "editor/document/town/commands.h"
#include "editor/document/town/graph-parts.h"
#include "editor/document/town/quarter-commands.h"
#include "generator/town/generate.h"
#include "shared/town/gate.h"
#include "tests/editor/drafts.h"

static OddTownDraft *empty_town(int quarters, OddTopology topology, const char *style)
{
    OddTownOptions options = odd_town_options_default();
    odd_town_options_make_empty(&options);
    options.quarters = quarters;
    options.topology = topology;
    options.style = odd_style_builtin(style);
    options.quarter_size[0] = 120;
    options.quarter_size[1] = 100;
    return test_draft(odd_town_generate(1, &options, NULL, NULL));
}

static const OddQuarter *last_quarter(const OddTownDraft *draft)
{
    return odd_town_quarter(draft->town, draft->town->quarters->len - 1);
}

static guint count_buildings(const OddQuarter *quarter)
{
    guint count = 0;
    ODD_EACH (const OddSolid, solid, quarter->solids)
        count += solid->kind == ODD_SOLID_BUILDING;
    return count;
}

static void assert_empty(const OddQuarter *quarter)
{
    g_assert_cmpint(quarter->pattern, ==, ODD_PATTERN_DRAWN);
    g_assert_cmpuint(quarter->streets->len + quarter->areas->len, ==, 0);
    ODD_EACH (const OddSolid, solid, quarter->solids)
        g_assert_cmpfloat(
            odd_gap_to_rim(odd_point_metres(quarter->size), odd_point_metres(solid->at)), <=, 0.5);
    g_assert_cmpuint(quarter->items->len, ==, 2);
    OddPoint flag = odd_quarter_find_item(quarter, ODD_ITEM_FLAG)->at;
    OddPoint spawn = odd_quarter_find_item(quarter, ODD_ITEM_SPAWN)->at;
    g_assert_cmpint(flag.x, ==, quarter->size.x / 2);
    g_assert_cmpint(flag.y, ==, quarter->size.y / 2);
    g_assert_cmpfloat(odd_vec_distance(odd_point_metres(flag), odd_point_metres(spawn)), >, 5);
}

static void test_empty_town(void)
{
    for (guint i = 0; odd_style_names[i]; i++) {
        g_autoptr(OddTownDraft) draft =
            empty_town(i % 2 ? 4 : 2, i % 2 ? ODD_TOPOLOGY_GRID : 0, odd_style_names[i]);
        test_assert_sound(draft->town);
        test_assert_reads_again(draft->town);
        for (guint k = 0; k < draft->town->quarters->len; k++)
            assert_empty(odd_town_quarter(draft->town, k));
        const OddGate *gate = &g_array_index(last_quarter(draft)->gates, OddGate, 0);
        g_assert_cmpint(gate->offset, ==, gate->side % 2 ? 5000 : 6000);
    }
}

static void test_graph_edits_leave_it_empty(void)
{
    g_autoptr(OddTownDraft) draft = empty_town(2, 0, "old-town");
    assert_done(odd_command_link(draft, 1, 2, false, &error));
    assert_done(odd_command_link(draft, 1, 2, true, &error));
    assert_done(odd_command_add_quarter(draft, 2, NULL, &error));
    test_assert_sound(draft->town);
    for (guint i = 0; i < 3; i++)
        assert_empty(odd_town_quarter(draft->town, i));
}

static void test_street_and_reroll_fill_it(void)
{
    g_autoptr(OddTownDraft) draft = empty_town(2, 0, "old-town");
    OddStreet street = {.from = {1500, 3000}, .to = {10500, 3000}, .width = 600};
    assert_done(odd_command_add(draft, ODD_LIST_STREETS, &street.object, &error));
    assert_done(odd_command_reroll(draft, 7, ODD_STAGE_STREETS, &error));
    const OddQuarter *quarter = odd_town_quarter(draft->town, 0);
    g_assert_cmpuint(quarter->streets->len, ==, 1);
    g_assert_cmpuint(count_buildings(quarter), >, 5);
    /* A flag, a spawn point, and the usual three gun boxes and one heal box. */
    g_assert_cmpuint(quarter->items->len, ==, 6);
}

static void test_resizing_leaves_it_bare(void)
{
    static const OddPoint sizes[] = {{20000, 15000}, {5000, 4000}};
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(OddTownDraft) draft = empty_town(2, 0, "old-town");
        assert_done(odd_command_resize_quarter(draft, (OddPoint){0, 0}, sizes[i], &error));
        test_assert_sound(draft->town);
        g_assert_cmpuint(odd_town_quarter(draft->town, 0)->streets->len, ==, 0);
        g_assert_cmpuint(count_buildings(odd_town_quarter(draft->town, 0)), ==, 0);
    }
}

static void test_emptying_takes_pins_and_keeps_gates(void)
{
    for (guint64 seed = 1; seed <= 6; seed++) {
        g_autoptr(OddTownDraft) draft = test_generated_draft(seed, 100);
        assert_done(odd_command_link(draft, 1, 2, seed % 3 == 0, &error));
        odd_draft_select(draft, odd_selection_new(1));
        odd_command_pin_quarter(draft, seed % 2);
        if (seed == 5)
            assert_done(odd_command_set_pattern(draft, 1, ODD_PATTERN_NONE, &error));
        g_autoptr(OddQuarter) before = odd_quarter_ref(odd_town_quarter(draft->town, 0));
        assert_done(odd_command_empty_quarter(draft, &error));
        const OddQuarter *after = odd_town_quarter(draft->town, 0);
        assert_empty(after);
        test_assert_sound(draft->town);
        g_assert_cmpuint(after->gates->len, ==, before->gates->len);
        for (guint i = 0; i < before->gates->len; i++) {
            const OddGate *old = &g_array_index(before->gates, OddGate, i);
            if (old->pinned || !old->is_door)
                g_assert_true(odd_gate_same_place(old, &g_array_index(after->gates, OddGate, i)));
        }
    }
}

static void test_added_quarter_takes_after_its_neighbour(void)
{
    g_autoptr(OddTownDraft) draft = test_generated_draft(3, 0);
    assert_done(odd_command_add_empty_quarter(draft, 2, NULL, &error));
    const OddQuarter *neighbour = odd_town_quarter(draft->town, 1);
    assert_empty(last_quarter(draft));
    test_assert_sound(draft->town);
    g_assert_cmpstr(last_quarter(draft)->style, ==, neighbour->style);
    g_assert_true(odd_point_equal(last_quarter(draft)->size, neighbour->size));
}

static void test_door_gets_its_like_in_the_wall(void)
{
    g_autoptr(OddTownDraft) draft = empty_town(2, 0, "old-town");
    OddLinkEnd near = {1};
    assert_done(odd_graph_open_end(draft->town, &near, (OddGateForm){true, 350}, &error));
    assert_done(odd_graph_add_quarter(draft->town, near, (OddNewQuarter){true}, &error));
    test_assert_sound(draft->town);
    const OddGate *far = &g_array_index(last_quarter(draft)->gates, OddGate, 0);
    g_assert_true(far->is_door);
    g_assert_cmpint(far->width, ==, 350);
    /* 6 cm before the south wall, which is 40 cm thick. */
    g_assert_true(odd_point_equal(far->at, (OddPoint){6000, 9954}));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/empty/town-is-sound-and-bare", test_empty_town);
    g_test_add_func("/empty/graph-edits-leave-it-empty", test_graph_edits_leave_it_empty);
    g_test_add_func("/empty/a-street-and-a-reroll-fill-it", test_street_and_reroll_fill_it);
    g_test_add_func("/empty/resizing-leaves-it-bare", test_resizing_leaves_it_bare);
    g_test_add_func("/empty/emptying-takes-pins-and-keeps-gates",
                    test_emptying_takes_pins_and_keeps_gates);
    g_test_add_func("/empty/added-quarter-takes-after-its-neighbour",
                    test_added_quarter_takes_after_its_neighbour);
    g_test_add_func("/empty/door-gets-its-like-in-the-wall", test_door_gets_its_like_in_the_wall);
    return g_test_run();
}
