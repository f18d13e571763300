#include "generator/quarter/detour.h"

#define BERTH (ODD_WALKER_RADIUS + 0.03) /* how wide of a solid's corner the way goes */

enum {
    MAX_CORNERS = 2000 /* the search takes the square of this many steps */
};

/* A shortest way bends only at the corners of solids, so those are all the search needs. */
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

static GArray *list_corners(const OddSite *site, OddBounds bounds)
{
    GArray *points = g_array_new(false, false, sizeof(OddVec));
    const OddGrid *solids = site->covers[ODD_COVER_SOLIDS];
    OddGridSearch search = odd_grid_search(solids, bounds);
    for (guint i; points->len < MAX_CORNERS && odd_grid_next(&search, &i);) {
        OddBox box = odd_box_grow(&odd_grid_piece(solids, i)->box, BERTH);
        OddVec corners[4];
        odd_box_corners(&box, corners);
        for (int k = 0; k < 4; k++) {
            OddVec at = odd_point_metres(odd_point_cm(corners[k]));
            if (odd_site_is_walkable(site, at, at))
                g_array_append_val(points, at);
        }
    }
    return points;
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

GArray *odd_find_detour(const OddSite *site, OddBounds bounds, const GArray *starts,
                        const GArray *goals)
{
    g_autoptr(GArray) corners = list_corners(site, bounds);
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
                !odd_site_is_walkable(site, here->at, next->at))
                continue;
            next->distance = distance;
            next->previous = index;
            if (next->is_goal)
                shortest = distance;
        }
    }
    return NULL;
}
