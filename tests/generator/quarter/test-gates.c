#include "generator/quarter/build.h"

#include "generator/quarter/border.h"
#include "shared/base/error.h"
#include "shared/town/gate.h"
#include "tests/generator/quarter/samples.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

/* Nothing further from a gate changes with it: its street's length and a house. In metres. */
#define NEIGHBOURHOOD 110.0

static void assert_rest_kept(const OddQuarter *before, const OddQuarter *after, const OddGate *gate)
{
    OddVec middle = odd_gate_middle(before, gate);
    ODD_EACH (const OddSolid, solid, before->solids) {
        if (solid->pinned || odd_footprint_distance(&solid->footprint, middle) > NEIGHBOURHOOD)
            g_assert_true(has_same(after, ODD_LIST_SOLIDS, &solid->object));
    }
    ODD_EACH (const OddNode, node, before->nodes)
        if (node->pinned || odd_vec_distance(odd_point_metres(node->at), middle) > NEIGHBOURHOOD)
            g_assert_true(has_same(after, ODD_LIST_NODES, &node->object));
    ODD_EACH (const OddArea, area, before->areas)
        if (!odd_area_is_meadow(before, area))
            g_assert_true(has_same(after, ODD_LIST_AREAS, &area->object));
    g_assert_cmpuint(before->items->len, ==, after->items->len);
}

static void open_gate(OddQuarter *quarter, OddGate *gate, guint64 seed)
{
    g_autoptr(OddQuarter) before = odd_quarter_copy(quarter);
    g_autoptr(GError) error = NULL;
    OddBuildOptions options = sample_options(seed);
    if (!odd_quarter_open_gate(quarter, gate, &options, &error))
        g_error("seed %" G_GUINT64_FORMAT ": %s", seed, error->message);
    g_assert_true(has_same(quarter, ODD_LIST_GATES, &gate->object));
    assert_sound(quarter, seed);
    assert_rest_kept(before, quarter, gate);
}

static void seal_gate(OddQuarter *quarter, guint index, guint64 seed)
{
    g_autoptr(OddQuarter) before = odd_quarter_copy(quarter);
    const OddGate *gate = &g_array_index(before->gates, OddGate, index);
    g_autoptr(GError) error = NULL;
    OddBuildOptions options = sample_options(seed);
    if (!odd_quarter_seal_gate(quarter, gate->id, &options, &error))
        g_error("seed %" G_GUINT64_FORMAT ": %s", seed, error->message);
    g_assert_cmpint(odd_quarter_find(quarter, ODD_LIST_GATES, gate->id), <, 0);
    assert_sound(quarter, seed);
    assert_rest_kept(before, quarter, gate);
}

static void test_opening_and_sealing_stay_sound(void)
{
    for (guint seed = 0; seed < sample_count(30); seed++) {
        g_autoptr(OddQuarter) quarter = sample_quarter(seed);
        sample_pin(quarter, seed, seed % 2 ? 0.1 : 0);
        OddRandom random = odd_random_stream(seed, "edits", 0);
        for (int edit = 0; edit < 8; edit++) {
            OddGate gate = {0};
            if (odd_random_chance(&random, 0.5) && odd_quarter_find_gate_place(quarter, &gate))
                open_gate(quarter, &gate, seed);
            else if (quarter->gates->len > 0)
                seal_gate(quarter, odd_random_below(&random, quarter->gates->len), seed);
        }
    }
}

static void test_gate_of_any_width_opens_anywhere(void)
{
    for (guint seed = 0; seed < sample_count(60); seed++) {
        g_autoptr(OddQuarter) quarter = sample_plot(seed, 110, 110, 0);
        OddBuildOptions options = sample_options(seed);
        sample_build(quarter, ODD_STAGE_STREETS, &options);
        OddRandom random = odd_random_stream(seed, "gate", 0);
        OddGate gate = {.side = seed % 4, .width = odd_random_int(&random, 100, 2000)};
        gate.offset = odd_random_int(&random, gate.width / 2 + 100, 10900 - gate.width / 2);
        open_gate(quarter, &gate, seed);
        seal_gate(quarter, 0, seed);
    }
}

static void test_sealing_takes_back_the_street(void)
{
    g_autoptr(OddQuarter) quarter = sample_quarter(4);
    g_autoptr(OddQuarter) before = odd_quarter_copy(quarter);
    OddGate gate = {0};
    g_assert_true(odd_quarter_find_gate_place(quarter, &gate));
    open_gate(quarter, &gate, 4);
    g_assert_cmpuint(quarter->streets->len, ==, before->streets->len + 1);
    seal_gate(quarter, quarter->gates->len - 1, 4);
    g_assert_true(lists_equal(before, quarter, ODD_LIST_STREETS));
    g_assert_true(lists_equal(before, quarter, ODD_LIST_GATES));
}

static void test_hand_made_quarter_opens_and_seals(void)
{
    for (int pinned = 0; pinned < 2; pinned++) {
        g_autoptr(OddQuarter) quarter = test_corridor(1, 100);
        g_array_index(quarter->streets, OddStreet, 0).pinned = pinned;
        OddGate gate = {0};
        g_assert_true(odd_quarter_find_gate_place(quarter, &gate));
        open_gate(quarter, &gate, 0);
        while (quarter->gates->len > 0)
            seal_gate(quarter, 0, 0);
    }
}

static void test_place_is_the_roomiest_free_of_pins(void)
{
    g_autoptr(OddQuarter) quarter = sample_plot(0, 200, 100, 0);
    test_add_solid(quarter, ODD_SOLID_BUILDING, odd_vec(100, 5), odd_vec(10, 10), 10);
    g_array_index(quarter->solids, OddSolid, 0).pinned = true;
    OddGate gate = {0};
    g_assert_true(odd_quarter_find_gate_place(quarter, &gate));
    g_assert_cmpint(gate.side, ==, ODD_SOUTH);
    g_assert_cmpint(gate.offset, ==, 10000);

    g_autoptr(OddQuarter) tiny = sample_plot(0, 15, 15, 0);
    g_assert_false(odd_quarter_find_gate_place(tiny, &gate));
}

static void test_impossible_gate_changes_nothing(void)
{
    g_autoptr(OddQuarter) quarter = test_corridor(1, 100);
    g_array_index(quarter->solids, OddSolid, 0).pinned = true;
    g_autoptr(OddQuarter) before = odd_quarter_copy(quarter);
    const struct {
        OddGate gate;
        const char *message;
    } cases[] = {
        {{.side = ODD_NORTH, .offset = 5000, .width = 1200}, "pinned object 4"},
        {{.side = ODD_WEST, .offset = 1500, .width = 400}, "overlap gate 1"},
        {{.side = ODD_SOUTH, .offset = 300, .width = 1200}, "past a corner"},
        {{.side = ODD_SOUTH, .offset = 5000, .width = 50}, "1 m wide"},
    };
    OddBuildOptions options = sample_options(0);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        OddGate gate = cases[i].gate;
        g_assert_false(odd_quarter_open_gate(quarter, &gate, &options, &error));
        assert_contains(error->message, cases[i].message);
        g_assert_true(quarters_equal(before, quarter));
    }
    g_autoptr(GError) error = NULL;
    g_assert_false(odd_quarter_seal_gate(quarter, 99, &options, &error));
    g_assert_error(error, ODD_ERROR, ODD_ERROR_INVALID);
}

/* The one street runs from west to east, 60 m south of a gate in the north side. */
static void test_drawn_quarter_keeps_a_gates_approach_open(void)
{
    for (guint64 seed = 0; seed < sample_count(7); seed++) {
        g_autoptr(OddQuarter) quarter = odd_quarter_new(1, "Drawn", (OddPoint){16000, 12000});
        quarter->pattern = ODD_PATTERN_DRAWN;
        OddGate gate = {.id = 1, .side = ODD_NORTH, .offset = 8000, .width = ODD_GATE_WIDTH};
        OddStreet street = {
            .id = 2, .pinned = true, .from = {2500, 6000}, .to = {13500, 6000}, .width = 700};
        odd_quarter_append(quarter, ODD_LIST_GATES, &gate.object);
        odd_quarter_append(quarter, ODD_LIST_STREETS, &street.object);
        OddBuildOptions options = sample_options(seed);
        sample_build(quarter, ODD_STAGE_STREETS, &options);
        assert_sound(quarter, seed);
        ODD_EACH (const OddSolid, solid, quarter->solids)
            for (int y = 5; solid->kind == ODD_SOLID_BUILDING && y < 55; y += 5)
                g_assert_cmpfloat(odd_footprint_distance(&solid->footprint, odd_vec(80, y)), >,
                                  4.9);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/quarter/gates/opening-and-sealing-stay-sound",
                    test_opening_and_sealing_stay_sound);
    g_test_add_func("/quarter/gates/gate-of-any-width-opens-anywhere",
                    test_gate_of_any_width_opens_anywhere);
    g_test_add_func("/quarter/gates/sealing-takes-back-the-street",
                    test_sealing_takes_back_the_street);
    g_test_add_func("/quarter/gates/hand-made-quarter-opens-and-seals",
                    test_hand_made_quarter_opens_and_seals);
    g_test_add_func("/quarter/gates/place-is-the-roomiest-free-of-pins",
                    test_place_is_the_roomiest_free_of_pins);
    g_test_add_func("/quarter/gates/impossible-gate-changes-nothing",
                    test_impossible_gate_changes_nothing);
    g_test_add_func("/quarter/gates/drawn-quarter-keeps-a-gates-approach-open",
                    test_drawn_quarter_keeps_a_gates_approach_open);
    return g_test_run();
}
