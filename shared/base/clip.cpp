#include <clipper.hpp>
#include <cmath>

#include "shared/base/clip.h"

namespace
{

using namespace ClipperLib;

constexpr double PER_METRE = 1000;

Paths to_paths(const OddPolygon *polygon)
{
    Paths paths(odd_polygon_count_rings(polygon));
    for (guint r = 0; r < paths.size(); r++) {
        OddRing ring = odd_polygon_ring(polygon, r);
        paths[r].reserve(ring.count);
        for (guint i = 0; i < ring.count; i++)
            paths[r].emplace_back(std::llround(ring.points[i].x * PER_METRE),
                                  std::llround(ring.points[i].y * PER_METRE));
    }
    return paths;
}

OddPolygon *to_polygon(const Paths &paths)
{
    OddPolygon *polygon = odd_polygon_new();
    for (const Path &path : paths) {
        guint next = polygon->points->len;
        g_array_set_size(polygon->points, next + path.size());
        for (const IntPoint &point : path)
            g_array_index(polygon->points, OddVec, next++) =
                odd_vec(double(point.X) / PER_METRE, double(point.Y) / PER_METRE);
        g_array_append_val(polygon->ends, next);
    }
    return polygon;
}

OddPolygon *combine(ClipType how, const OddPolygon *a, const OddPolygon *b,
                    PolyFillType fill = pftPositive)
{
    Clipper clipper;
    clipper.AddPaths(to_paths(a), ptSubject, true);
    if (b)
        clipper.AddPaths(to_paths(b), ptClip, true);
    Paths result;
    clipper.Execute(how, result, fill, fill);
    return to_polygon(result);
}

} // namespace

OddPolygon *odd_polygon_unite(const OddPolygon *rings)
{
    return combine(ctUnion, rings, nullptr);
}

OddPolygon *odd_polygon_even_odd(const OddPolygon *rings)
{
    return combine(ctUnion, rings, nullptr, pftEvenOdd);
}

OddPolygon *odd_polygon_intersect(const OddPolygon *a, const OddPolygon *b)
{
    return combine(ctIntersection, a, b);
}

OddPolygon *odd_polygon_subtract(const OddPolygon *a, const OddPolygon *b)
{
    return combine(ctDifference, a, b);
}

OddPolygon *odd_polygon_offset(const OddPolygon *polygon, double distance)
{
    ClipperOffset offset;
    offset.AddPaths(to_paths(polygon), jtMiter, etClosedPolygon);
    Paths result;
    offset.Execute(result, distance * PER_METRE);
    return to_polygon(result);
}

OddPolygon *odd_polygon_stroke(OddRing line, bool is_closed, double width)
{
    g_autoptr(OddPolygon) polygon = odd_polygon_new();
    odd_polygon_add_ring(polygon, line);
    ClipperOffset offset;
    offset.AddPaths(to_paths(polygon), jtMiter, is_closed ? etClosedLine : etOpenButt);
    Paths result;
    offset.Execute(result, width / 2 * PER_METRE);
    return to_polygon(result);
}
