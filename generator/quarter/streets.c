#include "generator/quarter/streets.h"

#include "generator/quarter/design.h"
#include "generator/quarter/gate-street.h"
#include "generator/quarter/kept-water.h"
#include "generator/quarter/patterns.h"
#include "generator/quarter/plan-finish.h"
#include "generator/quarter/water.h"
#include "shared/base/clip.h"
#include "shared/town/gate.h"

#define NARROWEST_INSIDE 22.0 /* of a boundary; with less, one street runs down the middle */
#define BORDER_ROOM 4.0       /* the least that a ring road leaves to the border */
#define BELT_SHARE 0.17       /* the most of a small quarter's side that is left to it */
#define SPINE_INSET 10.0      /* from the rim to each end of that one street */
#define SHORTEST_DOOR_STREET 9.0
#define DOORSTEP 1.5

static OddRank boundary_rank(const OddPatternRules *rules)
{
    return rules->outline ? ODD_RANK_SIDE : ODD_RANK_MAIN;
}

/* The rectangle that the boundary keeps within. It may have no width or no height. */
static OddBox find_inside(const OddPlan *plan, const OddPatternRules *rules, const OddShore *shore)
{
    const OddSite *site = plan->site;
    double reach = odd_plan_reach(plan, boundary_rank(rules));
    double belt = shore->moat ? shore->moat + 2 * ODD_VERGE : odd_site_belt(site) * rules->belt + 1;
    belt = shore->moat ? belt : MIN(belt, MIN(site->size.x, site->size.y) * BELT_SHARE);
    double inset = rules->outline ? reach + belt : MAX(ODD_RING_INSET, reach + BORDER_ROOM);
    OddBox inside = odd_box(odd_vec_scale(site->size, 0.5), site->size, 0);
    inside = odd_box_grow(&inside, -inset);
    double more = MAX(shore->sea + reach - inset, 0) / 2;
    OddVec outward = odd_compass_outward(shore->side);
    inside.centre = odd_vec_step(inside.centre, outward, -more);
    inside.half = odd_vec_step(inside.half, odd_vec(fabs(outward.x), fabs(outward.y)), -more);
    return inside;
}

static void make_boundary(OddPlan *plan, const OddPatternRules *rules, const OddBox *inside)
{
    plan->hub = inside->centre;
    if (rules->outline)
        rules->outline(plan, inside);
    if (plan->boundary->len < 4) {
        g_array_set_size(plan->boundary, 4);
        odd_box_corners(inside, (void *)plan->boundary->data);
    }
}

/* The author's parks and squares get a street round them, for houses to face them from. Among
 * drawn streets, houses face a square itself. */
static void surround_kept_grounds(OddPlan *plan, bool is_drawn)
{
    ODD_EACH (const OddArea, area, plan->site->quarter->areas) {
        if (!area->pinned || area->kind > (is_drawn ? ODD_AREA_PARK : ODD_AREA_PLAZA) ||
            !odd_area_is_roomy(area))
            continue;
        OddRank rank = area->kind == ODD_AREA_PLAZA ? ODD_RANK_MARKET : ODD_RANK_SIDE;
        g_autoptr(OddPolygon) ground = odd_footprint_polygon(&area->footprint);
        g_autoptr(OddPolygon) round = odd_polygon_offset(ground, odd_plan_reach(plan, rank) + 0.35);
        for (guint i = 0; i < odd_polygon_count_rings(round); i++) {
            g_autoptr(GArray) line = odd_line_new();
            OddRing ring = odd_polygon_ring(round, i);
            g_array_append_vals(line, ring.points, ring.count);
            odd_line_simplify(line, true, 0.25);
            if (odd_ring_area(ring) > 0)
                odd_plan_lay(plan, odd_line_ring(line), true, rank, ODD_LAY_STRAIGHT);
        }
    }
}

static void lay_gate_streets(OddPlan *plan)
{
    OddSite *site = plan->site;
    ODD_EACH (const OddGate, gate, site->quarter->gates) {
        if (gate->is_door)
            continue;
        OddGateFrame frame = odd_gate_frame(site->quarter, gate);
        double across = fabs(odd_vec_dot(site->size, frame.outward));
        OddVec inward = odd_vec_scale(frame.outward, -1);
        OddHit hit;
        if (odd_street_graph_nearest(plan->graph, frame.middle, frame.half_width, &hit))
            continue;
        if (!odd_street_graph_cast(plan->graph, frame.middle, inward,
                                   fmin(across * 0.6, ODD_LONGEST_GATE_STREET * site->scale), &hit))
            hit.distance = fmin(ODD_RING_INSET, across / 2);
        double length = odd_gate_street_room(site->quarter, gate, hit.distance);
        if (length < 1)
            continue;
        OddStreet street = odd_gate_street(site->quarter, gate, length);
        odd_surface_gate_street(&street, site->style);
        guint entry = odd_plan_keep(plan, &street);
        g_array_append_val(plan->entries, entry);
        odd_site_add_street(site, street);
    }
}

/* A pinned door that no street passes gets a close, if the way is open. */
static void lead_to_doors(OddPlan *plan)
{
    OddSite *site = plan->site;
    ODD_EACH (const OddGate, gate, site->quarter->gates) {
        if (!gate->is_door || !gate->pinned)
            continue;
        OddGateFrame frame = odd_gate_frame(site->quarter, gate);
        OddVec step = odd_vec_step(frame.middle, frame.outward,
                                   -odd_plan_reach(plan, ODD_RANK_CLOSE) - DOORSTEP);
        OddHit hit;
        if (odd_street_graph_nearest(plan->graph, step, ODD_LONGEST_GATE_STREET, &hit) &&
            hit.distance > SHORTEST_DOOR_STREET &&
            odd_plan_is_open(plan, step, hit.at, ODD_RANK_CLOSE, 0))
            odd_street_graph_join(plan->graph, odd_street_graph_tap(plan->graph, &hit, 0),
                                  odd_street_graph_add_vertex(plan->graph, step), ODD_RANK_CLOSE);
    }
}

/* In a quarter too narrow for a block. */
static void lay_spine(OddPlan *plan)
{
    OddBox inside = odd_box(odd_vec_scale(plan->site->size, 0.5), plan->site->size, 0);
    inside = odd_box_grow(&inside, -MIN(SPINE_INSET, MAX(inside.half.x, inside.half.y) / 2));
    *(inside.half.x < inside.half.y ? &inside.half.x : &inside.half.y) = 0;
    odd_plan_lay_between(plan, odd_vec_sub(inside.centre, inside.half),
                         odd_vec_add(inside.centre, inside.half), ODD_RANK_CLOSE, ODD_LAY_STRAIGHT);
    lay_gate_streets(plan);
}

void odd_lay_streets(OddSite *site)
{
    /* A grid's stepped boundary would be a second plan round the author's. */
    OddPattern pattern = site->quarter->pattern;
    bool is_drawn = !site->zone && odd_has_drawn_plan(site);
    const OddPatternRules *rules = odd_pattern_rules(
        is_drawn && pattern == ODD_PATTERN_GRIDIRON ? ODD_PATTERN_RADIAL : pattern);
    g_autoptr(OddPlan) plan = odd_plan_new(site);
    guint n_kept = site->quarter->streets->len;
    OddShore shore = odd_choose_shore(site);
    OddBox inside = find_inside(plan, rules, &shore);
    g_autoptr(GPtrArray) quays = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    odd_plan_keep_water(plan, quays);
    if (2 * MIN(inside.half.x, inside.half.y) < NARROWEST_INSIDE) {
        plan->models[ODD_RANK_CLOSE] = plan->models[ODD_RANK_MAIN];
        lay_spine(plan);
    } else {
        OddLayFlags manner = rules->outline ? 0 : ODD_LAY_STRAIGHT;
        plan->seaward = odd_vec_scale(odd_compass_outward(shore.side), shore.sea > 0);
        make_boundary(plan, rules, &inside);
        odd_make_water(plan, &shore, odd_plan_reach(plan, boundary_rank(rules)), rules->meander,
                       quays);
        surround_kept_grounds(plan, is_drawn);
        odd_plan_lay(plan, odd_line_ring(plan->boundary), true, boundary_rank(rules), manner);
        for (guint i = 0; i < quays->len; i++)
            odd_plan_lay(plan, odd_line_ring(quays->pdata[i]), false, ODD_RANK_SIDE,
                         ODD_LAY_INSIDE);
        lay_gate_streets(plan);
        if (is_drawn)
            odd_grow_round_kept(plan, pattern);
        else
            rules->grow(plan);
        odd_lay_piers(plan, &shore);
    }
    odd_plan_tie_up(plan);
    odd_plan_breach_boundary(plan, rules->breaches);
    lead_to_doors(plan);
    if (rules->outline && !is_drawn)
        odd_plan_promote_main_streets(plan);
    odd_plan_write(plan, n_kept);
}
