#include "generator/quarter/grounds.h"

#include "generator/quarter/border.h"
#include "generator/quarter/design.h"
#include "generator/quarter/landmark.h"
#include "generator/quarter/line.h"
#include "shared/base/clip.h"

#define LARGEST_PLAZA 42.0 /* across; a larger block gives only a part */
#define SIDE_SQUARE                                                                                \
    600.0                /* the largest block, in square metres, that is paved besides the market */
#define MARKET_SIDE 28.0 /* of a square with the best area for a market */
#define MAIN_STREET_WORTH                                                                          \
    220.0             /* in metres nearer the middle, for a block with main streets all round */
#define POND_PARK 9.0 /* round a pond, in a block that is otherwise built on */
#define ISLAND 5.5    /* a block that is thinner is too small to build on */
#define SMALLEST_WITH_WALKS 10.0 /* from a park's middle to its edge */
#define ROUNDING 0.25            /* the share of each side of a loop that its corners take */
#define PARK_LOOP 0.6            /* of the way from an area's middle to its edge */
#define PLAZA_LOOP 0.82
#define ENTRANCE_RANGE 7.0 /* from an area's edge to a path that it joins */
#define BANK_ROOM 2.4      /* between a walk and a pond */

/* From a place in a pond to its bank; 0 on dry land. */
static double to_bank(const OddSite *site, OddVec from, OddVec way, double limit)
{
    double far = 0;
    const OddGrid *water = site->covers[ODD_COVER_WATER];
    OddGridSearch search =
        odd_grid_search(water, odd_bounds_around(from, odd_vec_step(from, way, limit), 0));
    for (guint i; odd_grid_next_unordered(&search, &i);) {
        double enter = 0;
        double leave = limit;
        if (odd_convex_clip(odd_grid_piece(water, i), from, way, &enter, &leave))
            far = MAX(far, leave);
    }
    return far;
}

bool odd_area_walks(const OddSite *site, const OddArea *area, OddWalks *walks)
{
    if (area->kind > ODD_AREA_PLAZA || odd_area_is_meadow(site->quarter, area) ||
        !odd_area_is_roomy(area) || odd_area_is_furnished(site->quarter, area))
        return false;
    g_autoptr(OddPolygon) ground = odd_footprint_polygon(&area->footprint);
    double room;
    walks->middle = odd_polygon_heart(ground, &room);
    if (area->kind == ODD_AREA_PARK && room < SMALLEST_WITH_WALKS)
        return false;
    guint64 hash = odd_hash_mix((guint32)area->at.x, (guint32)area->at.y);
    double share = area->kind == ODD_AREA_PLAZA ? PLAZA_LOOP : PARK_LOOP;
    double limits[ODD_WALK_POINTS];
    OddVec ways[ODD_WALK_POINTS];
    for (guint i = 0; i < ODD_WALK_POINTS; i++) {
        ways[i] = odd_direction((double)(hash % 90) + 360.0 * i / ODD_WALK_POINTS);
        limits[i] = INFINITY;
        for (guint r = 0; r < odd_polygon_count_rings(ground); r++)
            limits[i] =
                fmin(limits[i], odd_ring_cast(odd_polygon_ring(ground, r), walks->middle, ways[i]));
        walks->entrances[i] = odd_vec_step(walks->middle, ways[i], limits[i]);
    }
    for (guint i = 0; i < ODD_WALK_POINTS; i++) {
        double beside =
            limits[(i + 1) % ODD_WALK_POINTS] + limits[(i + ODD_WALK_POINTS - 1) % ODD_WALK_POINTS];
        double far = share * fmin(limits[i], (limits[i] + beside) / 3);
        double bank = to_bank(site, walks->middle, ways[i], limits[i]);
        far = bank > 0 ? MAX(far, bank + BANK_ROOM) : far;
        if (!isfinite(far) || far > limits[i] - 0.5)
            return false;
        walks->loop[i] = odd_point_metres(odd_point_cm(odd_vec_step(walks->middle, ways[i], far)));
    }
    for (guint i = 0; i < ODD_WALK_POINTS; i++)
        if (odd_grid_blocks(site->covers[ODD_COVER_WATER], walks->loop[i],
                            walks->loop[(i + 1) % ODD_WALK_POINTS], ODD_WALK_WIDTH / 2))
            return false;
    return true;
}

/* A block that streets enclose. */
typedef struct {
    guint ring;
    double area, perimeter;
    double prominence; /* the mean of its streets', where a main street has 1 */
    OddVec middle;
    bool is_wet;
    int pond; /* the index of one that lies wholly in it, or -1 */
} Block;

static OddPolygon *ground_of(const OddBlocks *blocks, const Block *block)
{
    OddPolygon *ground = odd_polygon_new();
    OddRing ring = odd_polygon_ring(blocks->pavement, block->ring);
    g_array_append_vals(ground->points, ring.points, ring.count);
    odd_line_simplify(ground->points, true, ODD_TOUCH);
    odd_polygon_close_ring(ground, false);
    return ground;
}

/* The owner of a piece of that cover in the block, or -1. Of solids, only buildings count. */
static int find_within(const OddSite *site, OddCover cover, OddRing ring)
{
    const OddGrid *grid = site->covers[cover];
    OddGridSearch search = odd_grid_search(grid, odd_bounds_of(ring.points, (int)ring.count));
    for (guint i; odd_grid_next_unordered(&search, &i);) {
        guint owner = odd_grid_owner(grid, i);
        if (cover == ODD_COVER_SOLIDS &&
            g_array_index(site->quarter->solids, OddSolid, owner).kind != ODD_SOLID_BUILDING)
            continue;
        const OddConvex *piece = odd_grid_piece(grid, i);
        if (odd_ring_contains(ring, odd_convex_centre(piece)))
            return (int)owner;
        for (guint k = 0; k < ring.count; k++)
            if (odd_convex_segment_distance(piece, ring.points[k], odd_ring_point(ring, k + 1)) ==
                0)
                return (int)owner;
    }
    return -1;
}

static void find_water(const OddSite *site, OddRing ring, Block *block)
{
    int index = find_within(site, ODD_COVER_WATER, ring);
    if (index < 0)
        return;
    OddBounds own = odd_bounds_of(ring.points, (int)ring.count);
    OddBounds water = odd_object_bounds(site->quarter, ODD_LIST_AREAS, index);
    block->is_wet = true;
    if (water.min.x > own.min.x && water.min.y > own.min.y && water.max.x < own.max.x &&
        water.max.y < own.max.y)
        block->pond = index;
}

/* Those that have no building or area in them. */
static GArray *list_blocks(const OddSite *site, const OddBlocks *blocks)
{
    GArray *list = g_array_new(false, false, sizeof(Block));
    const OddFrontage *frontage = (const void *)blocks->frontages->data;
    for (guint r = 0, next = 0; r < odd_polygon_count_rings(blocks->pavement); r++) {
        OddRing ring = odd_polygon_ring(blocks->pavement, r);
        OddBounds bounds = odd_bounds_of(ring.points, (int)ring.count);
        Block block = {r, -odd_ring_area(ring), ODD_TOUCH,
                       .middle = odd_vec_lerp(bounds.min, bounds.max, 0.5)};
        for (; next < blocks->frontages->len && frontage[next].ring == r; next++) {
            double width = odd_metres(odd_frontage_street(site, &frontage[next])->width);
            block.perimeter += frontage[next].line.length;
            block.prominence += frontage[next].line.length * MIN(width / site->style->road, 1);
        }
        block.prominence /= block.perimeter;
        if (block.area < 4 || find_within(site, ODD_COVER_SOLIDS, ring) >= 0 ||
            find_within(site, ODD_COVER_AREAS, ring) >= 0)
            continue;
        block.pond = -1;
        find_water(site, ring, &block);
        g_array_append_val(list, block);
    }
    return list;
}

static bool is_island(const Block *block)
{
    return 4 * block->area / block->perimeter < 1.5 * ISLAND || block->area < 2 * ISLAND * ISLAND;
}

/* Towards the longest side, along which the rows of a market's stalls then run. */
static double facing_of(OddRing ring)
{
    OddVec longest = {0, 0};
    for (guint i = 0; i < ring.count; i++) {
        OddVec side = odd_vec_sub(odd_ring_point(ring, i + 1), ring.points[i]);
        longest = odd_vec_length(side) > odd_vec_length(longest) ? side : longest;
    }
    return odd_azimuth(longest) - 90;
}

/* The part of a large block that a square takes: its corner nearest to `focus`. */
static OddPolygon *corner_of(OddRing ring, OddVec focus, double side)
{
    guint nearest = 0;
    for (guint i = 1; i < ring.count; i++)
        if (odd_vec_distance(ring.points[i], focus) < odd_vec_distance(ring.points[nearest], focus))
            nearest = i;
    OddVec axis =
        odd_vec_unit(odd_vec_sub(odd_ring_point(ring, nearest + 1), ring.points[nearest]));
    OddConvex square = odd_convex_box((OddBox){ring.points[nearest], {side, side}, axis});
    OddPolygon *window = odd_polygon_new();
    odd_polygon_add_convex(window, &square);
    return window;
}

/* All that is to be open, if that is not the whole block; or else NULL. */
static OddPolygon *find_window(const OddSite *site, const Block *block, OddRing ring,
                               OddAreaKind kind, OddVec focus)
{
    double side = LARGEST_PLAZA * site->scale;
    if (kind == ODD_AREA_PLAZA && block->area > 1.4 * side * side)
        return corner_of(ring, focus, 0.85 * side);
    if (block->pond < 0 || site->style->parks > 0.5 || block->area < 2 * side * side)
        return NULL;
    g_autoptr(OddPolygon) pond =
        odd_footprint_polygon(&g_array_index(site->quarter->areas, OddArea, block->pond).footprint);
    return odd_polygon_offset(pond, POND_PARK);
}

static void open_block(OddSite *site, const OddBlocks *blocks, const Block *block, OddAreaKind kind,
                       OddVec focus)
{
    g_autoptr(OddPolygon) ground = ground_of(blocks, block);
    g_autoptr(OddPolygon) window =
        find_window(site, block, odd_polygon_ring(ground, 0), kind, focus);
    if (window) {
        g_autoptr(OddPolygon) whole = g_steal_pointer(&ground);
        ground = odd_polygon_intersect(whole, window);
    }
    OddArea area = {.kind = kind};
    if (odd_polygon_count_rings(ground) == 1 &&
        odd_footprint_trace(&area.footprint, ground, facing_of(odd_polygon_ring(ground, 0))))
        odd_site_add_area(site, area);
}

static bool has_grounds(const OddSite *site)
{
    ODD_EACH (const OddArea, area, site->quarter->areas)
        if (area->kind <= ODD_AREA_PLAZA && odd_area_is_roomy(area))
            return true;
    return false;
}

/* How ill a block suits the market. A kept landmark draws it near. */
static double unfitness(const OddSite *site, const Block *block, OddVec focus, bool is_kept)
{
    double distance = odd_vec_distance(block->middle, focus) / site->scale;
    if (is_kept)
        return distance;
    return distance / 2 + fabs(sqrt(block->area) - MARKET_SIDE) -
           MAIN_STREET_WORTH * block->prominence;
}

void odd_open_grounds(OddSite *site, const OddBlocks *blocks)
{
    const OddStyle *style = site->style;
    g_autoptr(GArray) list = list_blocks(site, blocks);
    const OddSolid *landmark = odd_find_landmark(site);
    OddVec focus = landmark ? odd_point_metres(landmark->at) : odd_vec_scale(site->size, 0.5);
    OddAreaKind usual =
        style->parks > style->plazas && !style->market_props ? ODD_AREA_PARK : ODD_AREA_PLAZA;

    double ground = site->size.x * site->size.y;
    const Block *market = NULL;
    ODD_EACH (const Block, block, list)
        if (!block->is_wet && !is_island(block) &&
            (!market ||
             unfitness(site, block, focus, landmark) < unfitness(site, market, focus, landmark)))
            market = block;
    if (has_grounds(site))
        market = NULL;
    if (market)
        open_block(site, blocks, market, usual, focus);

    ODD_EACH (const Block, block, list) {
        double choice = odd_random_real(&site->random, 0, 1);
        if (block == market)
            continue;
        if (block->pond >= 0 ||
            (choice < style->parks &&
             (style->parks > 0.5 || (!block->is_wet && block->area < ground / 12))))
            open_block(site, blocks, block, ODD_AREA_PARK, focus);
        else if (!block->is_wet && is_island(block))
            open_block(site, blocks, block, choice < 0.5 ? ODD_AREA_PARK : usual, focus);
        else if (!block->is_wet && choice < style->parks + style->plazas &&
                 (block->area < SIDE_SQUARE || style->plazas > 0.3))
            open_block(site, blocks, block, ODD_AREA_PLAZA, focus);
    }
}

static void trace_area(OddNetwork *network, const OddWalks *walks)
{
    for (guint i = 0; i < ODD_WALK_POINTS; i++) {
        guint joint = odd_network_place(network, walks->loop[i]);
        OddSpot spot = {.distance = ENTRANCE_RANGE};
        if (joint == ODD_NONE || i % ODD_ENTRANCE_STEP != 0 ||
            !odd_network_find_spot(network, walks->entrances[i], ODD_NONE, &spot) ||
            !odd_zone_meets(network->site->zone, walks->loop[i], spot.at))
            continue;
        /* So that planning the paths again, among the solids, finds the same spot. */
        odd_site_reserve(network->site, walks->entrances[i], spot.at);
        guint kerb = odd_network_tap(network, &spot, spot.at);
        odd_network_run(network, odd_joint(network, joint)->at, odd_joint(network, kerb)->at);
    }
    for (guint i = 0; i < ODD_WALK_POINTS; i++)
        odd_network_run(network, walks->loop[i], walks->loop[(i + 1) % ODD_WALK_POINTS]);
}

static bool is_in_zone(const OddSite *site, const OddArea *area)
{
    if (!site->zone)
        return true;
    ODD_EACH (const OddBox, part, site->zone) {
        OddConvex near = odd_convex_box(odd_box_grow(part, ENTRANCE_RANGE));
        if (odd_footprint_overlaps(&area->footprint, &near, 0))
            return true;
    }
    return false;
}

void odd_trace_walks(OddNetwork *network)
{
    OddWalks walks;
    ODD_EACH (const OddArea, area, network->site->quarter->areas)
        if (is_in_zone(network->site, area) && odd_area_walks(network->site, area, &walks))
            trace_area(network, &walks);
        else if (area->kind == ODD_AREA_PLAZA &&
                 odd_area_is_furnished(network->site->quarter, area))
            odd_trace_floor(network, area);
}

static bool is_paved(const OddSite *site, OddVec at)
{
    const OddGrid *areas = site->covers[ODD_COVER_AREAS];
    OddGridSearch search = odd_grid_search(areas, odd_bounds_around(at, at, 0));
    for (guint i; odd_grid_next_unordered(&search, &i);)
        if (g_array_index(site->quarter->areas, OddArea, odd_grid_owner(areas, i)).kind !=
                ODD_AREA_PARK &&
            odd_convex_distance(odd_grid_piece(areas, i), at) == 0)
            return true;
    return false;
}

/* A ring round the loop, with an arm out to each entrance. */
static void pave(OddSite *site, const OddWalks *walks)
{
    g_autoptr(OddPolygon) paving = odd_polygon_new();
    g_autoptr(GArray) inner = odd_line_new();
    for (guint i = 0; i < ODD_WALK_POINTS; i++) {
        OddVec at = walks->loop[i];
        OddVec outward = odd_vec_unit(odd_vec_sub(at, walks->middle));
        OddVec half = odd_vec_scale(outward, ODD_WALK_WIDTH / 2);
        OddVec corners[] = {
            odd_vec_lerp(at, walks->loop[(i + ODD_WALK_POINTS - 1) % ODD_WALK_POINTS], ROUNDING),
            odd_vec_lerp(at, walks->loop[(i + 1) % ODD_WALK_POINTS], ROUNDING)};
        OddVec root = odd_vec_step(at, half, 1.2);
        OddVec arm[] = {odd_vec_sub(root, odd_vec_right(half)),
                        odd_vec_sub(walks->entrances[i], odd_vec_right(half)),
                        odd_vec_add(walks->entrances[i], odd_vec_right(half)),
                        odd_vec_add(root, odd_vec_right(half))};
        bool has_arm = i % ODD_ENTRANCE_STEP == 0;
        for (int k = 0; k < 2; k++) {
            OddVec out = odd_vec_scale(odd_vec_unit(odd_vec_sub(corners[k], walks->middle)),
                                       ODD_WALK_WIDTH / 2);
            odd_line_add(inner, odd_vec_sub(corners[k], out));
            if (!has_arm)
                odd_line_add(paving->points, odd_vec_add(corners[k], out));
        }
        if (has_arm)
            g_array_append_vals(paving->points, arm, G_N_ELEMENTS(arm));
    }
    odd_polygon_close_ring(paving, false);
    g_array_append_vals(paving->points, inner->data, inner->len);
    odd_polygon_close_ring(paving, true);
    OddArea area = {.id = odd_site_take_id(site), .kind = ODD_AREA_PLAZA};
    ODD_EACH (OddVec, point, paving->points)
        *point = odd_vec(CLAMP(point->x, 0, site->size.x), CLAMP(point->y, 0, site->size.y));
    if (odd_footprint_trace(&area.footprint, paving, 0))
        g_array_append_val(site->quarter->areas, area);
}

void odd_pave_walks(OddSite *site)
{
    for (guint i = 0, count = site->quarter->areas->len; i < count; i++) {
        const OddArea *area = &g_array_index(site->quarter->areas, OddArea, i);
        OddWalks walks;
        if (area->kind == ODD_AREA_PARK && is_in_zone(site, area) &&
            odd_area_walks(site, area, &walks) &&
            !is_paved(site, odd_vec_lerp(walks.loop[0], walks.loop[1], 0.5)))
            pave(site, &walks);
    }
}
