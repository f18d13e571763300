#include "generator/quarter/patterns.h"

#define MARKET_RADIUS ((OddRange){15, 27})
#define MARKET_SHARE 0.115 /* of the quarter's shorter side */
#define HUB_RANGE 0.2      /* how far the market lies from the middle, against the quarter's size */

enum {
    HUB_TRIES = 8,
    MOST_SPOKES = 16,
};

static double draw(OddPlan *plan, double low, double high)
{
    return odd_random_real(&plan->site->random, low, high);
}

static bool chance(OddPlan *plan, double probability)
{
    return odd_random_chance(&plan->site->random, probability);
}

static double to_boundary(const OddPlan *plan, OddVec direction)
{
    double distance = odd_ring_cast(odd_line_ring(plan->boundary), plan->hub, direction);
    return isfinite(distance) ? distance : 0;
}

/* The market place */

static const OddArea *find_kept_square(const OddPlan *plan)
{
    ODD_EACH (const OddArea, area, plan->site->quarter->areas)
        if (area->kind == ODD_AREA_PLAZA && area->pinned && odd_area_is_roomy(area))
            return area;
    return NULL;
}

/* From a place to the nearest street, water or kept thing, but at most `wanted`. */
static double room_at(const OddPlan *plan, OddVec at, double wanted)
{
    OddHit hit;
    if (!odd_ring_contains(odd_line_ring(plan->boundary), at))
        return 0;
    odd_street_graph_nearest(plan->graph, at, wanted, &hit);
    while (hit.distance > 1 && (odd_grid_blocks(plan->barred, at, at, hit.distance) ||
                                odd_grid_blocks(plan->channels, at, at, hit.distance)))
        hit.distance *= 0.7;
    return hit.distance;
}

/* Sets the hub, and returns the radius of a market there; or 0 if there is to be no new one. */
static double place_hub(OddPlan *plan)
{
    const OddArea *square = find_kept_square(plan);
    if (square) {
        plan->hub = odd_point_metres(square->at);
        return 0;
    }
    OddVec size = plan->site->size;
    double radius = MIN(size.x, size.y) * MARKET_SHARE * draw(plan, 0.9, 1.25);
    radius = CLAMP(radius, MARKET_RADIUS.low, MARKET_RADIUS.high);
    OddBounds bounds = odd_bounds_of((const void *)plan->boundary->data, (int)plan->boundary->len);
    OddVec middle = odd_vec_lerp(bounds.min, bounds.max, 0.5);
    double most_room = -1;
    for (int try = 0; try < HUB_TRIES; try++) {
        OddVec at = {middle.x + size.x * draw(plan, -HUB_RANGE, HUB_RANGE)};
        at.y = middle.y + size.y * draw(plan, -HUB_RANGE, HUB_RANGE);
        double room = room_at(plan, at, radius + odd_plan_block(plan, 0) * 0.8);
        if (room > most_room) {
            most_room = room;
            plan->hub = at;
        }
    }
    if (plan->site->reflection.kind) {
        plan->hub = odd_vec_scale(size, 0.5);
        most_room = room_at(plan, plan->hub, radius);
    }
    return most_room < 0.6 * MARKET_RADIUS.low || plan->site->zone ? 0 : radius;
}

/* A ring of streets with `count` corners, each up to `jitter` of its share out of place. */
static GArray *lay_market(OddPlan *plan, double radius, int count, double jitter, double stretch)
{
    GArray *corners = odd_line_new();
    OddVec axis = odd_direction(draw(plan, 0, 360));
    OddBox frame = {plan->hub, .axis = axis};
    for (int i = 0; i < count && radius > 0; i++) {
        OddVec way = odd_direction(360 * (i + draw(plan, -jitter, jitter)) / count);
        double far = radius * (count < 5 ? 1.2 : 1) * (1 + draw(plan, -jitter, jitter) / 2);
        odd_line_add(corners,
                     odd_box_to_map(&frame, odd_vec(way.x * far * stretch, way.y * far / stretch)));
    }
    if (corners->len > 0)
        odd_plan_lay_market(plan, odd_line_ring(corners), 0);
    return corners;
}

/* A street that bows out by up to `sway` of its length, at about every `step`. */
static void lay_winding(OddPlan *plan, OddVec from, OddVec to, OddRank rank, double sway,
                        double step, int roundings)
{
    double length = odd_vec_distance(from, to);
    OddVec aside = odd_vec_right(odd_vec_unit(odd_vec_sub(to, from)));
    int bends = (int)(length / step + 0.5);
    g_autoptr(GArray) line = odd_line_new();
    odd_line_add(line, from);
    for (int i = 1; i <= bends; i++)
        odd_line_add(line, odd_vec_step(odd_vec_lerp(from, to, i / (bends + 1.0)), aside,
                                        draw(plan, -sway, sway) * length / (bends + 1)));
    odd_line_add(line, to);
    for (int i = 0; i < roundings; i++)
        odd_line_round(line, false, 0.27);
    odd_plan_lay(plan, odd_line_ring(line), false, rank, ODD_LAY_INSIDE);
}

static OddVec nearest_corner(const OddPlan *plan, const GArray *corners, OddVec to)
{
    OddVec nearest = plan->hub;
    ODD_EACH (const OddVec, corner, corners)
        if (odd_vec_distance(*corner, to) < odd_vec_distance(nearest, to))
            nearest = *corner;
    return nearest;
}

/* A main street from each gate; and a side street from each corner that is left without one. */
static void lay_approaches(OddPlan *plan, const GArray *corners, double sway, double step,
                           int roundings)
{
    ODD_EACH (const guint, entry, plan->entries) {
        OddVec from = odd_street_vertex(plan->graph, *entry)->at;
        lay_winding(plan, from, nearest_corner(plan, corners, from), ODD_RANK_MAIN, sway, step,
                    roundings);
    }
}

static void radiate(OddPlan *plan, const GArray *corners, const OddGrowth *growth)
{
    ODD_EACH (const OddVec, corner, corners) {
        OddHit hit;
        if (!odd_street_graph_nearest(plan->graph, *corner, 1, &hit))
            continue;
        guint vertex = odd_street_graph_tap(plan->graph, &hit, 2);
        OddVec outward = odd_vec_unit(odd_vec_sub(*corner, plan->hub));
        for (int try = 0; try < 3 && odd_street_vertex(plan->graph, vertex)->degree < 3; try++)
            odd_plan_grow(plan, vertex, odd_vec_turn(outward, draw(plan, -25, 25)), growth);
    }
}

void odd_grow_lesser_streets(OddPlan *plan, OddGrowth growth, double alley_room)
{
    const OddStyle *style = plan->site->style;
    OddGrowth close = growth;
    close.rank = ODD_RANK_CLOSE;
    close.room = odd_plan_block(plan, 0) * 0.58;
    close.chance = style->closes / 2;
    growth.rank = ODD_RANK_ALLEY;
    growth.room = alley_room;
    growth.chance = style->lanes;
    if (style->lanes > 0)
        odd_plan_branch_out(plan, &growth);
    if (style->closes > 0)
        odd_plan_branch_out(plan, &close);
}

/* The patterns */

static void grow_organic(OddPlan *plan)
{
    double radius = place_hub(plan);
    int count = odd_random_int(&plan->site->random, 3, 6);
    g_autoptr(GArray) corners = lay_market(plan, radius, count, 0.18, draw(plan, 1, 1.3));
    lay_approaches(plan, corners, 0.3, 34 * plan->site->scale, 1);
    OddGrowth side = {
        ODD_RANK_SIDE, odd_plan_block(plan, 0) * 0.3, 15 * plan->site->scale, 11, 7, 14, 1};
    radiate(plan, corners, &side);
    side.room = odd_plan_block(plan, 0.6);
    odd_plan_branch_out(plan, &side);
    side.room = odd_plan_block(plan, 0.1);
    odd_plan_branch_out(plan, &side);
    odd_grow_lesser_streets(plan, side, odd_plan_block(plan, 0) * 0.72);
}

/* One towards each gate, and others evenly between those. Returns how many, in clockwise order. */
static int choose_spokes(OddPlan *plan, double angles[MOST_SPOKES + 1])
{
    int count = 0;
    ODD_EACH (const guint, entry, plan->entries)
        if (count < MOST_SPOKES / 2)
            angles[count++] =
                odd_azimuth(odd_vec_sub(odd_street_vertex(plan->graph, *entry)->at, plan->hub));
    if (count == 0)
        angles[count++] = draw(plan, 0, 360);
    qsort(angles, count, sizeof *angles, odd_compare_doubles);
    double wanted = draw(plan, 46, 72);
    for (int i = 0, gates = count; i < gates; i++) {
        double gap = (i + 1 < gates ? angles[i + 1] : angles[0] + 360) - angles[i];
        int parts = (int)(gap / wanted + 0.5);
        for (int k = 1; k < parts && count < MOST_SPOKES; k++)
            angles[count++] = angles[i] + gap * k / parts;
    }
    qsort(angles, count, sizeof *angles, odd_compare_doubles);
    angles[count] = angles[0] + 360;
    return count;
}

static void lay_ring(OddPlan *plan, const double *angles, int count, double radius, bool is_round)
{
    g_autoptr(GArray) arc = odd_line_new();
    for (int i = 0; i < count; i++) {
        double sweep = angles[i + 1] - angles[i];
        int steps = is_round ? 1 + (int)(sweep * G_PI / 180 * radius / 16) : 1;
        g_array_set_size(arc, 0);
        for (int k = 0; k <= steps; k++)
            odd_line_add(
                arc, odd_vec_step(plan->hub, odd_direction(angles[i] + sweep * k / steps), radius));
        if (chance(plan, 0.88))
            odd_plan_lay(plan, odd_line_ring(arc), false, ODD_RANK_SIDE, ODD_LAY_INSIDE);
    }
}

static void grow_radial(OddPlan *plan)
{
    double radius = place_hub(plan);
    double angles[MOST_SPOKES + 1];
    int count = choose_spokes(plan, angles);
    g_autoptr(GArray) corners = odd_line_new();
    double farthest = 0;
    for (int i = 0; i < count; i++) {
        odd_line_add(corners, odd_vec_step(plan->hub, odd_direction(angles[i]), radius));
        farthest = fmax(farthest, to_boundary(plan, odd_direction(angles[i])));
    }
    if (radius > 0)
        odd_plan_lay_market(plan, odd_line_ring(corners), 0);
    for (int i = 0; i < count; i++) {
        OddVec way = odd_direction(angles[i]);
        odd_plan_lay_between(plan, g_array_index(corners, OddVec, i),
                             odd_vec_step(plan->hub, way, to_boundary(plan, way) + 1),
                             ODD_RANK_SIDE, ODD_LAY_INSIDE);
    }
    bool is_round = chance(plan, 0.65);
    double spacing = odd_plan_block(plan, draw(plan, 0, 0.25));
    for (int ring = 1; radius + ring * spacing < farthest * 1.1; ring++)
        lay_ring(plan, angles, count, radius + ring * spacing, is_round);
    OddGrowth side = {ODD_RANK_SIDE, odd_plan_block(plan, 0.2), 40 * plan->site->scale,
                      .chance = 1};
    odd_plan_branch_out(plan, &side);
    side.step = 14 * plan->site->scale;
    odd_grow_lesser_streets(plan, side, odd_plan_block(plan, 0) * 0.75);
}

static void grow_curves(OddPlan *plan)
{
    double radius = place_hub(plan);
    bool has_green = chance(plan, 0.65);
    g_autoptr(GArray) corners =
        lay_market(plan, has_green ? radius : 0, 9, 0.05, draw(plan, 1, 1.35));
    lay_approaches(plan, corners, 0.6, 48 * plan->site->scale, 2);
    OddGrowth loop = {
        ODD_RANK_SIDE, odd_plan_block(plan, 0.3), 11 * plan->site->scale, 3, 13, 8, 1};
    for (int pass = 0; pass < 3; pass++) {
        odd_plan_branch_out(plan, &loop);
        loop.room = odd_plan_block(plan, 0) * 0.9;
    }
    odd_grow_lesser_streets(plan, loop, odd_plan_block(plan, 0) * 0.6);
}

static void outline_organic(OddPlan *plan, const OddBox *inside)
{
    odd_outline_blob(plan, inside, 62, 1);
}

static void outline_radial(OddPlan *plan, const OddBox *inside)
{
    odd_outline_blob(plan, inside, 58, 0);
}

static void outline_curves(OddPlan *plan, const OddBox *inside)
{
    odd_outline_blob(plan, inside, 68, 3);
}

const OddPatternRules *odd_pattern_rules(OddPattern pattern)
{
    static const OddPatternRules rules[] = {
        [ODD_PATTERN_RING_ROAD] = {NULL, odd_grow_cuts, .meander = 0.1},
        [ODD_PATTERN_ORGANIC] = {outline_organic, grow_organic, 1, 0.16, 0.45},
        [ODD_PATTERN_RADIAL] = {outline_radial, grow_radial, 1, 0.12, 0.15},
        [ODD_PATTERN_GRIDIRON] = {odd_outline_gridiron, odd_grow_gridiron, .belt = 0.6,
                                  .meander = 0.07},
        [ODD_PATTERN_CURVES] = {outline_curves, grow_curves, 0.95, 0.2, 0.6},
    };
    g_assert(pattern < G_N_ELEMENTS(rules));
    return &rules[pattern ? pattern : ODD_PATTERN_RING_ROAD];
}
