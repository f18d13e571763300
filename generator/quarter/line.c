#include "generator/quarter/line.h"

#include "generator/quarter/front.h"
#include "shared/base/trig.h"

#define SHARP 0.3 /* the cosine of the turn past which a mitre is cut off square */

enum {
    HEART_SAMPLES = 4, /* along each side of a polygon's bounds */
    HEART_ROUNDS = 3,
};

void odd_street_follow(OddStreet *street, OddRing line)
{
    street->from = odd_point_cm(line.points[0]);
    street->to = odd_point_cm(line.points[line.count - 1]);
    street->via =
        line.count > 2 ? g_array_sized_new(false, false, sizeof(OddPoint), line.count - 2) : NULL;
    for (guint i = 1; i + 1 < line.count; i++) {
        OddPoint bend = odd_point_cm(line.points[i]);
        g_array_append_val(street->via, bend);
    }
}

void odd_line_round(GArray *line, bool closed, double share)
{
    g_autoptr(GArray) old = g_array_copy(line);
    OddRing ring = odd_line_ring(old);
    g_array_set_size(line, 0);
    for (guint i = 0; i < ring.count; i++) {
        if (!closed && (i == 0 || i + 1 == ring.count)) {
            odd_line_add(line, ring.points[i]);
            continue;
        }
        OddVec before = odd_ring_point(ring, i + ring.count - 1);
        odd_line_add(line, odd_vec_lerp(ring.points[i], before, share));
        odd_line_add(line, odd_vec_lerp(ring.points[i], odd_ring_point(ring, i + 1), share));
    }
}

/* Douglas and Peucker's method. It appends the points from `first` to just before `last`. */
static void simplify_between(OddRing ring, guint first, guint last, double tolerance, GArray *out)
{
    guint farthest = first;
    double most = tolerance;
    for (guint i = first + 1; i < last; i++) {
        double distance = odd_segment_distance(odd_ring_point(ring, first),
                                               odd_ring_point(ring, last), odd_ring_point(ring, i));
        if (distance > most) {
            most = distance;
            farthest = i;
        }
    }
    if (farthest == first) {
        odd_line_add(out, odd_ring_point(ring, first));
        return;
    }
    simplify_between(ring, first, farthest, tolerance, out);
    simplify_between(ring, farthest, last, tolerance, out);
}

void odd_line_simplify(GArray *line, bool closed, double tolerance)
{
    if (line->len < 3)
        return;
    g_autoptr(GArray) old = g_array_copy(line);
    OddRing ring = odd_line_ring(old);
    g_array_set_size(line, 0);
    if (!closed) {
        simplify_between(ring, 0, ring.count - 1, tolerance, line);
        odd_line_add(line, ring.points[ring.count - 1]);
        return;
    }
    /* From the north-west, where there is sure to be a corner. */
    guint start = 0;
    for (guint i = 1; i < ring.count; i++)
        if (ring.points[i].x + ring.points[i].y < ring.points[start].x + ring.points[start].y)
            start = i;
    simplify_between(ring, start, start + ring.count, tolerance, line);
}

/* `room` is the length of the shorter of the two sides. */
static void add_joint(GArray *out, OddVec at, OddVec before, OddVec after, double distance,
                      double room)
{
    double cosine = odd_vec_dot(before, after);
    double inward = odd_vec_cross(before, after) * distance;
    bool is_inner = inward > 0;
    if (cosine > SHARP && inward < room * (1 + cosine) / 2) {
        OddVec mitre = odd_vec_right(odd_vec_add(before, after));
        odd_line_add(out, odd_vec_step(at, mitre, distance / (1 + cosine)));
        return;
    }
    double onward = is_inner ? 0 : fabs(distance);
    odd_line_add(out,
                 odd_vec_step(odd_vec_step(at, odd_vec_right(before), distance), before, onward));
    if (is_inner)
        odd_line_add(out, at);
    odd_line_add(out,
                 odd_vec_step(odd_vec_step(at, odd_vec_right(after), distance), after, -onward));
}

void odd_line_add_parallel(GArray *out, OddRing line, double distance, bool backward)
{
    const OddVec *point = backward ? &line.points[line.count - 1] : line.points;
    int step = backward ? -1 : 1;
    OddVec before = odd_vec_sub(point[step], *point);
    for (guint i = 0; i < line.count; i++) {
        OddVec after = i + 1 < line.count ? odd_vec_sub(point[step], *point) : before;
        add_joint(out, *point, odd_vec_unit(before), odd_vec_unit(after), distance,
                  fmin(odd_vec_length(before), odd_vec_length(after)));
        before = after;
        point += i + 1 < line.count ? step : 0;
    }
}

void odd_line_stroke(OddRing line, double half_width, OddPolygon *rings)
{
    odd_line_add_parallel(rings->points, line, -half_width, false);
    odd_line_add_parallel(rings->points, line, -half_width, true);
    g_array_append_val(rings->ends, rings->points->len);
}

double odd_ring_cast(OddRing ring, OddVec from, OddVec direction)
{
    double least = INFINITY;
    for (guint i = 0; i < ring.count; i++) {
        double distance =
            odd_ray_segment(from, direction, ring.points[i], odd_ring_point(ring, i + 1));
        least = MIN(least, distance);
    }
    return least;
}

OddVec odd_polygon_heart(const OddPolygon *polygon, double *room)
{
    OddBounds bounds = odd_polygon_bounds(polygon);
    OddVec best = odd_vec_lerp(bounds.min, bounds.max, 0.5);
    OddVec cell = odd_vec_scale(odd_vec_sub(bounds.max, bounds.min), 1.0 / HEART_SAMPLES);
    *room = 0;
    for (int round = 0; round < HEART_ROUNDS; round++, cell = odd_vec_scale(cell, 0.4)) {
        OddVec middle = best;
        for (int i = 0; i < 9; i++) {
            /* The middle comes first, and keeps its place against equals. */
            static const int steps[] = {0, -1, 1};
            int row = steps[i / 3];
            OddVec at = {middle.x + steps[i % 3] * cell.x, middle.y + row * cell.y};
            double distance = odd_vec_distance(odd_polygon_nearest_edge(polygon, at), at);
            if (distance > *room + 0.05 && odd_polygon_contains(polygon, at)) {
                *room = distance;
                best = at;
            }
        }
    }
    return best;
}

OddVec odd_vec_turn(OddVec direction, double degrees)
{
    double sine;
    double cosine;
    odd_sin_cos(degrees, &sine, &cosine);
    return odd_vec_step(odd_vec_scale(direction, cosine), odd_vec_right(direction), sine);
}

void odd_drop_corner(OddVec *corners, int *count, int index)
{
    memmove(&corners[index], &corners[index + 1], (--*count - index) * sizeof *corners);
}

void odd_convex_cut(OddConvex *polygon, OddVec point, OddVec normal)
{
    double sides[ODD_MAX_CORNERS];
    bool is_whole = true;
    for (int i = 0; i < polygon->n_corners; i++) {
        sides[i] = odd_vec_dot(odd_vec_sub(polygon->corners[i], point), normal);
        is_whole &= sides[i] >= 0;
    }
    if (is_whole)
        return;
    OddVec kept[2 * ODD_MAX_CORNERS];
    int count = 0;
    for (int i = 0, last = polygon->n_corners - 1; i < polygon->n_corners; last = i++) {
        if (sides[i] * sides[last] < 0)
            kept[count++] = odd_vec_lerp(polygon->corners[last], polygon->corners[i],
                                         sides[last] / (sides[last] - sides[i]));
        if (sides[i] >= 0)
            kept[count++] = polygon->corners[i];
    }
    for (int i = count - 1; i >= 0 && count > 1; i--) {
        OddVec side = odd_vec_sub(kept[i], kept[i ? i - 1 : count - 1]);
        if (odd_vec_dot(side, side) < ODD_TOUCH * ODD_TOUCH ||
            (count > ODD_MAX_CORNERS && kept[i].y > 0))
            odd_drop_corner(kept, &count, i);
    }
    polygon->n_corners = count < 3 ? 0 : MIN(count, ODD_MAX_CORNERS);
    memcpy(polygon->corners, kept, polygon->n_corners * sizeof *kept);
}
