#include "generator/quarter/design.h"

#include "generator/quarter/patterns.h"

#define LEAST_PLAN 0.6 /* the length of the pinned streets, against the quarter's shorter side */
#define YARD 2.5
#define LONGEST_FORECOURT 25.0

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
            face = odd_box_grow(&face, YARD);
            odd_grid_add(site->covers[ODD_COVER_LOTS], &face);
        }
    }
}

void odd_reserve_pinned_yards(OddSite *site)
{
    ODD_EACH (const OddSolid, solid, site->quarter->solids) {
        if (solid->pinned && (solid->kind == ODD_SOLID_WALL || solid->kind == ODD_SOLID_FENCE))
            reserve_verges(site, solid);
        if (!solid->pinned || solid->kind != ODD_SOLID_BUILDING)
            continue;
        OddBox plot = odd_solid_box(solid), yard = odd_box_grow(&plot, YARD);
        odd_grid_add(site->covers[ODD_COVER_LOTS], &yard);

        OddVec nearest = plot.centre;
        double least = LONGEST_FORECOURT;
        ODD_EACH (const OddStreet, street, site->quarter->streets) {
            OddVec at = odd_street_nearest(street, plot.centre);
            if (odd_box_distance(&plot, at) < least) {
                least = odd_box_distance(&plot, at);
                nearest = at;
            }
        }
        if (odd_vec_distance(nearest, plot.centre) == 0)
            continue;
        OddBox forecourt = odd_box_between(plot.centre, nearest, 2 * MIN(yard.half.x, yard.half.y));
        odd_grid_add(site->covers[ODD_COVER_LOTS], &forecourt);
    }
}
