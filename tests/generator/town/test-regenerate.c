#include "generator/town/generate.h"
#include "shared/base/random.h"
#include "shared/town/check.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

enum {
    N_QUARTERS = 4,
    N_TRIALS = 60,
};

static OddTown *generate(guint64 seed)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = N_QUARTERS;
    options.topology = seed % ODD_N_TOPOLOGIES;
    options.gun_boxes = 5;
    options.heal_boxes = 0;
    return odd_town_generate(seed, &options, NULL, NULL);
}

static void pin_some(OddQuarter *quarter, OddRandom *random)
{
    double share = odd_random_real(random, 0, 0.15);
    for (OddList list = 0; list < ODD_LIST_EDGES; list++) {
        for (guint i = 0; i < quarter->lists[list]->len; i++)
            odd_quarter_object(quarter, list, i)->pinned = odd_random_chance(random, share);
    }
}

static bool survives(const OddQuarter *after, OddList list, const OddObject *object)
{
    int index = odd_quarter_find(after, list, object->id);
    return index >= 0 && odd_object_equal(list, object, odd_quarter_object(after, list, index));
}

/* Asserts that the pins survive, and returns the share of the others that do not. */
static double compare(const OddQuarter *before, const OddQuarter *after, OddList list)
{
    guint unpinned = 0;
    guint changed = 0;
    for (guint i = 0; i < before->lists[list]->len; i++) {
        const OddObject *object = odd_quarter_object(before, list, i);
        bool same = survives(after, list, object);
        g_assert_true(same || !object->pinned);
        unpinned += !object->pinned;
        changed += !same;
    }
    return unpinned ? (double)changed / unpinned : 1;
}

/* The town's file without one quarter. */
static char *text_without(const OddTown *town, guint index)
{
    g_autoptr(OddTown) rest = odd_town_copy(town);
    g_ptr_array_remove_index(rest->quarters, index);
    return test_town_text(rest);
}

static void run_trial(guint trial)
{
    OddRandom random = odd_random_stream(trial, "pins", 0);
    guint index = odd_random_below(&random, N_QUARTERS);
    OddStage from = trial % 2 ? ODD_STAGE_STREETS : odd_random_below(&random, ODD_STAGE_PATHS);
    g_autoptr(OddTown) town = generate(trial);
    pin_some(odd_town_edit_quarter(town, index), &random);
    g_autoptr(OddQuarter) before = odd_quarter_copy(odd_town_quarter(town, index));
    g_autofree char *others_before = text_without(town, index);

    g_autoptr(GError) error = NULL;
    if (odd_town_regenerate(town, trial + 1, before->id, from, NULL, &error))
        odd_town_require_sound(town, "the town", &error);
    if (error)
        g_error("Trial %u: %s", trial, error->message);

    g_autofree char *others_after = text_without(town, index);
    g_assert_true(g_str_equal(others_before, others_after));
    const OddQuarter *after = odd_town_quarter(town, index);
    double changed[ODD_N_LISTS];
    for (OddList list = 0; list < ODD_LIST_EDGES; list++)
        changed[list] = compare(before, after, list);
    g_assert_cmpfloat(changed[ODD_LIST_ITEMS], >, 0.5);
    if (from > ODD_STAGE_STREETS)
        g_assert_cmpfloat(changed[ODD_LIST_STREETS], ==, 0);
    if (from > ODD_STAGE_BUILDINGS)
        g_assert_cmpfloat(changed[ODD_LIST_SOLIDS], ==, 0);
    else
        g_assert_cmpfloat(changed[ODD_LIST_SOLIDS], >, 0.5);
}

static void test_pins(void)
{
    for (guint trial = 0; trial < N_TRIALS; trial++)
        run_trial(trial);
}

static void test_same_seed(void)
{
    g_autoptr(OddTown) town = generate(7);
    g_autofree char *before = test_town_text(town);
    g_assert_true(odd_town_regenerate(town, 8, ODD_ALL_QUARTERS, ODD_STAGE_STREETS, NULL, NULL));
    g_autofree char *between = test_town_text(town);
    g_assert_false(g_str_equal(before, between));
    g_assert_true(odd_town_regenerate(town, 7, ODD_ALL_QUARTERS, ODD_STAGE_STREETS, NULL, NULL));

    g_autoptr(OddTown) fresh = generate(7);
    for (guint i = 0; i < N_QUARTERS; i++) {
        const GArray *solids = odd_town_quarter(town, i)->solids;
        const GArray *expected = odd_town_quarter(fresh, i)->solids;
        g_assert_cmpuint(solids->len, ==, expected->len);
        for (guint j = 0; j < solids->len; j++)
            g_assert_cmpmem(&g_array_index(solids, OddSolid, j).at, sizeof(OddPoint),
                            &g_array_index(expected, OddSolid, j).at, sizeof(OddPoint));
    }
}

static void test_recorded_options(void)
{
    g_autoptr(OddTown) town = generate(1);
    g_assert_true(odd_town_regenerate(town, 2, 3, ODD_STAGE_ITEMS, NULL, NULL));
    guint counts[ODD_ITEM_GUN_BOX + 1] = {0};
    ODD_EACH (const OddItem, item, odd_town_quarter(town, 2)->items)
        counts[item->kind]++;
    g_assert_cmpuint(counts[ODD_ITEM_GUN_BOX], ==, 5);
    g_assert_cmpuint(counts[ODD_ITEM_HEAL_BOX], ==, 0);
}

static void test_all_or_nothing(void)
{
    g_autoptr(OddTown) town = generate(1);
    OddQuarter *last = odd_town_edit_quarter(town, N_QUARTERS - 1);
    OddId block = test_add_solid(last, ODD_SOLID_BUILDING, odd_vec(-9, 5), odd_vec(4, 4), 9);
    odd_quarter_object(last, ODD_LIST_SOLIDS, last->solids->len - 1)->pinned = true;
    g_autofree char *before = test_town_text(town);

    g_autoptr(GError) error = NULL;
    g_assert_false(odd_town_regenerate(town, 2, ODD_ALL_QUARTERS, ODD_STAGE_STREETS, NULL, &error));
    g_assert_error(error, ODD_ERROR, ODD_ERROR_UNSOUND);
    g_autofree char *id = g_strdup_printf(" %d ", block);
    assert_contains(error->message, id);
    g_assert_false(odd_town_regenerate(town, 2, 99, ODD_STAGE_STREETS, NULL, NULL));
    g_autofree char *after = test_town_text(town);
    g_assert_true(g_str_equal(before, after));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/regenerate/keeps-random-pins-and-other-quarters", test_pins);
    g_test_add_func("/regenerate/the-first-seed-brings-the-first-buildings-back", test_same_seed);
    g_test_add_func("/regenerate/uses-the-recorded-options", test_recorded_options);
    g_test_add_func("/regenerate/a-refusal-changes-nothing", test_all_or_nothing);
    return g_test_run();
}
