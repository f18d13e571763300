#include "tests/bench/boost-router.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

/* The library's quickest graph, and maps that are allocated once. */
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, double,
                                                 boost::no_property, guint, guint>;

struct BoostRouter {
    Graph graph;
    std::vector<double> lengths;
    std::vector<guint> previous;
};

namespace
{

struct Arrived {
};

/* Throwing from a visitor is how the library's manual ends a search. */
struct StopAtGoal : boost::default_dijkstra_visitor {
    guint goal;

    void examine_vertex(guint node, const Graph &) const
    {
        if (node == goal)
            throw Arrived();
    }
};

} // namespace

BoostRouter *boost_router_new(guint n_nodes, const BoostArc *arcs, guint n_arcs)
{
    std::vector<std::pair<guint, guint>> ends;
    std::vector<double> weights;
    for (guint i = 0; i < n_arcs; i++) {
        ends.emplace_back(arcs[i].from, arcs[i].to);
        weights.push_back(arcs[i].length);
    }
    return new BoostRouter{Graph(boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(),
                                 weights.begin(), n_nodes),
                           std::vector<double>(n_nodes), std::vector<guint>(n_nodes)};
}

void boost_router_free(BoostRouter *router)
{
    delete router;
}

double boost_router_find(BoostRouter *router, guint from, guint to)
{
    StopAtGoal visitor;
    visitor.goal = to;
    auto index = get(boost::vertex_index, router->graph);
    auto lengths = boost::make_iterator_property_map(router->lengths.begin(), index);
    auto previous = boost::make_iterator_property_map(router->previous.begin(), index);
    try {
        boost::dijkstra_shortest_paths(router->graph, from,
                                       boost::weight_map(get(boost::edge_bundle, router->graph))
                                           .distance_map(lengths)
                                           .predecessor_map(previous)
                                           .visitor(visitor));
    } catch (const Arrived &) {
        return router->lengths[to];
    }
    return std::numeric_limits<double>::infinity();
}
