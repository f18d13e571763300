#include "shared/base/random.h"
#include "shared/town/gate.h"
#include "shared/town/route.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

#define TOLERANCE 1e-9

/* The size of a tangle. */
enum {
    QUARTERS = 5,
    NODES = 9,
    GATES = 4,
    ALL = QUARTERS * NODES,
};

/* Each step as "QUARTER:NODE", and after it ">GATE/LINK" if it crosses one. */
static void assert_steps(const GArray *steps, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    ODD_EACH (const OddRouteStep, step, steps) {
        g_string_append_printf(text, "%s%u:%u", text->len ? " " : "", step->quarter, step->node);
        if (step->gate >= 0)
            g_string_append_printf(text, ">%d/%d", step->gate, step->link);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void leaves_quarter_when_shorter(void)
{
    g_autoptr(OddTown) town = test_ring(2, 300);
    odd_town_replace_quarter(town, 1, test_corridor(2, 24));
    g_autoptr(OddRouter) router = odd_router_new(town, NULL);
    g_autoptr(OddRouteSearch) search = odd_route_search_new(router);
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(OddRouteStep));
    OddWaypoint west;
    OddWaypoint east;
    g_assert_true(odd_router_find_waypoint(router, 1, TEST_WEST_NODE, &west));
    g_assert_true(odd_router_find_waypoint(router, 1, TEST_EAST_NODE, &east));
    g_assert_false(odd_router_find_waypoint(router, 1, TEST_FLAG, &east));
    g_assert_false(odd_router_find_waypoint(router, 3, TEST_EAST_NODE, &east));

    g_assert_cmpfloat_with_epsilon(odd_route_find(search, west, east, steps), 5 + 24 + 5,
                                   TOLERANCE);
    assert_steps(steps, "0:0>0/2 1:2 1:1 1:0>0/1 0:2");
    g_assert_cmpfloat_with_epsilon(odd_route_find_within(search, 0, 0, 2, steps), 290, TOLERANCE);
    assert_steps(steps, "0:0 0:1 0:2");
    g_assert_cmpfloat(odd_route_find(search, west, west, steps), ==, 0);
    assert_steps(steps, "0:0");
}

static void edit_refreshes_one_quarter(void)
{
    g_autoptr(OddTown) town = test_ring(3, 40);
    OddRouter *before = odd_router_new(town, NULL);
    g_array_set_size(odd_town_edit_quarter(town, 1)->edges, 1);
    g_autoptr(OddRouter) after = odd_router_new(town, before);
    g_assert_true(odd_router_graph(after, 0) == odd_router_graph(before, 0));
    g_assert_true(odd_router_graph(after, 1) != odd_router_graph(before, 1));
    odd_router_free(before);

    /* Round the ring of 120 m, less the 15 m that were cut. */
    g_autoptr(OddRouteSearch) search = odd_route_search_new(after);
    double length = odd_route_find(search, (OddWaypoint){1, 1}, (OddWaypoint){1, 2}, NULL);
    g_assert_cmpfloat_with_epsilon(length, 105, TOLERANCE);
    g_assert_true(isinf(odd_route_find_within(search, 1, 1, 2, NULL)));
}

static void dangling_references_are_left_out(void)
{
    g_autoptr(OddTown) town = test_ring(2, 40);
    OddQuarter *first = odd_town_edit_quarter(town, 0);
    g_array_index(first->gates, OddGate, 0).node = 99;
    test_add_edge(first, TEST_WEST_NODE, 99);
    g_array_index(town->links, OddLink, 0).b.quarter = 99;
    g_ptr_array_add(town->quarters, odd_quarter_new(3, "Empty", (OddPoint){100, 100}));

    g_autoptr(OddRouter) router = odd_router_new(town, NULL);
    g_autoptr(OddRouteSearch) search = odd_route_search_new(router);
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(OddRouteStep));
    g_assert_cmpfloat(odd_route_find(search, (OddWaypoint){0, 0}, (OddWaypoint){0, 2}, steps), ==,
                      30);
    g_assert_true(isinf(odd_route_find(search, (OddWaypoint){0, 0}, (OddWaypoint){1, 0}, steps)));
    assert_steps(steps, "");
}

/* Node i has the id i + 1. They lie on a coarse lattice, so that ties and edges of no length are
 * common. */
static OddQuarter *tangled_quarter(OddRandom *random, OddId id)
{
    OddQuarter *quarter = odd_quarter_new(id, "Tangle", (OddPoint){4000 * id, 4000});
    for (int i = 0; i < NODES; i++) {
        double x = odd_random_int(random, 0, 4) * 10 * id;
        test_add_node(quarter, odd_vec(x, odd_random_int(random, 0, 4) * 10));
    }
    for (int i = 0; i < NODES; i++) {
        OddId a = odd_random_int(random, 1, NODES - 1);
        test_add_edge(quarter, a, odd_random_int(random, a + 1, NODES));
    }
    for (int i = 0; i < GATES; i++) {
        OddGate gate = {.id = NODES + 1 + i, .side = i, .offset = 2000, .width = 400};
        gate.node = odd_random_int(random, 1, NODES);
        odd_quarter_append(quarter, ODD_LIST_GATES, &gate.object);
    }
    return quarter;
}

/* Gates are paired at random, which makes loops and parallel links. */
static OddTown *tangle(OddRandom *random)
{
    OddTown *town = odd_town_new("Tangle");
    OddLinkEnd ends[QUARTERS * GATES];
    for (int i = 0; i < QUARTERS * GATES; i++)
        ends[i] = (OddLinkEnd){i / GATES + 1, NODES + 1 + i % GATES};
    for (OddId id = 1; id <= QUARTERS; id++)
        g_ptr_array_add(town->quarters, tangled_quarter(random, id));
    odd_random_shuffle(random, ends, G_N_ELEMENTS(ends), sizeof *ends);
    for (int i = 0; i < QUARTERS * GATES - 2; i += 2) {
        OddLink link = {.id = i + 1, .a = ends[i], .b = ends[i + 1]};
        g_array_append_val(town->links, link);
    }
    return town;
}

static OddVec node_place(const OddQuarter *quarter, guint node)
{
    return odd_point_metres(g_array_index(quarter->nodes, OddNode, node).at);
}

/* The node at a link's end, numbered through the town. Adds its way to the gate to `length`. */
static guint link_node(const OddTown *town, OddLinkEnd end, double *length)
{
    const OddQuarter *quarter = odd_town_quarter(town, end.quarter - 1);
    const OddGate *gate = &g_array_index(quarter->gates, OddGate, end.gate - NODES - 1);
    *length +=
        odd_vec_distance(node_place(quarter, gate->node - 1), odd_gate_middle(quarter, gate));
    return (end.quarter - 1) * NODES + gate->node - 1;
}

static void connect(double lengths[ALL][ALL], guint a, guint b, double length)
{
    lengths[a][b] = lengths[b][a] = fmin(lengths[a][b], length);
}

static void floyd(const OddTown *town, bool with_links, double lengths[ALL][ALL])
{
    for (guint i = 0; i < ALL * ALL; i++)
        lengths[i / ALL][i % ALL] = i / ALL == i % ALL ? 0 : INFINITY;
    for (guint i = 0; i < QUARTERS; i++) {
        const OddQuarter *quarter = odd_town_quarter(town, i);
        ODD_EACH (const OddEdge, edge, quarter->edges)
            connect(lengths, i * NODES + edge->a - 1, i * NODES + edge->b - 1,
                    odd_vec_distance(node_place(quarter, edge->a - 1),
                                     node_place(quarter, edge->b - 1)));
    }
    for (guint i = 0; with_links && i < town->links->len; i++) {
        double length = 0;
        guint a = link_node(town, g_array_index(town->links, OddLink, i).a, &length);
        guint b = link_node(town, g_array_index(town->links, OddLink, i).b, &length);
        connect(lengths, a, b, length);
    }
    for (guint via = 0; via < ALL; via++)
        for (guint i = 0; i < ALL * ALL; i++)
            connect(lengths, i / ALL, i % ALL, lengths[i / ALL][via] + lengths[via][i % ALL]);
}

/* The length from one step to the next, which an edge or the step's own link must join. */
static double step_length(const OddTown *town, const OddRouteStep *step)
{
    const OddQuarter *quarter = odd_town_quarter(town, step->quarter);
    if (step->gate < 0) {
        g_assert_cmpuint(step[1].quarter, ==, step->quarter);
        g_assert_cmpint(odd_quarter_find_edge(quarter, step->node + 1, step[1].node + 1), >=, 0);
        return odd_vec_distance(node_place(quarter, step->node), node_place(quarter, step[1].node));
    }
    const OddLink *link = &g_array_index(town->links, OddLink, step->link / 2);
    OddLinkEnd exit = {quarter->id, NODES + 1 + step->gate};
    bool forward = link->a.quarter == exit.quarter && link->a.gate == exit.gate;
    g_assert_true(forward || (link->b.quarter == exit.quarter && link->b.gate == exit.gate));
    double length = 0;
    guint here = link_node(town, exit, &length);
    guint there = link_node(town, forward ? link->b : link->a, &length);
    g_assert_cmpuint(here, ==, step->quarter * NODES + step->node);
    g_assert_cmpuint(there, ==, step[1].quarter * NODES + step[1].node);
    return length;
}

static void assert_length(double length, double expected)
{
    if (length != expected)
        g_assert_cmpfloat_with_epsilon(length, expected, TOLERANCE);
}

static void assert_walk(const OddTown *town, const GArray *steps, guint from, guint to,
                        double expected)
{
    g_assert_cmpint(steps->len > 0, ==, isfinite(expected) != 0);
    if (steps->len == 0)
        return;
    const OddRouteStep *step = &g_array_index(steps, OddRouteStep, 0);
    g_assert_cmpuint(step->quarter * NODES + step->node, ==, from);
    double length = 0;
    for (guint i = 1; i < steps->len; i++)
        length += step_length(town, step++);
    g_assert_cmpuint(step->quarter * NODES + step->node, ==, to);
    g_assert_cmpint(step->gate, ==, -1);
    assert_length(length, expected);
}

static void assert_all_routes(const OddTown *town)
{
    double best[ALL][ALL];
    double within[ALL][ALL];
    floyd(town, true, best);
    floyd(town, false, within);
    OddWaypoint all[ALL];
    for (guint i = 0; i < ALL; i++)
        all[i] = (OddWaypoint){i / NODES, i % NODES};

    g_autoptr(OddRouter) router = odd_router_new(town, NULL);
    g_autoptr(OddRouteSearch) search = odd_route_search_new(router);
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(OddRouteStep));
    for (guint a = 0; a < ALL; a++) {
        double measured[ALL];
        odd_route_measure(search, all[a], all, ALL, measured);
        for (guint b = 0; b < ALL; b++) {
            assert_length(measured[b], best[a][b]);
            assert_length(odd_route_find(search, all[a], all[b], steps), best[a][b]);
            assert_walk(town, steps, a, b, best[a][b]);
            if (all[a].quarter != all[b].quarter)
                continue;
            assert_length(
                odd_route_find_within(search, all[a].quarter, all[a].node, all[b].node, steps),
                within[a][b]);
            assert_walk(town, steps, a, b, within[a][b]);
        }
    }
}

static void agrees_with_floyd(void)
{
    for (guint seed = 0; seed < 100; seed++) {
        OddRandom random = odd_random_stream(seed, "tangle", 0);
        g_autoptr(OddTown) town = tangle(&random);
        assert_all_routes(town);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/town/route/leaves-quarter-when-shorter", leaves_quarter_when_shorter);
    g_test_add_func("/town/route/edit-refreshes-one-quarter", edit_refreshes_one_quarter);
    g_test_add_func("/town/route/dangling-references-are-left-out",
                    dangling_references_are_left_out);
    g_test_add_func("/town/route/agrees-with-floyd", agrees_with_floyd);
    return g_test_run();
}
