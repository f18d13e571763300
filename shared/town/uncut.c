#include "shared/town/uncut.h"

#include "shared/base/random.h"
#include "shared/town/shape.h"

#define SLACK 0.15 /* how far a piece's side may lie from the rim or from the uncut plan's */

int odd_cut_side(const OddQuarter *quarter, OddVec a, OddVec b)
{
    OddVec size = odd_point_metres(quarter->size);
    const double gaps[] = {
        [ODD_NORTH] = MAX(fabs(a.y), fabs(b.y)),
        [ODD_EAST] = MAX(fabs(size.x - a.x), fabs(size.x - b.x)),
        [ODD_SOUTH] = MAX(fabs(size.y - a.y), fabs(size.y - b.y)),
        [ODD_WEST] = MAX(fabs(a.x), fabs(b.x)),
    };
    for (int side = ODD_NORTH; side <= ODD_WEST; side++)
        if (gaps[side] < SLACK)
            return side;
    return -1;
}

static bool is_on_edge(const OddPolygon *polygon, OddVec point)
{
    return odd_vec_distance(odd_polygon_nearest_edge(polygon, point), point) < SLACK;
}

static bool is_cut_from_whole(const OddQuarter *quarter, const OddFootprint *piece)
{
    OddBox frame = odd_footprint_box(piece);
    g_autoptr(OddPolygon) plan = odd_footprint_local_polygon(piece);
    g_autoptr(OddPolygon) whole = odd_footprint_local_whole(piece);
    bool has_cut = false;
    for (guint r = 0; r < odd_polygon_count_rings(plan); r++) {
        OddRing ring = odd_polygon_ring(plan, r);
        for (guint i = 0; i < ring.count; i++) {
            OddVec a = ring.points[i], b = odd_ring_point(ring, i + 1);
            OddVec middle = odd_vec_lerp(a, b, 0.5);
            if (odd_cut_side(quarter, odd_box_to_map(&frame, a), odd_box_to_map(&frame, b)) >= 0)
                has_cut |= odd_polygon_contains(whole, middle);
            else if (!is_on_edge(whole, a) || !is_on_edge(whole, middle) || !is_on_edge(whole, b))
                return false;
        }
    }
    return has_cut;
}

static GPtrArray *rings_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
}

bool odd_solid_uncut(const OddQuarter *quarter, const OddSolid *piece, OddSolid *uncut)
{
    if (!piece->whole || !is_cut_from_whole(quarter, &piece->footprint))
        return false;
    OddBounds bounds = ODD_NO_BOUNDS;
    ODD_EACH (const OddPoint, point, (const GArray *)piece->whole->pdata[0])
        bounds = odd_bounds_with(bounds, odd_point_metres(*point));
    OddVec middle = odd_vec_lerp(bounds.min, bounds.max, 0.5);
    OddPoint shift = odd_point_cm(middle);
    OddBox frame = odd_solid_box(piece);

    *uncut = *piece;
    uncut->footprint = (OddFootprint){
        .at = odd_point_cm(odd_box_to_map(&frame, middle)),
        .size = odd_point_cm(odd_vec_sub(bounds.max, bounds.min)),
        .azimuth = piece->azimuth,
        .holes = piece->whole->len > 1 ? rings_new() : NULL,
        .whole = rings_new(),
    };
    for (guint i = 0; i < piece->whole->len; i++) {
        GArray *ring = g_array_copy(piece->whole->pdata[i]);
        ODD_EACH (OddPoint, point, ring)
            *point = (OddPoint){point->x - shift.x, point->y - shift.y};
        g_ptr_array_add(uncut->whole, ring);
        if (i == 0)
            uncut->outline = g_array_ref(ring);
        else
            g_ptr_array_add(uncut->holes, g_array_ref(ring));
    }
    return true;
}

guint64 odd_solid_variety(const OddSolid *solid)
{
    if (!solid->whole)
        return (guint64)solid->id;
    return ODD_HASH(0, solid->azimuth, ((const GArray *)solid->whole->pdata[0])->len);
}
