#include "editor/town/tools/route-line.h"

#include "shared/town/gate.h"

static bool find_waypoint(const OddTown *town, const OddRouter *router, OddTownPlace *place,
                          OddWaypoint *waypoint)
{
    int quarter = odd_atlas_find_quarter(odd_router_atlas(router), place->quarter);
    if (quarter < 0)
        return false;
    const OddPathGraph *graph = odd_router_graph(router, (guint)quarter);
    if (graph->n_nodes == 0)
        return false;
    g_autoptr(OddObstacles) obstacles = odd_obstacles_new(odd_town_quarter(town, (guint)quarter));
    int node = odd_path_graph_nearest(graph, obstacles, place->at);
    if (node < 0) {
        node = odd_path_graph_nearest(graph, NULL, place->at);
        place->at = graph->places[node];
    }
    *waypoint = (OddWaypoint){(guint)quarter, (guint)node};
    return true;
}

static OddVec gate_middle(const OddTown *town, guint index, guint gate)
{
    const OddQuarter *quarter = odd_town_quarter(town, index);
    return odd_gate_middle(quarter, &g_array_index(quarter->gates, OddGate, gate));
}

static void walk(OddRouteLine *line, OddTownPlace *walker, OddVec to)
{
    g_array_append_val(line->legs, ((OddRouteLeg){walker->quarter, walker->at, to}));
    line->length += odd_vec_distance(walker->at, to);
    walker->at = to;
}

OddRouteLine *odd_route_line_new(const OddTown *town, const OddRouter *router,
                                 const OddTownPlace ends[2])
{
    OddRouteLine *line = g_new(OddRouteLine, 1);
    *line = (OddRouteLine){INFINITY, 0, g_array_new(FALSE, FALSE, sizeof(OddRouteLeg))};
    g_autoptr(OddRouteSearch) search = odd_route_search_new(router);
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(OddRouteStep));
    OddTownPlace walker = ends[0], goal = ends[1];
    OddWaypoint from, to;
    if (!find_waypoint(town, router, &walker, &from) || !find_waypoint(town, router, &goal, &to) ||
        isinf(odd_route_find(search, from, to, steps)))
        return line;

    line->length = 0;
    ODD_EACH (const OddRouteStep, step, steps) {
        walk(line, &walker, odd_router_graph(router, step->quarter)->places[step->node]);
        if (step->gate < 0)
            continue;
        walk(line, &walker, gate_middle(town, step->quarter, (guint)step->gate));
        const OddPassage *passage =
            odd_atlas_passage(odd_router_atlas(router), step->quarter, (guint)step->gate);
        walker = (OddTownPlace){odd_town_quarter(town, passage->quarter)->id,
                                gate_middle(town, passage->quarter, passage->gate)};
        line->gates++;
    }
    walk(line, &walker, goal.at);
    return line;
}

void odd_route_line_free(OddRouteLine *line)
{
    g_array_unref(line->legs);
    g_free(line);
}
