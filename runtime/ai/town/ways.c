#include "runtime/ai/town/ways.h"

/* Past this many, all are forgotten: in a large town the leader has moved on from most. */
#define MOST_REMEMBERED 8192

typedef struct {
    OddWaypoint from, to;
    OddWay way;
} Route;

struct OddWays {
    const OddWorld *world;
    OddRouteSearch *search;
    GArray *steps;      /* OddRouteStep */
    GHashTable *routes; /* a set of Route, by their ends */
};

OddWayPoint odd_site(const OddWorld *world, OddPlace place)
{
    return (OddWayPoint){place, odd_world_nearest_node(world, place).node};
}

static guint hash_route(const void *key)
{
    const Route *route = key;
    const guint prime = 1021;
    return ((route->from.quarter * prime + route->from.node) * prime + route->to.quarter) * prime +
           route->to.node;
}

static gboolean have_same_ends(const void *first, const void *second)
{
    const Route *a = first;
    const Route *b = second;
    return a->from.quarter == b->from.quarter && a->from.node == b->from.node &&
           a->to.quarter == b->to.quarter && a->to.node == b->to.node;
}

OddWays *odd_ways_new(const OddWorld *world)
{
    OddWays *ways = g_new(OddWays, 1);
    *ways = (OddWays){
        .world = world,
        .search = odd_route_search_new(world->router),
        .steps = g_array_new(false, false, sizeof(OddRouteStep)),
        .routes = g_hash_table_new_full(hash_route, have_same_ends, g_free, NULL),
    };
    return ways;
}

void odd_ways_free(OddWays *ways)
{
    if (!ways)
        return;
    odd_route_search_free(ways->search);
    g_array_unref(ways->steps);
    g_hash_table_unref(ways->routes);
    g_free(ways);
}

static OddVec node_place(const OddWorld *world, guint quarter, guint node)
{
    return world->grounds[quarter].graph->places[node];
}

static OddWay trace_way(OddWays *ways, OddWaypoint from, OddWaypoint to)
{
    const OddWorld *world = ways->world;
    OddWay way = {.metres = odd_route_find(ways->search, from, to, ways->steps),
                  .n_stretches = 1,
                  .stretches = {{from.quarter, 0}}};
    OddWayStretch *stretch = way.stretches;
    for (guint i = 1; i < ways->steps->len; i++) {
        const OddRouteStep *step = &g_array_index(ways->steps, OddRouteStep, i);
        const OddRouteStep *before = step - 1;
        OddVec at = node_place(world, before->quarter, before->node);
        if (before->gate >= 0) {
            const OddGateFrame *gate = &world->grounds[before->quarter].gates[before->gate];
            const OddPassage *passage =
                odd_world_passage(world, before->quarter, (guint)before->gate);
            stretch->metres += odd_vec_distance(at, gate->middle);
            at = world->grounds[step->quarter].gates[passage->gate].middle;
            if (way.n_stretches < ODD_MAX_STRETCHES)
                stretch = &way.stretches[way.n_stretches++];
            stretch->quarter = step->quarter;
        }
        stretch->metres += odd_vec_distance(at, node_place(world, step->quarter, step->node));
    }
    return way;
}

static const OddWay *recall_way(OddWays *ways, OddWaypoint from, OddWaypoint to)
{
    Route key = {.from = from, .to = to};
    Route *route = g_hash_table_lookup(ways->routes, &key);
    if (!route) {
        if (g_hash_table_size(ways->routes) >= MOST_REMEMBERED)
            g_hash_table_remove_all(ways->routes);
        key.way = trace_way(ways, from, to);
        route = g_memdup2(&key, sizeof key);
        g_hash_table_add(ways->routes, route);
    }
    return &route->way;
}

static double distance_to_node(const OddWorld *world, const OddWayPoint *site)
{
    return odd_vec_distance(site->place.at, node_place(world, site->place.quarter, site->node));
}

OddWay odd_ways_find(OddWays *ways, const OddWayPoint *from, const OddWayPoint *to)
{
    guint quarter = from->place.quarter;
    if (quarter == to->place.quarter && from->node == to->node) {
        double metres = odd_vec_distance(from->place.at, to->place.at);
        return (OddWay){metres, 1, {{quarter, metres}}};
    }

    OddWay way = *recall_way(ways, (OddWaypoint){quarter, from->node},
                             (OddWaypoint){to->place.quarter, to->node});
    double on = distance_to_node(ways->world, from);
    double off = distance_to_node(ways->world, to);
    way.stretches[0].metres += on;
    way.stretches[way.n_stretches - 1].metres += off;
    way.metres += on + off;
    return way;
}
