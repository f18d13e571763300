#include "generator/quarter/shortcuts.h"

#include "shared/base/heap.h"

#define LONGEST 20.0
#define LEAST_GAIN 3.0    /* the way round, over the shortcut */
#define LEAST_SAVING 20.0 /* besides that */

static bool is_worth(double shortcut, double way_round)
{
    return way_round > LEAST_GAIN * shortcut + LEAST_SAVING;
}

/* By joint, to g_free(). It is infinite where any shortcut would be worth it. */
static double *measure_ways(const OddNetwork *network, guint from)
{
    double *lengths = g_new(double, network->joints->len);
    for (guint i = 0; i < network->joints->len; i++)
        lengths[i] = i == from ? 0 : INFINITY;
    OddHeap heap = odd_heap(2 * network->strands->len + 1);
    odd_heap_push(&heap, 0, from);
    while (heap.count > 0) {
        OddHeapEntry next = odd_heap_pop(&heap);
        const OddJoint *joint = odd_joint(network, next.index);
        for (guint edge = joint->first_edge;
             edge != ODD_NONE && next.cost == lengths[next.index];) {
            const OddStrand *strand = &g_array_index(network->strands, OddStrand, edge);
            guint side = strand->ends[1] == next.index;
            guint other = strand->ends[!side];
            double length = next.cost + odd_vec_distance(joint->at, odd_joint(network, other)->at);
            if (!strand->removed && length < lengths[other] && !is_worth(LONGEST, length)) {
                lengths[other] = length;
                odd_heap_push(&heap, length, other);
            }
            edge = strand->next[side];
        }
    }
    g_free(heap.entries);
    return lengths;
}

static void add_shortcut(OddNetwork *network, guint joint)
{
    OddVec from = odd_joint(network, joint)->at;
    g_autofree double *lengths = measure_ways(network, joint);
    OddSpot best = {ODD_NONE, .distance = LONGEST};
    for (guint i = 0; i < network->strands->len; i++) {
        const OddStrand *strand = &g_array_index(network->strands, OddStrand, i);
        OddVec a = odd_strand_end(network, strand, 0);
        OddVec b = odd_strand_end(network, strand, 1);
        if (!odd_bounds_hold(odd_bounds_around(a, b, best.distance), from) ||
            !odd_strand_is_live(network, strand))
            continue;
        OddVec at = odd_segment_nearest(a, b, from);
        double distance = odd_vec_distance(from, at);
        double way_round = fmin(lengths[strand->ends[0]] + odd_vec_distance(a, at),
                                lengths[strand->ends[1]] + odd_vec_distance(b, at));
        if (distance < best.distance && is_worth(distance, way_round) &&
            odd_site_is_walkable(network->site, from, at))
            best = (OddSpot){i, at, distance};
    }
    guint other = best.strand == ODD_NONE ? joint : odd_network_tap(network, &best, from);
    if (other != joint && odd_site_is_walkable(network->site, from, odd_joint(network, other)->at))
        odd_network_connect(network, joint, other);
}

void odd_add_shortcuts(OddNetwork *network)
{
    for (guint joint = 0, count = network->joints->len; joint < count; joint++)
        if (!odd_joint(network, joint)->dropped)
            add_shortcut(network, joint);
}
