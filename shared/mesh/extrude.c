#include "shared/mesh/extrude.h"

#include "shared/mesh/triangles.h"

#define LONGEST_MITRE 2.0
#define POST_SPACING 2.4
#define PICKET_SPACING 0.3

enum {
    MOST_POSTS = 200,
    MOST_PICKETS = 1000,
};

OddVec odd_track_mitre(OddTrack track, guint index)
{
    guint last = track.count - 1;
    OddVec at = track.points[index];
    OddVec before = index > 0 || track.is_closed ? track.points[index ? index - 1 : last] : at;
    OddVec after =
        index < last || track.is_closed ? track.points[index < last ? index + 1 : 0] : at;
    OddVec in = odd_vec_unit(odd_vec_sub(at, before)), out = odd_vec_unit(odd_vec_sub(after, at));
    OddVec along = odd_vec_unit(odd_vec_add(in, out));
    double cosine = MAX(odd_vec_dot(along, in), odd_vec_dot(along, out));
    return odd_vec_scale(odd_vec_right(along), -1 / MAX(cosine, 1 / LONGEST_MITRE));
}

void odd_ring_visit_runs(OddRing ring, const int *kinds, OddRunVisitor visit, const void *data)
{
    guint start = 0;
    while (start < ring.count && kinds[start] == kinds[(start + ring.count - 1) % ring.count])
        start++;
    if (start == ring.count) {
        if (ring.count > 0)
            visit(odd_track_round(ring), kinds[0], data);
        return;
    }
    g_autofree OddVec *points = g_new(OddVec, ring.count + 1);
    for (guint i = 0; i <= ring.count; i++)
        points[i] = odd_ring_point(ring, start + i);
    for (guint first = 0, end = 0; first < ring.count; first = end) {
        int kind = kinds[(start + first) % ring.count];
        while (end < ring.count && kinds[(start + end) % ring.count] == kind)
            end++;
        visit((OddTrack){points + first, end - first + 1}, kind, data);
    }
}

static bool is_convex(const OddVec3 *corners, guint count)
{
    OddVec3 normal = odd_polygon_normal(corners, count);
    for (guint i = 0; i < count; i++) {
        OddVec3 three[] = {corners[i], corners[(i + 1) % count], corners[(i + 2) % count]};
        OddVec3 own = odd_polygon_normal(three, 3);
        if (own.x * normal.x + own.y * normal.y + own.z * normal.z < 0)
            return false;
    }
    return true;
}

void odd_pen_any_face(const OddPen *pen, OddColour colour, const OddVec3 *corners, guint count)
{
    if (count <= ODD_PEN_MAX_CORNERS && is_convex(corners, count)) {
        odd_pen_face(pen, colour, corners, count);
        return;
    }
    g_autoptr(GArray) indices = odd_face_triangulate(corners, count);
    const guint *index = (const void *)indices->data;
    for (guint i = 0; i < indices->len; i += 3) {
        OddVec3 triangle[] = {corners[index[i]], corners[index[i + 1]], corners[index[i + 2]]};
        odd_pen_face(pen, colour, triangle, 3);
    }
}

static OddVec3 placed(OddVec at, OddVec mitre, const OddProfilePoint *point)
{
    return odd_vec3_above(odd_vec_step(at, mitre, point->out), point->y);
}

static void add_lid(const OddPen *pen, const OddPolygon *plan, const OddProfilePoint *rim)
{
    g_autofree OddVec3 *corners = g_new(OddVec3, plan->points->len);
    for (guint r = 0, next = 0; r < odd_polygon_count_rings(plan); r++) {
        OddTrack track = odd_track_round(odd_polygon_ring(plan, r));
        for (guint i = 0; i < track.count; i++)
            corners[next++] = placed(track.points[i], odd_track_mitre(track, i), rim);
    }

    g_autoptr(GArray) indices = odd_polygon_triangulate(plan);
    const guint *index = (const void *)indices->data;
    for (guint i = 0; i < indices->len; i += 3) {
        OddVec3 triangle[] = {corners[index[i + 2]], corners[index[i + 1]], corners[index[i]]};
        odd_pen_face(pen, rim->colour, triangle, 3);
    }
}

void odd_pen_floor(const OddPen *pen, OddColour colour, const OddPolygon *plan, double y)
{
    add_lid(pen, plan, &(OddProfilePoint){0, y, colour});
}

static void add_ends(const OddPen *pen, OddTrack track, const OddProfilePoint *profile, guint count)
{
    g_assert(count <= ODD_PEN_MAX_CORNERS);
    OddVec3 start[ODD_PEN_MAX_CORNERS], end[ODD_PEN_MAX_CORNERS];
    guint last = track.count - 1;
    for (guint i = 0; i < count; i++) {
        start[i] = placed(track.points[0], odd_track_mitre(track, 0), &profile[count - 1 - i]);
        end[i] = placed(track.points[last], odd_track_mitre(track, last), &profile[i]);
    }
    odd_pen_any_face(pen, profile->colour, start, count);
    odd_pen_any_face(pen, profile->colour, end, count);
}

void odd_pen_sweep(const OddPen *pen, OddTrack track, const OddProfilePoint *profile, guint count)
{
    OddVec from = odd_track_mitre(track, 0);
    for (guint i = 0; i < odd_track_count_sides(track); i++) {
        guint next = (i + 1) % track.count;
        OddVec a = track.points[i], b = track.points[next], to = odd_track_mitre(track, next);
        for (const OddProfilePoint *low = profile; low + 1 < profile + count; low++) {
            OddVec3 corners[] = {placed(b, to, low), placed(a, from, low), placed(a, from, low + 1),
                                 placed(b, to, low + 1)};
            odd_pen_face(pen, low->colour, corners, 4);
        }
        from = to;
    }
    if (!track.is_closed && count > 2)
        add_ends(pen, track, profile, count);
}

void odd_pen_extrude(const OddPen *pen, const OddPolygon *plan, const OddProfilePoint *profile,
                     guint count)
{
    for (guint r = 0; r < odd_polygon_count_rings(plan); r++)
        odd_pen_sweep(pen, odd_track_round(odd_polygon_ring(plan, r)), profile, count);
    add_lid(pen, plan, &profile[count - 1]);
}

void odd_pen_prism(const OddPen *pen, OddColour colour, const OddPolygon *plan, double bottom,
                   double top)
{
    odd_pen_extrude(pen, plan, (OddProfilePoint[]){{0, bottom, colour}, {0, top, colour}}, 2);
}

static void add_posts(const OddPen *pen, double half, const OddRailing *railing)
{
    int gaps = CLAMP((int)(2 * half / POST_SPACING), 1, MOST_POSTS);
    for (int i = 0; i <= gaps; i++)
        odd_pen_block(pen, railing->colour, odd_vec3((2.0 * i / gaps - 1) * half, ODD_FOOTING, 0),
                      odd_vec3(railing->post, railing->height - ODD_FOOTING, railing->post));
}

void odd_pen_railing(const OddPen *body, const OddPen *trim, OddVec a, OddVec b,
                     const OddRailing *railing)
{
    /* Few lines run square to this, so it tells the two ways along one apart. */
    static const OddVec forward = {0.9, 0.37};
    OddPen pen = odd_pen_along(body, a, b);
    OddColour colour = railing->colour;
    double half = odd_vec_distance(a, b) / 2, height = railing->height, z = -railing->post / 4;
    if (odd_vec_dot(odd_vec_sub(b, a), forward) > 0)
        add_posts(&pen, half, railing);
    for (int rail = 0; rail < 2; rail++) {
        double top = height * (rail ? 0.86 : railing->picket > 0 ? 0.2 : 0.45);
        odd_pen_panel(&pen, colour, colour, odd_upright(0, half, top - 0.07 * height, top), z);
        OddVec3 upper[] = {odd_vec3(half, top, z), odd_vec3(-half, top, z), odd_vec3(-half, top, 0),
                           odd_vec3(half, top, 0)};
        odd_pen_face(&pen, colour, upper, 4);
    }

    pen = odd_pen_along(trim, a, b);
    int pickets = railing->picket > 0 ? (int)MIN(2 * half / PICKET_SPACING, MOST_PICKETS) : 0;
    for (int i = 0; i < pickets; i++)
        odd_pen_panel(&pen, colour, colour,
                      odd_upright((2 * i + 1 - pickets) * half / pickets, railing->picket / 2,
                                  ODD_FOOTING, height * 0.95),
                      0);
}
