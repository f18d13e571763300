/* The public library's routes. */
#include "library/town.h"
#include "shared/base/i18n.h"

struct OddtownRoute {
    double length;
    GArray *steps; /* OddtownStep */
};

static const OddRouter *router_of(const OddtownTown *town)
{
    OddRouter **router = &((OddtownTown *)town)->router;
    if (g_once_init_enter(router))
        g_once_init_leave(router, odd_router_new(town->model, NULL));
    return *router;
}

int32_t oddtown_town_nearest_node(const OddtownTown *town, int32_t quarter, OddtownPoint at)
{
    int index = odd_atlas_find_quarter(town->atlas, quarter);
    if (index < 0 || !isfinite(at.x) || !isfinite(at.y))
        return 0;
    const OddQuarter *model = odd_town_quarter(town->model, index);
    OddObstacles **obstacles = &town->quarters[index].obstacles;
    if (g_once_init_enter(obstacles))
        g_once_init_leave(obstacles, odd_obstacles_new(model));
    int node = odd_path_graph_nearest(odd_router_graph(router_of(town), index), *obstacles,
                                      odd_vec(at.x, at.y));
    return node < 0 ? 0 : odd_quarter_object(model, ODD_LIST_NODES, node)->id;
}

static bool find_waypoint(const OddtownTown *town, OddId quarter, OddId node, OddWaypoint *waypoint,
                          OddtownError **error)
{
    if (odd_public_require_quarter(town, quarter, error) < 0)
        return false;
    bool found = odd_router_find_waypoint(router_of(town), quarter, node, waypoint);
    if (!found)
        odd_public_fail(error, ODDTOWN_ERROR_ARGUMENT, _("Quarter %d has no node %d"), quarter,
                        node);
    return found;
}

static GArray *describe_steps(const OddTown *model, const GArray *steps)
{
    GArray *described = g_array_sized_new(false, false, sizeof(OddtownStep), steps->len);
    ODD_EACH (const OddRouteStep, step, steps) {
        const OddQuarter *quarter = odd_town_quarter(model, step->quarter);
        const OddNode *node = &g_array_index(quarter->nodes, OddNode, step->node);
        OddtownStep out = {
            .quarter = quarter->id,
            .node = node->id,
            .gate = step->gate < 0 ? 0 : g_array_index(quarter->gates, OddGate, step->gate).id,
            .at = odd_public_point(odd_point_metres(node->at)),
        };
        g_array_append_val(described, out);
    }
    return described;
}

OddtownRoute *oddtown_town_route(const OddtownTown *town, int32_t from_quarter, int32_t from_node,
                                 int32_t to_quarter, int32_t to_node, OddtownError **error)
{
    OddWaypoint from, to;
    if (!find_waypoint(town, from_quarter, from_node, &from, error) ||
        !find_waypoint(town, to_quarter, to_node, &to, error))
        return NULL;
    g_autoptr(OddRouteSearch) search = odd_route_search_new(router_of(town));
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(OddRouteStep));
    double length = odd_route_find(search, from, to, steps);
    if (isinf(length)) {
        odd_public_fail(error, ODDTOWN_ERROR_NO_ROUTE, _("No route leads from %d:%d to %d:%d"),
                        from_quarter, from_node, to_quarter, to_node);
        return NULL;
    }
    OddtownRoute *route = g_new(OddtownRoute, 1);
    *route = (OddtownRoute){length, describe_steps(town->model, steps)};
    return route;
}

double oddtown_route_length(const OddtownRoute *route)
{
    return route->length;
}

const OddtownStep *oddtown_route_step(const OddtownRoute *route, size_t index)
{
    return odd_public_element(route->steps, index);
}

void oddtown_route_free(OddtownRoute *route)
{
    if (route)
        g_array_unref(route->steps);
    g_free(route);
}
