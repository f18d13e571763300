#include "generator/quarter/build.h"

#include "shared/base/limits.h"
#include "tests/generator/quarter/samples.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

static void test_every_quarter_is_sound(void)
{
    for (guint seed = 0; seed < sample_count(200); seed++) {
        g_autoptr(OddQuarter) quarter = sample_quarter(seed);
        assert_sound(quarter, seed);
    }
}

static void test_small_and_thin_quarters_are_sound(void)
{
    for (guint seed = 0; seed < sample_count(100); seed++) {
        OddRandom random = odd_random_stream(seed, "size", 0);
        int width = odd_random_int(&random, 16, 90);
        int height = odd_random_int(&random, 16, 200);
        g_autoptr(OddQuarter) quarter = sample_plot(seed, width, height, seed % 7);
        OddBuildOptions options = sample_options(seed);
        sample_build(quarter, ODD_STAGE_STREETS, &options);
        assert_sound(quarter, seed);
    }
}

static OddRange random_range(OddRandom *random, double min, double max)
{
    double low = odd_random_real(random, min, max);
    return (OddRange){low, odd_random_real(random, low, max)};
}

static GArray *random_models(OddRandom *random, const char *look, double largest)
{
    OddStyleSolid model = {g_intern_string(look), 1, .height = {1, 20}};
    model.width = random_range(random, 0.1, largest);
    model.depth = random_range(random, 0.1, largest);
    return g_array_append_vals(g_array_new(false, false, sizeof model), &model, 1);
}

static void test_any_style_gives_a_sound_quarter(void)
{
    for (guint seed = 0; seed < sample_count(80); seed++) {
        OddRandom random = odd_random_stream(seed, "style", 0);
        double wildness = seed % 2 ? 1 : 0.2;
        g_autoptr(GArray) buildings = random_models(&random, "house", 100 * wildness);
        g_autoptr(GArray) landmarks = random_models(&random, "spire", 100 * wildness);
        g_autoptr(GArray) props = random_models(&random, "crate", 5 * wildness);
        OddStyle style = {.buildings = buildings,
                          .landmarks = landmarks,
                          .street_props = props,
                          .park_props = props};
        const struct {
            double *number, min, max;
        } numbers[] = {
            {&style.road, 3, 12},      {&style.sidewalk, 0, 4},      {&style.parks, 0, 0.5},
            {&style.plazas, 0, 0.5},   {&style.walls, 0, 0.5},       {&style.fences, 0, 0.5},
            {&style.hedges, 0, 0.5},   {&style.lanes, 0, 1},         {&style.closes, 0, 1},
            {&style.vacant, 0, 1},     {&style.rivers, 0, 0.5},      {&style.canals, 0, 0.5},
            {&style.coasts, 0, 0.5},   {&style.moats, 0, 0.5},       {&style.ponds, 0, 1},
            {&style.town_walls, 0, 1}, {&style.wings, 0, 1},         {&style.courtyards, 0, 1},
            {&style.gardens, 0, 1},    {&style.park_spacing, 3, 20}, {&style.yard_spacing, 3, 20},
        };
        for (guint i = 0; i < G_N_ELEMENTS(numbers); i++)
            *numbers[i].number = odd_random_real(&random, numbers[i].min, numbers[i].max);
        style.block = random_range(&random, 15, 150 * wildness);
        style.gap = random_range(&random, 0, 50 * wildness * wildness);
        style.gap = seed % 3 ? style.gap : (OddRange){0, 0};
        style.setback = random_range(&random, 0, 20 * wildness);
        style.prop_spacing = random_range(&random, 3, 30);
        g_autoptr(OddQuarter) quarter = sample_plot(seed, 80 + (int)(seed % 100), 130, 4);
        OddBuildOptions options = odd_build_options(seed, &style);
        sample_build(quarter, ODD_STAGE_STREETS, &options);
        assert_sound(quarter, seed);
    }
}

static void test_largest_quarter_keeps_to_the_limits(void)
{
    for (guint seed = 1; seed <= (g_test_thorough() ? 20 : 1); seed++) {
        g_autoptr(OddQuarter) quarter =
            sample_plot(seed, ODD_MAX_QUARTER_METRES, ODD_MAX_QUARTER_METRES, ODD_MAX_GATES);
        OddBuildOptions options = sample_options(seed);
        sample_build(quarter, ODD_STAGE_STREETS, &options);
        g_assert_cmpuint(quarter->gates->len, ==, ODD_MAX_GATES);
        g_assert_cmpuint(odd_quarter_count_objects(quarter), <=, ODD_MAX_OBJECTS);
        assert_sound(quarter, seed);
    }
}

static void test_same_seed_repeats_any_stage(void)
{
    for (guint seed = 0; seed < sample_count(20); seed++) {
        g_autoptr(OddQuarter) first = sample_quarter(seed);
        OddBuildOptions options = sample_options(seed);
        for (OddStage from = 0; from < ODD_N_STAGES; from++) {
            g_autoptr(OddQuarter) again = odd_quarter_copy(first);
            sample_build(again, from, &options);
            if (!quarters_equal(first, again))
                g_error("seed %u differs from stage %s", seed, odd_stage_names[from]);
        }
    }
}

static guint count_items(const OddQuarter *quarter, OddItemKind kind)
{
    guint count = 0;
    ODD_EACH (const OddItem, item, quarter->items)
        count += item->kind == kind;
    return count;
}

static void test_boxes_follow_the_options(void)
{
    g_autoptr(OddQuarter) quarter = sample_quarter(3);
    g_assert_cmpuint(count_items(quarter, ODD_ITEM_SPAWN), ==, 1);
    g_assert_cmpuint(count_items(quarter, ODD_ITEM_GUN_BOX), ==, 3);
    g_assert_cmpuint(count_items(quarter, ODD_ITEM_HEAL_BOX), ==, 1);
    OddBuildOptions options = sample_options(3);
    options.gun_boxes = 0;
    options.heal_boxes = ODD_MAX_BOXES;
    sample_build(quarter, ODD_STAGE_ITEMS, &options);
    g_assert_cmpuint(count_items(quarter, ODD_ITEM_GUN_BOX), ==, 0);
    g_assert_cmpuint(count_items(quarter, ODD_ITEM_HEAL_BOX), ==, ODD_MAX_BOXES);
    assert_sound(quarter, 3);
}

static void test_quarter_has_one_landmark(void)
{
    for (guint seed = 0; seed < sample_count(100); seed++) {
        g_autoptr(OddQuarter) quarter = sample_quarter(seed);
        guint count = 0;
        ODD_EACH (const OddSolid, solid, quarter->solids)
            ODD_EACH (const OddStyleSolid, model, sample_options(seed).style->landmarks)
                count += solid->look == model->look;
        if (count != 1)
            g_error("seed %u has %u landmarks", seed, count);
    }
}

static void test_border_holds_without_the_houses(void)
{
    for (guint seed = 0; seed < sample_count(35); seed++) {
        g_autoptr(OddQuarter) quarter = sample_quarter(seed);
        for (guint i = quarter->solids->len; i-- > 0;)
            if (g_array_index(quarter->solids, OddSolid, i).kind == ODD_SOLID_BUILDING)
                g_array_remove_index(quarter->solids, i);
        assert_sound(quarter, seed);
    }
}

static void test_hand_made_quarter_rebuilds_from_any_stage(void)
{
    for (guint seed = 0; seed < 5 * ODD_N_STAGES; seed++) {
        g_autoptr(OddQuarter) quarter = test_corridor(1, 30 + 10 * seed);
        OddBuildOptions options = sample_options(seed);
        sample_build(quarter, seed % ODD_N_STAGES, &options);
        assert_sound(quarter, seed);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/quarter/build/every-quarter-is-sound", test_every_quarter_is_sound);
    g_test_add_func("/quarter/build/small-and-thin-quarters-are-sound",
                    test_small_and_thin_quarters_are_sound);
    g_test_add_func("/quarter/build/any-style-gives-a-sound-quarter",
                    test_any_style_gives_a_sound_quarter);
    g_test_add_func("/quarter/build/largest-quarter-keeps-to-the-limits",
                    test_largest_quarter_keeps_to_the_limits);
    g_test_add_func("/quarter/build/same-seed-repeats-any-stage", test_same_seed_repeats_any_stage);
    g_test_add_func("/quarter/build/boxes-follow-the-options", test_boxes_follow_the_options);
    g_test_add_func("/quarter/build/quarter-has-one-landmark", test_quarter_has_one_landmark);
    g_test_add_func("/quarter/build/border-holds-without-the-houses",
                    test_border_holds_without_the_houses);
    g_test_add_func("/quarter/build/hand-made-quarter-rebuilds-from-any-stage",
                    test_hand_made_quarter_rebuilds_from_any_stage);
    return g_test_run();
}
