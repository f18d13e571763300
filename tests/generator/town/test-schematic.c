#include "generator/town/schematic.h"
#include "generator/town/topology.h"
#include "shared/base/random.h"
#include "tests/support/environment.h"

typedef struct {
    double nearest; /* of any two vertices */
    double mean_link;
    guint crossings;
} Figures;

static double side_of(OddVec a, OddVec b, OddVec point)
{
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

static Figures measure(const OddGraph *graph, guint64 seed)
{
    g_autoptr(OddAdjacency) adjacency = odd_adjacency_new(graph);
    g_autofree OddVec *at = odd_schematic_new(graph, adjacency, seed);
    Figures figures = {.nearest = INFINITY};
    for (guint a = 0; a < graph->n_vertices; a++) {
        g_assert_true(at[a].x >= 0 && at[a].y >= 0);
        for (guint b = 0; b < a; b++)
            figures.nearest = fmin(figures.nearest, odd_vec_distance(at[a], at[b]));
    }
    ODD_EACH (const OddGraphLink, p, graph->links) {
        figures.mean_link += odd_vec_distance(at[p->a], at[p->b]) / graph->links->len;
        for (const OddGraphLink *q = p + 1; q != p_end; q++) {
            OddVec a = at[p->a], b = at[p->b], c = at[q->a], d = at[q->b];
            figures.crossings += side_of(a, b, c) * side_of(a, b, d) < -1e-9 &&
                                 side_of(c, d, a) * side_of(c, d, b) < -1e-9;
        }
    }
    g_assert_cmpfloat(figures.nearest, >=, ODD_SCHEMATIC_GAP - 1e-9);
    return figures;
}

static void test_small_towns(void)
{
    guint crossings = 0;
    double mean_link = 0;
    for (guint seed = 0; seed < 100; seed++) {
        g_autoptr(OddGraph) graph = odd_topology_graph(ODD_TOPOLOGY_CLASSIC, 6, seed);
        Figures figures = measure(graph, seed);
        mean_link += figures.mean_link / 100;
        crossings += figures.crossings;
    }
    g_assert_cmpuint(crossings, <=, 20);
    g_assert_cmpfloat_with_epsilon(mean_link, 1, 0.25);
}

static void test_trees(void)
{
    for (guint count = 2; count < 300; count += 1 + count / 4) {
        g_autoptr(OddGraph) graph = odd_topology_graph(ODD_TOPOLOGY_TREE, count, count);
        g_assert_cmpuint(measure(graph, count).crossings, ==, 0);
    }
}

static void test_mesh(void)
{
    g_autoptr(OddGraph) graph = odd_topology_graph(ODD_TOPOLOGY_GRID, 600, 1);
    g_clear_pointer(&graph->places, g_free);
    Figures figures = measure(graph, 1);
    g_assert_cmpuint(figures.crossings, ==, 0);
    g_assert_cmpfloat_with_epsilon(figures.mean_link, 1.1, 0.25);
}

static void test_heaps(void)
{
    g_autoptr(OddGraph) complete = odd_graph_new(12);
    for (guint a = 0; a < 12; a++) {
        for (guint b = 0; b <= a; b++)
            odd_graph_add_link(complete, a, b, false);
    }
    g_assert_cmpfloat(measure(complete, 1).mean_link, <, 4);

    OddRandom random = odd_random_stream(1, "test", 0);
    g_autoptr(OddGraph) bushy = odd_graph_new(500);
    for (guint i = 1; i < 500; i++)
        odd_graph_add_link(bushy, i, odd_random_below(&random, MIN(i, 12)), false);
    g_assert_cmpfloat(measure(bushy, 1).mean_link, <, 8);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/schematic/default-towns-seldom-have-a-crossing", test_small_towns);
    g_test_add_func("/schematic/trees-have-no-crossing", test_trees);
    g_test_add_func("/schematic/a-large-mesh-is-unfolded", test_mesh);
    g_test_add_func("/schematic/crowded-graphs-keep-their-vertices-apart", test_heaps);
    return g_test_run();
}
