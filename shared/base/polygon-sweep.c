/* What is learnt by sweeping a polygon's sides from north to south: its faults and its pieces. */
#include "shared/base/polygon.h"

/* Corners nearer than this are one. */
#define SAME 1e-7

enum {
    FEW_SIDES = 24 /* as a house has; they are sorted by insertion */
};

typedef struct {
    OddVec north, south;
    guint ring, index; /* of its first point in that ring */
    double x;          /* halfway across the band that is being swept */
    /* For the west side of a trapezoid that is still growing: its east side, and its top. */
    int partner;
    double top;
} Side;

static int compare_norths(const void *left, const void *right)
{
    const Side *a = left;
    const Side *b = right;
    return ODD_COMPARE(a->north.y, b->north.y);
}

static GArray *list_sides(const OddPolygon *polygon)
{
    GArray *list = g_array_set_size(
        g_array_sized_new(false, false, sizeof(Side), polygon->points->len), polygon->points->len);
    Side *sides = (void *)list->data;
    bool are_few = list->len <= FEW_SIDES;
    for (guint r = 0, count = 0; r < odd_polygon_count_rings(polygon); r++) {
        OddRing ring = odd_polygon_ring(polygon, r);
        for (guint i = 0; i < ring.count; i++) {
            OddVec a = ring.points[i];
            OddVec b = odd_ring_point(ring, i + 1);
            Side side = {a.y < b.y ? a : b, a.y < b.y ? b : a, r, i, .partner = -1};
            guint place = count++;
            for (; are_few && place > 0 && sides[place - 1].north.y > side.north.y; place--)
                sides[place] = sides[place - 1];
            sides[place] = side;
        }
    }
    if (!are_few)
        g_array_sort(list, compare_norths);
    return list;
}

/* Faults */

static int turn(const Side *side, OddVec point)
{
    double cross =
        odd_vec_cross(odd_vec_sub(side->south, side->north), odd_vec_sub(point, side->north));
    return ODD_COMPARE(cross, 0);
}

/* For two sides on one line: how much of it they share, which is negative if they are apart. */
static double shared_length(const Side *a, const Side *b)
{
    OddVec way = odd_vec_sub(a->south, a->north);
    double first = odd_vec_dot(odd_vec_sub(b->north, a->north), way);
    double second = odd_vec_dot(odd_vec_sub(b->south, a->north), way);
    return fmin(fmax(first, second), odd_vec_dot(way, way)) - fmax(fmin(first, second), 0);
}

/* Two rings may touch at a point, and so may two sides that follow each other. */
static bool sides_clash(const OddPolygon *polygon, const Side *a, const Side *b)
{
    guint apart = a->index > b->index ? a->index - b->index : b->index - a->index;
    bool may_touch =
        a->ring != b->ring || apart == 1 || apart == odd_polygon_ring(polygon, a->ring).count - 1;
    if (turn(a, b->north) == 0 && turn(a, b->south) == 0)
        return may_touch ? shared_length(a, b) > 0 : shared_length(a, b) >= 0;
    int across_a = turn(a, b->north) * turn(a, b->south);
    int across_b = turn(b, a->north) * turn(b, a->south);
    return may_touch ? across_a < 0 && across_b < 0 : across_a <= 0 && across_b <= 0;
}

/* Whether the middle of every side of `inner` is in `outer`, or else that of none. */
static bool lies_wholly(OddRing inner, OddRing outer, bool inside)
{
    if (!odd_bounds_meet(odd_bounds_of(inner.points, (int)inner.count),
                         odd_bounds_of(outer.points, (int)outer.count)))
        return !inside;
    for (guint i = 0; i < inner.count; i++) {
        OddVec a = inner.points[i];
        OddVec b = odd_ring_point(inner, i + 1);
        /* Not quite the middle, where the other ring may touch. */
        if (odd_ring_contains(outer, odd_vec_lerp(a, b, G_SQRT2 - 1)) != inside)
            return false;
    }
    return true;
}

OddPolygonFault odd_polygon_find_fault(const OddPolygon *polygon)
{
    guint n_rings = odd_polygon_count_rings(polygon);
    g_autoptr(GArray) sides = list_sides(polygon);
    for (guint r = 0; r < n_rings; r++)
        if (odd_polygon_ring(polygon, r).count < 3)
            return ODD_POLYGON_FLAT;
    ODD_EACH (const Side, side, sides)
        for (const Side *other = side + 1; other != side_end && other->north.y <= side->south.y;
             other++)
            if (sides_clash(polygon, side, other))
                return odd_polygon_ring(polygon, side->ring).count == 3 && side->ring == other->ring
                           ? ODD_POLYGON_FLAT
                           : ODD_POLYGON_CROSSED;
    for (guint hole = 1; hole < n_rings; hole++)
        for (guint r = 0; r < n_rings; r++)
            if (r != hole &&
                !lies_wholly(odd_polygon_ring(polygon, hole), odd_polygon_ring(polygon, r), r == 0))
                return ODD_POLYGON_STRAY_HOLE;
    return ODD_POLYGON_VALID;
}

/* Pieces */

static double x_at(const Side *side, double y)
{
    if (y == side->south.y)
        return side->south.x;
    return side->north.x +
           (side->south.x - side->north.x) * (y - side->north.y) / (side->south.y - side->north.y);
}

static void close_trapezoid(Side *west, const Side *sides, double bottom, GArray *pieces)
{
    if (west->partner < 0)
        return;
    const Side *east = &sides[west->partner];
    west->partner = -1;
    OddVec corners[] = {{x_at(west, west->top), west->top},
                        {x_at(east, west->top), west->top},
                        {x_at(east, bottom), bottom},
                        {x_at(west, bottom), bottom}};
    OddConvex piece = {ODD_CONVEX_POLYGON};
    for (int i = 0; i < 4; i++) {
        bool is_tip = (i == 1 && corners[1].x - corners[0].x < SAME) ||
                      (i == 3 && corners[2].x - corners[3].x < SAME);
        if (!is_tip)
            piece.corners[piece.n_corners++] = corners[i];
    }
    if (piece.n_corners >= 3 && bottom - west->top > SAME)
        g_array_append_val(pieces, piece);
}

/* The order changes little from band to band, which suits sorting by insertion. */
static void sort_eastward(Side **active, guint count)
{
    for (guint i = 1; i < count; i++) {
        Side *side = active[i];
        guint k = i;
        for (; k > 0 && active[k - 1]->x > side->x; k--)
            active[k] = active[k - 1];
        active[k] = side;
    }
}

/* Between the heights of two corners the sides do not cross, and ground lies between the first and
 * the second, the third and the fourth… A trapezoid grows for as long as its pair holds. */
static void cut_into_trapezoids(const OddPolygon *polygon, GArray *pieces)
{
    g_autoptr(GArray) list = list_sides(polygon);
    Side *sides = (void *)list->data;
    guint count = list->len;
    g_autofree double *heights = g_new(double, count + 1);
    for (guint i = 0; i < count; i++)
        heights[i] = g_array_index(polygon->points, OddVec, i).y;
    qsort(heights, count, sizeof *heights, odd_compare_doubles);
    heights[count] = INFINITY;

    g_autofree Side **active = g_new(Side *, count + 1);
    guint n_active = 0;
    for (guint h = 0, next = 0; h < count; h++) {
        double y = heights[h];
        if (y == heights[h + 1])
            continue;
        while (next < count && sides[next].north.y <= y)
            active[n_active++] = &sides[next++];
        guint kept = 0;
        for (guint i = 0; i < n_active; i++) {
            if (active[i]->south.y <= y) {
                close_trapezoid(active[i], sides, y, pieces);
                continue;
            }
            active[i]->x = x_at(active[i], (y + heights[h + 1]) / 2);
            active[kept++] = active[i];
        }
        n_active = kept;
        sort_eastward(active, n_active);
        for (guint i = 0; i + 1 < n_active; i += 2) {
            close_trapezoid(active[i + 1], sides, y, pieces);
            if (active[i]->partner == active[i + 1] - sides)
                continue;
            close_trapezoid(active[i], sides, y, pieces);
            active[i]->partner = (int)(active[i + 1] - sides);
            active[i]->top = y;
        }
    }
}

static bool is_convex(OddRing ring)
{
    for (guint i = 0; i < ring.count; i++) {
        OddVec corner = odd_ring_point(ring, i + 1);
        if (odd_vec_cross(odd_vec_sub(corner, ring.points[i]),
                          odd_vec_sub(odd_ring_point(ring, i + 2), corner)) <= 0)
            return false;
    }
    return true;
}

void odd_polygon_cut_up(const OddPolygon *polygon, GArray *pieces)
{
    if (odd_polygon_count_rings(polygon) == 1 && polygon->points->len <= ODD_MAX_CORNERS &&
        is_convex(odd_polygon_ring(polygon, 0))) {
        OddConvex piece = {ODD_CONVEX_POLYGON, (int)polygon->points->len};
        memcpy(piece.corners, polygon->points->data, piece.n_corners * sizeof(OddVec));
        g_array_append_val(pieces, piece);
    } else {
        cut_into_trapezoids(polygon, pieces);
    }
}
