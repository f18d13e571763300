#include "generator/quarter/plan-finish.h"

#include "generator/quarter/street-names.h"
#include "shared/base/heap.h"
#include "shared/base/sets.h"

#define TIE_RANGE 24.0
#define LONGEST_STUB 45.0
#define SNAP 4.0
#define STRAIGHT_ON 0.75 /* the cosine of the most that a street turns at a junction */
#define MAIN_DISCOUNT                                                                              \
    0.6                /* what a metre of main street costs, when the way to the market is sought */
#define QUAY_RANGE 3.0 /* beyond its reach, within which water makes a street a quay */

#define LAP 0.05 /* by which a street that ends over water runs on, so that no crack opens */

#define BREACH ((OddRange){24, 95})
#define BREACH_SPACING 150.0 /* along the boundary, between the places that are tried */
#define HAIRPIN 0.25         /* the cosine of the sharpest corner that a breach may leave */
#define LEFT_AS_CLOSE 0.4    /* of a long one */

enum {
    MOST_LINK_TRIES = 400
};

static OddRank rank_of(const OddStreetGraph *graph, guint segment)
{
    return odd_segment(graph, segment)->tag;
}

static void tie(OddPlan *plan, guint vertex)
{
    static const double turns[] = {0, 35, -35, 70, -70};
    OddStreetGraph *graph = plan->graph;
    OddVec at = odd_street_vertex(graph, vertex)->at;
    guint segment = odd_street_vertex(graph, vertex)->segments[0];
    OddRank rank = MAX(rank_of(graph, segment), ODD_RANK_MAIN);
    if (rank >= ODD_RANK_CLOSE || odd_site_is_at_rim(plan->site, at))
        return;
    rank =
        rank == ODD_RANK_MARKET || rank_of(graph, segment) == ODD_RANK_KEPT ? ODD_RANK_SIDE : rank;
    OddVec onward = odd_vec_scale(odd_segment_heading(graph, segment, vertex), -1);
    OddHit best = {ODD_NONE, .distance = TIE_RANGE * plan->site->scale};
    for (guint i = 0; i < G_N_ELEMENTS(turns); i++) {
        OddHit hit;
        double range = best.distance * (i && best.segment != ODD_NONE ? 0.6 : 1);
        if (odd_street_graph_cast(graph, at, odd_vec_turn(onward, turns[i]), range, &hit) &&
            odd_plan_is_open(plan, at, hit.at, rank, 0))
            best = hit;
    }
    if (best.segment == ODD_NONE)
        return;
    for (guint end = 0; end < 2; end++) {
        OddVec near = odd_segment_end(graph, best.segment, end);
        if (odd_vec_distance(near, best.at) < SNAP && odd_plan_is_open(plan, at, near, rank, 0))
            best.at = near;
    }
    odd_street_graph_join(graph, vertex, odd_street_graph_tap(graph, &best, 0), rank);
}

/* Lists the segments from one junction to the next, which are `ends`, and returns their length. It
 * stops short once that is past BREACH.high. */
static double list_run(const OddStreetGraph *graph, guint segment, GArray *run, guint ends[2])
{
    g_array_append_val(g_array_set_size(run, 0), segment);
    double length = 2 * odd_grid_piece(graph->grid, segment)->box.half.x;
    for (guint end = 0; end < 2; end++) {
        ends[end] = odd_segment(graph, segment)->ends[end];
        for (guint last = segment;
             odd_street_vertex(graph, ends[end])->degree == 2 && length < BREACH.high;) {
            const guint *pair = odd_street_vertex(graph, ends[end])->segments;
            last = pair[pair[0] == last];
            g_array_insert_val(run, end ? run->len : 0, last);
            length += 2 * odd_grid_piece(graph->grid, last)->box.half.x;
            ends[end] = odd_segment_beyond(graph, last, ends[end]);
        }
    }
    return length;
}

/* A long dead end stays: it may be all that is left of a boundary that something cuts. */
static void prune(OddStreetGraph *graph)
{
    g_autoptr(GArray) run = g_array_new(false, false, sizeof(guint));
    for (guint start = 0; start < graph->vertices->len; start++) {
        guint ends[2];
        if (odd_street_vertex(graph, start)->degree != 1 ||
            list_run(graph, odd_street_vertex(graph, start)->segments[0], run, ends) > LONGEST_STUB)
            continue;
        for (guint vertex = start; odd_street_vertex(graph, vertex)->degree == 1;) {
            guint segment = odd_street_vertex(graph, vertex)->segments[0];
            if (rank_of(graph, segment) == ODD_RANK_KEPT ||
                rank_of(graph, segment) >= ODD_RANK_CLOSE)
                break;
            vertex = odd_segment_beyond(graph, segment, vertex);
            odd_street_graph_remove(graph, segment);
        }
    }
}

typedef struct {
    guint a, b;
    double length;
} Link;

static int compare_links(const void *left, const void *right)
{
    const Link *a = left;
    const Link *b = right;
    return ODD_COMPARE(a->length, b->length);
}

static guint *label_parts(const OddStreetGraph *graph)
{
    guint *sets = odd_sets_new(graph->vertices->len);
    ODD_EACH (const OddSegment, segment, graph->segments)
        if (!segment->removed)
            odd_sets_join(sets, segment->ends[0], segment->ends[1]);
    return sets;
}

static bool may_link(const OddPlan *plan, guint vertex)
{
    const OddStreetVertex *end = odd_street_vertex(plan->graph, vertex);
    return end->degree > 0 && !odd_site_is_at_rim(plan->site, end->at) &&
           rank_of(plan->graph, end->segments[0]) != ODD_RANK_PIER;
}

/* From each vertex outside the largest part to the nearest few of other parts, shortest first. */
static GArray *list_links(const OddPlan *plan, guint *sets)
{
    const OddStreetGraph *graph = plan->graph;
    guint count = graph->vertices->len;
    g_autofree guint *sizes = g_new0(guint, count + 1);
    guint largest = 0;
    for (guint i = 0; i < count; i++)
        if (++sizes[odd_sets_find(sets, i)] > sizes[largest])
            largest = odd_sets_find(sets, i);
    GArray *links = g_array_new(false, false, sizeof(Link));
    double range = 6 * TIE_RANGE * plan->site->scale;
    for (guint a = 0; a < count; a++) {
        if (odd_sets_find(sets, a) == largest || !may_link(plan, a))
            continue;
        for (guint b = 0; b < count; b++) {
            Link link = {
                a, b,
                odd_vec_distance(odd_street_vertex(graph, a)->at, odd_street_vertex(graph, b)->at)};
            if (link.length < range && odd_sets_find(sets, a) != odd_sets_find(sets, b) &&
                may_link(plan, b))
                g_array_append_val(links, link);
        }
    }
    g_array_sort(links, compare_links);
    return links;
}

void odd_plan_join_parts(OddPlan *plan)
{
    OddStreetGraph *graph = plan->graph;
    g_autofree guint *sets = label_parts(graph);
    g_autoptr(GArray) links = list_links(plan, sets);
    for (int bridging = 0; bridging < 2; bridging++) {
        guint tries = 0;
        ODD_EACH (const Link, link, links) {
            OddVec a = odd_street_vertex(graph, link->a)->at;
            OddVec b = odd_street_vertex(graph, link->b)->at;
            OddHit hit;
            if (odd_sets_find(sets, link->a) == odd_sets_find(sets, link->b) ||
                tries++ > MOST_LINK_TRIES ||
                !odd_plan_is_open(plan, a, b, ODD_RANK_SIDE, bridging ? ODD_LAY_BRIDGING : 0) ||
                odd_street_graph_cast(graph, a, odd_vec_unit(odd_vec_sub(b, a)), link->length - 0.1,
                                      &hit))
                continue;
            odd_street_graph_join(graph, link->a, link->b, ODD_RANK_SIDE);
            odd_sets_join(sets, link->a, link->b);
            tries = 0;
        }
    }
}

void odd_plan_tie_up(OddPlan *plan)
{
    OddStreetGraph *graph = plan->graph;
    for (guint vertex = 0, count = graph->vertices->len; vertex < count; vertex++)
        if (odd_street_vertex(graph, vertex)->degree == 1)
            tie(plan, vertex);
    prune(graph);
    odd_plan_join_parts(plan);
}

/* Whether the two other streets at a junction would be left as a hairpin. */
static bool leaves_hairpin(const OddStreetGraph *graph, guint index, guint segment)
{
    const OddStreetVertex *vertex = odd_street_vertex(graph, index);
    OddVec ways[ODD_MAX_DEGREE];
    guint count = 0;
    for (guint i = 0; i < vertex->degree; i++)
        if (vertex->segments[i] != segment)
            ways[count++] = odd_segment_heading(graph, vertex->segments[i], index);
    return count == 2 && odd_vec_dot(ways[0], ways[1]) > HAIRPIN;
}

static void breach(OddPlan *plan, guint segment)
{
    OddStreetGraph *graph = plan->graph;
    g_autoptr(GArray) run = g_array_new(false, false, sizeof(guint));
    guint ends[2];
    double length = list_run(graph, segment, run, ends);
    g_autofree guint *sets = odd_sets_new(graph->vertices->len);
    for (guint i = 0; i < graph->segments->len; i++)
        if (i != segment && !odd_segment(graph, i)->removed)
            odd_sets_join(sets, odd_segment(graph, i)->ends[0], odd_segment(graph, i)->ends[1]);
    if (length < BREACH.low || length >= BREACH.high ||
        odd_sets_find(sets, ends[0]) != odd_sets_find(sets, ends[1]) ||
        leaves_hairpin(graph, ends[0], g_array_index(run, guint, 0)) ||
        leaves_hairpin(graph, ends[1], g_array_index(run, guint, run->len - 1)))
        return;
    ODD_EACH (const guint, one, run) {
        OddVec at = odd_grid_piece(graph->grid, *one)->box.centre;
        if (rank_of(graph, *one) != ODD_RANK_SIDE ||
            odd_grid_blocks(plan->site->covers[ODD_COVER_WATER], at, at, 2 * QUAY_RANGE))
            return;
    }
    double left = length > 2 * BREACH.low ? length * LEFT_AS_CLOSE : 0;
    guint head = ends[0];
    ODD_EACH (const guint, one, run) {
        left -= 2 * odd_grid_piece(graph->grid, *one)->box.half.x;
        if (left > 0) {
            odd_segment(graph, *one)->tag = ODD_RANK_CLOSE;
            head = odd_segment_beyond(graph, *one, head);
        } else {
            odd_street_graph_remove(graph, *one);
        }
    }
    odd_plan_finish_close(plan, head);
}

void odd_plan_breach_boundary(OddPlan *plan, double chance)
{
    OddRandom *random = &plan->site->random;
    OddRing boundary = odd_line_ring(plan->boundary);
    int tries = boundary.count && chance > 0 ? (int)(2 * (plan->site->size.x + plan->site->size.y) /
                                                     BREACH_SPACING / plan->site->scale)
                                             : 0;
    for (int try = 0; try < tries; try++) {
        OddHit hit;
        OddVec at = boundary.points[odd_random_below(random, boundary.count)];
        if (odd_random_chance(random, chance) &&
            odd_street_graph_nearest(plan->graph, at, SNAP, &hit))
            breach(plan, hit.segment);
    }
}

/* For each vertex, the segment that leads towards the market, or ODD_NONE. */
static guint *find_ways_to_market(const OddPlan *plan)
{
    const OddStreetGraph *graph = plan->graph;
    guint count = graph->vertices->len;
    guint *ways = g_new(guint, count + 1);
    g_autofree double *costs = g_new(double, count + 1);
    for (guint i = 0; i < count; i++) {
        ways[i] = ODD_NONE;
        costs[i] = INFINITY;
    }
    OddHeap open = odd_heap(3 * graph->segments->len + 1);
    OddHit hub;
    odd_street_graph_nearest(graph, plan->hub, odd_vec_length(plan->site->size), &hub);
    for (guint i = 0; i < graph->segments->len; i++) {
        guint vertex = odd_segment(graph, i)->ends[0];
        if (!odd_segment(graph, i)->removed &&
            (rank_of(graph, i) == ODD_RANK_MARKET || i == hub.segment)) {
            costs[vertex] = 0;
            odd_heap_push(&open, 0, vertex);
        }
    }
    while (open.count > 0) {
        OddHeapEntry entry = odd_heap_pop(&open);
        const OddStreetVertex *vertex = odd_street_vertex(graph, entry.index);
        for (guint i = 0; i < vertex->degree && entry.cost == costs[entry.index]; i++) {
            guint segment = vertex->segments[i];
            guint next = odd_segment_beyond(graph, segment, entry.index);
            double cost =
                entry.cost + odd_vec_distance(vertex->at, odd_street_vertex(graph, next)->at) *
                                 (rank_of(graph, segment) < ODD_RANK_SIDE ? MAIN_DISCOUNT : 1);
            if (cost < costs[next]) {
                costs[next] = cost;
                ways[next] = segment;
                odd_heap_push(&open, cost, next);
            }
        }
    }
    g_free(open.entries);
    return ways;
}

void odd_plan_promote_main_streets(OddPlan *plan)
{
    OddStreetGraph *graph = plan->graph;
    g_autofree guint *ways = find_ways_to_market(plan);
    ODD_EACH (const guint, entry, plan->entries) {
        for (guint vertex = *entry; ways[vertex] != ODD_NONE;) {
            guint segment = ways[vertex];
            if (rank_of(graph, segment) >= ODD_RANK_SIDE &&
                odd_plan_is_open(plan, odd_segment_end(graph, segment, 0),
                                 odd_segment_end(graph, segment, 1), ODD_RANK_MAIN, 0))
                odd_segment(graph, segment)->tag = ODD_RANK_MAIN;
            vertex = odd_segment_beyond(graph, segment, vertex);
        }
    }
}

/* The segment with which a street goes on through a vertex, or ODD_NONE. It keeps its name round a
 * bend and over a lesser street, but not across a greater one. */
static guint find_sequel(const OddStreetGraph *graph, guint segment, guint index, const bool *done)
{
    const OddStreetVertex *vertex = odd_street_vertex(graph, index);
    OddVec back = odd_segment_heading(graph, segment, index);
    guint peers = 0;
    guint best = ODD_NONE;
    double straightest = -INFINITY;
    for (guint i = 0; i < vertex->degree; i++) {
        guint other = vertex->segments[i];
        if (rank_of(graph, other) < rank_of(graph, segment) &&
            rank_of(graph, other) != ODD_RANK_KEPT && vertex->degree > 3)
            return ODD_NONE;
        double straightness = -odd_vec_dot(back, odd_segment_heading(graph, other, index));
        if (other == segment || rank_of(graph, other) != rank_of(graph, segment))
            continue;
        peers++;
        if (!done[other] && straightness > straightest) {
            straightest = straightness;
            best = other;
        }
    }
    return peers == 1 || straightest > STRAIGHT_ON ? best : ODD_NONE;
}

static void follow(const OddStreetGraph *graph, guint segment, guint end, bool *done, GArray *line)
{
    for (guint vertex = odd_segment(graph, segment)->ends[end];;) {
        OddVec at = odd_point_metres(odd_point_cm(odd_street_vertex(graph, vertex)->at));
        g_array_insert_val(line, end ? line->len : 0, at);
        segment = find_sequel(graph, segment, vertex, done);
        if (segment == ODD_NONE)
            return;
        done[segment] = true;
        vertex = odd_segment_beyond(graph, segment, vertex);
    }
}

static void lap_over_water(const OddPlan *plan, OddVec *end, OddVec before, OddRank rank)
{
    if (odd_grid_blocks(plan->site->covers[ODD_COVER_WATER], *end, *end,
                        odd_plan_reach(plan, rank)))
        *end = odd_vec_step(*end, odd_vec_unit(odd_vec_sub(*end, before)), LAP);
}

static void add_street(OddPlan *plan, GArray *course, OddRank rank, GArray *roles)
{
    OddVec *points = (void *)course->data;
    lap_over_water(plan, &points[0], points[1], rank);
    lap_over_water(plan, &points[course->len - 1], points[course->len - 2], rank);
    OddRing line = odd_line_ring(course);
    OddStreet street = plan->models[rank];
    odd_street_follow(&street, line);
    guint wet = 0;
    for (guint i = 1; i < line.count; i++) {
        OddVec middle = odd_vec_lerp(line.points[i - 1], line.points[i], 0.5);
        wet += odd_grid_blocks(plan->site->covers[ODD_COVER_WATER], middle, middle,
                               odd_street_reach(&street) + QUAY_RANGE);
    }
    static const OddStreetRole by_rank[ODD_N_RANKS] = {
        [ODD_RANK_MAIN] = ODD_ROLE_MAIN,   [ODD_RANK_MARKET] = ODD_ROLE_MARKET,
        [ODD_RANK_SIDE] = ODD_ROLE_SIDE,   [ODD_RANK_ALLEY] = ODD_ROLE_ALLEY,
        [ODD_RANK_CLOSE] = ODD_ROLE_CLOSE, [ODD_RANK_PIER] = ODD_ROLE_PIER,
    };
    OddStreetRole role =
        rank == ODD_RANK_SIDE && 2 * wet >= line.count ? ODD_ROLE_QUAY : by_rank[rank];
    g_array_append_val(roles, role);
    odd_site_add_street(plan->site, street);
}

/* A loop is cut in the middle of two stretches, since a street has no disc at its ends. */
static void add_loop(OddPlan *plan, const GArray *line, OddRank rank, GArray *roles)
{
    OddRing ring = {(const void *)line->data, line->len - 1};
    guint cuts[] = {0, ring.count / 2, ring.count};
    for (guint half = 0; half < 2; half++) {
        g_autoptr(GArray) part = odd_line_new();
        for (guint i = cuts[half]; i <= cuts[half + 1] + 1; i++)
            odd_line_add(part, odd_ring_point(ring, i));
        OddVec *points = (void *)part->data;
        points[0] = odd_vec_lerp(points[0], points[1], 0.5);
        points[part->len - 1] = odd_vec_lerp(points[part->len - 2], points[part->len - 1], 0.5);
        add_street(plan, part, rank, roles);
    }
}

void odd_plan_write(OddPlan *plan, guint first)
{
    const OddStreetGraph *graph = plan->graph;
    GArray *streets = plan->site->quarter->streets;
    g_autoptr(GArray) roles = g_array_new(false, true, sizeof(OddStreetRole));
    g_array_set_size(roles, streets->len - first);
    g_autofree bool *done = g_new0(bool, graph->segments->len + 1);
    g_autoptr(GArray) line = odd_line_new();
    for (OddRank rank = ODD_RANK_MAIN; rank < ODD_N_RANKS; rank++) {
        for (guint i = 0; i < graph->segments->len; i++) {
            if (done[i] || odd_segment(graph, i)->removed || rank_of(graph, i) != rank)
                continue;
            done[i] = true;
            g_array_set_size(line, 0);
            follow(graph, i, 1, done, line);
            follow(graph, i, 0, done, line);
            odd_line_simplify(line, false, 2 * ODD_TOUCH);
            OddRing ring = odd_line_ring(line);
            if (odd_vec_distance(ring.points[0], ring.points[ring.count - 1]) > 0)
                add_street(plan, line, rank, roles);
            else if (ring.count > 3)
                add_loop(plan, line, rank, roles);
        }
    }
    odd_name_streets(plan->site->quarter, first, (const void *)roles->data, &plan->site->random);
}
