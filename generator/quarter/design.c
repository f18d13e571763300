#include "generator/quarter/design.h"

#include "generator/quarter/draft.h"
#include "generator/quarter/patterns.h"
#include "shared/town/gate.h"
#include "shared/town/path-graph.h"

#define LEAST_PLAN 0.6 /* the length of the pinned streets, against the quarter's shorter side */
#define YARD 2.5
#define WALL_VERGE 5.0 /* which also keeps the openings in a wall free */
#define WIDEST_QUAY 12.0
#define LONGEST_FORECOURT 25.0
#define FLOOR_SPACING 14.0 /* between the nodes on a square that the author has furnished */
#define SLIGHT_BEND 0.7    /* how far a path may move when it loses a node */
#define LONGEST_EDGE 16.0  /* that this may make */

enum {
    THINNING_PASSES = 3
};

bool odd_has_drawn_plan(const OddSite *site)
{
    double length = 0;
    ODD_EACH (const OddStreet, street, site->quarter->streets)
        length += street->pinned ? odd_street_length(street) : 0;
    return length >= LEAST_PLAN * MIN(site->size.x, site->size.y);
}

void odd_grow_round_kept(OddPlan *plan, OddPattern pattern)
{
    static const OddGrowth straight = {ODD_RANK_SIDE, .step = 16, .chance = 1};
    static const OddGrowth crooked = {ODD_RANK_SIDE, 0, 15, 11, 7, 14, 1};
    static const OddGrowth winding = {ODD_RANK_SIDE, 0, 11, 3, 13, 8, 1};
    OddGrowth side = pattern == ODD_PATTERN_ORGANIC  ? crooked
                     : pattern == ODD_PATTERN_CURVES ? winding
                                                     : straight;
    side.step *= plan->site->scale;
    static const double shares[] = {0.6, 0.2, 0};
    for (guint i = 0; i < G_N_ELEMENTS(shares); i++) {
        side.room = odd_plan_block(plan, shares[i]);
        odd_plan_branch_out(plan, &side);
    }
    odd_grow_lesser_streets(plan, side, odd_plan_block(plan, 0) * 0.75);
}

static void reserve_verges(OddSite *site, const OddSolid *wall)
{
    g_autoptr(OddPolygon) plan = odd_footprint_polygon(&wall->footprint);
    for (guint r = 0; r < odd_polygon_count_rings(plan); r++) {
        OddRing ring = odd_polygon_ring(plan, r);
        for (guint i = 0; i < ring.count; i++) {
            OddBox face = odd_box_between(ring.points[i], odd_ring_point(ring, i + 1), 0);
            face = odd_box_grow(&face, WALL_VERGE);
            odd_grid_add(site->covers[ODD_COVER_LOTS], &face);
        }
    }
}

static void reserve_quays(OddSite *site, const OddBlocks *blocks, const OddArea *water)
{
    g_autoptr(OddGrid) shore = odd_grid_new(site->size);
    odd_footprint_add_to_grid(&water->footprint, shore, 0);
    ODD_EACH (const OddFrontage, frontage, blocks->frontages) {
        const OddFront *line = &frontage->line;
        int count = 1 + (int)(line->length / WIDEST_QUAY);
        for (int i = 0; i < count; i++) {
            OddRange along = {line->length * i / count, line->length * (i + 1) / count};
            OddVec middle = odd_front_point(line, (along.low + along.high) / 2, 0);
            double depth = odd_grid_cast(shore, middle, line->back, WIDEST_QUAY);
            OddBox quay = odd_front_box(line, along, (OddRange){0, depth + YARD});
            if (depth < WIDEST_QUAY)
                odd_grid_add(site->covers[ODD_COVER_LOTS], &quay);
        }
    }
}

static void reserve_way_to_street(OddSite *site, OddCover cover, const OddBox *from, double width,
                                  double longest)
{
    OddVec nearest = from->centre;
    ODD_EACH (const OddStreet, street, site->quarter->streets) {
        OddVec at = odd_street_nearest(street, from->centre);
        if (odd_box_distance(from, at) < longest) {
            longest = odd_box_distance(from, at);
            nearest = at;
        }
    }
    if (odd_vec_distance(nearest, from->centre) == 0)
        return;
    OddBox way = odd_box_between(from->centre, nearest, width);
    odd_grid_add(site->covers[cover], &way);
}

/* Where the streets are the author's, a gate may have none. */
static void reserve_approaches(OddSite *site)
{
    ODD_EACH (const OddGate, gate, site->quarter->gates) {
        OddBox middle = {.centre = odd_gate_middle(site->quarter, gate), .axis = {1, 0}};
        if (!gate->is_door)
            reserve_way_to_street(site, ODD_COVER_WAYS, &middle, odd_metres(gate->width), INFINITY);
    }
}

void odd_reserve_pinned_yards(OddSite *site, const OddBlocks *blocks)
{
    if (site->quarter->pattern == ODD_PATTERN_DRAWN)
        reserve_approaches(site);
    ODD_EACH (const OddArea, area, site->quarter->areas)
        if (area->pinned && area->kind == ODD_AREA_WATER)
            reserve_quays(site, blocks, area);
    ODD_EACH (const OddSolid, solid, site->quarter->solids) {
        if (solid->pinned && (solid->kind == ODD_SOLID_WALL || solid->kind == ODD_SOLID_FENCE))
            reserve_verges(site, solid);
        if (!solid->pinned || solid->kind != ODD_SOLID_BUILDING)
            continue;
        OddBox plot = odd_solid_box(solid), yard = odd_box_grow(&plot, YARD);
        odd_grid_add(site->covers[ODD_COVER_LOTS], &yard);

        reserve_way_to_street(site, ODD_COVER_LOTS, &plot, 2 * MIN(yard.half.x, yard.half.y),
                              LONGEST_FORECOURT);
    }
}

static bool is_on_drawn_curve(const OddSite *site, OddVec at)
{
    const OddGrid *paving = site->covers[ODD_COVER_PAVING];
    int piece = odd_grid_find_blocker(paving, at, at, 0);
    const OddStreet *street = piece < 0 ? NULL
                                        : &g_array_index(site->quarter->streets, OddStreet,
                                                         odd_grid_owner(paving, piece));
    return street && street->pinned && street->via;
}

static bool is_needless(const OddSite *site, const OddNode *node, const OddNode *a,
                        const OddNode *b)
{
    const OddQuarter *quarter = site->quarter;
    OddVec at = odd_point_metres(node->at), from = odd_point_metres(a->at),
           to = odd_point_metres(b->at);
    if (node->pinned || (a->pinned && b->pinned) || odd_vec_distance(from, to) > LONGEST_EDGE ||
        odd_segment_distance(from, to, at) > SLIGHT_BEND || !is_on_drawn_curve(site, at))
        return false;
    ODD_EACH (const OddItem, item, quarter->items)
        if (odd_site_is_walkable(site, at, odd_point_metres(item->at)) &&
            !odd_site_is_walkable(site, from, odd_point_metres(item->at)))
            return false;
    return a != b && !odd_draft_serves_gate(quarter, node->id) &&
           odd_quarter_find_edge(quarter, a->id, b->id) < 0 && odd_site_is_walkable(site, from, to);
}

/* No two neighbours go in one pass, so the graph stays true. */
static void thin_once(OddSite *site, OddId first)
{
    OddQuarter *quarter = site->quarter;
    g_autoptr(OddPathGraph) graph = odd_path_graph_new(quarter);
    g_autofree bool *goes = g_new0(bool, graph->n_nodes + 1);
    const OddNode *nodes = (const void *)quarter->nodes->data;
    for (guint i = 0; i < graph->n_nodes; i++) {
        const OddArc *arcs = &graph->arcs[graph->first[i]];
        goes[i] = nodes[i].id >= first && graph->first[i + 1] - graph->first[i] == 2 &&
                  !goes[arcs[0].node] && !goes[arcs[1].node] &&
                  is_needless(site, &nodes[i], &nodes[arcs[0].node], &nodes[arcs[1].node]);
        if (goes[i])
            g_array_append_vals(
                quarter->edges,
                &(OddEdge){.a = nodes[arcs[0].node].id, .b = nodes[arcs[1].node].id}, 1);
    }
    for (guint i = graph->n_nodes; i-- > 0;)
        if (goes[i])
            g_array_remove_index(quarter->nodes, i);
    odd_draft_remove_loose_edges(quarter);
}

void odd_thin_drawn_paths(OddSite *site, OddId first)
{
    bool has_curve = false;
    ODD_EACH (const OddStreet, street, site->quarter->streets)
        has_curve |= street->pinned && street->via;
    for (int pass = 0; has_curve && pass < THINNING_PASSES; pass++)
        thin_once(site, first);
}

static bool holds(const OddArea *area, OddVec at)
{
    return odd_bounds_hold(odd_footprint_bounds(&area->footprint), at) &&
           odd_footprint_distance(&area->footprint, at) == 0;
}

bool odd_area_is_furnished(const OddQuarter *quarter, const OddArea *area)
{
    if (!area->pinned || area->kind > ODD_AREA_PLAZA)
        return false;
    ODD_EACH (const OddSolid, solid, quarter->solids)
        if (solid->pinned && holds(area, odd_point_metres(solid->at)))
            return true;
    ODD_EACH (const OddStreet, street, quarter->streets)
        if (street->pinned && area->kind == ODD_AREA_PARK &&
            holds(area, odd_street_nearest(street, odd_point_metres(area->at))))
            return true;
    return false;
}

static bool is_floor(const OddSite *site, const OddArea *square, OddVec at)
{
    return holds(square, at) && odd_site_is_walkable(site, at, at) &&
           odd_zone_meets(site->zone, at, at);
}

void odd_trace_floor(OddNetwork *network, const OddArea *square)
{
    const OddSite *site = network->site;
    OddBox frame = odd_area_box(square);
    double step = FLOOR_SPACING * site->scale;
    int columns = (int)(frame.half.x / step), rows = (int)(frame.half.y / step);
    g_autoptr(GArray) runs = odd_line_new();
    for (int row = -rows; row <= rows; row++) {
        for (int column = -columns; column <= columns; column++) {
            OddVec at = odd_box_to_map(&frame, odd_vec(column * step, row * step));
            OddVec next[] = {odd_vec_step(at, frame.axis, step),
                             odd_vec_step(at, odd_vec_right(frame.axis), step)};
            OddSpot passing = {.distance = step};
            if (!is_floor(site, square, at))
                continue;
            if (odd_network_find_spot(network, at, ODD_NONE, &passing))
                g_array_append_vals(
                    runs,
                    (OddVec[]){at, odd_joint(network, odd_network_tap(network, &passing, at))->at},
                    2);
            for (int i = 0; i < 2; i++)
                if (is_floor(site, square, next[i]) && odd_site_is_walkable(site, at, next[i]))
                    g_array_append_vals(runs, (OddVec[]){at, next[i]}, 2);
        }
    }
    OddRing ends = odd_line_ring(runs);
    for (guint i = 0; i < ends.count; i++)
        odd_network_place(network, ends.points[i]);
    for (guint i = 0; i < ends.count; i += 2)
        if (odd_vec_distance(ends.points[i], ends.points[i + 1]) > ODD_WALKER_RADIUS)
            odd_network_run(network, ends.points[i], ends.points[i + 1]);
}
