#include "generator/quarter/pieces.h"

#include "shared/base/clip.h"
#include "shared/base/limits.h"
#include "shared/town/check.h"

#define SPLINTER 0.02 /* in square metres */
#define TOUCHING 0.002
#define SHAVING 0.02 /* taken off all round, to part rings that touch */

enum {
    MOST_SHAVINGS = 3
};

typedef struct {
    OddQuarter *quarter;
    OddList list;
    const OddObject *model;
    const OddPolygon *whole;
    OddId *next_id;
} Cutting;

OddPolygon *odd_polygon_of_bounds(OddBounds bounds)
{
    OddPolygon *polygon = odd_polygon_new();
    OddVec corners[] = {
        bounds.min, {bounds.max.x, bounds.min.y}, bounds.max, {bounds.min.x, bounds.max.y}};
    odd_polygon_add_ring(polygon, (OddRing){corners, G_N_ELEMENTS(corners)});
    return polygon;
}

void odd_polygon_shift(OddPolygon *polygon, OddVec by)
{
    ODD_EACH (OddVec, point, polygon->points)
        *point = odd_vec_add(*point, by);
}

/* A hole that touches other rings may cut the ground in two, which other tools refuse. */
static bool rings_touch(const OddFootprint *footprint)
{
    g_autoptr(OddPolygon) plan = footprint->holes ? odd_footprint_local_polygon(footprint) : NULL;
    for (guint a = 0; plan && a < odd_polygon_count_rings(plan); a++) {
        g_autoptr(OddPolygon) ring = odd_polygon_new();
        odd_polygon_add_ring(ring, odd_polygon_ring(plan, a));
        OddBounds bounds = odd_polygon_bounds(ring);
        bounds = odd_bounds_around(bounds.min, bounds.max, TOUCHING);
        for (guint b = 0; b < odd_polygon_count_rings(plan); b++) {
            OddRing other = odd_polygon_ring(plan, b);
            for (guint i = 0; b != a && i < other.count; i++)
                if (odd_bounds_hold(bounds, other.points[i]) &&
                    odd_vec_distance(odd_polygon_nearest_edge(ring, other.points[i]),
                                     other.points[i]) < TOUCHING)
                    return true;
        }
    }
    return false;
}

static bool add_piece(const Cutting *cutting, const OddPolygon *part)
{
    OddAnyObject piece;
    memcpy(&piece, cutting->model, odd_object_size(cutting->list));
    OddFootprint *footprint = (OddFootprint *)odd_object_footprint(cutting->list, &piece.object);
    if (!odd_footprint_trace(footprint, part, footprint->azimuth / 100.0))
        return false;
    OddBounds bounds = odd_footprint_bounds(footprint);
    OddBounds ground = odd_bounds_around(odd_vec(0, 0), odd_point_metres(cutting->quarter->size),
                                         ODD_SLACK - ODD_EPSILON);
    /* Rounding may take the corner of a turned box over the rim. */
    if (!odd_bounds_enclose(ground, bounds) || rings_touch(footprint)) {
        odd_footprint_clear(footprint);
        return false;
    }
    if (cutting->whole)
        odd_solid_set_whole(&piece.solid, cutting->whole);
    odd_extras_retain(&piece.object.extras);
    piece.object.id = (*cutting->next_id)++;
    g_array_append_vals(cutting->quarter->lists[cutting->list], &piece, 1);
    return true;
}

/* Puts the two halves of a part on the list of those that wait. */
static void halve(const OddPolygon *part, GPtrArray *waiting)
{
    OddBounds bounds = odd_polygon_bounds(part);
    OddVec size = odd_vec_sub(bounds.max, bounds.min);
    OddVec half = size.x > size.y ? odd_vec(size.x / 2, 0) : odd_vec(0, size.y / 2);
    g_autoptr(OddPolygon) first =
        odd_polygon_of_bounds((OddBounds){bounds.min, odd_vec_sub(bounds.max, half)});
    g_autoptr(OddPolygon) inside = odd_polygon_intersect(part, first);
    g_autoptr(OddPolygon) outside = odd_polygon_subtract(part, first);
    g_ptr_array_extend_and_steal(waiting, odd_polygon_parts(inside));
    g_ptr_array_extend_and_steal(waiting, odd_polygon_parts(outside));
}

/* Returns what could not be added. */
static OddPolygon *add_parts(const Cutting *cutting, const OddPolygon *ground)
{
    OddPolygon *rest = odd_polygon_new();
    g_autoptr(GPtrArray) parts = odd_polygon_parts(ground);
    for (guint i = 0; i < parts->len; i++) {
        const OddPolygon *part = parts->pdata[i];
        if (odd_polygon_area(part) < SPLINTER)
            continue;
        if (part->points->len > ODD_MAX_SHAPE_POINTS)
            halve(part, parts);
        else if (!add_piece(cutting, part))
            odd_polygon_add(rest, part);
    }
    return rest;
}

void odd_quarter_add_pieces(OddQuarter *quarter, OddList list, const OddObject *model,
                            const OddPolygon *ground, const OddPolygon *whole, OddId *next_id)
{
    Cutting cutting = {quarter, list, model, whole, next_id};
    g_autoptr(OddPolygon) rest = add_parts(&cutting, ground);
    for (guint i = 0; i < MOST_SHAVINGS && rest->points->len > 0; i++) {
        g_autoptr(OddPolygon) shaved = odd_polygon_offset(rest, -SHAVING);
        odd_polygon_free(rest);
        rest = add_parts(&cutting, shaved);
    }
}
