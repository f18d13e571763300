/* Routes between the same random nodes of a town of 100 quarters, from the router and from Boost's
 * Dijkstra, in processor time. */
#include "generator/town/generate.h"
#include "shared/base/random.h"
#include "shared/town/gate.h"
#include "shared/town/route.h"
#include "tests/bench/boost-router.h"
#include "tests/bench/cost.h"

#include <time.h>

enum {
    N_QUARTERS = 100,
    N_ROUTES = 4000,
    LEAST_RATIO = 20,
};

typedef struct {
    OddWaypoint ends[2];
    double length;
} Route;

/* The whole town as one graph, taken from the model and not from the router's tables. */
typedef struct {
    const OddTown *town;
    guint first_node[N_QUARTERS + 1];
    GArray *arcs; /* BoostArc */
} Flat;

static OddVec place_of(const Flat *flat, guint index, OddId id, guint *node)
{
    const OddQuarter *quarter = odd_town_quarter(flat->town, index);
    int found = odd_quarter_find(quarter, ODD_LIST_NODES, id);
    *node = flat->first_node[index] + found;
    return odd_point_metres(g_array_index(quarter->nodes, OddNode, found).at);
}

/* From a gate's node to its middle. */
static double approach(const Flat *flat, OddLinkEnd end, guint *node)
{
    int index = odd_town_find_quarter(flat->town, end.quarter);
    const OddQuarter *quarter = odd_town_quarter(flat->town, index);
    const OddGate *gate = &g_array_index(quarter->gates, OddGate,
                                         odd_quarter_find(quarter, ODD_LIST_GATES, end.gate));
    return odd_vec_distance(place_of(flat, index, gate->node, node),
                            odd_gate_middle(quarter, gate));
}

static void add_both_ways(Flat *flat, BoostArc arc)
{
    g_array_append_vals(flat->arcs, (BoostArc[]){arc, {arc.to, arc.from, arc.length}}, 2);
}

static void flatten(Flat *flat)
{
    BoostArc arc;
    for (guint i = 0; i < N_QUARTERS; i++) {
        const OddQuarter *quarter = odd_town_quarter(flat->town, i);
        flat->first_node[i + 1] = flat->first_node[i] + quarter->nodes->len;
        ODD_EACH (const OddEdge, edge, quarter->edges) {
            arc.length = odd_vec_distance(place_of(flat, i, edge->a, &arc.from),
                                          place_of(flat, i, edge->b, &arc.to));
            add_both_ways(flat, arc);
        }
    }
    ODD_EACH (const OddLink, link, flat->town->links) {
        arc.length = approach(flat, link->a, &arc.from) + approach(flat, link->b, &arc.to);
        add_both_ways(flat, arc);
    }
}

static double microseconds_since(clock_t start)
{
    return 1e6 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

/* Sets the lengths, and returns the time of a route with its list of steps. */
static double time_router(const OddTown *town, Route *routes)
{
    clock_t start = clock();
    g_autoptr(OddRouter) router = odd_router_new(town, NULL);
    g_autoptr(OddRouteSearch) search = odd_route_search_new(router);
    g_print("Making the router's tables, once: %.1f ms\n", microseconds_since(start) / 1000);
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(OddRouteStep));
    start = clock();
    for (Route *route = routes; route < routes + N_ROUTES; route++)
        route->length = odd_route_find(search, route->ends[0], route->ends[1], steps);
    return microseconds_since(start) / N_ROUTES;
}

/* Checks the lengths, and returns the time of a route. */
static double time_peer(const OddTown *town, const Route *routes)
{
    g_autoptr(GArray) arcs = g_array_new(false, false, sizeof(BoostArc));
    Flat flat = {town, .arcs = arcs};
    flatten(&flat);
    g_print("%u nodes, %u edges\n", flat.first_node[N_QUARTERS], arcs->len / 2);
    BoostRouter *peer =
        boost_router_new(flat.first_node[N_QUARTERS], (void *)arcs->data, arcs->len);
    clock_t start = clock();
    for (const Route *route = routes; route < routes + N_ROUTES; route++) {
        const OddWaypoint *ends = route->ends;
        double length = boost_router_find(peer, flat.first_node[ends[0].quarter] + ends[0].node,
                                          flat.first_node[ends[1].quarter] + ends[1].node);
        g_assert_cmpfloat_with_epsilon(length, route->length, 1e-6);
    }
    double each = microseconds_since(start) / N_ROUTES;
    boost_router_free(peer);
    return each;
}

static bool compare(OddTopology topology)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = N_QUARTERS;
    options.topology = topology;
    g_autoptr(OddTown) town = odd_town_generate(1, &options, NULL, NULL);

    g_autofree Route *routes = g_new(Route, N_ROUTES);
    OddRandom random = odd_random_stream(1, "routes", 0);
    for (guint i = 0; i < 2 * N_ROUTES; i++) {
        OddWaypoint *end = &routes[i / 2].ends[i % 2];
        end->quarter = odd_random_below(&random, N_QUARTERS);
        end->node = odd_random_below(&random, odd_town_quarter(town, end->quarter)->nodes->len);
    }
    double own = time_router(town, routes);
    double peer = time_peer(town, routes);
    g_print("A route: %.1f microseconds, and by Boost %.1f, with equal lengths\n", own, peer);
    return reaches(odd_topology_names[topology], peer / own, LEAST_RATIO);
}

int main(void)
{
    bool met = compare(ODD_TOPOLOGY_CLASSIC);
    met &= compare(ODD_TOPOLOGY_TORUS);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
