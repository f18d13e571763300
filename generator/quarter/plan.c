#include "generator/quarter/plan.h"

#define SIDE_STREET 0.72 /* its road's width, against a main street's */
#define ALLEY 0.46
#define NARROWEST_ROAD 2.6
#define SNAP 3.5         /* a street bends this far to meet a junction */
#define EXACT 0.3        /* or this far, if it is to stay straight */
#define PARALLEL 0.45    /* the sine below which two streets run the same way */
#define BESIDE_KEPT 0.7  /* likewise, if one of them was there before */
#define SQUARE_ON 0.62   /* the sine above which a street may cross a stream */
#define LEAST_BLOCK 10.0 /* between two streets that run the same way */
#define PIECE 14.0       /* where something is in the way, a street is tried in lengths of this */

static OddStreet narrowed(OddStreet street, double share, double sidewalk_share)
{
    double road = odd_metres(street.width);
    street.width = odd_cm(MAX(odd_tidy(road * share), MIN(road, NARROWEST_ROAD)));
    street.sidewalk = odd_cm(odd_tidy(odd_metres(street.sidewalk) * sidewalk_share));
    return street;
}

static void choose_models(OddPlan *plan)
{
    const OddSite *site = plan->site;
    const OddStyle *style = site->style;
    double room = MIN(site->size.x, site->size.y) / 2;
    double share = MIN(1, room / (style->road + 2 * style->sidewalk));
    OddStreet main = {.width = MAX(odd_cm(style->road * share), 1),
                      .sidewalk = odd_cm(style->sidewalk * share),
                      .surface = style->surface};
    OddStreet side = narrowed(main, SIDE_STREET, 1);
    OddStreet alley = narrowed(main, ALLEY, 0);
    alley.surface = style->alley_surface ? style->alley_surface : style->surface;
    plan->models[ODD_RANK_KEPT] = plan->models[ODD_RANK_MAIN] = main;
    plan->models[ODD_RANK_MARKET] = main;
    plan->models[ODD_RANK_SIDE] = side;
    plan->models[ODD_RANK_ALLEY] = plan->models[ODD_RANK_PIER] = alley;
    plan->models[ODD_RANK_CLOSE] = style->setback.high > 0 ? narrowed(side, 1, 0.7) : alley;
}

guint odd_plan_keep(OddPlan *plan, const OddStreet *street)
{
    return odd_street_graph_add_street(plan->graph, street, EXACT, ODD_RANK_KEPT);
}

OddPlan *odd_plan_new(OddSite *site)
{
    OddPlan *plan = g_new(OddPlan, 1);
    *plan = (OddPlan){
        .site = site,
        .graph = odd_street_graph_new(site->size),
        .barred = odd_grid_new(site->size),
        .channels = odd_grid_new(site->size),
        .boundary = odd_line_new(),
        .hub = odd_vec_scale(site->size, 0.5),
        .cells = g_array_new(false, false, sizeof(OddConvex)),
        .market = odd_line_new(),
        .entries = g_array_new(false, false, sizeof(guint)),
    };
    choose_models(plan);
    ODD_EACH (const OddStreet, street, site->quarter->streets)
        odd_plan_keep(plan, street);
    ODD_EACH (const OddSolid, solid, site->quarter->solids)
        if (solid->kind != ODD_SOLID_PROP || MIN(solid->size.x, solid->size.y) > 200)
            odd_footprint_add_to_grid(&solid->footprint, plan->barred, 0);
    ODD_EACH (const OddArea, area, site->quarter->areas)
        if (area->pinned && area->kind != ODD_AREA_WATER)
            odd_footprint_add_to_grid(&area->footprint, plan->barred, 0);
    plan->has_kept = site->zone || site->quarter->streets->len || odd_grid_count(plan->barred) ||
                     odd_grid_count(site->covers[ODD_COVER_WATER]);
    return plan;
}

void odd_plan_free(OddPlan *plan)
{
    odd_street_graph_free(plan->graph);
    odd_grid_free(plan->barred);
    odd_grid_free(plan->channels);
    g_array_unref(plan->boundary);
    g_array_unref(plan->cells);
    g_array_unref(plan->market);
    g_array_unref(plan->entries);
    g_free(plan);
}

static bool is_barred(const OddPlan *plan, OddVec a, OddVec b, double reach, OddLayFlags flags)
{
    OddGridSearch search = odd_grid_search(plan->barred, odd_bounds_around(a, b, reach));
    for (guint i; odd_grid_next_unordered(&search, &i);)
        if (!(flags & ODD_LAY_BRIDGING && odd_grid_owner(plan->barred, i)) &&
            odd_convex_segment_distance(odd_grid_piece(plan->barred, i), a, b) < reach)
            return true;
    return false;
}

/* Whether the street would run along in a stream, or into one where it must stay dry. */
static bool wades(const OddPlan *plan, OddVec a, OddVec b, double reach, OddLayFlags flags)
{
    OddGridSearch search = odd_grid_search(plan->channels, odd_bounds_around(a, b, reach));
    for (guint i; odd_grid_next_unordered(&search, &i);) {
        const OddBox *stream = &odd_grid_piece(plan->channels, i)->box;
        double sine = fabs(odd_vec_cross(stream->axis, odd_vec_unit(odd_vec_sub(b, a))));
        if ((flags & ODD_LAY_DRY || sine < SQUARE_ON) &&
            odd_box_segment_distance(stream, a, b) < reach)
            return true;
    }
    return false;
}

static bool is_inside_rim(const OddSite *site, OddVec point, double margin)
{
    return point.x >= margin && point.y >= margin && point.x <= site->size.x - margin &&
           point.y <= site->size.y - margin;
}

bool odd_plan_is_open(const OddPlan *plan, OddVec a, OddVec b, OddRank rank, OddLayFlags flags)
{
    const OddSite *site = plan->site;
    double reach = odd_plan_reach(plan, rank) + ODD_TOUCH;
    OddVec middle = odd_vec_lerp(a, b, 0.5);
    return is_inside_rim(site, a, reach) && is_inside_rim(site, b, reach) &&
           (!(flags & ODD_LAY_INSIDE) ||
            (odd_ring_contains(odd_line_ring(plan->boundary), middle) &&
             !odd_ring_contains(odd_line_ring(plan->market), middle))) &&
           odd_zone_meets(site->zone, middle, middle) && !is_barred(plan, a, b, reach, flags) &&
           (flags & ODD_LAY_BRIDGING || !wades(plan, a, b, reach, flags));
}

/* Whether another street runs the same way, too near to leave a block between them. */
static bool is_crowded(const OddPlan *plan, OddVec a, OddVec b, OddRank rank)
{
    const OddStreetGraph *graph = plan->graph;
    OddVec middle = odd_vec_lerp(a, b, 0.5);
    OddVec along = odd_vec_unit(odd_vec_sub(b, a));
    double room = odd_plan_reach(plan, rank) + LEAST_BLOCK;
    double range = room + odd_plan_reach(plan, ODD_RANK_MAIN);
    OddGridSearch search = odd_grid_search(graph->grid, odd_bounds_around(middle, middle, range));
    for (guint i; odd_grid_next_unordered(&search, &i);) {
        const OddBox *other = &odd_grid_piece(graph->grid, i)->box;
        OddVec local = odd_box_to_local(other, middle);
        OddRank other_rank = odd_segment(graph, i)->tag;
        if (fabs(local.x) <= other->half.x + ODD_TOUCH &&
            fabs(odd_vec_cross(other->axis, along)) <
                (other_rank == ODD_RANK_KEPT ? BESIDE_KEPT : PARALLEL) &&
            fabs(local.y) < room + odd_plan_reach(plan, other_rank))
            return true;
    }
    return false;
}

static guint lay_piece(OddPlan *plan, guint from, OddVec to, OddRank rank, OddLayFlags flags,
                       GArray *stops)
{
    OddStreetGraph *graph = plan->graph;
    double snap = flags & ODD_LAY_STRAIGHT ? EXACT : SNAP;
    guint last = odd_street_graph_place(graph, to, snap);
    odd_street_graph_cross(graph, from, last, snap, stops);
    const guint *stop = (const void *)stops->data;
    for (guint i = 1; i < stops->len; i++) {
        OddVec a = odd_street_vertex(graph, stop[i - 1])->at;
        OddVec b = odd_street_vertex(graph, stop[i])->at;
        if (odd_plan_is_open(plan, a, b, rank, flags) && !is_crowded(plan, a, b, rank))
            odd_street_graph_join(graph, stop[i - 1], stop[i], rank);
    }
    return last;
}

void odd_plan_lay(OddPlan *plan, OddRing line, bool closed, OddRank rank, OddLayFlags flags)
{
    g_autoptr(GArray) stops = g_array_new(false, false, sizeof(guint));
    double snap = flags & ODD_LAY_STRAIGHT ? EXACT : SNAP;
    guint vertex = odd_street_graph_place(plan->graph, line.points[0], snap);
    for (guint i = 1; i < line.count + closed; i++) {
        OddVec a = line.points[i - 1];
        OddVec b = odd_ring_point(line, i);
        bool is_whole =
            !plan->has_kept && !is_barred(plan, a, b, odd_plan_reach(plan, rank), flags);
        guint pieces = is_whole ? 1 : 1 + (guint)(odd_vec_distance(a, b) / PIECE);
        for (guint k = 1; k <= pieces; k++)
            vertex = lay_piece(plan, vertex, odd_vec_lerp(a, b, (double)k / pieces), rank,
                               flags | (k < pieces ? ODD_LAY_STRAIGHT : 0), stops);
    }
}

void odd_plan_lay_market(OddPlan *plan, OddRing corners, OddLayFlags flags)
{
    odd_plan_lay(plan, corners, true, ODD_RANK_MARKET, flags | ODD_LAY_DRY);
    g_array_append_vals(plan->market, corners.points, corners.count);
}

void odd_plan_lay_between(OddPlan *plan, OddVec a, OddVec b, OddRank rank, OddLayFlags flags)
{
    odd_plan_lay(plan, (OddRing){(OddVec[]){a, b}, 2}, false, rank, flags);
}
