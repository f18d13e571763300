#include "generator/quarter/paths.h"

#include "generator/quarter/sidewalks.h"
#include "shared/town/check.h"
#include "shared/town/gate.h"
#include "shared/town/obstacles.h"
#include "shared/town/regions.h"

#define FIRST_SEARCH_MARGIN 15.0
#define SEARCH_GROWTH 4.0

/* Where a walker from a gate's node is as good as through it. */
static OddVec doorstep(const OddGateFrame *frame)
{
    return odd_vec_step(frame->middle, frame->outward,
                        frame->is_door ? -ODD_WALKER_RADIUS - 2 * ODD_TOUCH : 0);
}

static bool may_serve(const OddSite *site, const OddGateFrame *frame, OddVec at)
{
    return (!frame->is_door || odd_gate_frame_local(frame, at).y < 0) &&
           odd_site_is_walkable(site, at, doorstep(frame));
}

static guint serve_gate(OddNetwork *network, const OddGate *gate)
{
    const OddSite *site = network->site;
    OddGateFrame frame = odd_gate_frame(site->quarter, gate);
    int kept = odd_quarter_find(site->quarter, ODD_LIST_NODES, gate->node);
    if (kept >= 0 && (gate->pinned || may_serve(site, &frame, odd_joint(network, kept)->at)))
        return kept;
    static const double depths[][3] = {{ODD_GATE_NODE_DEPTH, 1.5, 0.5}, {1, 0.7, 0.5}};
    for (guint i = 0; i < G_N_ELEMENTS(depths[0]); i++) {
        OddVec at = odd_vec_step(frame.middle, frame.outward, -depths[gate->is_door][i]);
        guint joint = may_serve(site, &frame, at) ? odd_network_place(network, at) : ODD_NONE;
        if (joint != ODD_NONE) {
            odd_joint(network, joint)->needed = true;
            return joint;
        }
    }
    return ODD_NONE;
}

/* Such a door goes with its house, so its way is made once that stands. */
static bool is_house_door(const OddQuarter *quarter, const OddGate *gate)
{
    return gate->is_door && !gate->pinned &&
           (odd_door_is_unplaced(gate) ||
            odd_quarter_find(quarter, ODD_LIST_NODES, gate->node) < 0);
}

OddPaths *odd_paths_new(OddSite *site)
{
    OddPaths *paths = g_new(OddPaths, 1);
    *paths = (OddPaths){odd_network_new(site), g_array_new(false, false, sizeof(guint))};
    ODD_EACH (const OddGate, gate, site->quarter->gates) {
        guint joint =
            is_house_door(site->quarter, gate) ? ODD_NONE : serve_gate(paths->network, gate);
        g_array_append_val(paths->gate_joints, joint);
    }
    return paths;
}

void odd_paths_free(OddPaths *paths)
{
    odd_network_free(paths->network);
    g_array_unref(paths->gate_joints);
    g_free(paths);
}

/* An item on a strand needs only that the strand stays. Any other gets a joint of its own. */
static void serve_item(OddNetwork *network, const OddItem *item)
{
    OddVec at = odd_point_metres(item->at);
    OddSpot spot = {.distance = 3 * ODD_TOUCH};
    guint joint = ODD_NONE;
    if (odd_network_find_spot(network, at, ODD_NONE, &spot))
        joint = g_array_index(network->strands, OddStrand, spot.strand).ends[0];
    if (joint == ODD_NONE ||
        !odd_site_is_walkable(network->site, odd_joint(network, joint)->at, at))
        joint = odd_network_place(network, at);
    if (joint == ODD_NONE)
        return;
    odd_joint(network, joint)->needed = true;
    odd_site_reserve(network->site, odd_joint(network, joint)->at, at);
}

static bool is_needed(OddNetwork *network, guint part)
{
    for (guint i = 0; i < network->joints->len; i++)
        if (odd_joint(network, i)->needed && odd_network_part(network, i) == part)
            return true;
    return false;
}

/* Each strand within the range may cost a look along the way to it, so the range starts short. */
static bool join_straight(OddNetwork *network, guint part)
{
    static const double ranges[] = {25, 100, INFINITY};
    guint n_ranges = G_N_ELEMENTS(ranges) - !is_needed(network, part);
    OddSpot spot = {0};
    guint nearest = ODD_NONE;
    for (guint r = 0; r < n_ranges && nearest == ODD_NONE; r++) {
        spot.distance = ranges[r];
        for (guint i = 0; i < network->joints->len; i++)
            if (odd_network_part(network, i) == part &&
                odd_network_find_spot(network, odd_joint(network, i)->at, part, &spot))
                nearest = i;
    }
    if (nearest == ODD_NONE)
        return false;
    guint joint = odd_network_tap(network, &spot, odd_joint(network, nearest)->at);
    odd_network_connect(network, nearest, joint);
    return true;
}

static bool join_by_detour(OddNetwork *network, guint part)
{
    g_autoptr(GArray) starts = g_array_new(false, false, sizeof(OddVec));
    g_autoptr(GArray) goals = g_array_new(false, false, sizeof(OddVec));
    OddVec min = odd_joint(network, part)->at;
    OddVec max = min;
    for (guint i = 0; i < network->joints->len; i++) {
        OddVec at = odd_joint(network, i)->at;
        if (odd_network_part(network, i) == part) {
            g_array_append_val(starts, at);
            min = odd_vec(MIN(min.x, at.x), MIN(min.y, at.y));
            max = odd_vec(MAX(max.x, at.x), MAX(max.y, at.y));
        } else if (!odd_joint(network, i)->dropped) {
            g_array_append_val(goals, at);
        }
    }
    double side = MAX(network->site->size.x, network->site->size.y);
    for (double margin = FIRST_SEARCH_MARGIN;;) {
        g_autoptr(GArray) way =
            odd_site_find_detour(network->site, odd_bounds_around(min, max, margin), starts, goals);
        if (way) {
            odd_network_follow(network, way);
            return true;
        }
        /* A search that fails is slow, and a part that nothing needs is not worth a wide one. */
        if (margin > side || !is_needed(network, part))
            return false;
        margin *= SEARCH_GROWTH;
    }
}

static guint count_joints(OddNetwork *network, guint part)
{
    guint count = 0;
    for (guint i = 0; i < network->joints->len; i++)
        count += odd_network_part(network, i) == part;
    return count;
}

/* Whether the part has grown. Two joints in one place can defeat a join, and must not loop. */
static bool join(OddNetwork *network, guint joint)
{
    guint part = odd_network_part(network, joint);
    guint before = count_joints(network, part);
    return (join_straight(network, part) || join_by_detour(network, part)) &&
           count_joints(network, odd_network_part(network, joint)) > before;
}

/* By joint, the region of free ground that it lies in. To g_free(). The generator's own quarters
 * are all one region, but an imported one may have several that meet only by way of others. */
static guint64 *label_regions(const OddNetwork *network)
{
    const OddQuarter *quarter = network->site->quarter;
    guint64 *regions = g_new0(guint64, network->joints->len);
    if (quarter->pattern != ODD_PATTERN_IMPORTED)
        return regions;
    g_autoptr(GArray) probes =
        g_array_sized_new(false, false, sizeof(OddProbe), network->joints->len);
    for (guint i = 0; i < network->joints->len; i++)
        g_array_append_vals(probes, &(OddProbe){odd_joint(network, i)->at, .tag = i}, 1);
    g_autoptr(OddObstacles) obstacles = odd_obstacles_new(quarter);
    odd_regions_label(quarter, obstacles->grid, ODD_WALKER_RADIUS - 1.1 * ODD_TOUCH, NULL, 0,
                      probes);
    ODD_EACH (const OddProbe, probe, probes)
        regions[probe->tag] = probe->region;
    return regions;
}

/* The joint that stands for the part with the most joints; unless `regions` is NULL, of those in
 * the region of the joint `first`, which is the first there. */
static guint find_largest_part(OddNetwork *network, const guint64 *regions, guint first,
                               guint n_joints)
{
    g_autofree guint *sizes = g_new0(guint, network->joints->len);
    guint largest = first;
    for (guint i = first; i < n_joints; i++) {
        guint part = odd_network_part(network, i);
        if ((!regions || regions[i] == regions[first]) && ++sizes[part] > sizes[largest])
            largest = part;
    }
    return largest;
}

static void connect_region(OddNetwork *network, const guint64 *regions, guint first, guint n_joints)
{
    guint hub = find_largest_part(network, regions, first, n_joints);
    g_autoptr(GHashTable) stranded = g_hash_table_new(NULL, NULL);
    for (guint i = first; i < n_joints; i++) {
        OddJoint *joint = odd_joint(network, i);
        if (regions[i] != regions[first] || (!joint->needed && joint->first_edge == ODD_NONE))
            continue;
        for (guint part; (part = odd_network_part(network, i)) != odd_network_part(network, hub) &&
                         !g_hash_table_contains(stranded, GUINT_TO_POINTER(part));)
            if (!join(network, i))
                g_hash_table_add(stranded, GUINT_TO_POINTER(odd_network_part(network, i)));
    }
}

static void connect_parts(OddNetwork *network)
{
    guint n_joints = network->joints->len;
    g_autofree guint64 *regions = label_regions(network);
    g_autoptr(GHashTable) done = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = 0; i < n_joints; i++)
        if (g_hash_table_add(done, &regions[i]))
            connect_region(network, regions, i, n_joints);
}

static void drop_needless_parts(OddNetwork *network)
{
    g_autofree bool *needed = g_new0(bool, network->joints->len);
    bool any = false;
    for (guint i = 0; i < network->joints->len; i++)
        if (odd_joint(network, i)->needed)
            any = needed[odd_network_part(network, i)] = true;
    if (!any)
        needed[find_largest_part(network, NULL, 0, network->joints->len)] = true;
    for (guint i = 0; i < network->joints->len; i++)
        odd_joint(network, i)->dropped = !needed[odd_network_part(network, i)];
}

static void reserve_gate(OddNetwork *network, const OddGate *gate, guint joint)
{
    OddSite *site = network->site;
    if (odd_door_is_unplaced(gate))
        return;
    OddGateFrame frame = odd_gate_frame(site->quarter, gate);
    OddBox threshold =
        odd_gate_frame_threshold(&frame, ODD_GATE_THRESHOLD * (gate->is_door ? 2 : 1));
    odd_grid_add(site->covers[ODD_COVER_WAYS], &threshold);
    if (joint != ODD_NONE)
        odd_site_reserve(site, odd_joint(network, joint)->at, doorstep(&frame));
}

void odd_paths_connect(OddPaths *paths)
{
    if (paths->network->joints->len > 0) {
        connect_parts(paths->network);
        drop_needless_parts(paths->network);
    }
}

void odd_paths_complete(OddPaths *paths)
{
    OddNetwork *network = paths->network;
    const OddQuarter *quarter = network->site->quarter;
    ODD_EACH (const OddItem, item, quarter->items)
        serve_item(network, item);
    if (network->joints->len == 0)
        odd_network_place(network, odd_vec_scale(network->site->size, 0.5));
    odd_paths_connect(paths);
    odd_network_reserve(network);
    for (guint i = 0; i < quarter->gates->len; i++)
        reserve_gate(network, &g_array_index(quarter->gates, OddGate, i),
                     g_array_index(paths->gate_joints, guint, i));
}

void odd_paths_serve_doors(OddPaths *paths)
{
    const OddQuarter *quarter = paths->network->site->quarter;
    bool any = false;
    for (guint i = 0; i < quarter->gates->len; i++) {
        const OddGate *gate = &g_array_index(quarter->gates, OddGate, i);
        guint *joint = &g_array_index(paths->gate_joints, guint, i);
        if (gate->is_door && *joint == ODD_NONE) {
            *joint = serve_gate(paths->network, gate);
            any = true;
        }
    }
    if (any)
        odd_paths_complete(paths);
}

void odd_paths_write(OddPaths *paths)
{
    const GArray *gates = paths->network->site->quarter->gates;
    odd_network_write(paths->network);
    for (guint i = 0; i < gates->len; i++) {
        guint joint = g_array_index(paths->gate_joints, guint, i);
        g_array_index(gates, OddGate, i).node =
            joint == ODD_NONE ? 0 : odd_joint(paths->network, joint)->id;
    }
}
