#include "generator/quarter/network.h"

#define SAME_PLACE 0.3
#define TAP_RANGE 2.0     /* a spot this near the end of its strand uses that end */
#define DETOUR_MARGIN 4.0 /* how far a way strays to pass an obstacle */
#define STRIDE 36.0       /* the longest strand that is not subdivided */
#define JITTER 0.1        /* of a subdivision, against its length */

static OddStrand *strand_at(const OddNetwork *network, guint index)
{
    return &g_array_index(network->strands, OddStrand, index);
}

static guint add_joint(OddNetwork *network, OddJoint joint)
{
    joint.parent = network->joints->len;
    joint.first_edge = ODD_NONE;
    g_array_append_val(network->joints, joint);
    return odd_grid_add(network->places, &(OddBox){.centre = joint.at, .axis = {1, 0}});
}

guint odd_network_part(OddNetwork *network, guint joint)
{
    while (odd_joint(network, joint)->parent != joint) {
        OddJoint *step = odd_joint(network, joint);
        joint = step->parent = odd_joint(network, step->parent)->parent;
    }
    return joint;
}

static void add_strand(OddNetwork *network, guint a, guint b)
{
    OddStrand strand = {{a, b},
                        {odd_joint(network, a)->first_edge, odd_joint(network, b)->first_edge}};
    odd_joint(network, a)->first_edge = odd_joint(network, b)->first_edge = network->strands->len;
    g_array_append_val(network->strands, strand);
    guint part = odd_network_part(network, a);
    odd_joint(network, odd_network_part(network, b))->parent = part;
}

static bool are_adjacent(const OddNetwork *network, guint a, guint b)
{
    for (guint i = odd_joint(network, a)->first_edge; i != ODD_NONE;) {
        const OddStrand *strand = strand_at(network, i);
        guint end = strand->ends[0] == a ? 0 : 1;
        if (!strand->removed && strand->ends[1 - end] == b)
            return true;
        i = strand->next[end];
    }
    return false;
}

static bool are_pinned(const OddNetwork *network, guint a, guint b)
{
    return odd_joint(network, a)->pinned && odd_joint(network, b)->pinned;
}

OddNetwork *odd_network_new(OddSite *site)
{
    const OddQuarter *quarter = site->quarter;
    OddNetwork *network = g_new(OddNetwork, 1);
    *network = (OddNetwork){
        .site = site,
        .joints = g_array_sized_new(false, false, sizeof(OddJoint), 128),
        .strands = g_array_sized_new(false, false, sizeof(OddStrand), 256),
        .places = odd_grid_new(site->size),
    };
    ODD_EACH (const OddNode, node, quarter->nodes)
        add_joint(network, (OddJoint){odd_point_metres(node->at), node->id, node->pinned, true});
    ODD_EACH (const OddEdge, edge, quarter->edges) {
        int a = odd_quarter_find(quarter, ODD_LIST_NODES, edge->a);
        int b = odd_quarter_find(quarter, ODD_LIST_NODES, edge->b);
        g_assert(a >= 0 && b >= 0);
        add_strand(network, a, b);
    }
    return network;
}

void odd_network_free(OddNetwork *network)
{
    g_array_unref(network->joints);
    g_array_unref(network->strands);
    odd_grid_free(network->places);
    g_free(network);
}

static OddVec rounded(OddVec at)
{
    return odd_point_metres(odd_point_cm(at));
}

/* The nearest joint within `range`, or ODD_NONE. */
static guint find_joint(const OddNetwork *network, OddVec at, double range)
{
    guint nearest = ODD_NONE;
    OddGridSearch search = odd_grid_search(network->places, odd_bounds_around(at, at, range));
    for (guint i; odd_grid_next_unordered(&search, &i);) {
        double distance = odd_vec_distance(odd_joint(network, i)->at, at);
        if (distance < range) {
            range = distance;
            nearest = i;
        }
    }
    return nearest;
}

guint odd_network_place(OddNetwork *network, OddVec at)
{
    at = rounded(at);
    if (!odd_site_is_walkable(network->site, at, at))
        return ODD_NONE;
    guint near = find_joint(network, at, SAME_PLACE);
    if (near != ODD_NONE && odd_site_is_walkable(network->site, at, odd_joint(network, near)->at))
        return near;
    if (!odd_zone_meets(network->site->zone, at, at))
        return ODD_NONE;
    return add_joint(network, (OddJoint){.at = at});
}

static guint add_between(OddNetwork *network, guint a, guint b, double share)
{
    OddVec at = odd_vec_lerp(odd_joint(network, a)->at, odd_joint(network, b)->at, share);
    return add_joint(network, (OddJoint){.at = rounded(at)});
}

void odd_network_connect(OddNetwork *network, guint a, guint b)
{
    if (a == b || are_adjacent(network, a, b))
        return;
    if (are_pinned(network, a, b)) {
        guint middle = add_between(network, a, b, 0.5);
        add_strand(network, a, middle);
        a = middle;
    }
    add_strand(network, a, b);
}

void odd_network_follow(OddNetwork *network, const GArray *points)
{
    guint last = ODD_NONE;
    ODD_EACH (const OddVec, point, points) {
        guint joint = find_joint(network, *point, ODD_TOUCH / 2);
        if (joint == ODD_NONE)
            joint = add_joint(network, (OddJoint){.at = *point});
        if (last != ODD_NONE)
            odd_network_connect(network, last, joint);
        last = joint;
    }
}

void odd_network_go_round(OddNetwork *network, OddVec from, OddVec to, double margin)
{
    g_autoptr(GArray) start = g_array_new(false, false, sizeof(OddVec));
    g_autoptr(GArray) goal = g_array_new(false, false, sizeof(OddVec));
    g_array_append_val(start, from);
    g_array_append_val(goal, to);
    g_autoptr(GArray) way =
        odd_site_find_detour(network->site, odd_bounds_around(from, to, margin), start, goal);
    if (way)
        odd_network_follow(network, way);
}

static void step(OddNetwork *network, guint a, guint b)
{
    OddVec from = odd_joint(network, a)->at;
    OddVec to = odd_joint(network, b)->at;
    if (!odd_zone_meets(network->site->zone, from, to))
        return;
    /* Pinned nodes so near were neighbours, and only the author can have parted them. */
    double longest_edge = STRIDE * network->site->scale * (1 + 2 * JITTER);
    if (are_pinned(network, a, b) && odd_vec_distance(from, to) <= longest_edge)
        return;
    if (odd_site_is_walkable(network->site, from, to))
        odd_network_connect(network, a, b);
    else
        odd_network_go_round(network, from, to, DETOUR_MARGIN);
}

typedef struct {
    double along;
    guint joint;
} Station;

static int compare_stations(gconstpointer left, gconstpointer right)
{
    const Station *a = left;
    const Station *b = right;
    return a->along != b->along ? ODD_COMPARE(a->along, b->along) : ODD_COMPARE(a->joint, b->joint);
}

void odd_network_run(OddNetwork *network, OddVec from, OddVec to)
{
    g_autoptr(GArray) stations = g_array_sized_new(false, false, sizeof(Station), 16);
    double range = SAME_PLACE + ODD_TOUCH;
    OddGridSearch search = odd_grid_search(network->places, odd_bounds_around(from, to, range));
    for (guint i; odd_grid_next_unordered(&search, &i);) {
        OddVec at = odd_joint(network, i)->at;
        Station station = {odd_vec_dot(at, odd_vec_sub(to, from)), i};
        if (odd_vec_distance(odd_segment_nearest(from, to, at), at) <= range)
            g_array_append_val(stations, station);
    }
    g_array_sort(stations, compare_stations);
    for (guint i = 1; i < stations->len; i++)
        step(network, g_array_index(stations, Station, i - 1).joint,
             g_array_index(stations, Station, i).joint);
}

bool odd_network_find_spot(OddNetwork *network, OddVec from, guint shunned, OddSpot *spot)
{
    bool improved = false;
    for (guint i = 0; i < network->strands->len; i++) {
        const OddStrand *strand = strand_at(network, i);
        OddVec a = odd_strand_end(network, strand, 0);
        OddVec b = odd_strand_end(network, strand, 1);
        if (!odd_bounds_meet(odd_bounds_around(a, b, spot->distance), (OddBounds){from, from}) ||
            !odd_strand_is_live(network, strand) ||
            odd_network_part(network, strand->ends[0]) == shunned)
            continue;
        OddVec at = rounded(odd_segment_nearest(a, b, from));
        if (are_pinned(network, strand->ends[0], strand->ends[1]))
            at = odd_vec_distance(a, from) <= odd_vec_distance(b, from) ? a : b;
        double distance = odd_vec_distance(at, from);
        if (distance < spot->distance && odd_site_is_walkable(network->site, from, at)) {
            *spot = (OddSpot){i, at, distance};
            improved = true;
        }
    }
    return improved;
}

static void split(OddNetwork *network, guint index, guint joint)
{
    OddStrand whole = *strand_at(network, index);
    strand_at(network, index)->removed = true;
    odd_network_connect(network, whole.ends[0], joint);
    odd_network_connect(network, joint, whole.ends[1]);
}

guint odd_network_tap(OddNetwork *network, const OddSpot *spot, OddVec from)
{
    const OddStrand *strand = strand_at(network, spot->strand);
    double to_first = odd_vec_distance(odd_strand_end(network, strand, 0), spot->at);
    double to_second = odd_vec_distance(odd_strand_end(network, strand, 1), spot->at);
    guint end = strand->ends[to_first <= to_second ? 0 : 1];
    if (MIN(to_first, to_second) < TAP_RANGE &&
        odd_site_is_walkable(network->site, from, odd_joint(network, end)->at))
        return end;
    guint joint = find_joint(network, spot->at, 2 * ODD_TOUCH);
    if (joint == ODD_NONE)
        joint = add_joint(network, (OddJoint){.at = spot->at});
    if (joint != strand->ends[0] && joint != strand->ends[1])
        split(network, spot->strand, joint);
    return joint;
}

void odd_network_reserve(const OddNetwork *network)
{
    ODD_EACH (const OddStrand, strand, network->strands)
        if (odd_strand_is_live(network, strand))
            odd_site_reserve(network->site, odd_strand_end(network, strand, 0),
                             odd_strand_end(network, strand, 1));
    ODD_EACH (const OddJoint, joint, network->joints)
        if (!joint->dropped && joint->first_edge == ODD_NONE)
            odd_site_reserve(network->site, joint->at, joint->at);
}

void odd_network_subdivide(OddNetwork *network)
{
    OddSite *site = network->site;
    for (guint i = site->quarter->edges->len, count = network->strands->len; i < count; i++) {
        OddStrand whole = *strand_at(network, i);
        double length = odd_vec_distance(odd_strand_end(network, &whole, 0),
                                         odd_strand_end(network, &whole, 1));
        guint pieces = (guint)(length / (STRIDE * site->scale)) + 1;
        if (pieces == 1 || !odd_strand_is_live(network, &whole))
            continue;
        strand_at(network, i)->removed = true;
        guint last = whole.ends[0];
        for (guint k = 1; k < pieces; k++) {
            double shift = odd_random_real(&site->random, -JITTER, JITTER);
            double along = odd_tidy(length * (k + shift) / pieces);
            guint joint = add_between(network, whole.ends[0], whole.ends[1], along / length);
            add_strand(network, last, joint);
            last = joint;
        }
        add_strand(network, last, whole.ends[1]);
    }
}

void odd_network_write(OddNetwork *network)
{
    OddQuarter *quarter = network->site->quarter;
    ODD_EACH (OddJoint, joint, network->joints) {
        if (joint->id || joint->dropped)
            continue;
        joint->id = odd_site_take_id(network->site);
        OddNode node = {.id = joint->id, .at = odd_point_cm(joint->at)};
        g_array_append_val(quarter->nodes, node);
    }
    guint n_kept = quarter->edges->len;
    for (guint i = n_kept; i < network->strands->len; i++) {
        const OddStrand *strand = strand_at(network, i);
        OddEdge edge = {.a = odd_joint(network, strand->ends[0])->id,
                        .b = odd_joint(network, strand->ends[1])->id};
        if (odd_strand_is_live(network, strand))
            g_array_append_val(quarter->edges, edge);
    }
    for (guint i = n_kept; i-- > 0;)
        if (strand_at(network, i)->removed)
            g_array_remove_index(quarter->edges, i);
}
