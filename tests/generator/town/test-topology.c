#include "generator/town/topology.h"
#include "shared/base/limits.h"
#include "tests/support/environment.h"

static const guint counts[] = {2, 3, 4, 6, 16, 17, 50, 1000, ODD_MAX_QUARTERS};

static guint count_between(const OddAdjacency *adjacency, guint a, guint b)
{
    guint count = 0;
    for (guint i = 0; i < odd_adjacency_degree(adjacency, a); i++)
        count += odd_adjacency_neighbour(adjacency, a, i) == b;
    return count;
}

static void test_classic(void)
{
    for (guint i = 0; i < 5 * G_N_ELEMENTS(counts); i++) {
        guint count = counts[i % G_N_ELEMENTS(counts)];
        g_autoptr(OddGraph) graph = odd_topology_graph(ODD_TOPOLOGY_CLASSIC, count, i);
        g_autoptr(OddAdjacency) adjacency = odd_adjacency_new(graph);
        for (guint vertex = 0; vertex < count; vertex++) {
            g_assert_cmpuint(odd_adjacency_degree(adjacency, vertex), <=, 5);
            if (vertex > 0)
                g_assert_cmpuint(count_between(adjacency, vertex, vertex - 1), ==, 1);
        }
        ODD_EACH (const OddGraphLink, link, graph->links)
            g_assert_cmpuint(count_between(adjacency, link->a, link->b), ==, 1);
        if (count > 4)
            g_assert_cmpuint(graph->links->len, >=, count);
    }
}

/* By flooding, which is independent of the generator's own search. */
static bool is_connected(const OddGraph *graph)
{
    g_autofree bool *reached = g_new0(bool, graph->n_vertices);
    reached[0] = true;
    guint count = 1;
    for (guint before = 0; before != count;) {
        before = count;
        ODD_EACH (const OddGraphLink, link, graph->links) {
            count += reached[link->a] != reached[link->b];
            reached[link->a] = reached[link->b] = reached[link->a] || reached[link->b];
        }
    }
    return count == graph->n_vertices;
}

static void test_tree(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(counts); i++) {
        g_autoptr(OddGraph) graph = odd_topology_graph(ODD_TOPOLOGY_TREE, counts[i], i);
        g_assert_cmpuint(graph->links->len, ==, counts[i] - 1);
        g_assert_true(is_connected(graph));
    }
}

static void test_ring(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(counts); i++) {
        g_autoptr(OddGraph) graph = odd_topology_graph(ODD_TOPOLOGY_RING, counts[i], i);
        g_autoptr(OddAdjacency) adjacency = odd_adjacency_new(graph);
        for (guint vertex = 0; vertex < counts[i]; vertex++)
            g_assert_cmpuint(odd_adjacency_degree(adjacency, vertex), ==, 2);
        g_assert_true(is_connected(graph));
    }
}

static void assert_links(OddTopology topology, const char *expected)
{
    g_autoptr(OddGraph) graph = odd_topology_graph(topology, 6, 1);
    g_autoptr(GString) text = g_string_new(NULL);
    ODD_EACH (const OddGraphLink, link, graph->links)
        g_string_append_printf(text, "%u%c%u ", link->a, link->mirror ? '~' : '-', link->b);
    g_assert_cmpstr(g_strchomp(text->str), ==, expected);
}

/* 0 1 2
 * 3 4 5 */
static void test_grids(void)
{
    assert_links(ODD_TOPOLOGY_GRID, "0-1 1-2 3-4 4-5 0-3 1-4 2-5");
    assert_links(ODD_TOPOLOGY_TORUS, "0-1 1-2 2-0 3-4 4-5 5-3 0-3 1-4 2-5 3-0 4-1 5-2");
    assert_links(ODD_TOPOLOGY_KLEIN, "0-1 1-2 2~3 3-4 4-5 5~0 0-3 1-4 2-5 3-0 4-1 5-2");
}

static void test_factors(void)
{
    static const guint rows[][2] = {{4, 2}, {12, 3}, {22, 2}, {36, 6}, {1000, 25}};
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++)
        g_assert_cmpuint(odd_lattice_for(rows[i][0]).rows, ==, rows[i][1]);

    g_autoptr(GError) prime = NULL;
    g_assert_false(odd_topology_check(ODD_TOPOLOGY_TORUS, 13, &prime));
    assert_contains(prime->message, "try 12 or 14");
    g_autoptr(GError) tiny = NULL;
    g_assert_false(odd_topology_check(ODD_TOPOLOGY_GRID, 3, &tiny));
    assert_contains(tiny->message, "try 4 or 6");
    g_assert_true(odd_topology_check(ODD_TOPOLOGY_RING, 13, NULL));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/topology/classic-is-a-path-and-more-with-five-gates-at-most", test_classic);
    g_test_add_func("/topology/tree-is-connected-with-no-cycle", test_tree);
    g_test_add_func("/topology/ring-is-one-cycle", test_ring);
    g_test_add_func("/topology/grids-wrap-as-their-names-say", test_grids);
    g_test_add_func("/topology/grids-are-near-square-or-offer-counts", test_factors);
    return g_test_run();
}
