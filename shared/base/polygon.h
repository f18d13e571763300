/* A polygon: any number of rings that do not cross. A ring round ground runs clockwise on the map,
 * and one round a hole anticlockwise, so the ground is always on the right. No ring is closed by
 * repeating its first point. clip.h combines polygons. */
#pragma once

#include "shared/base/array.h"
#include "shared/base/convex.h"

/* Points in a row, borrowed. */
typedef struct {
    const OddVec *points;
    guint count;
} OddRing;

typedef struct {
    GArray *points; /* OddVec, ring after ring */
    GArray *ends;   /* guint: for each ring, the index just past its last point */
} OddPolygon;

/* The point at `index`, counted round and round. The ring must have one. */
static inline OddVec odd_ring_point(OddRing ring, guint index)
{
    return ring.points[index < ring.count ? index : index % MAX(ring.count, 1)];
}

/* Negative for an anticlockwise ring. */
double odd_ring_area(OddRing ring);
bool odd_ring_contains(OddRing ring, OddVec point);

OddPolygon *odd_polygon_new(void);
void odd_polygon_free(OddPolygon *polygon);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddPolygon, odd_polygon_free)

static inline guint odd_polygon_count_rings(const OddPolygon *polygon)
{
    return polygon->ends->len;
}

/* Valid until the polygon changes. */
static inline OddRing odd_polygon_ring(const OddPolygon *polygon, guint index)
{
    guint first = index ? g_array_index(polygon->ends, guint, index - 1) : 0;
    return (OddRing){&g_array_index(polygon->points, OddVec, first),
                     g_array_index(polygon->ends, guint, index) - first};
}

/* Each adds rings as they are. Rings that overlap make a polygon only for the calls of clip.h. */
void odd_polygon_add_ring(OddPolygon *polygon, OddRing ring);
void odd_polygon_add(OddPolygon *polygon, const OddPolygon *more);

/* A disc's corners lie on its circle, with sides that stray at most a centimetre from it. */
void odd_polygon_add_convex(OddPolygon *polygon, const OddConvex *convex);

/* Makes a ring of the points that were appended to `points` since the last one, and turns it to
 * run as a hole must, or as ground. */
void odd_polygon_close_ring(OddPolygon *polygon, bool is_hole);

double odd_polygon_area(const OddPolygon *polygon);
OddBounds odd_polygon_bounds(const OddPolygon *polygon);
bool odd_polygon_contains(const OddPolygon *polygon, OddVec point);

/* The width of the strip that has the polygon's area and perimeter. */
double odd_polygon_thickness(const OddPolygon *polygon);

/* The nearest point of any ring, of which there must be one. */
OddVec odd_polygon_nearest_edge(const OddPolygon *polygon, OddVec point);

/* Each connected piece of ground as a polygon of its own, with its outer ring first. */
GPtrArray *odd_polygon_parts(const OddPolygon *polygon);

/* Appends OddConvex that cover the polygon and do not overlap. */
void odd_polygon_cut_up(const OddPolygon *polygon, GArray *pieces);

typedef enum {
    ODD_POLYGON_VALID,
    ODD_POLYGON_FLAT,       /* a ring encloses nothing */
    ODD_POLYGON_CROSSED,    /* a ring crosses or touches itself, or crosses another */
    ODD_POLYGON_STRAY_HOLE, /* it lies outside the ground */
} OddPolygonFault;

/* Judges an outer ring and its holes, whichever way they run. It is exact for whole numbers. */
OddPolygonFault odd_polygon_find_fault(const OddPolygon *polygon);
