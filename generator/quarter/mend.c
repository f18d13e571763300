#include "generator/quarter/mend.h"

#include "generator/quarter/draft.h"
#include "generator/quarter/imported.h"
#include "generator/quarter/sidewalks.h"
#include "shared/town/gate.h"
#include "shared/town/path-graph.h"

#define FINEST_STEP 0.1
#define CIRCLE_GROWTH 0.05
#define DETOUR_MARGIN 20.0
#define NEAR_NODE 30.0

enum {
    DIRECTIONS = 24,
    MANY_NODES = 500,
};

bool odd_find_nearby(OddVec *at, double range, OddSuits suits, const void *data)
{
    for (double radius = 0; radius <= range;) {
        for (int i = 0; i < (radius > 0 ? DIRECTIONS : 1); i++) {
            OddVec place = odd_vec_step(*at, odd_direction(360.0 * i / DIRECTIONS), radius);
            place = odd_point_metres(odd_point_cm(place));
            if (suits(place, data)) {
                *at = place;
                return true;
            }
        }
        radius += MAX(FINEST_STEP, odd_tidy(radius * CIRCLE_GROWTH));
    }
    return false;
}

typedef struct {
    const OddSite *site;
    OddId self;
    const OddItem *item; /* that is to lie apart from the others, or NULL */
} Stray;

double odd_item_room(const OddQuarter *quarter, const OddItem *self, OddVec at)
{
    double room = ODD_ITEM_GAP;
    ODD_EACH (const OddItem, item, quarter->items)
        if (item != self)
            room = fmin(room, odd_vec_distance(at, odd_point_metres(item->at)));
    return room;
}

static bool is_in_sight(OddVec at, const void *data)
{
    const Stray *stray = data;
    if (!odd_site_is_walkable(stray->site, at, at) ||
        (stray->item && odd_item_room(stray->site->quarter, stray->item, at) < ODD_ITEM_GAP))
        return false;
    const GArray *nodes = stray->site->quarter->nodes;
    /* Among very many nodes some are near, and trying them all for each place takes minutes. */
    OddBounds near = stray->self && nodes->len > MANY_NODES ? odd_bounds_around(at, at, NEAR_NODE)
                                                            : ODD_EVERYWHERE;
    ODD_EACH (const OddNode, node, nodes)
        if (node->id != stray->self && odd_bounds_hold(near, odd_point_metres(node->at)) &&
            odd_site_is_walkable(stray->site, odd_point_metres(node->at), at))
            return true;
    return nodes->len == (stray->self ? 1 : 0);
}

static bool move_stray(const Stray *stray, OddPoint *at)
{
    const OddSite *site = stray->site;
    OddPoint size = site->quarter->size;
    OddVec place = odd_point_metres((OddPoint){CLAMP(at->x, 0, size.x), CLAMP(at->y, 0, size.y)});
    if (!odd_find_nearby(&place, MAX(site->size.x, site->size.y), is_in_sight, stray))
        return false;
    *at = odd_point_cm(place);
    return true;
}

bool odd_site_move_clear(const OddSite *site, OddPoint *at, OddId self)
{
    return move_stray(&(Stray){site, self}, at);
}

void odd_site_move_item(const OddSite *site, OddItem *item)
{
    if (!move_stray(&(Stray){site, 0, item}, &item->at))
        odd_site_move_clear(site, &item->at, 0);
}

void odd_gate_ensure_node(OddSite *site, OddGate *gate)
{
    OddQuarter *quarter = site->quarter;
    if (odd_quarter_find(quarter, ODD_LIST_NODES, gate->node) >= 0)
        return;
    OddVec at = odd_vec_step(odd_gate_middle(quarter, gate), odd_gate_outward(gate),
                             gate->is_door ? -1 : -ODD_GATE_NODE_DEPTH);
    OddNode node = {.id = odd_site_take_id(site), .at = odd_point_cm(at)};
    g_array_append_val(quarter->nodes, node);
    gate->node = node.id;
}

void odd_paths_write_all(OddPaths *paths)
{
    OddSite *site = paths->network->site;
    OddQuarter *quarter = site->quarter;
    g_autoptr(GArray) old = g_array_new(false, false, sizeof(OddId));
    ODD_EACH (const OddGate, gate, quarter->gates)
        g_array_append_val(old, gate->node);
    odd_paths_write(paths);
    for (guint i = 0; i < old->len; i++) {
        OddGate *gate = &g_array_index(quarter->gates, OddGate, i);
        if (gate->node)
            continue;
        gate->node = g_array_index(old, OddId, i);
        odd_gate_ensure_node(site, gate);
    }
}

/* Removes the blocked edges that touch `where` or a node that has moved, and lists their ends. */
static GArray *cut_blocked_edges(const OddSite *site, const OddQuarter *before, const OddBox *where,
                                 bool spares_pins)
{
    GArray *ends = g_array_new(false, false, sizeof(OddVec));
    OddQuarter *quarter = site->quarter;
    for (guint i = quarter->edges->len; i-- > 0;) {
        OddVec was[2];
        OddVec is[2];
        odd_draft_edge_ends(before, &g_array_index(quarter->edges, OddEdge, i), was);
        odd_draft_edge_ends(quarter, &g_array_index(quarter->edges, OddEdge, i), is);
        if (odd_box_segment_distance(where, was[0], was[1]) > ODD_WALKER_RADIUS ||
            odd_site_is_walkable(site, is[0], is[1]) ||
            (spares_pins &&
             odd_draft_edge_is_pinned(quarter, &g_array_index(quarter->edges, OddEdge, i))))
            continue;
        g_array_append_vals(ends, is, 2);
        g_array_remove_index(quarter->edges, i);
    }
    return ends;
}

static GArray *unblock(const OddSite *site, const OddBox *where, bool spares_pins)
{
    g_autoptr(OddQuarter) before = odd_quarter_copy(site->quarter);
    ODD_EACH (OddNode, node, site->quarter->nodes) {
        OddVec at = odd_point_metres(node->at);
        if (!(spares_pins && node->pinned) && odd_box_distance(where, at) <= ODD_WALKER_RADIUS &&
            !odd_site_is_walkable(site, at, at))
            odd_site_move_clear(site, &node->at, node->id);
    }
    return cut_blocked_edges(site, before, where, spares_pins);
}

static void mend(OddQuarter *quarter, const OddBox *where, bool spares_pins,
                 const OddBuildOptions *options)
{
    odd_draft_remove_loose_edges(quarter);
    g_autoptr(OddSite) site = odd_draft_reopen(quarter, options, odd_quarter_unused_id(quarter));
    g_autoptr(GArray) ends = where ? unblock(site, where, spares_pins) : NULL;
    g_autoptr(OddPaths) paths = odd_paths_new(site);
    for (guint i = 0; ends && i < ends->len; i += 2)
        odd_network_go_round(paths->network, g_array_index(ends, OddVec, i),
                             g_array_index(ends, OddVec, i + 1), DETOUR_MARGIN);
    odd_paths_complete(paths);
    odd_paths_serve_doors(paths);
    odd_paths_write_all(paths);
}

void odd_quarter_mend_paths(OddQuarter *quarter, const OddBox *where,
                            const OddBuildOptions *options)
{
    mend(quarter, where, false, options);
}

/* Removes the paths that only unpinned items have kept, in a yard that is now shut off. */
static void drop_stranded_paths(OddQuarter *quarter)
{
    g_autoptr(OddPathGraph) graph = odd_path_graph_new(quarter);
    g_autoptr(OddObstacles) obstacles = odd_obstacles_new(quarter);
    g_autofree guint *parts = g_new(guint, graph->n_nodes + 1);
    g_autofree bool *needed = g_new0(bool, odd_path_graph_label_parts(graph, parts) + 1);
    for (guint i = 0; i < graph->n_nodes; i++) {
        const OddNode *node = &g_array_index(quarter->nodes, OddNode, i);
        needed[parts[i]] |= node->pinned || odd_draft_serves_gate(quarter, node->id) ||
                            (i == 0 && graph->n_gates == 0);
    }
    ODD_EACH (const OddItem, item, quarter->items) {
        int node = odd_path_graph_nearest(graph, obstacles, odd_point_metres(item->at));
        if (item->pinned && node >= 0)
            needed[parts[node]] = true;
    }
    for (guint i = graph->n_nodes; i-- > 0;)
        if (!needed[parts[i]])
            g_array_remove_index(quarter->nodes, i);
    odd_draft_remove_loose_edges(quarter);
}

static void reroute(OddQuarter *quarter, const OddBox *where, const OddBuildOptions *options)
{
    mend(quarter, where, true, options);
    drop_stranded_paths(quarter);

    g_autoptr(OddPathGraph) graph = odd_path_graph_new(quarter);
    g_autoptr(OddObstacles) obstacles = odd_obstacles_new(quarter);
    g_autoptr(OddSite) site = odd_draft_reopen(quarter, options, odd_quarter_unused_id(quarter));
    ODD_EACH (OddItem, item, quarter->items)
        if (!item->pinned &&
            odd_path_graph_nearest(graph, obstacles, odd_point_metres(item->at)) < 0)
            odd_site_move_item(site, item);
}

void odd_quarter_reroute(OddQuarter *quarter, const OddQuarter *before, const OddBox *where,
                         const OddBuildOptions *options)
{
    guint faults = odd_draft_count_new_faults(quarter, before, false);
    if (faults == 0)
        return;
    g_autoptr(OddQuarter) draft = odd_quarter_copy(quarter);
    reroute(draft, where, options);
    if (odd_draft_count_new_faults(draft, before, false) < faults)
        odd_draft_adopt(quarter, draft);
}

void odd_quarter_trace_bare_streets(OddQuarter *quarter, const OddBox *freed,
                                    const OddBuildOptions *options)
{
    odd_draft_remove_loose_edges(quarter);
    g_autoptr(OddSite) site = odd_draft_reopen(quarter, options, odd_quarter_unused_id(quarter));
    g_autoptr(OddPaths) paths = odd_paths_new(site);
    g_autoptr(GArray) stretches = odd_quarter_stretches(quarter);
    g_autoptr(GArray) bare = g_array_new(false, false, sizeof(OddBox));
    ODD_EACH (const OddStretch, stretch, stretches) {
        double reach =
            odd_street_reach(&g_array_index(quarter->streets, OddStreet, stretch->street));
        OddBox pavement = odd_box_grow(&stretch->road, reach - stretch->road.half.y);
        if ((freed && odd_boxes_overlap(freed, &pavement)) ||
            !odd_network_find_spot(paths->network, pavement.centre, ODD_NONE,
                                   &(OddSpot){.distance = reach}))
            g_array_append_val(bare, pavement);
    }
    if (bare->len == 0)
        return;
    site->zone = bare;
    if (quarter->pattern == ODD_PATTERN_IMPORTED)
        odd_trace_centre_lines(paths->network);
    else
        odd_trace_sidewalks(paths->network);
    site->zone = NULL;
    odd_paths_complete(paths);
    odd_paths_serve_doors(paths);
    odd_paths_write_all(paths);
}
