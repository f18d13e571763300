#include "shared/models/polygon.h"

#include "shared/mesh/pen.h"

/* The corners that are left, as a ring. */
typedef struct {
    OddVec at;
    guint before, after;
} Link;

/* Seen along the axis nearest to the normal, from the side where it runs anticlockwise. */
static OddVec flatten(OddVec3 at, OddVec3 normal)
{
    float x = fabsf(normal.x), y = fabsf(normal.y), z = fabsf(normal.z);
    if (x >= y && x >= z)
        return odd_vec(at.y, normal.x < 0 ? -at.z : at.z);
    if (y >= z)
        return odd_vec(at.z, normal.y < 0 ? -at.x : at.x);
    return odd_vec(at.x, normal.z < 0 ? -at.y : at.y);
}

static double turn(OddVec a, OddVec b, OddVec c)
{
    return odd_vec_cross(odd_vec_sub(b, a), odd_vec_sub(c, b));
}

static bool same_place(OddVec a, OddVec b)
{
    return a.x == b.x && a.y == b.y;
}

/* Whether the triangle at that corner turns the right way and holds no other corner. */
static bool is_ear(const Link *ring, const Link *tip)
{
    OddVec a = ring[tip->before].at, b = tip->at, c = ring[tip->after].at;
    if (!(turn(a, b, c) >= 0))
        return false;
    for (guint i = ring[tip->after].after; i != tip->before; i = ring[i].after) {
        OddVec at = ring[i].at;
        if (turn(c, a, at) >= 0 && turn(a, b, at) >= 0 && turn(b, c, at) >= 0 &&
            turn(a, b, c) > 0 && !same_place(at, a) && !same_place(at, b) && !same_place(at, c))
            return false;
    }
    return true;
}

guint *odd_polygon_triangulate(const OddVec3 *corners, guint count)
{
    OddVec3 normal = odd_polygon_normal(corners, count);
    g_autofree Link *ring = g_new(Link, count);
    for (guint i = 0; i < count; i++)
        ring[i] = (Link){flatten(corners[i], normal), (i + count - 1) % count, (i + 1) % count};

    guint *indices = g_new(guint, 3 * (count - 2)), *next = indices;
    /* One that crosses itself may run out of ears, and its rest becomes a fan. */
    bool is_tangled = false;
    for (guint left = count, tip = 1; left > 2; left--, tip = ring[tip].after) {
        for (guint tried = 1; !is_tangled && left > 3 && !is_ear(ring, &ring[tip]); tried++) {
            tip = ring[tip].after;
            is_tangled = tried == left;
        }
        const Link *cut = &ring[tip];
        *next++ = cut->before;
        *next++ = tip;
        *next++ = cut->after;
        ring[cut->before].after = cut->after;
        ring[cut->after].before = cut->before;
    }
    return indices;
}
