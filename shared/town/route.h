/* Exactly shortest routes through a town. Quarters, nodes and gates are given by index, lengths are
 * metres, and the length of a route that does not exist is INFINITY. */
#pragma once

#include "shared/town/atlas.h"
#include "shared/town/path-graph.h"

typedef struct {
    guint quarter, node;
} OddWaypoint;

typedef struct {
    guint quarter, node;
    int gate;   /* the gate of this quarter that is crossed to reach the next step, or -1 */
    OddId link; /* that gate's link, or 0 */
} OddRouteStep;

/* A town's tables. It is immutable, so threads may share it, and it outlives the town. */
typedef struct OddRouter OddRouter;
typedef struct OddRouteTable OddRouteTable;

/* Takes any town; what does not resolve is left out. `previous`, which may be NULL, lends the
 * tables of the quarters that have not changed since it was made. */
OddRouter *odd_router_new(const OddTown *town, const OddRouter *previous);

/* The same, with tables that were made beforehand, perhaps on other threads. */
OddRouter *odd_router_new_with_tables(const OddTown *town, OddRouteTable *const *tables,
                                      guint count);
void odd_router_free(OddRouter *router);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddRouter, odd_router_free)

const OddAtlas *odd_router_atlas(const OddRouter *router);
const OddPathGraph *odd_router_graph(const OddRouter *router, guint quarter);

/* From ids to indices. False if there is no such node. */
bool odd_router_find_waypoint(const OddRouter *router, OddId quarter, OddId node,
                              OddWaypoint *waypoint);

/* The working memory of one thread's queries, which allocate nothing. The router must outlive it.
 */
typedef struct OddRouteSearch OddRouteSearch;

OddRouteSearch *odd_route_search_new(const OddRouter *router);
void odd_route_search_free(OddRouteSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddRouteSearch, odd_route_search_free)

/* Returns the length. `steps`, an array of OddRouteStep or NULL, is filled afresh with both ends
 * and every node between them; with no route it is left empty. */
double odd_route_find(OddRouteSearch *search, OddWaypoint from, OddWaypoint to, GArray *steps);

/* Likewise, among the routes that cross no gate. */
double odd_route_find_within(OddRouteSearch *search, guint quarter, guint from, guint to,
                             GArray *steps);

/* The length to each goal, in one search. */
void odd_route_measure(OddRouteSearch *search, OddWaypoint from, const OddWaypoint *goals,
                       guint n_goals, double *lengths);

/* Those lengths from each start in turn, to g_free(). It is quicker than a call for each.
 * `threads` is as for odd_jobs_run(). */
double *odd_route_measure_each(const OddRouter *router, const OddWaypoint *starts, guint n_starts,
                               const OddWaypoint *goals, guint n_goals, guint threads);
