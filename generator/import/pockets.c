#include "generator/import/pockets.h"

#include "generator/quarter/rim.h"
#include "shared/town/check.h"
#include "shared/town/path-graph.h"
#include "shared/town/regions.h"
#include "shared/town/shape.h"

#define STOUT_WALKER (ODD_WALKER_RADIUS + ODD_SLACK) /* so that a path fits where it passes */
#define STRIDE 10.0                                  /* between the footholds on a street */
#define GATE_WORTH 0.5                               /* of a metre of its width */

static OddPockets *pockets_new(const OddQuarter *quarter)
{
    OddPockets *pockets = g_malloc0(sizeof *pockets + quarter->gates->len * sizeof(int));
    pockets->footholds = g_array_new(false, false, sizeof(OddFoothold));
    for (guint i = 0; i < quarter->gates->len; i++)
        pockets->gate_parts[i] = -1;
    return pockets;
}

void odd_pockets_free(OddPockets *pockets)
{
    if (pockets)
        g_array_unref(pockets->footholds);
    g_free(pockets);
}

/* Returns its index, or -1 if there is no room. */
static int add_foothold(OddPockets *pockets, const OddObstacles *obstacles, OddVec at, double worth)
{
    OddBounds inner = odd_bounds_around(odd_vec(0, 0), obstacles->size, -STOUT_WALKER - ODD_TOUCH);
    if (!odd_bounds_hold(inner, at) ||
        odd_grid_blocks(obstacles->grid, at, at, STOUT_WALKER + ODD_TOUCH))
        return -1;
    g_array_append_vals(pockets->footholds, &(OddFoothold){at, worth}, 1);
    return (int)pockets->footholds->len - 1;
}

static void walk_street(OddPockets *pockets, const OddObstacles *obstacles, const OddStreet *street)
{
    for (guint i = 1; i < odd_street_count_points(street); i++) {
        OddVec from = odd_street_point(street, i - 1);
        OddVec to = odd_street_point(street, i);
        double length = odd_vec_distance(from, to);
        guint count = 1 + (guint)(length / STRIDE);
        for (guint k = 0; k < count; k++)
            add_foothold(pockets, obstacles, odd_vec_lerp(from, to, (k + 0.5) / count),
                         length / count);
    }
}

static int compare_probes(const void *left, const void *right)
{
    const OddProbe *a = left;
    const OddProbe *b = right;
    return a->region != b->region ? ODD_COMPARE(a->region, b->region) : ODD_COMPARE(a->tag, b->tag);
}

static void label_footholds(OddPockets *pockets, const OddQuarter *quarter,
                            const OddGrid *obstacles)
{
    OddFoothold *footholds = (void *)pockets->footholds->data;
    g_autoptr(GArray) probes =
        g_array_sized_new(false, false, sizeof(OddProbe), pockets->footholds->len);
    for (guint i = 0; i < pockets->footholds->len; i++)
        g_array_append_vals(probes, &(OddProbe){footholds[i].at, .tag = i}, 1);
    odd_regions_label(quarter, obstacles, STOUT_WALKER, NULL, 0, probes);
    g_array_sort(probes, compare_probes);
    ODD_EACH (const OddProbe, probe, probes) {
        pockets->n_parts += pockets->n_parts == 0 || probe->region != probe[-1].region;
        footholds[probe->tag].part = pockets->n_parts - 1;
    }
}

OddPockets *odd_pockets_by_ground(const OddQuarter *quarter)
{
    g_autoptr(OddQuarter) cleared = odd_quarter_copy(quarter);
    odd_rim_clear_thresholds(cleared, false);
    g_autoptr(OddObstacles) obstacles = odd_obstacles_new(cleared);
    OddPockets *pockets = pockets_new(quarter);
    for (guint i = 0; i < obstacles->n_gates; i++) {
        const OddGateFrame *frame = &obstacles->gates[i];
        OddVec at = odd_vec_step(frame->middle, frame->outward, -ODD_GATE_THRESHOLD / 2);
        pockets->gate_parts[i] =
            add_foothold(pockets, obstacles, at, 2 * frame->half_width * GATE_WORTH);
    }
    ODD_EACH (const OddStreet, street, quarter->streets)
        walk_street(pockets, obstacles, street);
    label_footholds(pockets, cleared, obstacles->grid);
    for (guint i = 0; i < obstacles->n_gates; i++)
        if (pockets->gate_parts[i] >= 0)
            pockets->gate_parts[i] =
                (int)g_array_index(pockets->footholds, OddFoothold, pockets->gate_parts[i]).part;
    return pockets;
}

OddPockets *odd_pockets_by_paths(const OddQuarter *quarter)
{
    g_autoptr(OddPathGraph) graph = odd_path_graph_new(quarter);
    g_autofree guint *parts = g_new(guint, graph->n_nodes);
    OddPockets *pockets = pockets_new(quarter);
    pockets->n_parts = odd_path_graph_label_parts(graph, parts);
    for (guint node = 0; node < graph->n_nodes; node++) {
        OddFoothold foothold = {graph->places[node], 0, parts[node]};
        for (guint arc = graph->first[node]; arc < graph->first[node + 1]; arc++)
            foothold.worth +=
                odd_vec_distance(foothold.at, graph->places[graph->arcs[arc].node]) / 2;
        g_array_append_val(pockets->footholds, foothold);
    }
    for (guint i = 0; i < graph->n_gates; i++)
        if (graph->gate_nodes[i] >= 0)
            pockets->gate_parts[i] = (int)parts[graph->gate_nodes[i]];
    return pockets;
}
