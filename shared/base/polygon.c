#include "shared/base/polygon.h"

#include "shared/base/trig.h"

#define SAGITTA 0.01 /* how far a side of a disc may stray from its circle */

enum {
    MOST_DISC_SIDES = 64
};

double odd_ring_area(OddRing ring)
{
    double twice = 0;
    for (guint i = 2; i < ring.count; i++)
        twice += odd_vec_cross(odd_vec_sub(ring.points[i - 1], ring.points[0]),
                               odd_vec_sub(ring.points[i], ring.points[0]));
    return twice / 2;
}

bool odd_ring_contains(OddRing ring, OddVec point)
{
    bool inside = false;
    for (guint i = 0, last = ring.count - 1; i < ring.count; last = i++) {
        OddVec a = ring.points[last];
        OddVec b = ring.points[i];
        if ((a.y > point.y) != (b.y > point.y))
            inside ^= (odd_vec_cross(odd_vec_sub(b, a), odd_vec_sub(point, a)) > 0) == (b.y > a.y);
    }
    return inside;
}

OddPolygon *odd_polygon_new(void)
{
    OddPolygon *polygon = g_new(OddPolygon, 1);
    polygon->points = g_array_sized_new(false, false, sizeof(OddVec), 16);
    polygon->ends = g_array_new(false, false, sizeof(guint));
    return polygon;
}

void odd_polygon_free(OddPolygon *polygon)
{
    if (!polygon)
        return;
    g_array_unref(polygon->points);
    g_array_unref(polygon->ends);
    g_free(polygon);
}

void odd_polygon_add_ring(OddPolygon *polygon, OddRing ring)
{
    g_array_append_vals(polygon->points, ring.points, ring.count);
    g_array_append_val(polygon->ends, polygon->points->len);
}

void odd_polygon_add(OddPolygon *polygon, const OddPolygon *more)
{
    for (guint i = 0; i < odd_polygon_count_rings(more); i++)
        odd_polygon_add_ring(polygon, odd_polygon_ring(more, i));
}

void odd_polygon_add_convex(OddPolygon *polygon, const OddConvex *convex)
{
    OddVec corners[MOST_DISC_SIDES];
    guint count = odd_convex_corners(convex, corners);
    if (convex->kind == ODD_CONVEX_DISC) {
        double needed = G_PI * sqrt(convex->disc.radius / (2 * SAGITTA));
        count = MIN(4 * ((guint)(needed / 4) + 1), MOST_DISC_SIDES);
        for (guint i = 0; i < count; i++)
            corners[i] = odd_vec_step(convex->disc.centre, odd_direction(360.0 * i / count),
                                      convex->disc.radius);
    }
    odd_polygon_add_ring(polygon, (OddRing){corners, count});
}

void odd_polygon_close_ring(OddPolygon *polygon, bool is_hole)
{
    g_array_append_val(polygon->ends, polygon->points->len);
    OddRing ring = odd_polygon_ring(polygon, polygon->ends->len - 1);
    if ((odd_ring_area(ring) < 0) == is_hole)
        return;
    OddVec *points = &g_array_index(polygon->points, OddVec, polygon->points->len - ring.count);
    for (guint i = 0; i < ring.count / 2; i++) {
        OddVec first = points[i];
        points[i] = points[ring.count - 1 - i];
        points[ring.count - 1 - i] = first;
    }
}

double odd_polygon_area(const OddPolygon *polygon)
{
    double area = 0;
    for (guint i = 0; i < odd_polygon_count_rings(polygon); i++)
        area += odd_ring_area(odd_polygon_ring(polygon, i));
    return area;
}

double odd_polygon_thickness(const OddPolygon *polygon)
{
    double half = 0;
    for (guint r = 0; r < odd_polygon_count_rings(polygon); r++) {
        OddRing ring = odd_polygon_ring(polygon, r);
        for (guint i = 0; i < ring.count; i++)
            half += odd_vec_distance(ring.points[i], odd_ring_point(ring, i + 1)) / 2;
    }
    return (half - sqrt(MAX(half * half - 4 * odd_polygon_area(polygon), 0))) / 2;
}

OddBounds odd_polygon_bounds(const OddPolygon *polygon)
{
    return odd_bounds_of((const void *)polygon->points->data, (int)polygon->points->len);
}

bool odd_polygon_contains(const OddPolygon *polygon, OddVec point)
{
    bool inside = false;
    for (guint i = 0; i < odd_polygon_count_rings(polygon); i++)
        inside ^= odd_ring_contains(odd_polygon_ring(polygon, i), point);
    return inside;
}

OddVec odd_polygon_nearest_edge(const OddPolygon *polygon, OddVec point)
{
    OddVec nearest = point;
    double least = INFINITY;
    for (guint r = 0; r < odd_polygon_count_rings(polygon); r++) {
        OddRing ring = odd_polygon_ring(polygon, r);
        for (guint i = 0; i < ring.count; i++) {
            OddVec at = odd_segment_nearest(ring.points[i], odd_ring_point(ring, i + 1), point);
            double squared = odd_vec_dot(odd_vec_sub(at, point), odd_vec_sub(at, point));
            if (squared < least) {
                least = squared;
                nearest = at;
            }
        }
    }
    return nearest;
}

/* Just to the right of a ring's first side, and so on the ground that the ring bounds. */
static OddVec ground_beside(OddRing ring)
{
    OddVec side = odd_vec_sub(ring.points[1], ring.points[0]);
    return odd_vec_step(odd_vec_step(ring.points[0], side, 0.5), odd_vec_right(odd_vec_unit(side)),
                        1e-5);
}

GPtrArray *odd_polygon_parts(const OddPolygon *polygon)
{
    GPtrArray *parts = g_ptr_array_new_with_free_func((GDestroyNotify)odd_polygon_free);
    for (guint i = 0; i < odd_polygon_count_rings(polygon); i++) {
        if (odd_ring_area(odd_polygon_ring(polygon, i)) > 0) {
            g_ptr_array_add(parts, odd_polygon_new());
            odd_polygon_add_ring(parts->pdata[parts->len - 1], odd_polygon_ring(polygon, i));
        }
    }
    for (guint i = 0; i < odd_polygon_count_rings(polygon); i++) {
        OddRing hole = odd_polygon_ring(polygon, i);
        if (odd_ring_area(hole) >= 0)
            continue;
        OddPolygon *smallest = NULL;
        for (guint k = 0; k < parts->len; k++) {
            OddRing outer = odd_polygon_ring(parts->pdata[k], 0);
            if (odd_ring_contains(outer, ground_beside(hole)) &&
                (!smallest || odd_ring_area(outer) < odd_ring_area(odd_polygon_ring(smallest, 0))))
                smallest = parts->pdata[k];
        }
        if (smallest)
            odd_polygon_add_ring(smallest, hole);
    }
    return parts;
}
