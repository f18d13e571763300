/* A seed is a promise. If these hashes change by intent after a release, raise
 * ODD_GENERATOR_VERSION. To refresh them, run this program and copy the rows that it prints. */
#include "generator/town/generate.h"
#include "shared/town/town-file.h"
#include "tests/support/environment.h"

enum {
    HASH_DIGITS = 16,
    WHEEL_SPOKES = 11,
    CHAIN_LENGTH = 60,
};

typedef enum {
    CLASSIC,
    LARGE_CLASSIC,
    RING,
    TREE,
    GRID,
    TORUS,
    KLEIN,
    GRAPH,
    REGENERATED,
    N_CASES,
} Case;

static const char *const pinned[N_CASES] = {
    "9e40bbe3c00bc23d", "210e7aa2a5f42584", "6708052af8278f26",
    "fa78d9fd638b0553", "24d09f681a1e8081", "b5db19f9342e47b0",
    "19e64057d085765a", "41a99c5e601be3fd", "6f6ca17993df210d",
};

static const struct {
    OddTopology topology;
    int quarters;
    double mirrors;
} shapes[N_CASES] = {
    [CLASSIC] = {ODD_TOPOLOGY_CLASSIC, 6, 0},
    [LARGE_CLASSIC] = {ODD_TOPOLOGY_CLASSIC, 30, 0.25},
    [RING] = {ODD_TOPOLOGY_RING, 7, 0.5},
    [TREE] = {ODD_TOPOLOGY_TREE, 9, 0},
    [GRID] = {ODD_TOPOLOGY_GRID, 6, 0},
    [TORUS] = {ODD_TOPOLOGY_TORUS, 4, 0},
    [KLEIN] = {ODD_TOPOLOGY_KLEIN, 9, 0},
    [GRAPH] = {ODD_TOPOLOGY_CLASSIC, 6, 0.1},
    [REGENERATED] = {ODD_TOPOLOGY_CLASSIC, 5, 0},
};

/* A wheel with a long tail: it has a crowded hub, and is large enough for every part of the
 * schematic's layout. */
static OddGraph *make_graph(void)
{
    OddGraph *graph = odd_graph_new(CHAIN_LENGTH);
    for (guint i = 1; i < CHAIN_LENGTH; i++) {
        odd_graph_add_link(graph, i - 1, i, false);
        if (i <= WHEEL_SPOKES)
            odd_graph_add_link(graph, 0, i, false);
    }
    return graph;
}

static char *hash_case(Case which, guint jobs)
{
    g_autoptr(OddGraph) graph = which == GRAPH ? make_graph() : NULL;
    OddTownOptions options = odd_town_options_default();
    options.topology = shapes[which].topology;
    options.quarters = shapes[which].quarters;
    options.mirrors = shapes[which].mirrors;
    options.graph = graph;
    OddGenerateControl control = {.jobs = jobs};
    g_autoptr(OddTown) town = odd_town_generate(G_MAXUINT64 - which, &options, &control, NULL);
    if (which == REGENERATED)
        g_assert_true(
            odd_town_regenerate(town, 1, ODD_ALL_QUARTERS, ODD_STAGE_BUILDINGS, &control, NULL));

    g_autoptr(GBytes) text = odd_town_write(town);
    char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, text);
    hash[HASH_DIGITS] = '\0';
    return hash;
}

static void assert_pinned(guint jobs)
{
    for (Case which = 0; which < N_CASES; which++) {
        g_autofree char *hash = hash_case(which, jobs);
        g_test_message("    \"%s\",", hash);
        if (!g_str_equal(hash, pinned[which]))
            g_test_fail_printf("Case %d gives %s, not %s", which, hash, pinned[which]);
    }
}

static void test_one_job(void)
{
    assert_pinned(1);
}

static void test_eight_jobs(void)
{
    assert_pinned(8);
}

static void test_comma_locale(void)
{
    test_enter_comma_locale();
    assert_pinned(2);
    test_leave_comma_locale();
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/generator/same-bytes/with-one-job", test_one_job);
    g_test_add_func("/generator/same-bytes/with-eight-jobs", test_eight_jobs);
    g_test_add_func("/generator/same-bytes/with-a-decimal-comma", test_comma_locale);
    return g_test_run();
}
