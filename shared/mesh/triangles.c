#include "shared/mesh/triangles.h"

#include "shared/mesh/pen.h"

/* A corner in a ring of those that are left. The ground is on the right. */
typedef struct Link {
    OddVec at;
    guint index;
    struct Link *before, *after; /* NULL once it is cut off */
} Link;

static double turn(OddVec a, OddVec b, OddVec c)
{
    return odd_vec_cross(odd_vec_sub(b, a), odd_vec_sub(c, b));
}

static bool same_place(OddVec a, OddVec b)
{
    return a.x == b.x && a.y == b.y;
}

static void join(Link *before, Link *after)
{
    before->after = after;
    after->before = before;
}

static void close_ring(Link *links, guint count)
{
    for (guint i = 0; i < count; i++)
        join(&links[i], &links[(i + 1) % count]);
}

static int compare_eastings(const void *left, const void *right)
{
    const Link *a = *(Link *const *)left, *b = *(Link *const *)right;
    if (a->at.x != b->at.x)
        return ODD_COMPARE(a->at.x, b->at.x);
    return a->at.y != b->at.y ? ODD_COMPARE(a->at.y, b->at.y) : ODD_COMPARE(a, b);
}

/* Ears */

/* The corners of one ring from west to east, so that few need be tried against a triangle. */
static GPtrArray *list_eastward(Link *ring)
{
    GPtrArray *links = g_ptr_array_new();
    Link *link = ring;
    do
        g_ptr_array_add(links, link);
    while ((link = link->after) != ring);
    g_ptr_array_sort(links, compare_eastings);
    return links;
}

/* A corner that coincides with one of the triangle's is in the way only if a side of it enters, or
 * if both run along the triangle's own: the ground between them then has no width. */
static bool is_in_the_way(const Link *link, const OddVec corners[3])
{
    for (int i = 0; i < 3; i++) {
        if (turn(corners[i], corners[(i + 1) % 3], link->at) < 0)
            return false;
    }
    for (int i = 0; i < 3; i++) {
        OddVec a = corners[(i + 2) % 3], b = corners[i], c = corners[(i + 1) % 3];
        double before = MIN(turn(a, b, link->before->at), turn(b, c, link->before->at));
        double after = MIN(turn(a, b, link->after->at), turn(b, c, link->after->at));
        if (same_place(link->at, b))
            return before > 0 || after > 0 || (before == 0 && after == 0);
    }
    return true;
}

static bool is_ear(const GPtrArray *eastward, const Link *tip)
{
    const OddVec corners[] = {tip->before->at, tip->at, tip->after->at};
    double area = turn(corners[0], corners[1], corners[2]);
    /* A spike goes at once. A straight corner stays, as another may touch the ring there. */
    if (!(area > 0))
        return area == 0 && odd_vec_dot(odd_vec_sub(corners[0], corners[1]),
                                        odd_vec_sub(corners[2], corners[1])) >= 0;
    OddBounds bounds = odd_bounds_of(corners, 3);
    Link *const *links = (Link *const *)eastward->pdata;
    guint next = 0;
    for (guint past = eastward->len; next < past;) {
        guint middle = (next + past) / 2;
        if (links[middle]->at.x < bounds.min.x)
            next = middle + 1;
        else
            past = middle;
    }
    for (; next < eastward->len && links[next]->at.x <= bounds.max.x; next++) {
        const Link *link = links[next];
        if (link->at.y >= bounds.min.y && link->at.y <= bounds.max.y && link->after &&
            link != tip && link != tip->before && link != tip->after &&
            is_in_the_way(link, corners))
            return false;
    }
    return true;
}

static void clip_ears(Link *ring, GArray *indices)
{
    g_autoptr(GPtrArray) eastward = list_eastward(ring);
    /* A ring that crosses itself may run out of ears, and its rest is cut up regardless. */
    bool is_tangled = false;
    Link *tip = ring->after;
    for (guint left = eastward->len; left > 2; left--) {
        for (guint tried = 1; !is_tangled && left > 3 && !is_ear(eastward, tip); tried++) {
            tip = tip->after;
            is_tangled = tried == left;
        }
        guint triangle[] = {tip->before->index, tip->index, tip->after->index};
        g_array_append_vals(indices, triangle, 3);
        /* Passing over a corner avoids fans of slivers. */
        Link *next = tip->after->after;
        join(tip->before, tip->after);
        tip->before = tip->after = NULL;
        tip = next;
    }
}

/* Holes */

/* Whether the way from a corner to a point starts on the ground. */
static bool opens_towards(const Link *link, OddVec point)
{
    bool past_in = turn(link->before->at, link->at, point) > 0;
    bool past_out = turn(link->at, link->after->at, point) > 0;
    return turn(link->before->at, link->at, link->after->at) > 0 ? past_in && past_out
                                                                 : past_in || past_out;
}

/* Whether a side crosses the way between two points, or a corner lies on it. */
static bool is_barred(const Link *ring, OddVec from, OddVec to)
{
    const Link *link = ring;
    do {
        OddVec a = link->at, b = link->after->at;
        double side = turn(from, to, a);
        if (side == 0 ? odd_vec_dot(odd_vec_sub(a, from), odd_vec_sub(a, to)) < 0
                      : side * turn(from, to, b) < 0 && turn(a, b, from) * turn(a, b, to) < 0)
            return true;
    } while ((link = link->after) != ring);
    return false;
}

/* The nearest corner that the westernmost one of a hole sees to its west, or NULL. */
static Link *find_bridge(Link *ring, const Link *hole)
{
    for (double barred = -1;;) {
        Link *nearest = NULL, *link = ring;
        double least = INFINITY;
        do {
            OddVec way = odd_vec_sub(link->at, hole->at);
            double squared = odd_vec_dot(way, way);
            if (way.x <= 0 && squared < least && squared > barred &&
                opens_towards(link, hole->at) && opens_towards(hole, link->at)) {
                least = squared;
                nearest = link;
            }
        } while ((link = link->after) != ring);
        if (!nearest || !is_barred(ring, hole->at, nearest->at))
            return nearest;
        barred = least;
    }
}

/* Makes a hole part of the ring, by a slit that takes two spare links. */
static void open_hole(Link *ring, Link *hole, Link spare[2])
{
    Link *outer = find_bridge(ring, hole);
    if (!outer)
        return;
    spare[0] = *hole;
    spare[1] = *outer;
    join(hole->before, &spare[0]);
    join(&spare[0], &spare[1]);
    join(&spare[1], outer->after);
    join(outer, hole);
}

typedef struct {
    Link *start; /* its westernmost corner */
    OddRing ring;
    double area;
} Ring;

/* The angle of the ground at a corner, if the ring went on from it to `next`. */
static double angle_at(const Link *link, const Link *next)
{
    double back = odd_azimuth(odd_vec_sub(link->before->at, link->at));
    return fmod(back - odd_azimuth(odd_vec_sub(next->at, link->at)) + 360, 360);
}

/* Where rings touch, each side goes on along the one that leaves the narrowest angle of ground. No
 * two corners then claim the same ground, and a hole that touches a ring becomes part of it. */
static void untangle(Link *const *eastward, guint count)
{
    for (guint i = 0; i < count; i++) {
        Link *link = eastward[i];
        for (guint k = i + 1; k < count && same_place(link->at, eastward[k]->at); k++) {
            Link *own = link->after, *other = eastward[k]->after;
            if (angle_at(link, other) < angle_at(link, own)) {
                join(link, other);
                join(eastward[k], own);
            }
        }
    }
}

/* Ring, from west to east. `points` has room for all of theirs. */
static GArray *find_rings(const OddPolygon *polygon, Link *links, OddVec *points)
{
    guint count = polygon->points->len, first = 0;
    g_autofree Link **eastward = g_new(Link *, count);
    for (guint i = 0; i < count; i++) {
        links[i] = (Link){g_array_index(polygon->points, OddVec, i), i};
        eastward[i] = &links[i];
    }
    ODD_EACH (const guint, end, polygon->ends) {
        close_ring(&links[first], *end - first);
        first = *end;
    }
    qsort((void *)eastward, count, sizeof *eastward, compare_eastings);
    untangle(eastward, count);

    GArray *rings = g_array_new(false, false, sizeof(Ring));
    g_autofree bool *is_taken = g_new0(bool, count);
    for (guint i = 0; i < count; i++) {
        Ring ring = {eastward[i], {points}};
        for (const Link *link = ring.start; !is_taken[link->index]; link = link->after) {
            is_taken[link->index] = true;
            points[ring.ring.count++] = link->at;
        }
        points += ring.ring.count;
        ring.area = odd_ring_area(ring.ring);
        if (ring.area != 0)
            g_array_append_val(rings, ring);
    }
    return rings;
}

/* The smallest ring of ground round a hole, or NULL. */
static const Ring *ring_round(const Ring *hole, const GArray *rings)
{
    OddVec a = hole->ring.points[0], b = hole->ring.points[1];
    OddVec on_side = odd_vec_lerp(a, b, G_SQRT2 - 1);
    const Ring *smallest = NULL;
    ODD_EACH (const Ring, it, rings) {
        if (it->area > -hole->area && (!smallest || it->area < smallest->area) &&
            odd_ring_contains(it->ring, on_side))
            smallest = it;
    }
    return smallest;
}

GArray *odd_polygon_triangulate(const OddPolygon *polygon)
{
    guint count = polygon->points->len;
    GArray *indices = g_array_sized_new(false, false, sizeof(guint), 3 * count);
    if (count == 0)
        return indices;
    /* A hole has at least three corners, and takes two spare links. */
    g_autofree Link *links = g_new(Link, 2 * (gsize)count);
    g_autofree OddVec *points = g_new(OddVec, count);
    g_autoptr(GArray) rings = find_rings(polygon, links, points);

    /* From the west, so that no hole that is still closed lies in the way of a slit. */
    Link *spare = links + count;
    ODD_EACH (const Ring, hole, rings) {
        const Ring *outer = hole->area < 0 ? ring_round(hole, rings) : NULL;
        if (outer) {
            open_hole(outer->start, hole->start, spare);
            spare += 2;
        }
    }
    ODD_EACH (const Ring, ring, rings) {
        if (ring->area > 0)
            clip_ears(ring->start, indices);
    }
    return indices;
}

/* Faces */

/* Seen along the axis nearest to the normal, so that it has a positive area. */
static OddVec flatten(OddVec3 at, OddVec3 normal)
{
    float x = fabsf(normal.x), y = fabsf(normal.y), z = fabsf(normal.z);
    if (x >= y && x >= z)
        return odd_vec(at.y, normal.x < 0 ? -at.z : at.z);
    if (y >= z)
        return odd_vec(at.z, normal.y < 0 ? -at.x : at.x);
    return odd_vec(at.x, normal.z < 0 ? -at.y : at.y);
}

GArray *odd_face_triangulate(const OddVec3 *corners, guint count)
{
    g_assert(count >= 3);
    OddVec3 normal = odd_polygon_normal(corners, count);
    g_autofree Link *links = g_new(Link, count);
    for (guint i = 0; i < count; i++)
        links[i] = (Link){flatten(corners[i], normal), i};
    close_ring(links, count);
    GArray *indices = g_array_sized_new(false, false, sizeof(guint), 3 * (count - 2));
    clip_ears(links, indices);
    return indices;
}
