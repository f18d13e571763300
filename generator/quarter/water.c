#include "generator/quarter/water.h"

#include "generator/quarter/draft.h"
#include "shared/base/clip.h"
#include "shared/town/gate.h"

#define SMALLEST_QUARTER 110.0 /* a side of one that has room for water */
#define SMALLEST_MOATED 150.0
#define SEA_SHARE ((OddRange){0.18, 0.3})
#define DEEPEST_SEA 70.0
#define MOAT_WIDTH 13.0
#define RIVER_WIDTH ((OddRange){9, 16})
#define CANAL_WIDTH ((OddRange){7, 9})
#define CANAL_SPACING ((OddRange){62, 80})
#define GATE_ROOM 16.0 /* between a stream's bank and the street from a gate */
#define MOST_DROWNED                                                                               \
    2.9 /* of the boundary, in widths of the river; two square crossings make 2                    \
         */
#define GATE_STREET 26.0
#define POND_RADIUS ((OddRange){11, 22})
#define POND_GROUND 30000.0 /* of a quarter, in square metres, for each pond */
#define PIER_LENGTH ((OddRange){10, 20})
#define PIER_SPACING 24.0
#define SMALLEST_WATER 30.0 /* in square metres */

enum {
    COURSE_TRIES = 12,
    POND_CORNERS = 7,
};

static double draw(OddSite *site, OddRange range)
{
    return odd_random_real(&site->random, range.low, range.high);
}

/* What is kept leads, and a refit makes no new water. */
static bool may_have_water(const OddSite *site)
{
    ODD_EACH (const OddArea, area, site->quarter->areas)
        if (area->kind == ODD_AREA_WATER)
            return false;
    return !site->zone && MIN(site->size.x, site->size.y) >= SMALLEST_QUARTER;
}

OddShore odd_choose_shore(OddSite *site)
{
    OddShore shore = {0};
    double choice = odd_random_real(&site->random, 0, 1);
    if (!may_have_water(site) || choice >= site->style->coasts + site->style->moats)
        return shore;
    if (choice >= site->style->coasts)
        return (OddShore){.moat =
                              MIN(site->size.x, site->size.y) < SMALLEST_MOATED ? 0 : MOAT_WIDTH};
    double best = INFINITY;
    for (OddCompass side = ODD_NORTH; side <= ODD_WEST; side++) {
        double cost = odd_random_real(&site->random, 0, 1);
        ODD_EACH (const OddGate, gate, site->quarter->gates)
            cost += !gate->is_door && gate->side == side;
        if (cost < best) {
            best = cost;
            shore.side = side;
        }
    }
    double across = shore.side % 2 ? site->size.x : site->size.y;
    shore.sea = fmin(across * draw(site, SEA_SHARE), DEEPEST_SEA * site->scale);
    return shore;
}

static void add_room(OddPolygon *rings, OddBounds bounds)
{
    OddVec size = odd_vec_add(odd_vec_sub(bounds.max, bounds.min), odd_vec(4, 4));
    OddConvex box = odd_convex_box(odd_box(odd_vec_lerp(bounds.min, bounds.max, 0.5), size, 0));
    odd_polygon_add_convex(rings, &box);
}

/* Everything kept, with room round it; but not streets, which are bridges where water meets them.
 */
static void add_kept_ground(const OddQuarter *quarter, OddPolygon *rings)
{
    for (OddList list = 0; list < ODD_LIST_EDGES; list++)
        for (guint i = 0; list != ODD_LIST_STREETS && i < quarter->lists[list]->len; i++)
            if (odd_quarter_object(quarter, list, i)->pinned || list == ODD_LIST_NODES)
                add_room(rings, odd_object_bounds(quarter, list, i));
    ODD_EACH (const OddEdge, edge, quarter->edges) {
        OddVec ends[2];
        odd_draft_edge_ends(quarter, edge, ends);
        add_room(rings, odd_bounds_around(ends[0], ends[1], 0));
    }
}

/* Whether water could lie here without drowning anything that is kept. */
static bool is_free(const OddSite *site, const OddPolygon *water)
{
    g_autoptr(OddPolygon) kept = odd_polygon_new();
    add_kept_ground(site->quarter, kept);
    if (odd_polygon_count_rings(kept) == 0)
        return true;
    g_autoptr(OddPolygon) drowned = odd_polygon_intersect(water, kept);
    return odd_polygon_count_rings(drowned) == 0;
}

/* Adds the part of `rings` that is in the quarter, unless something kept is there. */
static bool flood(OddPlan *plan, const OddPolygon *rings, bool bars_streets)
{
    OddSite *site = plan->site;
    g_autoptr(OddPolygon) ground = odd_quarter_ground(site->quarter);
    g_autoptr(OddPolygon) water = odd_polygon_intersect(rings, ground);
    if (!is_free(site, water))
        return false;
    g_autoptr(GPtrArray) parts = odd_polygon_parts(water);
    for (guint i = 0; i < parts->len; i++) {
        OddArea area = {.kind = ODD_AREA_WATER};
        if (odd_polygon_area(parts->pdata[i]) < SMALLEST_WATER ||
            !odd_footprint_trace(&area.footprint, parts->pdata[i], 0))
            continue;
        if (bars_streets)
            odd_footprint_add_to_grid(&area.footprint, plan->barred, 1);
        odd_site_add_area(site, area);
    }
    return true;
}

static OddPolygon *grown_boundary(const OddPlan *plan, double distance)
{
    g_autoptr(OddPolygon) inside = odd_polygon_new();
    odd_polygon_add_ring(inside, odd_line_ring(plan->boundary));
    return odd_polygon_offset(inside, distance);
}

/* The town juts into it, so the boundary's street is the quay. */
static void make_sea(OddPlan *plan, const OddShore *shore, double quay)
{
    OddSite *site = plan->site;
    OddFront rim = odd_rim_front(site->size, shore->side);
    g_autoptr(GArray) coast = odd_line_new();
    odd_line_add(coast, odd_front_point(&rim, rim.length + 1, -1));
    for (int i = 4; i >= 0; i--) {
        double depth =
            shore->sea + (i % 4 ? draw(site, (OddRange){30, 42}) : draw(site, (OddRange){-14, 16}));
        odd_line_add(coast, odd_front_point(&rim, (rim.length + 2) * i / 4 - 1, depth));
    }
    odd_line_add(coast, odd_front_point(&rim, -1, -1));
    odd_line_round(coast, false, 0.25);
    g_autoptr(OddPolygon) sea = odd_polygon_new();
    odd_polygon_add_ring(sea, odd_line_ring(coast));
    g_autoptr(OddPolygon) land = grown_boundary(plan, quay);
    g_autoptr(OddPolygon) water = odd_polygon_subtract(sea, land);
    flood(plan, water, true);
}

static void make_moat(OddPlan *plan, double width, double quay)
{
    g_autoptr(OddPolygon) outer = grown_boundary(plan, quay + width);
    g_autoptr(OddPolygon) land = grown_boundary(plan, quay);
    g_autoptr(OddPolygon) water = odd_polygon_subtract(outer, land);
    flood(plan, water, true);
}

/* The least distance from a stream's middle to the streets that lead in from the gates. */
static double room_from_gates(const OddSite *site, const GArray *course)
{
    double room = INFINITY;
    OddRing line = odd_line_ring(course);
    ODD_EACH (const OddGate, gate, site->quarter->gates) {
        if (gate->is_door)
            continue;
        OddGateFrame frame = odd_gate_frame(site->quarter, gate);
        OddBox street = odd_gate_frame_threshold(&frame, GATE_STREET);
        for (guint i = 1; i < line.count; i++)
            room =
                fmin(room, odd_box_segment_distance(&street, line.points[i - 1], line.points[i]));
    }
    return room;
}

/* Right across the quarter, through `middle`. It bows by `bow` and sways by `sway` of its length.
 */
static GArray *draw_course(OddSite *site, OddVec middle, OddVec heading, double bow, double sway)
{
    double length = odd_vec_length(site->size) * 1.1;
    int bends = 3 + (int)(length / (110 * site->scale));
    GArray *course = odd_line_new();
    for (int i = 0; i <= bends; i++) {
        double share = 2.0 * i / bends - 1;
        double aside =
            bow * length * share * share + draw(site, (OddRange){-sway, sway}) * 3 * length / bends;
        odd_line_add(course, odd_vec_step(odd_vec_step(middle, heading, share * length / 2),
                                          odd_vec_right(heading), aside));
    }
    odd_line_round(course, false, 0.25);
    if (sway > 0)
        odd_line_round(course, false, 0.25);
    return course;
}

/* Adds the stream to `rings`, and the lines of its quays to `quays`. */
static void dig(OddPlan *plan, const GArray *course, double width, double quay_chance,
                GPtrArray *quays)
{
    OddRing line = odd_line_ring(course);
    g_autoptr(OddPolygon) rings = odd_polygon_new();
    odd_line_stroke(line, width / 2, rings);
    if (!flood(plan, rings, false))
        return;
    for (guint i = 1; i < line.count; i++) {
        OddBox reach = odd_box_between(line.points[i - 1], line.points[i], width);
        odd_grid_add(plan->channels, &reach);
    }
    double offset = width / 2 + ODD_VERGE + odd_plan_reach(plan, ODD_RANK_SIDE);
    for (int bank = 0; bank < 2; bank++) {
        if (!odd_random_chance(&plan->site->random, quay_chance))
            continue;
        g_ptr_array_add(quays, odd_line_new());
        odd_line_add_parallel(quays->pdata[quays->len - 1], line, offset, bank);
    }
}

/* How much of the boundary runs in a stream, or too near it for a street. */
static double drowned_boundary(const OddPlan *plan, const GArray *course, double width)
{
    OddRing boundary = odd_line_ring(plan->boundary);
    OddRing line = odd_line_ring(course);
    double length = 0;
    for (guint k = 1; k < line.count; k++) {
        OddBox reach = odd_box_between(line.points[k - 1], line.points[k], width);
        for (guint i = 0; i < boundary.count; i++) {
            OddVec side = odd_vec_sub(odd_ring_point(boundary, i + 1), boundary.points[i]);
            double enter = 0;
            double leave = 1;
            if (odd_box_clip(&reach, boundary.points[i], side, &enter, &leave))
                length += (leave - enter) * odd_vec_length(side);
        }
    }
    return length;
}

/* It keeps clear of the gates, and crosses the boundary without running along it. */
static void make_river(OddPlan *plan, const OddShore *shore, double meander, GPtrArray *quays)
{
    OddSite *site = plan->site;
    double width = odd_tidy(draw(site, RIVER_WIDTH));
    for (int try = 0; try < COURSE_TRIES; try++) {
        double azimuth = shore->sea ? 90.0 * shore->side + draw(site, (OddRange){-25, 25})
                                    : draw(site, (OddRange){0, 180});
        OddVec heading = odd_direction(azimuth);
        double aside = MIN(site->size.x, site->size.y) * draw(site, (OddRange){-0.25, 0.25});
        OddVec middle = odd_vec_step(plan->hub, odd_vec_right(heading), aside);
        g_autoptr(GArray) course = draw_course(site, middle, heading, 0, meander);
        double bed = width + 2 * odd_plan_reach(plan, ODD_RANK_SIDE);
        if (room_from_gates(site, course) > width / 2 + GATE_ROOM / 2 &&
            drowned_boundary(plan, course, bed) < MOST_DROWNED * bed) {
            dig(plan, course, width, 0.7, quays);
            return;
        }
    }
}

/* Side by side, straight or bowed alike. One that would crowd a gate is left out. */
static void make_canals(OddPlan *plan, GPtrArray *quays)
{
    OddSite *site = plan->site;
    double extent = MIN(site->size.x, site->size.y);
    g_autoptr(GPtrArray) best = NULL;
    for (int try = 0; try < COURSE_TRIES; try++) {
        g_autoptr(GPtrArray) courses =
            g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
        OddVec heading = odd_direction(draw(site, (OddRange){0, 360}));
        double spacing = draw(site, CANAL_SPACING) * site->scale;
        double bow = fmax(draw(site, (OddRange){-0.1, 0.25}), 0);
        int count = MAX((int)(extent * 0.8 / spacing + 0.4), 1);
        double first =
            draw(site, (OddRange){-12, 12}) - spacing * (count - 1) / 2 - bow * extent / 4;
        for (int i = 0; i < count; i++) {
            OddVec middle = odd_vec_step(plan->hub, odd_vec_right(heading), first + i * spacing);
            g_autoptr(GArray) course = draw_course(site, middle, heading, bow, 0);
            if (room_from_gates(site, course) > GATE_ROOM / 2)
                g_ptr_array_add(courses, g_steal_pointer(&course));
        }
        if (best && best->len >= courses->len)
            continue;
        g_clear_pointer(&best, g_ptr_array_unref);
        best = g_steal_pointer(&courses);
        if ((int)best->len == count)
            break;
    }
    for (guint i = 0; i < best->len; i++)
        dig(plan, best->pdata[i], odd_tidy(draw(site, CANAL_WIDTH)), 1, quays);
}

static void make_pond(OddPlan *plan, double quay)
{
    OddSite *site = plan->site;
    g_autoptr(OddPolygon) inside = odd_polygon_new();
    odd_polygon_add_ring(inside, odd_line_ring(plan->boundary));
    double radius = draw(site, POND_RADIUS) * site->scale;
    for (int try = 0; try < COURSE_TRIES; try++, radius *= 0.95) {
        OddVec at = {site->size.x * draw(site, (OddRange){0.2, 0.8})};
        at.y = site->size.y * draw(site, (OddRange){0.2, 0.8});
        double room = 1.4 * radius + quay;
        if (!odd_polygon_contains(inside, at) ||
            odd_vec_distance(odd_polygon_nearest_edge(inside, at), at) < room ||
            odd_grid_blocks(plan->barred, at, at, room) ||
            odd_grid_blocks(plan->channels, at, at, 2 * room))
            continue;
        g_autoptr(GArray) bank = odd_line_new();
        for (int i = 0; i < POND_CORNERS; i++)
            odd_line_add(bank, odd_vec_step(at, odd_direction(360.0 * i / POND_CORNERS),
                                            radius * draw(site, (OddRange){0.55, 1.5})));
        odd_line_round(bank, true, 0.25);
        odd_line_round(bank, true, 0.25);
        g_autoptr(OddPolygon) pond = odd_polygon_new();
        odd_polygon_add_ring(pond, odd_line_ring(bank));
        flood(plan, pond, true);
        return;
    }
}

void odd_make_water(OddPlan *plan, const OddShore *shore, double boundary_reach, double meander,
                    GPtrArray *quays)
{
    OddSite *site = plan->site;
    const OddStyle *style = site->style;
    if (!may_have_water(site))
        return;
    double quay = boundary_reach + ODD_VERGE;
    if (shore->sea > 0)
        make_sea(plan, shore, quay);
    if (shore->moat > 0)
        make_moat(plan, shore->moat, quay);
    double choice = odd_random_real(&site->random, 0, 1);
    if (choice < style->canals)
        make_canals(plan, quays);
    else if (choice < style->canals + style->rivers)
        make_river(plan, shore, meander, quays);
    int ponds = 1 + (int)(site->size.x * site->size.y / (POND_GROUND * site->scale * site->scale));
    for (int i = 0; i < ponds; i++)
        if (odd_random_chance(&site->random, style->ponds))
            make_pond(plan, quay);
}

void odd_lay_piers(OddPlan *plan, const OddShore *shore)
{
    OddSite *site = plan->site;
    OddStreetGraph *graph = plan->graph;
    OddRing boundary = odd_line_ring(plan->boundary);
    for (guint i = 0; i < boundary.count && shore->sea > 0; i++) {
        OddFront quay = odd_front(boundary.points[i], odd_ring_point(boundary, i + 1));
        int count = (int)(quay.length / (PIER_SPACING * site->scale) + 0.3);
        for (int k = 0; k < count; k++) {
            double along = quay.length * (k + 0.5) / count;
            double length = draw(site, PIER_LENGTH) + odd_plan_reach(plan, ODD_RANK_SIDE);
            OddVec root = odd_front_point(&quay, along, 0);
            OddVec head = odd_front_point(&quay, along, -length);
            OddHit hit;
            if (odd_random_chance(&site->random, 0.7) &&
                odd_site_covers(site, ODD_COVER_WATER, odd_vec_lerp(root, head, 0.45)) &&
                odd_site_covers(site, ODD_COVER_WATER,
                                odd_front_point(&quay, along, -length - 5)) &&
                !odd_street_graph_nearest(graph, head, 10, &hit) &&
                odd_street_graph_nearest(graph, root, 1, &hit))
                odd_plan_lay_between(plan, root, head, ODD_RANK_PIER,
                                     ODD_LAY_BRIDGING | ODD_LAY_STRAIGHT);
        }
    }
}
