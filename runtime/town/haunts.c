#include "runtime/town/haunts.h"

#include "shared/base/sets.h"
#include "shared/town/body.h"

/* A part has room if it is at least this share as far across as the largest, or this many metres.
 */
#define ROOMY_SHARE 0.5
#define ROOMY_METRES 40.0

static GArray *list_new(void)
{
    return g_array_new(false, false, sizeof(guint));
}

static OddHaunts *haunts_new(guint n_nodes)
{
    OddHaunts *haunts = g_new0(OddHaunts, 1);
    haunts->parts = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    haunts->part_of = g_new0(guint, n_nodes);
    return haunts;
}

OddHaunts *odd_haunts_new_whole(const OddPathGraph *graph)
{
    OddHaunts *haunts = haunts_new(graph->n_nodes);
    GArray *all = list_new();
    for (guint node = 0; node < graph->n_nodes; node++)
        g_array_append_val(all, node);
    g_ptr_array_add(haunts->parts, all);
    haunts->of_walkers = g_array_ref(all);
    haunts->of_guards = g_array_ref(all);
    return haunts;
}

static void find_parts(OddHaunts *haunts, const OddFooting *footing, guint quarter,
                       const OddPathGraph *graph)
{
    g_autofree guint *sets = odd_sets_new(odd_path_graph_label_parts(graph, haunts->part_of));
    g_autofree guint *labels = g_memdup2(haunts->part_of, graph->n_nodes * sizeof(guint));
    for (guint gate = 0; gate < graph->n_gates; gate++) {
        if (!odd_is_inner_door(footing->obstacles, footing->atlas, quarter, gate))
            continue;
        guint other = odd_atlas_passage(footing->atlas, quarter, gate)->gate;
        odd_sets_join(sets, labels[graph->gate_nodes[gate]], labels[graph->gate_nodes[other]]);
    }
    g_autofree guint *numbers = g_new0(guint, graph->n_nodes);
    for (guint node = 0; node < graph->n_nodes; node++) {
        guint *number = &numbers[odd_sets_find(sets, labels[node])];
        if (*number == 0) {
            g_ptr_array_add(haunts->parts, list_new());
            *number = haunts->parts->len;
        }
        haunts->part_of[node] = *number - 1;
    }
}

/* A part whose nodes are all too near the rim keeps one of them. */
static void list_nodes(OddHaunts *haunts, const OddPathGraph *graph, OddVec size)
{
    for (int pass = 0; pass < 2; pass++) {
        for (guint node = 0; node < graph->n_nodes; node++) {
            GArray *part = haunts->parts->pdata[haunts->part_of[node]];
            if (pass ? part->len == 0
                     : odd_gap_to_rim(size, graph->places[node]) >= ODD_BODY_RADIUS)
                g_array_append_val(part, node);
        }
    }
}

static double extent_of(const GArray *part, const OddPathGraph *graph)
{
    OddBounds bounds = ODD_NO_BOUNDS;
    ODD_EACH (const guint, node, part)
        bounds = odd_bounds_with(bounds, graph->places[*node]);
    return odd_vec_distance(bounds.min, bounds.max);
}

OddHaunts *odd_haunts_new(const OddFooting *footing, guint quarter, const OddPathGraph *graph,
                          OddVec flag)
{
    OddHaunts *haunts = haunts_new(graph->n_nodes);
    find_parts(haunts, footing, quarter, graph);
    list_nodes(haunts, graph, footing->obstacles->size);

    double roomy = 0;
    for (guint i = 0; i < haunts->parts->len; i++)
        roomy = fmax(roomy, ROOMY_SHARE * extent_of(haunts->parts->pdata[i], graph));
    roomy = fmin(roomy, ROOMY_METRES);
    haunts->of_walkers = list_new();
    for (guint i = 0; i < haunts->parts->len; i++) {
        const GArray *part = haunts->parts->pdata[i];
        if (extent_of(part, graph) >= roomy)
            g_array_append_vals(haunts->of_walkers, part->data, part->len);
    }
    int flag_node = odd_path_graph_nearest(graph, footing->obstacles, flag);
    GArray *by_flag = haunts->parts->pdata[haunts->part_of[flag_node]];
    haunts->of_guards =
        g_array_ref(extent_of(by_flag, graph) >= roomy ? by_flag : haunts->of_walkers);
    return haunts;
}

void odd_haunts_free(OddHaunts *haunts)
{
    g_ptr_array_unref(haunts->parts);
    g_free(haunts->part_of);
    g_array_unref(haunts->of_walkers);
    g_array_unref(haunts->of_guards);
    g_free(haunts);
}
