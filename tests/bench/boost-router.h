/* The router's peer: the Boost Graph Library's Dijkstra, stopped at the goal. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct {
    guint from, to;
    double length;
} BoostArc;

typedef struct BoostRouter BoostRouter;

BoostRouter *boost_router_new(guint n_nodes, const BoostArc *arcs, guint n_arcs);
void boost_router_free(BoostRouter *router);

/* The length of the shortest route. It also finds the node before each one on it. */
double boost_router_find(BoostRouter *router, guint from, guint to);

G_END_DECLS
