#include "generator/quarter/building-forms.h"

#include "generator/quarter/line.h"

#define SMALLEST_BUILDING 16.0 /* in square metres */
#define THINNEST_BUILDING 3.0
#define SHORTEST_WALL 0.35
#define SHARPEST_TIP 0.55 /* the cosine of a corner past which its tip is cut off */
#define CHAMFER 2.2       /* along each wall of a corner house */
#define CORNER_HEIGHT 1.15
#define THINNEST_WING 3.2
#define COURTYARD_RANGE 4.6 /* the depth of the rooms round a courtyard */
#define SMALLEST_WITH_COURTYARD 170.0
#define GARDEN_GATE 4.0

typedef struct {
    OddSolidKind kind;
    const char *look;
    double thickness, height;
} Fence;

static const Fence paling = {ODD_SOLID_FENCE, NULL, 0.12, 1.1};
static const Fence low_hedge = {ODD_SOLID_WALL, "hedge", 0.7, 1.15};
static const Fence wire = {ODD_SOLID_FENCE, NULL, 0.12, 2};

static OddRing ring_of(const OddConvex *polygon)
{
    return (OddRing){polygon->corners, polygon->n_corners};
}

OddConvex odd_lot_on_map(const OddLot *lot, const OddConvex *polygon)
{
    OddConvex on_map = *polygon;
    for (int i = 0; i < on_map.n_corners; i++)
        on_map.corners[i] =
            odd_front_point(lot->front, polygon->corners[i].x, polygon->corners[i].y);
    return on_map;
}

static void inset(OddConvex *polygon, const OddConvex *of, double distance)
{
    for (int i = 0, last = of->n_corners - 1; i < of->n_corners; last = i++) {
        OddVec inward = odd_vec_right(odd_vec_unit(odd_vec_sub(of->corners[i], of->corners[last])));
        odd_convex_cut(polygon, odd_vec_step(of->corners[i], inward, distance), inward);
    }
}

static OddConvex rectangle(OddRange x, OddRange y)
{
    return (OddConvex){
        ODD_CONVEX_POLYGON, 4,
        .corners = {{x.low, y.low}, {x.high, y.low}, {x.high, y.high}, {x.low, y.high}}};
}

/* Where a line at depth `y` lies in the polygon. It ends before it begins if nowhere. */
static OddRange width_at(const OddConvex *polygon, double y)
{
    OddRange x = {-INFINITY, INFINITY};
    if (polygon->n_corners < 3 ||
        !odd_convex_clip(polygon, odd_vec(0, y), odd_vec(1, 0), &x.low, &x.high))
        return (OddRange){0, -1};
    return x;
}

/* The largest of a few rectangles that keep their distance from the edge of the lot. */
static OddConvex fit_detached(const OddLot *lot)
{
    OddConvex room = lot->ground;
    inset(&room, &lot->ground, lot->gap / 2);
    double front = MAX(lot->setback, lot->gap / 2) + ODD_TOUCH;
    OddRange near = width_at(&room, front);
    OddConvex best = {ODD_CONVEX_POLYGON};
    double most = 0;
    for (int i = 0; i < 6; i++) {
        double depth = lot->depth * (1 - 0.12 * i);
        OddRange far = width_at(&room, front + depth);
        OddRange x = {MAX(MAX(near.low, far.low), lot->along.low),
                      MIN(MIN(near.high, far.high), lot->along.high)};
        double spare =
            MAX(odd_span_length(x) - 1.15 * lot->model->width.high *
                                         MAX(lot->depth / lot->model->depth.high / 1.4, 1),
                0) /
            2;
        x = (OddRange){x.low + spare, x.high - spare};
        if (odd_span_length(x) > 1.5 * THINNEST_BUILDING && odd_span_length(x) * depth > most) {
            most = odd_span_length(x) * depth;
            best = rectangle(x, (OddRange){front, front + depth});
        }
    }
    return best;
}

static void cut_off_corner(OddConvex *polygon, int index, double length)
{
    OddRing ring = ring_of(polygon);
    OddVec corner = ring.points[index];
    OddVec before = odd_vec_unit(odd_vec_sub(odd_ring_point(ring, index + ring.count - 1), corner));
    OddVec after = odd_vec_unit(odd_vec_sub(odd_ring_point(ring, index + 1), corner));
    odd_convex_cut(polygon, odd_vec_step(corner, after, length), odd_vec_add(before, after));
}

/* All of the lot, as deep as the building goes, without needle tips or tiny walls. */
static OddConvex fit_terraced(OddSite *site, const OddLot *lot)
{
    OddConvex body = lot->ground;
    odd_convex_cut(&body, odd_vec(0, lot->setback), odd_vec(0, 1));
    for (int i = body.n_corners - 1; i >= 0 && body.n_corners > 3; i--)
        if (odd_vec_distance(body.corners[i], odd_ring_point(ring_of(&body), i + 1)) <
            SHORTEST_WALL) {
            int next = (i + 1) % body.n_corners;
            odd_drop_corner(body.corners, &body.n_corners,
                            body.corners[i].y > body.corners[next].y ? i : next);
        }
    for (int i = 0; i < body.n_corners && body.n_corners < ODD_MAX_CORNERS; i++) {
        OddRing ring = ring_of(&body);
        OddVec corner = ring.points[i];
        double cosine =
            odd_vec_dot(odd_vec_unit(odd_vec_sub(odd_ring_point(ring, i + ring.count - 1), corner)),
                        odd_vec_unit(odd_vec_sub(odd_ring_point(ring, i + 1), corner)));
        bool is_street_corner = corner.y < lot->setback + ODD_TOUCH && cosine > -0.4 &&
                                lot->is_corner[corner.x > (lot->along.low + lot->along.high) / 2] &&
                                odd_random_chance(&site->random, 0.6);
        if (cosine > SHARPEST_TIP || is_street_corner) {
            cut_off_corner(&body, i,
                           cosine > SHARPEST_TIP ? CHAMFER / sqrt(2.05 - 2 * cosine) : CHAMFER);
            i++;
        }
    }
    return body;
}

static bool is_large_enough(const OddConvex *body)
{
    double longest = 0;
    for (int i = 0, last = body->n_corners - 1; i < body->n_corners; last = i++)
        longest = fmax(longest, odd_vec_distance(body->corners[last], body->corners[i]));
    double area = odd_ring_area(ring_of(body));
    return area >= SMALLEST_BUILDING && area >= THINNEST_BUILDING * longest;
}

/* The side by which a ray leaves the polygon, counted by its first corner, and where. */
static int find_exit(OddRing ring, OddVec from, OddVec direction, OddVec *at)
{
    for (guint i = 0; i < ring.count; i++) {
        double distance =
            odd_ray_segment(from, direction, ring.points[i], odd_ring_point(ring, i + 1));
        *at = odd_vec_step(from, direction, distance);
        if (isfinite(distance))
            return distance > 1.5 && odd_vec_distance(*at, ring.points[i]) > SHORTEST_WALL &&
                           odd_vec_distance(*at, odd_ring_point(ring, i + 1)) > SHORTEST_WALL
                       ? (int)i
                       : -1;
    }
    return -1;
}

/* A bite out of a polygon: the outline turns in against `ways[0]` to the first corner, and leaves
 * the last by `ways[1]`. */
typedef struct {
    OddVec corners[2];
    guint count;
    OddVec ways[2];
} Notch;

static bool add_notched(OddPolygon *plan, const OddConvex *body, const Notch *notch)
{
    OddRing ring = ring_of(body);
    OddConvex core = *body;
    inset(&core, body, THINNEST_WING * 0.7);
    for (guint i = 0; i < notch->count; i++)
        if (core.n_corners < 3 || odd_convex_distance(&core, notch->corners[i]) > 0)
            return false;
    OddVec in;
    OddVec out;
    int first = find_exit(ring, notch->corners[0], notch->ways[0], &in);
    int last = find_exit(ring, notch->corners[notch->count - 1], notch->ways[1], &out);
    if (first < 0 || last < 0)
        return false;
    odd_line_add(plan->points, in);
    g_array_append_vals(plan->points, notch->corners, notch->count);
    odd_line_add(plan->points, out);
    guint kept = (first - last + ring.count - 1) % ring.count + 1;
    for (guint i = 1; i <= kept; i++)
        odd_line_add(plan->points, odd_ring_point(ring, last + i));
    odd_polygon_close_ring(plan, false);
    return true;
}

/* An L or a U behind the main range; a detached house may turn its wing to the street instead. */
static bool add_winged(OddSite *site, const OddLot *lot, const OddConvex *body, OddPolygon *plan)
{
    OddBounds bounds = odd_convex_bounds(body);
    bool is_forward = lot->gap > 0 && odd_random_chance(&site->random, 0.5);
    double share = odd_random_real(&site->random, 0.56, 0.7);
    double y = bounds.min.y + (bounds.max.y - bounds.min.y) * (is_forward ? 1 - share : share);
    OddRange x = width_at(body, y);
    double wing =
        MAX(odd_span_length(x) * odd_random_real(&site->random, 0.38, 0.56), THINNEST_WING);
    bool is_left =
        lot->is_corner[0] || (!lot->is_corner[1] && odd_random_chance(&site->random, 0.5));
    OddVec open = {0, is_forward ? -1 : 1};
    if (!is_forward && odd_span_length(x) > 4.2 * THINNEST_WING &&
        odd_random_chance(&site->random, 0.6)) {
        wing = odd_span_length(x) * 0.31;
        return add_notched(plan, body,
                           &(Notch){{{x.high - wing, y}, {x.low + wing, y}}, 2, {open, open}});
    }
    OddVec aside = {is_left ? 1 : -1, 0};
    Notch notch = {{{is_left ? x.low + wing : x.high - wing, y}}, 1, {aside, open}};
    if (is_left == is_forward) {
        notch.ways[0] = open;
        notch.ways[1] = aside;
    }
    return add_notched(plan, body, &notch);
}

static bool add_courtyard(OddSite *site, const OddLot *lot, const OddConvex *body, OddPolygon *plan)
{
    double area = odd_ring_area(ring_of(body));
    double usual = lot->model->width.high * lot->model->depth.high * site->scale * site->scale;
    if (area < SMALLEST_WITH_COURTYARD)
        return false;
    OddConvex yard = *body;
    inset(&yard, body, COURTYARD_RANGE * site->scale);
    if (yard.n_corners < 4 || !is_large_enough(&yard) ||
        !odd_random_chance(&site->random, area > 2 * usual ? 1 : site->style->courtyards))
        return false;
    odd_polygon_add_ring(plan, ring_of(body));
    g_array_append_vals(plan->points, yard.corners, yard.n_corners);
    odd_polygon_close_ring(plan, true);
    return true;
}

static void put_fence(OddSite *site, const OddFront *line, OddRange span, const Fence *fence)
{
    OddSolid solid = odd_front_solid(line, span, (OddRange){0.02, 0.02 + fence->thickness});
    solid.kind = fence->kind;
    solid.look = fence->look ? g_intern_static_string(fence->look) : NULL;
    solid.height = odd_cm(fence->height);
    if (odd_span_length(span) > 1.5)
        odd_site_try_solid(site, solid, ODD_WAYS | ODD_PAVING | ODD_WATER, 0);
}

/* Along each side that has none yet, with a gap before the house's door. */
static void fence_garden(OddSite *site, const OddLot *lot, double door)
{
    const OddStyle *style = site->style;
    const Fence *fence = style->hedges == 0                                ? &wire
                         : odd_random_chance(&site->random, style->hedges) ? &low_hedge
                                                                           : &paling;
    OddConvex garden = odd_lot_on_map(lot, &lot->ground);
    for (int i = 0, last = garden.n_corners - 1; i < garden.n_corners; last = i++) {
        OddFront side = odd_front(garden.corners[last], garden.corners[i]);
        OddVec beyond = odd_front_point(&side, side.length / 2, 0);
        OddRange span = {fence->thickness, side.length - fence->thickness};
        if (lot->ground.corners[last].y + lot->ground.corners[i].y < ODD_TOUCH) {
            double gate = door - lot->ground.corners[last].x;
            put_fence(site, &side, (OddRange){span.low, MIN(gate - GARDEN_GATE / 2, span.high)},
                      fence);
            put_fence(site, &side, (OddRange){MAX(gate + GARDEN_GATE / 2, span.low), span.high},
                      fence);
        } else if (!odd_grid_blocks(site->covers[ODD_COVER_SOLIDS], beyond, beyond, 0.3)) {
            put_fence(site, &side, span, fence);
        }
    }
}

/* The middle of the wall that stands furthest forward. */
static double find_door(const OddPolygon *plan)
{
    OddRing ring = odd_polygon_ring(plan, 0);
    OddVec best = {0, INFINITY};
    for (guint i = 0; i < ring.count; i++) {
        OddVec middle = odd_vec_lerp(ring.points[i], odd_ring_point(ring, i + 1), 0.5);
        best = middle.y < best.y ? middle : best;
    }
    return best.x;
}

void odd_build_on_lot(OddSite *site, const OddLot *lot)
{
    OddConvex body = lot->gap > 0 ? fit_detached(lot) : fit_terraced(site, lot);
    if (body.n_corners < 3 || !is_large_enough(&body))
        return;
    OddPolygon *plan = site->scratch;
    g_array_set_size(plan->points, 0);
    g_array_set_size(plan->ends, 0);
    if (!(site->style->courtyards > 0 && add_courtyard(site, lot, &body, plan)) &&
        !(lot->has_wings && add_winged(site, lot, &body, plan)))
        odd_polygon_add_ring(plan, ring_of(&body));
    double door = find_door(plan);
    ODD_EACH (OddVec, point, plan->points)
        *point = odd_front_point(lot->front, point->x, point->y);

    OddSolid solid = odd_site_dress(site, (OddSolid){0}, ODD_SOLID_BUILDING, lot->model);
    if (!odd_footprint_trace(&solid.footprint, plan, lot->azimuth))
        return;
    /* Taller on a main street and at a corner, within what the style allows. */
    double stature = (0.75 + 0.25 * MIN(lot->prominence, 1)) *
                     (lot->is_corner[0] || lot->is_corner[1] ? CORNER_HEIGHT : 1);
    OddRange allowed = lot->model->height;
    solid.height = MAX(
        odd_cm(odd_tidy(CLAMP(odd_metres(solid.height) * stature, allowed.low, allowed.high))), 1);
    OddConvex hull = odd_lot_on_map(lot, &body);
    odd_site_add_solid_within(site, solid, &hull);
    if (lot->gap == 0)
        return;
    OddConvex ground = odd_lot_on_map(lot, &lot->ground);
    odd_grid_add_piece(site->covers[ODD_COVER_LOTS], &ground, 0);
    if (odd_random_chance(&site->random, site->style->gardens))
        fence_garden(site, lot, door);
}
