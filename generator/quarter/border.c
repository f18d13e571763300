#include "generator/quarter/border.h"

#include "generator/quarter/line.h"
#include "shared/base/clip.h"
#include "shared/town/gate.h"

#define SHORTEST_BARRIER 0.05
#define SLIGHT 1.0      /* a corner of the blocks that stands out less is not followed */
#define WIDEST_BAY 44.0 /* the border cuts across a narrower one */
#define PIN_ROOM 3.0    /* between the border and what it goes round */
#define TOWER_RADIUS 3.0
#define TOWER_SPACING 24.0
#define TOWER_HEIGHT 11.0
#define WALLED_SHARE 0.97
#define SMALLEST_MEADOW 12.0 /* in square metres */

/* The line that must be closed, as depths behind the outline. */
#define LINE ((OddRange){0.04, 0.16})

typedef struct {
    OddSolidKind kind;
    const char *look;
    double thickness, height;
} Barrier;

static const Barrier town_wall = {ODD_SOLID_WALL, "town-wall", 1.6, 7};
static const Barrier wall = {ODD_SOLID_WALL, NULL, 0.4, 4};
static const Barrier garden_wall = {ODD_SOLID_WALL, NULL, 0.4, 2.6};
static const Barrier fence = {ODD_SOLID_FENCE, NULL, 0.2, 2.2};
static const Barrier hedge = {ODD_SOLID_WALL, "hedge", 1, 2.6};
/* Only a prop may stand on a street. */
static const Barrier roadblock = {ODD_SOLID_PROP, "planter", 0.2, 1.1};

/* It has a stream of its own, so that a refit makes the same choice. */
static const Barrier *choose_barrier(const OddSite *site)
{
    const OddStyle *style = site->style;
    OddRandom random = odd_random_stream(site->seed, "border", 0);
    double choice = odd_random_real(&random, 0, 1);
    if (choice < style->walls)
        return odd_random_chance(&random, style->town_walls) ? &town_wall : &wall;
    if (choice < style->walls + style->fences)
        return &fence;
    return choice < style->walls + style->fences + style->hedges ? &hedge : &garden_wall;
}

typedef struct {
    double slight, widest_bay;
} Smoothing;

/* How readily the corner at `index` is dropped: the less the sooner, and never at 1 or more. */
static double worth(const GArray *line, guint index, Smoothing how)
{
    OddRing ring = odd_line_ring(line);
    OddVec before = odd_ring_point(ring, index + ring.count - 1);
    OddVec after = odd_ring_point(ring, index + 1);
    OddVec at = ring.points[index];
    double slight = odd_segment_distance(before, after, at) / how.slight;
    bool is_bay = odd_vec_cross(odd_vec_sub(at, before), odd_vec_sub(after, at)) < 0;
    return is_bay ? fmin(slight, odd_vec_distance(before, after) / how.widest_bay) : slight;
}

/* Corner by corner, so that an edit changes the outline only nearby. */
static void smooth(GArray *line, Smoothing how)
{
    g_autoptr(GArray) worths = g_array_sized_new(false, false, sizeof(double), line->len);
    for (guint i = 0; i < line->len; i++) {
        double value = worth(line, i, how);
        g_array_append_val(worths, value);
    }
    double *values = (void *)worths->data;
    while (line->len > 4) {
        guint least = 0;
        for (guint i = 1; i < line->len; i++)
            least = values[i] < values[least] ? i : least;
        if (values[least] >= 1)
            return;
        g_array_remove_index(line, least);
        g_array_remove_index(worths, least);
        guint before = (least + line->len - 1) % line->len;
        values[before] = worth(line, before, how);
        values[least % line->len] = worth(line, least % line->len, how);
    }
}

/* Its outer rings alone. */
static OddPolygon *smoothed(const OddPolygon *polygon, Smoothing how)
{
    OddPolygon *core = odd_polygon_new();
    g_autoptr(GArray) line = odd_line_new();
    for (guint r = 0; r < odd_polygon_count_rings(polygon); r++) {
        OddRing ring = odd_polygon_ring(polygon, r);
        if (odd_ring_area(ring) < 0)
            continue;
        g_array_append_vals(g_array_set_size(line, 0), ring.points, ring.count);
        smooth(line, how);
        odd_polygon_add_ring(core, odd_line_ring(line));
    }
    return core;
}

static OddPolygon *within_rim(const OddSite *site, const OddPolygon *rings)
{
    g_autoptr(OddPolygon) ground = odd_quarter_ground(site->quarter);
    return odd_polygon_intersect(rings, ground);
}

/* One row of lots beyond the outermost streets, whatever the rim. */
static OddPolygon *round_blocks(const OddSite *site, const OddBlocks *blocks)
{
    g_autoptr(OddPolygon) core = smoothed(blocks->pavement, (Smoothing){SLIGHT, WIDEST_BAY});
    return odd_polygon_offset(core, odd_site_belt(site));
}

OddPolygon *odd_border_outline(const OddSite *site, const OddBlocks *blocks)
{
    g_autoptr(OddPolygon) grown = round_blocks(site, blocks);
    return within_rim(site, grown);
}

static bool lies_in(const OddPolygon *outline, const OddBox *box)
{
    for (guint r = 0; r < odd_polygon_count_rings(outline); r++) {
        OddRing ring = odd_polygon_ring(outline, r);
        for (guint i = 0; i < ring.count; i++) {
            double enter = 0;
            double leave = 1;
            if (odd_box_clip(box, ring.points[i],
                             odd_vec_sub(odd_ring_point(ring, i + 1), ring.points[i]), &enter,
                             &leave))
                return false;
        }
    }
    return odd_polygon_contains(outline, box->centre);
}

static void take_in(OddPolygon *rings, const OddPolygon *outline, const OddBox *box)
{
    OddConvex room = odd_convex_box(odd_box_grow(box, PIN_ROOM));
    if (!lies_in(outline, &room.box))
        odd_polygon_add_convex(rings, &room);
}

static bool is_on_street(const OddSite *site, const OddBox *way)
{
    for (int i = -1; i <= 1; i++)
        if (!odd_site_covers(site, ODD_COVER_PAVING,
                             odd_vec_step(way->centre, way->axis, i * way->half.x / 2)))
            return false;
    return true;
}

/* Joins its parts with thin strips, so that one hull goes round them all. */
static OddPolygon *tie_together(const OddPolygon *parts)
{
    g_autoptr(OddPolygon) rings = odd_polygon_new();
    odd_polygon_add(rings, parts);
    OddVec first = odd_polygon_ring(parts, 0).points[0];
    for (guint r = 1; r < odd_polygon_count_rings(parts); r++) {
        OddRing ring = odd_polygon_ring(parts, r);
        OddBox line = odd_box_between(first, ring.points[0], 0);
        OddConvex strip = odd_convex_box(odd_box_grow(&line, LINE.high));
        if (odd_ring_area(ring) > 0)
            odd_polygon_add_convex(rings, &strip);
    }
    return odd_polygon_unite(rings);
}

static OddPolygon *outline_everything(const OddSite *site, const OddBlocks *blocks)
{
    const OddQuarter *quarter = site->quarter;
    g_autoptr(OddPolygon) rings = round_blocks(site, blocks);
    g_autoptr(OddPolygon) grown = odd_polygon_new();
    odd_polygon_add(grown, rings);
    const OddGrid *ways = site->covers[ODD_COVER_WAYS];
    for (guint i = 0; i < odd_grid_count(ways); i++) {
        const OddBox *way = &odd_grid_piece(ways, i)->box;
        if (!is_on_street(site, way))
            take_in(rings, grown, way);
    }
    ODD_EACH (const OddSolid, solid, quarter->solids) {
        OddBox box = odd_solid_box(solid);
        if (solid->pinned &&
            (solid->kind == ODD_SOLID_BUILDING || quarter->pattern == ODD_PATTERN_DRAWN))
            take_in(rings, grown, &box);
    }
    ODD_EACH (const OddArea, area, quarter->areas) {
        OddBox box = odd_area_box(area);
        if (area->pinned && area->kind != ODD_AREA_WATER)
            take_in(rings, grown, &box);
    }
    if (quarter->pattern != ODD_PATTERN_DRAWN)
        return within_rim(site, rings);
    /* Drawn streets need not reach the gates or the parks, and walls would hug the paths to them.
     */
    g_autoptr(OddPolygon) whole = odd_polygon_unite(rings);
    if (odd_polygon_count_rings(whole) > 1) {
        g_autoptr(OddPolygon) apart = whole;
        whole = tie_together(apart);
    }
    g_autoptr(OddPolygon) hull = smoothed(whole, (Smoothing){ODD_TOUCH, INFINITY});
    return within_rim(site, hull);
}

bool odd_is_on_border(const OddSolid *solid, const OddPolygon *outline)
{
    if (solid->kind == ODD_SOLID_BUILDING || solid->kind == ODD_SOLID_PROP ||
        odd_polygon_count_rings(outline) == 0)
        return false;
    OddBox box = odd_solid_box(solid);
    if (solid->outline)
        return odd_vec_distance(odd_polygon_nearest_edge(outline, box.centre), box.centre) <
               TOWER_RADIUS + 1;
    for (int end = -1; end <= 1; end++) {
        OddVec face = odd_box_to_map(&box, odd_vec(end * MAX(box.half.x - 1, 0), -box.half.y));
        if (odd_vec_distance(odd_polygon_nearest_edge(outline, face), face) > LINE.low)
            return false;
    }
    return true;
}

/* One that would reach past the rim, at the end of a slanting stretch, stops short of it. */
static void put_barrier(OddSite *site, const OddFront *front, OddRange span, const Barrier *barrier)
{
    OddBox inside = odd_box(odd_vec_scale(site->size, 0.5), site->size, 0);
    inside = odd_box_grow(&inside, ODD_TOUCH / 10);
    for (int face = 0; face < 2; face++)
        if (!odd_box_clip(&inside, odd_front_point(front, 0, face * barrier->thickness),
                          front->along, &span.low, &span.high))
            return;
    if (odd_span_length(span) < SHORTEST_BARRIER)
        return;
    OddSolid solid = odd_front_solid(front, span, (OddRange){0, barrier->thickness});
    solid.kind = barrier->kind;
    solid.look = barrier->look ? g_intern_static_string(barrier->look) : NULL;
    solid.height = odd_cm(barrier->height);
    odd_site_add_solid(site, solid);
}

static GArray *find_gaps(const OddSite *site, const OddFront *front)
{
    GArray *spans = odd_spans_new(front->length);
    odd_site_keep_zone(site, spans, front, LINE);
    odd_site_remove_taken(site, spans, front, LINE, ODD_SOLIDS | ODD_STOPS, 0);
    ODD_EACH (const OddGate, gate, site->quarter->gates) {
        OddVec ends[2];
        odd_gate_ends(site->quarter, gate, ends);
        OddVec first = odd_front_local(front, ends[0]);
        OddVec second = odd_front_local(front, ends[1]);
        if (!gate->is_door && fabs(first.y) + fabs(second.y) < ODD_TOUCH)
            odd_spans_remove(spans, (OddRange){first.x, second.x});
    }
    return spans;
}

/* Whether the place is on an island that no street leads to. */
static bool is_marooned(const OddSite *site, OddVec at)
{
    ODD_EACH (const OddArea, area, site->quarter->areas) {
        if (area->kind != ODD_AREA_WATER || !area->holes)
            continue;
        g_autoptr(OddPolygon) water = odd_footprint_polygon(&area->footprint);
        for (guint r = 1; r < odd_polygon_count_rings(water); r++) {
            OddRing shore = odd_polygon_ring(water, r);
            OddBounds bounds = odd_bounds_of(shore.points, (int)shore.count);
            OddBox island = odd_box(odd_vec_lerp(bounds.min, bounds.max, 0.5),
                                    odd_vec_sub(bounds.max, bounds.min), 0);
            if (odd_ring_contains(shore, at))
                return odd_site_has_room(site, &island, ODD_PAVING | ODD_WAYS);
        }
    }
    return false;
}

/* What the barrier cannot close for a street or a way, a thinner one may; and else planters do. */
static void close_line(OddSite *site, const OddFront *front, const Barrier *barrier)
{
    const Barrier *passes[] = {barrier, &fence, &roadblock};
    for (guint i = 0; i < G_N_ELEMENTS(passes); i++) {
        g_autoptr(GArray) spans = find_gaps(site, front);
        if (spans->len == 0)
            return;
        if (passes[i] != &roadblock)
            odd_site_remove_taken(site, spans, front, (OddRange){0, passes[i]->thickness},
                                  ODD_PAVING | ODD_WAYS, 0);
        ODD_EACH (const OddRange, span, spans)
            if ((i == 0 || odd_span_length(*span) > ODD_WALKER_RADIUS / 2) &&
                !is_marooned(site, odd_front_point(front, (span->low + span->high) / 2, LINE.high)))
                put_barrier(site, front, *span, passes[i]);
    }
}

void odd_close_rim(OddSite *site)
{
    const OddStyle *style = site->style;
    for (OddCompass side = ODD_NORTH; side <= ODD_WEST; side++) {
        OddFront rim = odd_rim_front(site->size, side);
        close_line(site, &rim, style->hedges > style->walls + style->fences ? &hedge : &wall);
    }
}

/* Whether walls along the rim itself close the quarter already, or nearly. */
static bool is_rim_walled(const OddSite *site)
{
    double open = 0;
    for (OddCompass side = ODD_NORTH; side <= ODD_WEST; side++) {
        OddFront rim = odd_rim_front(site->size, side);
        g_autoptr(GArray) spans = find_gaps(site, &rim);
        odd_site_remove_taken(site, spans, &rim, (OddRange){0, ODD_WALKER_RADIUS}, ODD_SOLIDS, 0);
        ODD_EACH (const OddRange, span, spans)
            open += odd_span_length(*span);
    }
    return open < (1 - WALLED_SHARE) * 2 * (site->size.x + site->size.y);
}

/* Adds a place for a tower at each corner that has room, unless another is near. */
static void site_towers(const OddSite *site, OddRing outline, GArray *places)
{
    for (guint i = 0; i < outline.count; i++) {
        OddVec at = {
            CLAMP(outline.points[i].x, TOWER_RADIUS + 0.1, site->size.x - TOWER_RADIUS - 0.1),
            CLAMP(outline.points[i].y, TOWER_RADIUS + 0.1, site->size.y - TOWER_RADIUS - 0.1)};
        OddBox plot = {at, {TOWER_RADIUS, TOWER_RADIUS}, {1, 0}};
        bool is_apart = true;
        ODD_EACH (const OddVec, other, places)
            is_apart &= odd_vec_distance(*other, at) > TOWER_SPACING;
        if (is_apart && odd_site_has_room(site, &plot, ODD_ANYTHING))
            odd_line_add(places, at);
    }
}

static void raise_tower(OddSite *site, OddVec at)
{
    OddPolygon *plan = site->scratch;
    g_array_set_size(plan->points, 0);
    g_array_set_size(plan->ends, 0);
    for (int i = 0; i < ODD_MAX_CORNERS; i++)
        odd_line_add(plan->points, odd_vec_step(at, odd_direction(22.5 + 45 * i), TOWER_RADIUS));
    odd_polygon_close_ring(plan, false);
    OddSolid tower = {.kind = ODD_SOLID_WALL,
                      .height = odd_cm(TOWER_HEIGHT),
                      .look = g_intern_static_string("wall-tower")};
    if (odd_footprint_trace(&tower.footprint, plan, 0))
        odd_site_add_solid(site, tower);
}

OddPolygon *odd_build_border(OddSite *site, const OddBlocks *blocks)
{
    if (site->quarter->streets->len == 0 || is_rim_walled(site)) {
        odd_close_rim(site);
        return odd_polygon_new();
    }
    const Barrier *barrier = choose_barrier(site);
    g_autoptr(OddPolygon) outline = outline_everything(site, blocks);
    g_autoptr(OddPolygon) enclosed = odd_polygon_new();
    g_autoptr(GArray) towers = odd_line_new();
    for (guint r = 0; r < odd_polygon_count_rings(outline); r++) {
        OddRing ring = odd_polygon_ring(outline, r);
        if (odd_ring_area(ring) < 0)
            continue;
        odd_polygon_add_ring(enclosed, ring);
        if (barrier == &town_wall)
            site_towers(site, ring, towers);
        for (guint i = 0; i < ring.count; i++) {
            OddFront line = odd_front(ring.points[i], odd_ring_point(ring, i + 1));
            close_line(site, &line, barrier);
        }
    }
    ODD_EACH (const OddVec, at, towers)
        raise_tower(site, *at);
    g_autoptr(OddPolygon) ground = odd_quarter_ground(site->quarter);
    return odd_polygon_subtract(ground, enclosed);
}

bool odd_area_is_meadow(const OddQuarter *quarter, const OddArea *area)
{
    OddBounds bounds = odd_footprint_bounds(&area->footprint);
    OddVec spare = odd_vec_sub(odd_point_metres(quarter->size), bounds.max);
    return area->kind == ODD_AREA_PARK && !area->pinned &&
           MIN(MIN(bounds.min.x, bounds.min.y), MIN(spare.x, spare.y)) < 2 * ODD_TOUCH;
}

void odd_sow_meadows(OddSite *site, const OddPolygon *outside)
{
    g_autoptr(GPtrArray) parts = odd_polygon_parts(outside);
    for (guint i = 0; i < parts->len; i++) {
        OddArea meadow = {.kind = ODD_AREA_PARK};
        if (odd_polygon_area(parts->pdata[i]) >= SMALLEST_MEADOW &&
            odd_footprint_trace(&meadow.footprint, parts->pdata[i], 0))
            odd_site_add_area(site, meadow);
    }
}
