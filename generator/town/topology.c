#include "generator/town/topology.h"

#include "shared/base/i18n.h"
#include "shared/base/random.h"
#include "shared/base/trig.h"

enum {
    MAX_CLASSIC_GATES = 5,
    SMALLEST_GRID = 4,
    /* Up to so many quarters, any two may be linked. The links of a larger town stay within a
     * neighbourhood, since links drawn from all over it would give a schematic like a ball of
     * wool, and a town in which nowhere is far. */
    SMALL_TOWN = 16,
    TRIES_FOR_A_LINK = 8,
};

#define FEWEST_EXTRA_LINKS 0.3 /* for each quarter */
#define MOST_EXTRA_LINKS 0.7
#define LONG_LINK_CHANCE 0.12
#define ROW_HEIGHT 0.8660254037844386 /* of a triangle with sides of 1 */

/* The cells of a honeycomb, numbered along one row and back along the next, so that each touches
 * the one after it. */
typedef struct {
    int count, columns;
} Honeycomb;

typedef struct {
    int halves, rows; /* half cells east, and rows south */
} Step;

static const Step touching[] = {{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}};
static const Step nearby[] = {{3, 1}, {0, 2}, {-3, 1}, {-3, -1}, {0, -2}, {3, -1}};

enum {
    N_STEPS = G_N_ELEMENTS(touching)
};

static Honeycomb honeycomb_for(guint count)
{
    return (Honeycomb){count, (int)ceil(sqrt(count))};
}

static Step cell_position(Honeycomb comb, int cell)
{
    int row = cell / comb.columns;
    int along = cell % comb.columns;
    return (Step){row % 2 ? 2 * (comb.columns - 1 - along) + 1 : 2 * along, row};
}

/* The cell one step away, or -1. */
static int cell_beyond(Honeycomb comb, int cell, Step step)
{
    Step from = cell_position(comb, cell);
    int halves = from.halves + step.halves;
    int row = from.rows + step.rows;
    if (row < 0 || halves < 0 || halves >= 2 * comb.columns)
        return -1;
    int beyond = row * comb.columns + (row % 2 ? comb.columns - 1 - halves / 2 : halves / 2);
    return beyond < comb.count ? beyond : -1;
}

static void place_on_honeycomb(OddGraph *graph, Honeycomb comb)
{
    graph->places = g_new(OddVec, comb.count);
    for (int cell = 0; cell < comb.count; cell++) {
        Step at = cell_position(comb, cell);
        graph->places[cell] = odd_vec(at.halves / 2.0, at.rows * ROW_HEIGHT);
    }
}

typedef struct {
    guint count;
    guint vertices[MAX_CLASSIC_GATES];
} Neighbours;

static bool join_if_free(OddGraph *graph, Neighbours *neighbours, guint a, guint b)
{
    if (a == b || MAX(neighbours[a].count, neighbours[b].count) == MAX_CLASSIC_GATES)
        return false;
    for (guint i = 0; i < neighbours[a].count; i++) {
        if (neighbours[a].vertices[i] == b)
            return false;
    }
    neighbours[a].vertices[neighbours[a].count++] = b;
    neighbours[b].vertices[neighbours[b].count++] = a;
    odd_graph_add_link(graph, a, b, false);
    return true;
}

/* May be -1, or `cell` itself. */
static int draw_partner(Honeycomb comb, int cell, OddRandom *random)
{
    if (comb.count <= SMALL_TOWN)
        return odd_random_below(random, comb.count);
    const Step *steps = odd_random_chance(random, LONG_LINK_CHANCE) ? nearby : touching;
    return cell_beyond(comb, cell, steps[odd_random_below(random, N_STEPS)]);
}

static void link_classic(OddGraph *graph, OddTopology topology, OddRandom *random)
{
    guint count = graph->n_vertices;
    Honeycomb comb = honeycomb_for(count);
    g_autofree Neighbours *neighbours = g_new0(Neighbours, count);
    for (guint i = 1; i < count; i++)
        join_if_free(graph, neighbours, i - 1, i);

    long wanted = lround(count * odd_random_real(random, FEWEST_EXTRA_LINKS, MOST_EXTRA_LINKS));
    for (long tries = wanted * TRIES_FOR_A_LINK; tries > 0 && wanted > 0; tries--) {
        int a = odd_random_below(random, count);
        int b = draw_partner(comb, a, random);
        wanted -= b >= 0 && join_if_free(graph, neighbours, a, b);
    }
    if (count > SMALL_TOWN)
        place_on_honeycomb(graph, comb);
}

static void link_ring(OddGraph *graph, OddTopology topology, OddRandom *random)
{
    guint count = graph->n_vertices;
    double radius = 0.5 / odd_sin(180.0 / count);
    graph->places = g_new(OddVec, count);
    for (guint i = 0; i < count; i++) {
        odd_graph_add_link(graph, i, (i + 1) % count, false);
        graph->places[i] = odd_vec_scale(odd_direction(360.0 * (i - 0.5) / count), radius);
    }
}

/* Grows from a random cell, each time by a random link to a cell that it touches. */
static void link_tree(OddGraph *graph, OddTopology topology, OddRandom *random)
{
    Honeycomb comb = honeycomb_for(graph->n_vertices);
    g_autofree bool *reached = g_new0(bool, comb.count);
    g_autoptr(GArray) offers = g_array_new(false, false, sizeof(OddGraphLink));
    guint root = odd_random_below(random, comb.count);
    g_array_append_vals(offers, &(OddGraphLink){root, root}, 1);

    while (offers->len) {
        guint chosen = odd_random_below(random, offers->len);
        OddGraphLink link = g_array_index(offers, OddGraphLink, chosen);
        g_array_remove_index_fast(offers, chosen);
        if (reached[link.b])
            continue;
        reached[link.b] = true;
        if (link.b != root)
            odd_graph_add_link(graph, link.a, link.b, false);
        for (guint i = 0; i < N_STEPS; i++) {
            OddGraphLink offer = {link.b, cell_beyond(comb, link.b, touching[i])};
            if (offer.b < graph->n_vertices)
                g_array_append_val(offers, offer);
        }
    }
    if (comb.count > SMALL_TOWN)
        place_on_honeycomb(graph, comb);
}

static void link_grid(OddGraph *graph, OddTopology topology, OddRandom *random)
{
    guint count = graph->n_vertices;
    guint columns = odd_lattice_for(count).columns;
    graph->places = g_new(OddVec, count);
    for (guint i = 0; i < count; i++) {
        guint row = i / columns;
        graph->places[i] = odd_vec(i % columns, row);
        if ((i + 1) % columns)
            odd_graph_add_link(graph, i, i + 1, false);
        else if (topology == ODD_TOPOLOGY_TORUS)
            odd_graph_add_link(graph, i, row * columns, false);
        else if (topology == ODD_TOPOLOGY_KLEIN) /* a mirror turns the rows upside down too */
            odd_graph_add_link(graph, i, count - (row + 1) * columns, true);
    }
    for (guint i = 0; i < count; i++) {
        if (i + columns < count || topology != ODD_TOPOLOGY_GRID)
            odd_graph_add_link(graph, i, (i + columns) % count, false);
    }
}

static void (*const linkers[ODD_N_TOPOLOGIES])(OddGraph *, OddTopology, OddRandom *) = {
    [ODD_TOPOLOGY_CLASSIC] = link_classic, [ODD_TOPOLOGY_RING] = link_ring,
    [ODD_TOPOLOGY_TREE] = link_tree,       [ODD_TOPOLOGY_GRID] = link_grid,
    [ODD_TOPOLOGY_TORUS] = link_grid,      [ODD_TOPOLOGY_KLEIN] = link_grid,
};

bool odd_topology_is_grid(OddTopology topology)
{
    return linkers[topology] == link_grid;
}

OddLattice odd_lattice_for(guint quarters)
{
    guint rows = (guint)sqrt(quarters);
    while (quarters % rows)
        rows--;
    return (OddLattice){quarters / rows, rows};
}

guint odd_lattice_count_eastward(OddLattice lattice, OddTopology topology)
{
    return lattice.rows * (lattice.columns - (topology == ODD_TOPOLOGY_GRID));
}

bool odd_topology_check(OddTopology topology, guint quarters, GError **error)
{
    if (!odd_topology_is_grid(topology) || odd_lattice_for(quarters).rows > 1)
        return true;
    /* The count is prime, so the numbers beside it are even. */
    bool tiny = quarters < SMALLEST_GRID;
    return odd_fail(error, ODD_ERROR_USAGE,
                    _("The topology “%s” needs at least two full rows and columns, which %u "
                      "quarters cannot make; try %u or %u"),
                    odd_topology_names[topology], quarters, tiny ? SMALLEST_GRID : quarters - 1,
                    tiny ? SMALLEST_GRID + 2 : quarters + 1);
}

OddGraph *odd_topology_graph(OddTopology topology, guint quarters, guint64 seed)
{
    OddRandom random = odd_random_stream(seed, "topology", 0);
    OddGraph *graph = odd_graph_new(quarters);
    linkers[topology](graph, topology, &random);
    return graph;
}
