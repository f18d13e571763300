#include "generator/town/schematic.h"

#include "generator/town/stress.h"
#include "generator/town/untangle.h"
#include "shared/base/grid.h"
#include "shared/base/trig.h"

enum {
    /* Attempts times the graph's vertices and links. A graph too large for one is not untangled. */
    UNTANGLING_BUDGET = 400,
    MAX_ATTEMPTS = 6,
};

#define GOOD_ENOUGH 0.15 /* of a crossing */
#define GOLDEN_ANGLE 137.50776405003785
#define SPIRAL_PITCH 0.2

/* Centres the places, and turns them so that the drawing is wider than high. */
static void lay_flat(OddVec *places, guint count)
{
    OddVec centre = {0};
    for (guint i = 0; i < count; i++)
        centre = odd_vec_step(centre, places[i], 1.0 / count);
    OddVec doubled = {0}; /* the sum of the places, with their angles doubled */
    for (guint i = 0; i < count; i++) {
        OddVec at = odd_vec_sub(places[i], centre);
        doubled = odd_vec_add(doubled, odd_vec(at.x * at.x - at.y * at.y, 2 * at.x * at.y));
    }
    double angle = odd_atan2(doubled.y, doubled.x) / 2;
    OddVec axis = {odd_cos(angle), odd_sin(angle)};
    for (guint i = 0; i < count; i++) {
        OddVec at = odd_vec_sub(places[i], centre);
        places[i] = odd_vec(odd_vec_dot(axis, at), odd_vec_cross(axis, at));
    }
}

/* A graph in which everything is near everything else comes out as a heap. This enlarges a centred
 * drawing until it is as wide as a disc with a unit of area for each vertex. */
static void make_room(OddVec *places, guint count)
{
    double spread = 0;
    for (guint i = 0; i < count; i++)
        spread += odd_vec_dot(places[i], places[i]) / count;
    double needed = count / (2 * G_PI);
    if (spread == 0 || spread >= needed)
        return;
    for (guint i = 0; i < count; i++)
        places[i] = odd_vec_scale(places[i], sqrt(needed / spread));
}

static void draw_once(const OddAdjacency *adjacency, OddRandom *random, OddVec *places)
{
    odd_stress_layout(adjacency, random, places);
    lay_flat(places, adjacency->n_vertices);
    make_room(places, adjacency->n_vertices);
}

static void draw_best(const OddAdjacency *adjacency, OddRandom *random, OddVec *places)
{
    guint count = adjacency->n_vertices;
    guint attempts = MIN(UNTANGLING_BUDGET / (count + adjacency->n_ends / 2), MAX_ATTEMPTS);
    if (attempts == 0)
        draw_once(adjacency, random, places);

    g_autofree OddVec *attempt = g_new(OddVec, count);
    double fewest = INFINITY;
    for (guint i = 0; i < attempts && fewest > GOOD_ENOUGH; i++) {
        draw_once(adjacency, random, attempt);
        double faults = odd_untangle(adjacency, random, attempt);
        if (faults < fewest) {
            fewest = faults;
            memcpy(places, attempt, count * sizeof *places);
        }
    }
    lay_flat(places, count);
}

/* Returns the size of the drawing. */
static OddVec move_to_corner(OddVec *places, guint count)
{
    OddBounds bounds = {places[0], places[0]};
    for (guint i = 1; i < count; i++) {
        bounds.min = odd_bounds_around(bounds.min, places[i], 0).min;
        bounds.max = odd_bounds_around(bounds.max, places[i], 0).max;
    }
    for (guint i = 0; i < count; i++)
        places[i] = odd_vec_sub(places[i], bounds.min);
    return odd_vec_sub(bounds.max, bounds.min);
}

/* Each vertex in turn takes the first free spot on a spiral around its place. */
static void separate(OddVec *places, guint count)
{
    /* The grid's cells suit metres, so the drawing goes into it enlarged. */
    const double scale = 8;
    g_autoptr(OddGrid) taken = odd_grid_new(odd_vec_scale(move_to_corner(places, count), scale));
    for (guint i = 0; i < count; i++) {
        OddVec wanted = odd_vec_scale(places[i], scale);
        OddVec at = wanted;
        for (int n = 1; odd_grid_blocks(taken, at, at, ODD_SCHEMATIC_GAP * scale); n++)
            at = odd_vec_step(wanted, odd_direction(n * GOLDEN_ANGLE),
                              sqrt(n) * SPIRAL_PITCH * scale);
        OddBox dot = odd_box(at, odd_vec(0, 0), 0);
        odd_grid_add(taken, &dot);
        places[i] = odd_vec_scale(at, 1 / scale);
    }
}

OddVec *odd_schematic_new(const OddGraph *graph, const OddAdjacency *adjacency, guint64 seed)
{
    guint count = graph->n_vertices;
    OddVec *places = g_memdup2(graph->places, count * sizeof *places);
    if (!places) {
        OddRandom random = odd_random_stream(seed, "schematic", 0);
        places = g_new0(OddVec, count);
        draw_best(adjacency, &random, places);
        separate(places, count);
    }
    move_to_corner(places, count);
    return places;
}
