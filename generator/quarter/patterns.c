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

/* From one street's middle to the next, for a block `share` of the way through the style's range.
 */
static double block(const OddPlan *plan, double share)
{
    OddRange range = plan->site->style->block;
    return (range.low + odd_span_length(range) * share) * plan->site->scale;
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
        double room = room_at(plan, at, radius + block(plan, 0) * 0.8);
        if (room > most_room) {
            most_room = room;
            plan->hub = at;
        }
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
        odd_plan_lay(plan, odd_line_ring(corners), true, ODD_RANK_MARKET, ODD_LAY_DRY);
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
        OddVec from = odd_vertex(plan->graph, *entry)->at;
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
        for (int try = 0; try < 3 && odd_vertex(plan->graph, vertex)->degree < 3; try++)
            odd_plan_grow(plan, vertex, odd_vec_turn(outward, draw(plan, -25, 25)), growth);
    }
}

/* Alleys and closes, in the blocks that are still roomy enough. */
static void grow_lesser_streets(OddPlan *plan, OddGrowth growth, double alley_room)
{
    const OddStyle *style = plan->site->style;
    OddGrowth close = growth;
    close.rank = ODD_RANK_CLOSE;
    close.room = block(plan, 0) * 0.55;
    close.chance = style->closes;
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
    OddGrowth side = {ODD_RANK_SIDE, block(plan, 0) * 0.3, 15 * plan->site->scale, 11, 7, 14, 1};
    radiate(plan, corners, &side);
    side.room = block(plan, 0.6);
    odd_plan_branch_out(plan, &side);
    side.room = block(plan, 0.1);
    odd_plan_branch_out(plan, &side);
    grow_lesser_streets(plan, side, block(plan, 0) * 0.72);
}

static int compare_angles(const void *a, const void *b)
{
    return ODD_COMPARE(*(const double *)a, *(const double *)b);
}

/* One towards each gate, and others evenly between those. Returns how many, in clockwise order. */
static int choose_spokes(OddPlan *plan, double angles[MOST_SPOKES + 1])
{
    int count = 0;
    ODD_EACH (const guint, entry, plan->entries)
        if (count < MOST_SPOKES / 2)
            angles[count++] =
                odd_azimuth(odd_vec_sub(odd_vertex(plan->graph, *entry)->at, plan->hub));
    if (count == 0)
        angles[count++] = draw(plan, 0, 360);
    qsort(angles, count, sizeof *angles, compare_angles);
    double wanted = draw(plan, 46, 72);
    for (int i = 0, gates = count; i < gates; i++) {
        double gap = (i + 1 < gates ? angles[i + 1] : angles[0] + 360) - angles[i];
        int parts = (int)(gap / wanted + 0.5);
        for (int k = 1; k < parts && count < MOST_SPOKES; k++)
            angles[count++] = angles[i] + gap * k / parts;
    }
    qsort(angles, count, sizeof *angles, compare_angles);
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
        odd_plan_lay(plan, odd_line_ring(corners), true, ODD_RANK_MARKET, ODD_LAY_DRY);
    for (int i = 0; i < count; i++) {
        OddVec way = odd_direction(angles[i]);
        odd_plan_lay_between(plan, g_array_index(corners, OddVec, i),
                             odd_vec_step(plan->hub, way, to_boundary(plan, way) + 1),
                             ODD_RANK_SIDE, ODD_LAY_INSIDE);
    }
    bool is_round = chance(plan, 0.65);
    double spacing = block(plan, draw(plan, 0, 0.25));
    for (int ring = 1; radius + ring * spacing < farthest * 1.1; ring++)
        lay_ring(plan, angles, count, radius + ring * spacing, is_round);
    OddGrowth side = {ODD_RANK_SIDE, block(plan, 0.2), 40 * plan->site->scale, .chance = 1};
    odd_plan_branch_out(plan, &side);
    side.step = 14 * plan->site->scale;
    grow_lesser_streets(plan, side, block(plan, 0) * 0.75);
}

/* The lines of a grid about the hub, as far as they lie on the `side` of the hub that it points to.
 */
static void lay_grid(OddPlan *plan, OddVec axis, OddVec cell, OddVec side)
{
    double extent = odd_vec_length(plan->site->size);
    OddBox quarter = {
        odd_vec_scale(plan->site->size, 0.5), odd_vec_scale(plan->site->size, 0.5), {1, 0}};
    for (int family = 0; family < 2; family++) {
        OddVec along = family ? odd_vec_right(axis) : axis;
        double spacing = family ? cell.x : cell.y;
        for (int i = -(int)(extent / spacing); i * spacing < extent; i++) {
            OddVec from = odd_vec_step(plan->hub, odd_vec_right(along), (i + 0.5) * spacing);
            double enter = -extent;
            double leave = extent;
            double pace = odd_vec_dot(along, side);
            double start = odd_vec_dot(odd_vec_sub(from, plan->hub), side);
            if (pace != 0)
                *(pace > 0 ? &enter : &leave) = -start / pace;
            if ((pace != 0 || start >= 0) && odd_box_clip(&quarter, from, along, &enter, &leave))
                odd_plan_lay_between(plan, odd_vec_step(from, along, enter),
                                     odd_vec_step(from, along, leave), ODD_RANK_SIDE,
                                     ODD_LAY_INSIDE);
        }
    }
}

static void grow_gridiron(OddPlan *plan)
{
    double radius = place_hub(plan);
    OddVec axis = odd_direction(draw(plan, 0, 180));
    OddVec cell = {block(plan, draw(plan, 0.2, 0.8))};
    cell.y = block(plan, draw(plan, -0.1, 0.1));
    double choice = draw(plan, 0, 1);
    OddVec avenue = odd_vec_turn(axis, draw(plan, 30, 60));
    if (choice < 0.45) {
        /* A second grid, square to the avenue, meets the first along it. */
        plan->hub = odd_vec_step(plan->hub, odd_vec_right(avenue), draw(plan, -10, 10));
    } else if (radius > 0) {
        OddBox square = {plan->hub, {MIN(radius * 1.2, cell.x / 2), cell.y / 2}, axis};
        OddVec corners[4];
        odd_box_corners(&square, corners);
        square.half.x = cell.x / 2;
        odd_plan_lay(plan, (OddRing){corners, 4}, true, ODD_RANK_MARKET, ODD_LAY_DRY);
        if (choice < 0.85)
            for (int i = 0; i < 4; i += 2)
                odd_plan_lay_between(plan, corners[i], odd_vec_lerp(plan->hub, corners[i], 40),
                                     ODD_RANK_MAIN, ODD_LAY_INSIDE);
    }
    OddVec side = choice < 0.45 ? odd_vec_right(avenue) : odd_vec(0, 0);
    if (choice < 0.45) {
        OddVec back = odd_vec_scale(avenue, -1);
        odd_plan_lay_between(plan, odd_vec_step(plan->hub, back, to_boundary(plan, back)),
                             odd_vec_step(plan->hub, avenue, to_boundary(plan, avenue)),
                             ODD_RANK_MAIN, 0);
        lay_grid(plan, avenue, cell, odd_vec_scale(side, -1));
    }
    lay_grid(plan, axis, cell, side);
    OddGrowth straight = {ODD_RANK_SIDE, block(plan, 0), 40 * plan->site->scale, .chance = 1};
    odd_plan_branch_out(plan, &straight);
    straight.step = 16 * plan->site->scale;
    grow_lesser_streets(plan, straight, block(plan, 0) * 0.55);
}

static void grow_curves(OddPlan *plan)
{
    double radius = place_hub(plan);
    bool has_green = chance(plan, 0.65);
    g_autoptr(GArray) corners =
        lay_market(plan, has_green ? radius : 0, 9, 0.05, draw(plan, 1, 1.35));
    lay_approaches(plan, corners, 0.6, 48 * plan->site->scale, 2);
    OddGrowth loop = {ODD_RANK_SIDE, block(plan, 0.3), 11 * plan->site->scale, 3, 13, 8, 1};
    odd_plan_branch_out(plan, &loop);
    loop.room = block(plan, 0) * 0.85;
    odd_plan_branch_out(plan, &loop);
    grow_lesser_streets(plan, loop, block(plan, 0) * 0.6);
}

const OddPatternRules *odd_pattern_rules(OddPattern pattern)
{
    static const OddPatternRules rules[] = {
        [ODD_PATTERN_RING_ROAD] = {0, 0, ODD_RANK_MAIN, 0.1, odd_grow_cuts},
        [ODD_PATTERN_ORGANIC] = {62, 1, ODD_RANK_SIDE, 0.16, grow_organic},
        [ODD_PATTERN_RADIAL] = {58, 0, ODD_RANK_SIDE, 0.12, grow_radial},
        [ODD_PATTERN_GRIDIRON] = {85, 0, ODD_RANK_SIDE, 0.07, grow_gridiron},
        [ODD_PATTERN_CURVES] = {68, 2, ODD_RANK_SIDE, 0.2, grow_curves},
    };
    g_assert(pattern < G_N_ELEMENTS(rules));
    return &rules[pattern ? pattern : ODD_PATTERN_RING_ROAD];
}
