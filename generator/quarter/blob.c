/* The boundary of a town that has grown, which has a bay where it faces the sea. */
#include "generator/quarter/patterns.h"

#include "shared/town/gate.h"

#define DEEPEST_BAY 34.0 /* how far a corner may draw back from the rim */
#define BAY_SHARE 0.36   /* likewise, against its distance from the middle */

typedef struct {
    double angle;
    OddVec at;
} Corner;

static int compare_corners(const void *left, const void *right)
{
    const Corner *a = left;
    const Corner *b = right;
    return ODD_COMPARE(a->angle, b->angle);
}

static Corner corner_towards(const OddBox *inside, OddVec way, double bay)
{
    double enter = 0;
    double leave = INFINITY;
    odd_box_clip(inside, inside->centre, way, &enter, &leave);
    double far = leave - bay * fmin(leave * BAY_SHARE, DEEPEST_BAY);
    return (Corner){odd_azimuth(way), odd_vec_step(inside->centre, way, far)};
}

void odd_outline_blob(OddPlan *plan, const OddBox *inside, double spacing, int roundings)
{
    OddSite *site = plan->site;
    g_autoptr(GArray) corners = g_array_new(false, false, sizeof(Corner));
    ODD_EACH (const OddGate, gate, site->quarter->gates) {
        if (gate->is_door)
            continue;
        OddConvex box = odd_convex_box(*inside);
        OddVec near = odd_convex_nearest(&box, odd_gate_middle(site->quarter, gate));
        Corner corner = corner_towards(inside, odd_vec_unit(odd_vec_sub(near, inside->centre)), 0);
        g_array_append_val(corners, corner);
    }
    guint n_gates = corners->len;
    spacing *= site->scale;
    int count = MAX((int)(4 * (inside->half.x + inside->half.y) / spacing), 5);
    double turn = odd_random_real(&site->random, 0, 360);
    for (int i = 0; i < count; i++) {
        OddVec way =
            odd_direction(turn + 360 * (i + odd_random_real(&site->random, -0.3, 0.3)) / count);
        double bay = odd_random_real(&site->random, 0, 1);
        way = odd_vec_unit(odd_vec(way.x * inside->half.x, way.y * inside->half.y));
        Corner corner = corner_towards(
            inside, way, odd_vec_dot(way, plan->seaward) > 0.9 ? 0.5 + bay / 2 : bay * bay * bay);
        bool is_apart = true;
        for (guint k = 0; k < n_gates; k++)
            is_apart &=
                odd_vec_distance(g_array_index(corners, Corner, k).at, corner.at) > spacing * 0.4;
        if (is_apart)
            g_array_append_val(corners, corner);
    }
    g_array_sort(corners, compare_corners);
    ODD_EACH (const Corner, corner, corners)
        odd_line_add(plan->boundary, corner->at);
    for (int i = 0; i < roundings; i++)
        odd_line_round(plan->boundary, true, 0.25);
    odd_line_simplify(plan->boundary, true, 0.25);
}
