#include "shared/town/shape.h"

#include "shared/base/clip.h"
#include "shared/base/limits.h"
#include "shared/town/gate.h"

#define AT_GATE 0.0201 /* a street that ends this near an opening ends in it */
#define RUN_ON 10.0    /* how far past a gate, against the street's reach */
#define BRIDGES_AT_ONCE 64
#define MOST_STRETCHES 20000

OddBox odd_footprint_box(const OddFootprint *footprint)
{
    return odd_box(odd_point_metres(footprint->at), odd_point_metres(footprint->size),
                   footprint->azimuth / 100.0);
}

/* Takes the points of the outline and its holes to the frame of the box. */
typedef struct {
    OddVec middle, scale;
} Stretch;

static Stretch stretch_of(const OddFootprint *footprint)
{
    OddPoint min = {G_MAXINT32, G_MAXINT32};
    OddPoint max = {G_MININT32, G_MININT32};
    ODD_EACH (const OddPoint, point, footprint->outline) {
        min = (OddPoint){MIN(min.x, point->x), MIN(min.y, point->y)};
        max = (OddPoint){MAX(max.x, point->x), MAX(max.y, point->y)};
    }
    return (Stretch){{(min.x + max.x) / 2.0, (min.y + max.y) / 2.0},
                     {odd_metres(footprint->size.x) / (max.x - min.x),
                      odd_metres(footprint->size.y) / (max.y - min.y)}};
}

static OddVec stretched(const Stretch *stretch, OddPoint point)
{
    return odd_vec((point.x - stretch->middle.x) * stretch->scale.x,
                   (point.y - stretch->middle.y) * stretch->scale.y);
}

OddBounds odd_footprint_bounds(const OddFootprint *footprint)
{
    OddBox box = odd_footprint_box(footprint);
    if (!footprint->outline)
        return odd_box_bounds(&box);
    Stretch stretch = stretch_of(footprint);
    OddBounds bounds = ODD_NO_BOUNDS;
    ODD_EACH (const OddPoint, point, footprint->outline)
        bounds = odd_bounds_with(bounds, odd_box_to_map(&box, stretched(&stretch, *point)));
    return bounds;
}

/* A point that repeats the one before it is left out, and so is one that closes the ring. */
static void add_ring(OddPolygon *polygon, const GArray *ring, const Stretch *stretch)
{
    OddPoint last = g_array_index(ring, OddPoint, ring->len - 1);
    ODD_EACH (const OddPoint, point, ring) {
        OddVec at = stretched(stretch, *point);
        if (!odd_point_equal(*point, last))
            g_array_append_val(polygon->points, at);
        last = *point;
    }
    odd_polygon_close_ring(polygon, odd_polygon_count_rings(polygon) > 0);
}

static OddPolygon *rings_of(const OddFootprint *footprint, Stretch stretch)
{
    OddPolygon *polygon = odd_polygon_new();
    add_ring(polygon, footprint->outline, &stretch);
    for (guint i = 0; footprint->holes && i < footprint->holes->len; i++)
        add_ring(polygon, footprint->holes->pdata[i], &stretch);
    return polygon;
}

static OddPolygon *whole_of(const GPtrArray *rings, Stretch stretch)
{
    OddPolygon *polygon = odd_polygon_new();
    for (guint i = 0; i < rings->len; i++)
        add_ring(polygon, rings->pdata[i], &stretch);
    return polygon;
}

static OddPolygonFault find_fault_in_whole(const GPtrArray *rings)
{
    g_autoptr(OddPolygon) exact = whole_of(rings, (Stretch){{0, 0}, {1, 1}});
    return odd_polygon_find_fault(exact);
}

static OddPolygonFault find_fault_in_outline(const OddFootprint *footprint)
{
    if (!footprint->outline)
        return footprint->holes ? ODD_POLYGON_STRAY_HOLE : ODD_POLYGON_VALID;
    g_autoptr(OddPolygon) exact = rings_of(footprint, (Stretch){{0, 0}, {1, 1}});
    return odd_polygon_find_fault(exact);
}

OddPolygonFault odd_footprint_find_fault(const OddFootprint *footprint)
{
    OddPolygonFault fault = find_fault_in_outline(footprint);
    return fault || !footprint->whole ? fault : find_fault_in_whole(footprint->whole);
}

OddPolygon *odd_footprint_local_polygon(const OddFootprint *footprint)
{
    if (footprint->outline)
        return rings_of(footprint, stretch_of(footprint));
    OddPolygon *polygon = odd_polygon_new();
    OddConvex box = odd_convex_box(odd_box(odd_vec(0, 0), odd_point_metres(footprint->size), 0));
    odd_polygon_add_convex(polygon, &box);
    return polygon;
}

OddPolygon *odd_footprint_polygon(const OddFootprint *footprint)
{
    OddPolygon *polygon = odd_footprint_local_polygon(footprint);
    OddBox box = odd_footprint_box(footprint);
    ODD_EACH (OddVec, point, polygon->points)
        *point = odd_box_to_map(&box, *point);
    return polygon;
}

/* Most outlines are one convex piece, which needs no polygon. */
static bool as_one_piece(const OddFootprint *footprint, OddConvex *piece)
{
    const GArray *outline = footprint->outline;
    if (!outline) {
        *piece = odd_convex_box(odd_footprint_box(footprint));
        return true;
    }
    if (footprint->holes || outline->len > ODD_MAX_CORNERS)
        return false;
    const OddPoint *points = (const void *)outline->data;
    for (guint i = 0, b = outline->len - 1, a = b - 1; i < outline->len; a = b, b = i++)
        if ((gint64)(points[b].x - points[a].x) * (points[i].y - points[b].y) <=
            (gint64)(points[b].y - points[a].y) * (points[i].x - points[b].x))
            return false;
    OddBox box = odd_footprint_box(footprint);
    Stretch stretch = stretch_of(footprint);
    *piece = (OddConvex){ODD_CONVEX_POLYGON, (int)outline->len};
    for (guint i = 0; i < outline->len; i++)
        piece->corners[i] = odd_box_to_map(&box, stretched(&stretch, points[i]));
    return true;
}

/* In its own frame, where most sides run square and so make few pieces. */
void odd_footprint_cut_up(const OddFootprint *footprint, GArray *pieces)
{
    OddConvex whole;
    if (as_one_piece(footprint, &whole)) {
        g_array_append_val(pieces, whole);
        return;
    }
    guint first = pieces->len;
    g_autoptr(OddPolygon) polygon = odd_footprint_local_polygon(footprint);
    odd_polygon_cut_up(polygon, pieces);
    OddBox box = odd_footprint_box(footprint);
    for (guint i = first; i < pieces->len; i++) {
        OddConvex *piece = &g_array_index(pieces, OddConvex, i);
        for (int k = 0; k < piece->n_corners; k++)
            piece->corners[k] = odd_box_to_map(&box, piece->corners[k]);
    }
}

static GArray *pieces_of(const OddFootprint *footprint)
{
    GArray *pieces = g_array_sized_new(false, false, sizeof(OddConvex), 7);
    odd_footprint_cut_up(footprint, pieces);
    return pieces;
}

void odd_footprint_add_to_grid(const OddFootprint *footprint, OddGrid *grid, guint owner)
{
    OddConvex whole;
    if (as_one_piece(footprint, &whole)) {
        odd_grid_add_piece(grid, &whole, owner);
        return;
    }
    g_autoptr(GArray) pieces = pieces_of(footprint);
    ODD_EACH (const OddConvex, piece, pieces)
        odd_grid_add_piece(grid, piece, owner);
}

double odd_footprint_distance(const OddFootprint *footprint, OddVec point)
{
    OddConvex whole;
    if (as_one_piece(footprint, &whole))
        return odd_convex_distance(&whole, point);
    g_autoptr(OddPolygon) polygon = odd_footprint_polygon(footprint);
    return odd_polygon_contains(polygon, point)
               ? 0
               : odd_vec_distance(odd_polygon_nearest_edge(polygon, point), point);
}

bool odd_footprint_overlaps(const OddFootprint *footprint, const OddConvex *shape, double depth)
{
    OddConvex box = odd_convex_box(odd_footprint_box(footprint));
    if (!odd_convex_overlap(&box, shape, depth))
        return false;
    g_autoptr(GArray) pieces = pieces_of(footprint);
    ODD_EACH (const OddConvex, piece, pieces)
        if (odd_convex_overlap(piece, shape, depth))
            return true;
    return false;
}

/* Rounded, in the frame of `box`, and without the points that lie on the way between others. */
static GArray *trace_ring(OddRing ring, const OddBox *box)
{
    GArray *points = g_array_sized_new(false, false, sizeof(OddPoint), ring.count);
    for (guint i = 0; i < ring.count; i++) {
        OddVec before = points->len
                            ? odd_point_metres(g_array_index(points, OddPoint, points->len - 1))
                            : odd_box_to_local(box, ring.points[ring.count - 1]);
        OddVec at = odd_box_to_local(box, ring.points[i]);
        OddVec after = i + 1 == ring.count && points->len
                           ? odd_point_metres(g_array_index(points, OddPoint, 0))
                           : odd_box_to_local(box, odd_ring_point(ring, i + 1));
        OddPoint point = odd_point_cm(at);
        if (odd_segment_distance(before, after, at) > 0.008)
            g_array_append_val(points, point);
    }
    return points;
}

static bool is_rectangle(const GArray *outline, OddPoint size)
{
    ODD_EACH (const OddPoint, point, outline)
        if (2 * ABS(point->x) < size.x - 2 || 2 * ABS(point->y) < size.y - 2)
            return false;
    return outline->len == 4;
}

bool odd_footprint_trace(OddFootprint *footprint, const OddPolygon *polygon, double azimuth)
{
    OddCentidegrees turn = ((OddCentidegrees)lround(azimuth * 100) % 36000 + 36000) % 36000;
    OddBox box = odd_box(odd_vec(0, 0), odd_vec(0, 0), turn / 100.0);
    OddRing outer = odd_polygon_ring(polygon, 0);
    OddBounds bounds = ODD_NO_BOUNDS;
    for (guint i = 0; i < outer.count; i++)
        bounds = odd_bounds_with(bounds, odd_box_to_local(&box, outer.points[i]));
    OddFootprint made = {
        .at = odd_point_cm(odd_box_to_map(&box, odd_vec_lerp(bounds.min, bounds.max, 0.5))),
        .size = odd_point_cm(odd_vec_sub(bounds.max, bounds.min)),
        .azimuth = turn,
    };
    box.centre = odd_box_to_map(&box, odd_vec_lerp(bounds.min, bounds.max, 0.5));
    made.outline = trace_ring(outer, &box);
    bool valid = made.outline->len >= 3 && made.size.x > 0 && made.size.y > 0;
    for (guint i = 1; i < odd_polygon_count_rings(polygon); i++) {
        GArray *hole = trace_ring(odd_polygon_ring(polygon, i), &box);
        if (!made.holes)
            made.holes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
        g_ptr_array_add(made.holes, hole);
        valid &= hole->len >= 3;
    }
    /* With five corners, a ring that only turns right may be a star. */
    OddConvex whole;
    if (!valid || (!(made.outline->len < 5 && as_one_piece(&made, &whole)) &&
                   odd_footprint_find_fault(&made))) {
        odd_footprint_clear(&made);
        return false;
    }
    if (!made.holes && is_rectangle(made.outline, made.size))
        g_clear_pointer(&made.outline, g_array_unref);
    *footprint = made;
    return true;
}

/* Every point is rounded from the first, so that all pieces of a building hold the very same shape.
 */
static GPtrArray *trace_whole(const OddPolygon *whole, const OddBox *box)
{
    OddVec start = odd_polygon_ring(whole, 0).points[0];
    OddPoint first = odd_point_cm(odd_box_to_local(box, start));
    g_autoptr(OddPolygon) from_first = odd_polygon_new();
    odd_polygon_add(from_first, whole);
    /* Snapped, since a difference has noise that depends on the quarter, which would break ties. */
    for (guint i = 0; i < from_first->points->len; i++) {
        OddVec *point = &g_array_index(from_first->points, OddVec, i);
        *point = odd_vec(round((point->x - start.x) * 1024) / 1024,
                         round((point->y - start.y) * 1024) / 1024);
    }
    OddBox turn = {{0, 0}, {0, 0}, box->axis};
    GPtrArray *rings = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < odd_polygon_count_rings(whole); i++) {
        GArray *ring = trace_ring(odd_polygon_ring(from_first, i), &turn);
        ODD_EACH (OddPoint, point, ring)
            *point = (OddPoint){point->x + first.x, point->y + first.y};
        g_ptr_array_add(rings, ring);
        if (ring->len < 3) {
            g_ptr_array_unref(rings);
            return NULL;
        }
    }
    return rings;
}

bool odd_solid_set_whole(OddSolid *solid, const OddPolygon *whole)
{
    OddBox box = odd_footprint_box(&solid->footprint);
    g_autoptr(GPtrArray) rings =
        whole->points->len <= ODD_MAX_SHAPE_POINTS ? trace_whole(whole, &box) : NULL;
    if (!rings || find_fault_in_whole(rings))
        return false;
    g_clear_pointer(&solid->whole, g_ptr_array_unref);
    solid->whole = g_steal_pointer(&rings);
    return true;
}

OddPolygon *odd_footprint_local_whole(const OddFootprint *footprint)
{
    return footprint->whole ? whole_of(footprint->whole, (Stretch){{0, 0}, {0.01, 0.01}}) : NULL;
}

double odd_street_length(const OddStreet *street)
{
    double length = 0;
    for (guint i = 1; i < odd_street_count_points(street); i++)
        length += odd_vec_distance(odd_street_point(street, i - 1), odd_street_point(street, i));
    return length;
}

OddBounds odd_street_bounds(const OddStreet *street, double margin)
{
    OddBounds bounds = ODD_NO_BOUNDS;
    for (guint i = 0; i < odd_street_count_points(street); i++)
        bounds = odd_bounds_with(bounds, odd_street_point(street, i));
    return odd_bounds_around(bounds.min, bounds.max, margin);
}

OddVec odd_street_nearest(const OddStreet *street, OddVec point)
{
    OddVec nearest = odd_street_point(street, 0);
    for (guint i = 1; i < odd_street_count_points(street); i++) {
        OddVec at = odd_segment_nearest(odd_street_point(street, i - 1),
                                        odd_street_point(street, i), point);
        if (odd_vec_distance(at, point) < odd_vec_distance(nearest, point))
            nearest = at;
    }
    return nearest;
}

/* The point at `index`; an end that lies in a gate of the rim is moved on past it. */
static OddVec paved_point(const OddQuarter *quarter, const OddStreet *street, guint index)
{
    OddVec at = odd_street_point(street, index);
    if (!quarter || (index > 0 && index + 1 < odd_street_count_points(street)))
        return at;
    ODD_EACH (const OddGate, gate, quarter->gates) {
        OddVec ends[2];
        odd_gate_ends(quarter, gate, ends);
        if (gate->is_door || odd_segment_distance(ends[0], ends[1], at) > AT_GATE)
            continue;
        OddVec onward = odd_vec_sub(at, odd_street_point(street, index ? index - 1 : 1));
        return odd_vec_step(at, odd_vec_unit(onward), RUN_ON * odd_street_reach(street));
    }
    return at;
}

void odd_street_cut_up(const OddQuarter *quarter, const OddStreet *street, double half_width,
                       GArray *pieces)
{
    OddVec from = paved_point(quarter, street, 0);
    for (guint i = 1; i < odd_street_count_points(street); i++) {
        OddVec to = paved_point(quarter, street, i);
        OddConvex both[] = {odd_convex_box(odd_box_between(from, to, 2 * half_width)),
                            odd_convex_disc(from, half_width)};
        g_array_append_vals(pieces, both, i > 1 ? 2 : 1);
        from = to;
    }
}

void odd_street_add_to_grid(const OddQuarter *quarter, const OddStreet *street, double half_width,
                            OddGrid *grid, guint owner)
{
    g_autoptr(GArray) pieces =
        g_array_sized_new(false, false, sizeof(OddConvex), 2 * odd_street_count_points(street));
    odd_street_cut_up(quarter, street, half_width, pieces);
    ODD_EACH (const OddConvex, piece, pieces)
        odd_grid_add_piece(grid, piece, owner);
}

void odd_street_add_rings(const OddQuarter *quarter, const OddStreet *street, double half_width,
                          OddPolygon *rings)
{
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    odd_street_cut_up(quarter, street, half_width, pieces);
    ODD_EACH (const OddConvex, piece, pieces)
        odd_polygon_add_convex(rings, piece);
}

GArray *odd_quarter_stretches(const OddQuarter *quarter)
{
    GArray *stretches = g_array_new(false, false, sizeof(OddStretch));
    for (guint s = 0; s < quarter->streets->len && stretches->len <= MOST_STRETCHES; s++) {
        const OddStreet *street = &g_array_index(quarter->streets, OddStreet, s);
        OddStretch stretch = {.street = s};
        for (guint i = 1; i < odd_street_count_points(street); i++) {
            stretch.road = odd_box_between(odd_street_point(street, i - 1),
                                           odd_street_point(street, i), odd_metres(street->width));
            if (stretch.road.half.x > 0)
                g_array_append_val(stretches, stretch);
            stretch.start += 2 * stretch.road.half.x;
        }
    }
    return stretches->len > MOST_STRETCHES ? g_array_set_size(stretches, 0) : stretches;
}

OddPolygon *odd_quarter_ground(const OddQuarter *quarter)
{
    OddPolygon *ground = odd_polygon_new();
    OddVec size = odd_point_metres(quarter->size);
    odd_polygon_add_ring(ground, (OddRing){(OddVec[]){{0, 0}, {size.x, 0}, size, {0, size.y}}, 4});
    return ground;
}

static OddPolygon *unite_streets(const OddQuarter *quarter, double (*half)(const OddStreet *))
{
    g_autoptr(OddPolygon) rings = odd_polygon_new();
    ODD_EACH (const OddStreet, street, quarter->streets)
        odd_street_add_rings(quarter, street, half(street), rings);
    g_autoptr(OddPolygon) ground = odd_quarter_ground(quarter);
    return odd_polygon_intersect(rings, ground);
}

OddPolygon *odd_quarter_pavement(const OddQuarter *quarter)
{
    return unite_streets(quarter, odd_street_reach);
}

OddPolygon *odd_quarter_roads(const OddQuarter *quarter)
{
    return unite_streets(quarter, odd_street_kerb);
}

OddPolygon *odd_quarter_water(const OddQuarter *quarter)
{
    g_autoptr(OddPolygon) rings = odd_polygon_new();
    ODD_EACH (const OddArea, area, quarter->areas) {
        if (area->kind != ODD_AREA_WATER)
            continue;
        g_autoptr(OddPolygon) one = odd_footprint_polygon(&area->footprint);
        odd_polygon_add(rings, one);
    }
    g_autoptr(OddPolygon) ground = odd_quarter_ground(quarter);
    return odd_polygon_intersect(rings, ground);
}

OddPolygon *odd_area_open_water(const OddQuarter *quarter, const OddArea *area)
{
    OddPolygon *water = odd_footprint_polygon(&area->footprint);
    g_autoptr(OddGrid) wet = odd_grid_new(odd_point_metres(quarter->size));
    odd_footprint_add_to_grid(&area->footprint, wet, 0);
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    ODD_EACH (const OddStreet, street, quarter->streets)
        odd_street_cut_up(quarter, street, odd_street_reach(street), pieces);
    /* A few at a time, since the work grows with the square of those that overlap each other. */
    guint next = 0;
    do {
        g_autoptr(OddPolygon) bridges = odd_polygon_new();
        for (; next < pieces->len && odd_polygon_count_rings(bridges) < BRIDGES_AT_ONCE; next++)
            if (odd_grid_find_overlap(wet, &g_array_index(pieces, OddConvex, next), 0) >= 0)
                odd_polygon_add_convex(bridges, &g_array_index(pieces, OddConvex, next));
        g_autoptr(OddPolygon) before = water;
        water = odd_polygon_subtract(before, bridges);
    } while (next < pieces->len);
    return water;
}

void odd_area_add_open_water(const OddQuarter *quarter, const OddArea *area, OddGrid *grid,
                             guint owner)
{
    g_autoptr(OddPolygon) water = odd_area_open_water(quarter, area);
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    odd_polygon_cut_up(water, pieces);
    ODD_EACH (const OddConvex, piece, pieces)
        odd_grid_add_piece(grid, piece, owner);
}

OddBounds odd_object_bounds(const OddQuarter *quarter, OddList list, guint index)
{
    const OddAnyObject *any = (const void *)odd_quarter_object(quarter, list, index);
    OddVec ends[2];
    switch (list) {
    case ODD_LIST_GATES:
        odd_gate_ends(quarter, &any->gate, ends);
        return odd_bounds_around(ends[0], ends[1], 0);
    case ODD_LIST_STREETS:
        if (any->street.via)
            return odd_street_bounds(&any->street, odd_street_reach(&any->street));
        OddBox box =
            odd_box_between(odd_street_point(&any->street, 0), odd_street_point(&any->street, 1),
                            2 * odd_street_reach(&any->street));
        return odd_box_bounds(&box);
    case ODD_LIST_SOLIDS:
        return odd_footprint_bounds(&any->solid.footprint);
    case ODD_LIST_AREAS:
        return odd_footprint_bounds(&any->area.footprint);
    default:
        ends[0] = odd_point_metres(list == ODD_LIST_ITEMS ? any->item.at : any->node.at);
        return (OddBounds){ends[0], ends[0]};
    }
}
