/* Stochastic gradient descent on a sparse set of springs: each vertex is tied to those nearest to
 * it, which gives the detail, and to a few pivots spread over the graph, which give the shape. */
#include "generator/town/stress.h"

enum {
    N_NEAREST = 48,
    N_PIVOTS = 32,
    HALVINGS = 5,
    N_ROUNDS = 1 << HALVINGS, /* so that square roots give the rate of cooling */
};

#define FINAL_STEP 0.03

/* It moves `vertex` alone. */
typedef struct {
    guint vertex, anchor;
    double length, stiffness;
} Spring;

static void add_spring(GArray *springs, guint vertex, guint anchor, guint links, double weight)
{
    Spring spring = {vertex, anchor, links, weight / links / links};
    g_array_append_val(springs, spring);
}

static void tie_to_nearest(const OddAdjacency *adjacency, GArray *springs)
{
    g_autofree guint *hops = g_new0(guint, adjacency->n_vertices);
    guint order[N_NEAREST];
    for (guint vertex = 0; vertex < adjacency->n_vertices; vertex++) {
        guint met = odd_adjacency_walk(adjacency, vertex, N_NEAREST, order, hops);
        for (guint i = 1; i < met; i++)
            add_spring(springs, vertex, order[i], hops[order[i]] - 1, 1);
        for (guint i = 0; i < met; i++)
            hops[order[i]] = 0;
    }
}

static void tie_to_pivots(const OddAdjacency *adjacency, GArray *springs)
{
    guint count = adjacency->n_vertices;
    g_autofree guint *order = g_new(guint, count);
    guint pivots[N_PIVOTS];
    guint n_pivots = odd_adjacency_spread(adjacency, N_PIVOTS, pivots);
    for (guint p = 0; p < n_pivots; p++) {
        g_autofree guint *hops = g_new0(guint, count);
        odd_adjacency_walk(adjacency, pivots[p], count, order, hops);
        /* From afar a pivot stands for all the vertices around it. */
        for (guint i = 1; i < count; i++)
            add_spring(springs, order[i], pivots[p], hops[order[i]] - 1,
                       1 + (double)i / n_pivots / 2);
    }
}

static void relax(const Spring *spring, double step, OddVec *places)
{
    OddVec away = odd_vec_sub(places[spring->vertex], places[spring->anchor]);
    double share = MIN(step * spring->stiffness, 1) / 2;
    double move = (spring->length - odd_vec_length(away)) * share;
    places[spring->vertex] = odd_vec_step(places[spring->vertex], odd_vec_unit(away), move);
}

void odd_stress_layout(const OddAdjacency *adjacency, OddRandom *random, OddVec *places)
{
    g_autoptr(GArray) springs = g_array_new(false, false, sizeof(Spring));
    tie_to_nearest(adjacency, springs);
    if (adjacency->n_vertices > N_NEAREST)
        tie_to_pivots(adjacency, springs);
    for (guint vertex = 0; vertex < adjacency->n_vertices; vertex++) {
        places[vertex].x = odd_random_real(random, 0, 1);
        places[vertex].y = odd_random_real(random, 0, 1);
    }

    /* At first even the weakest spring gets its way. */
    double step = 1;
    ODD_EACH (const Spring, spring, springs)
        step = MAX(step, 1 / spring->stiffness);
    double cooling = FINAL_STEP / step;
    for (int i = 0; i < HALVINGS; i++)
        cooling = sqrt(cooling);

    for (int round = 0; round < N_ROUNDS; round++) {
        odd_random_shuffle(random, springs->data, springs->len, sizeof(Spring));
        ODD_EACH (const Spring, spring, springs)
            relax(spring, step, places);
        step *= cooling;
    }
}
