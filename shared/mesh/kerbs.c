#include "shared/mesh/kerbs.h"

#include "shared/mesh/extrude.h"

#define KERB_WIDTH 0.22
#define KERB_HEIGHT 0.09
#define CORNER_RADIUS 2.2
#define PROBE 0.1    /* how far from a road its sidewalk is looked for */
#define SHORTEST 0.5 /* of a kerb, or of a gap in one */

enum {
    CORNER_STEPS = 4
};

typedef enum {
    EDGE_NONE,
    EDGE_KERB,
    EDGE_FLAT,
} Edge;

/* One ring of the roads, as it is being drawn. */
typedef struct {
    const OddPen *pen;
    const OddPaving *paving;
    GArray *points; /* OddVec */
    GArray *edges;  /* Edge, as int, from each point to the next */
} Kerb;

static int compare_ranges(const void *left, const void *right)
{
    return ODD_COMPARE(((const OddRange *)left)->low, ((const OddRange *)right)->low);
}

/* OddRange: the parts of the way from `a` to `b` that have a sidewalk on their left, in order. */
static GArray *find_sidewalks(const OddPaving *paving, OddVec a, OddVec b)
{
    OddVec along = odd_vec_unit(odd_vec_sub(b, a));
    OddVec from = odd_vec_step(a, odd_vec_right(along), -PROBE);
    GArray *parts = g_array_new(false, false, sizeof(OddRange));
    OddGridSearch search = odd_grid_search(paving->grid, odd_bounds_around(a, b, PROBE));
    for (guint piece; odd_grid_next_unordered(&search, &piece);) {
        guint street = odd_grid_owner(paving->grid, piece);
        OddRange part = {0, odd_vec_distance(a, b)};
        if (g_array_index(paving->quarter->streets, OddStreet, street).sidewalk > 0 &&
            odd_convex_clip(odd_grid_piece(paving->grid, piece), from, along, &part.low,
                            &part.high))
            g_array_append_val(parts, part);
    }
    g_array_sort(parts, compare_ranges);
    return parts;
}

static void add_point(const Kerb *kerb, OddVec at, Edge edge)
{
    g_array_append_val(kerb->points, at);
    g_array_append_vals(kerb->edges, &(int){edge}, 1);
}

/* Adds the start of a side, and each place along it where a sidewalk begins or ends. */
static void add_side(const Kerb *kerb, OddVec a, OddVec b)
{
    if (odd_is_on_rim(kerb->paving->quarter, a, b)) {
        add_point(kerb, a, EDGE_NONE);
        return;
    }
    g_autoptr(GArray) parts = find_sidewalks(kerb->paving, a, b);
    double length = odd_vec_distance(a, b), reached = -INFINITY;
    ODD_EACH (const OddRange, part, parts) {
        if (part->low > MAX(reached, 0) + SHORTEST) {
            add_point(kerb, odd_vec_lerp(a, b, MAX(reached, 0) / length), EDGE_FLAT);
            add_point(kerb, odd_vec_lerp(a, b, part->low / length), EDGE_KERB);
        } else if (reached < 0) {
            add_point(kerb, a, EDGE_KERB);
        }
        reached = MAX(reached, MAX(part->high, 0.01));
    }
    if (reached < 0 || reached < length - SHORTEST)
        add_point(kerb, odd_vec_lerp(a, b, MAX(reached, 0) / length), EDGE_FLAT);
}

/* How far before and after a corner of the road its curve begins, or 0 if it stays sharp. */
static double corner_reach(const OddPaving *paving, OddVec before, OddVec at, OddVec after)
{
    OddVec in = odd_vec_unit(odd_vec_sub(at, before)), out = odd_vec_unit(odd_vec_sub(after, at));
    double sine = -odd_vec_cross(in, out), cosine = odd_vec_dot(in, out);
    if (sine <= 0 || cosine > 0.9)
        return 0;
    double room = 0.45 * MIN(odd_vec_distance(before, at), odd_vec_distance(at, after));
    double reach = MIN(CORNER_RADIUS * MIN(sine / (1 + cosine + 1e-9), 1.5), room);
    /* It cuts in by a quarter of this, and the sidewalk must go on behind that. */
    OddVec behind = odd_vec_step(at, odd_vec_sub(out, in), reach * 0.4);
    const OddStreet *street = odd_paving_find(paving, behind, 0);
    return street && street->sidewalk > 0 && reach > 0.2 ? reach : 0;
}

/* OddVec: the ring with curves at its corners. */
static GArray *round_corners(const OddPaving *paving, OddRing ring, OddPolygon *corners)
{
    GArray *points = g_array_sized_new(false, false, sizeof(OddVec), ring.count);
    for (guint i = 0; i < ring.count; i++) {
        OddVec before = odd_ring_point(ring, i + ring.count - 1), at = ring.points[i];
        OddVec after = odd_ring_point(ring, i + 1);
        double reach = corner_reach(paving, before, at, after);
        if (reach == 0) {
            g_array_append_val(points, at);
            continue;
        }
        OddVec start = odd_vec_lerp(at, before, reach / odd_vec_distance(at, before));
        OddVec end = odd_vec_lerp(at, after, reach / odd_vec_distance(at, after));
        OddVec gained[CORNER_STEPS + 2] = {at};
        for (int step = 0; step <= CORNER_STEPS; step++) {
            double share = (double)step / CORNER_STEPS;
            gained[step + 1] =
                odd_vec_lerp(odd_vec_lerp(start, at, share), odd_vec_lerp(at, end, share), share);
        }
        g_array_append_vals(points, gained + 1, CORNER_STEPS + 1);
        odd_polygon_add_ring(corners, (OddRing){gained, G_N_ELEMENTS(gained)});
    }
    return points;
}

/* The road lies on the right of a run, so these profiles begin on the sidewalk. People walk at 0,
 * so a kerb has a bevel down to there. */
static void draw_run(OddTrack run, int edge, const void *data)
{
    const Kerb *kerb = data;
    OddColour stone = kerb->paving->style->colours.sidewalk;
    OddProfilePoint raised[] = {{KERB_WIDTH + 0.15, ODD_FOOTING, stone},
                                {KERB_WIDTH, KERB_HEIGHT, odd_colour_scale(stone, 1.12F)},
                                {0, KERB_HEIGHT, odd_colour_scale(stone, 0.85F)},
                                {-0.03, ODD_FOOTING}};
    OddProfilePoint flat[] = {{0.03, 0, odd_colour_scale(stone, 0.9F)}, {-KERB_WIDTH, 0}};
    if (edge == EDGE_KERB)
        odd_pen_sweep(kerb->pen, run, raised, G_N_ELEMENTS(raised));
    else if (edge == EDGE_FLAT)
        odd_pen_sweep(kerb->pen, run, flat, G_N_ELEMENTS(flat));
}

void odd_add_kerbs(const OddPen *pen, const OddPaving *paving, OddPolygon *corners)
{
    g_autoptr(OddPolygon) roads = odd_paving_polygon(paving, (OddPavingChoice){.roads = true});
    for (guint r = 0; r < odd_polygon_count_rings(roads); r++) {
        g_autoptr(GArray) rounded = round_corners(paving, odd_polygon_ring(roads, r), corners);
        g_autoptr(GArray) points = g_array_new(false, false, sizeof(OddVec));
        g_autoptr(GArray) edges = g_array_new(false, false, sizeof(int));
        Kerb kerb = {pen, paving, points, edges};
        OddRing ring = {(void *)rounded->data, rounded->len};
        for (guint i = 0; i < ring.count; i++)
            add_side(&kerb, ring.points[i], odd_ring_point(ring, i + 1));
        odd_ring_visit_runs((OddRing){(void *)points->data, points->len}, (void *)edges->data,
                            draw_run, &kerb);
    }
}
