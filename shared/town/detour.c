#include "shared/town/detour.h"

#include "shared/base/polygon.h"
#include "shared/town/quarter.h"

#define BERTH (ODD_WALKER_RADIUS + 0.03) /* how wide of a solid's corner the way goes */

enum {
    MAX_CORNERS = 2000 /* the search takes the square of this many steps */
};

/* A shortest way bends only at the corners of obstacles, so those are all the search needs. */
typedef struct {
    OddVec at;
    double distance;
    int previous;
    bool is_goal, settled;
} Stop;

static void add_stops(GArray *stops, const GArray *points, OddBounds bounds, Stop model)
{
    ODD_EACH (const OddVec, point, points) {
        model.at = *point;
        if (odd_bounds_meet(bounds, (OddBounds){*point, *point}))
            g_array_append_val(stops, model);
    }
}

/* Just outside a corner: on its mitre, or on either side of a sharp one. */
static void add_berths(const OddDetourGround *ground, OddVec corner, OddVec before, OddVec after,
                       GArray *points)
{
    OddVec mitre = odd_vec_scale(odd_vec_right(odd_vec_add(before, after)),
                                 -1 / (1 + MAX(odd_vec_dot(before, after), 0)));
    OddVec ways[] = {mitre, odd_vec_sub(before, odd_vec_right(before)),
                     odd_vec_scale(odd_vec_add(after, odd_vec_right(after)), -1)};
    bool is_sharp = odd_vec_dot(before, after) < -0.01;
    for (int i = is_sharp; i < (is_sharp ? 3 : 1); i++) {
        OddVec at = odd_point_metres(odd_point_cm(odd_vec_step(corner, ways[i], BERTH)));
        if (ground->is_walkable(ground->data, at, at))
            g_array_append_val(points, at);
    }
}

static void list_corners(const OddDetourGround *ground, const OddGrid *grid, OddBounds bounds,
                         GArray *points)
{
    OddGridSearch search = odd_grid_search(grid, bounds);
    for (guint i; points->len < MAX_CORNERS && odd_grid_next(&search, &i);) {
        OddConvex piece = *odd_grid_piece(grid, i);
        if (piece.kind == ODD_CONVEX_BOX)
            piece.box.half = odd_vec(MAX(piece.box.half.x, 0.001), MAX(piece.box.half.y, 0.001));
        OddVec corners[ODD_MAX_CORNERS];
        OddRing ring = {corners, odd_convex_corners(&piece, corners)};
        for (guint k = 0; k < ring.count; k++) {
            OddVec corner = odd_ring_point(ring, k + 1);
            add_berths(ground, corner, odd_vec_unit(odd_vec_sub(corner, corners[k])),
                       odd_vec_unit(odd_vec_sub(odd_ring_point(ring, k + 2), corner)), points);
        }
    }
}

static Stop *nearest_unsettled(GArray *stops)
{
    Stop *nearest = NULL;
    ODD_EACH (Stop, stop, stops)
        if (!stop->settled && stop->distance < (nearest ? nearest->distance : INFINITY))
            nearest = stop;
    return nearest;
}

static GArray *trace_back(const GArray *stops, int index)
{
    GArray *points = g_array_new(false, false, sizeof(OddVec));
    for (; index >= 0; index = g_array_index(stops, Stop, index).previous)
        g_array_append_val(points, g_array_index(stops, Stop, index).at);
    return points;
}

/* Most stops are hidden, which a ray tells soonest, since it ends at the first wall. */
static bool is_in_reach(const OddDetourGround *ground, OddVec from, OddVec to)
{
    double length = odd_vec_distance(from, to);
    return (length == 0 || odd_grid_cast(ground->solids, from, odd_vec_unit(odd_vec_sub(to, from)),
                                         length) >= length) &&
           ground->is_walkable(ground->data, from, to);
}

GArray *odd_find_detour(const OddDetourGround *ground, OddBounds bounds, const GArray *starts,
                        const GArray *goals)
{
    g_autoptr(GArray) corners = g_array_new(false, false, sizeof(OddVec));
    if (ground->stops)
        list_corners(ground, ground->stops, bounds, corners);
    list_corners(ground, ground->solids, bounds, corners);
    g_autoptr(GArray) stops = g_array_new(false, false, sizeof(Stop));
    add_stops(stops, goals, bounds, (Stop){.distance = INFINITY, .previous = -1, .is_goal = true});
    if (stops->len == 0)
        return NULL;
    add_stops(stops, starts, bounds, (Stop){.previous = -1});
    add_stops(stops, corners, bounds, (Stop){.distance = INFINITY, .previous = -1});

    double shortest = INFINITY;
    for (Stop *here; (here = nearest_unsettled(stops));) {
        int index = (int)(here - &g_array_index(stops, Stop, 0));
        if (here->is_goal)
            return trace_back(stops, index);
        here->settled = true;
        ODD_EACH (Stop, next, stops) {
            double distance = here->distance + odd_vec_distance(here->at, next->at);
            if (distance >= MIN(next->distance, shortest) ||
                !is_in_reach(ground, here->at, next->at))
                continue;
            next->distance = distance;
            next->previous = index;
            if (next->is_goal)
                shortest = distance;
        }
    }
    return NULL;
}
