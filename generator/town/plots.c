#include "generator/town/plots.h"

#include "generator/town/topology.h"
#include "shared/base/limits.h"
#include "shared/base/random.h"
#include "shared/base/sets.h"

enum {
    METRE = 100, /* sizes and offsets are whole metres */
    SHORTEST_SIDE = 130,
    LONGEST_SIDE = 230,
    N_SIDES = 4,
    QUARTERS_A_DOOR = 6,
};

typedef struct {
    OddCompass side;
    OddCm offset;
} GatePlace;

typedef struct {
    const OddGraph *graph;
    const OddAdjacency *adjacency;
    const OddTownOptions *options;
    guint64 seed;
    OddPoint *sizes;  /* by vertex */
    GatePlace *gates; /* by end of link */
    bool *doors;      /* by link */
} Plots;

/* `axis` is 0 for a width and 1 for a height. */
static OddCm draw_side(const Plots *plots, int axis, OddRandom *random)
{
    int asked = plots->options->quarter_size[axis];
    if (asked)
        return MAX(METRE * asked, ODD_MIN_QUARTER_SIDE);
    return METRE * odd_random_int(random, SHORTEST_SIDE, LONGEST_SIDE);
}

static OddCm *side_length(OddPoint *size, OddCompass side)
{
    return side == ODD_NORTH || side == ODD_SOUTH ? &size->x : &size->y;
}

static OddCm length_for_gates(guint count)
{
    return 2 * ODD_GATE_MARGIN + ((int)count - 1) * ODD_GATE_SPACING;
}

/* A random one among the sides that have room for another gate, with the emptier ones likelier.
 * If none has, the one that must grow least. */
static OddCompass draw_compass(OddPoint size, const guint counts[N_SIDES], OddRandom *random)
{
    OddCompass best = ODD_NORTH;
    double best_score = -INFINITY;
    for (OddCompass side = 0; side <= ODD_WEST; side++) {
        OddCm spare = *side_length(&size, side) - length_for_gates(counts[side] + 1);
        double luck = odd_random_real(random, 0, 1);
        double score = spare < 0 ? spare + luck : luck / (1 + 2 * counts[side]);
        if (score > best_score) {
            best = side;
            best_score = score;
        }
    }
    return best;
}

/* Each gate has an equal share of the side's spare length to lie in. In an empty town it lies in
 * the middle of that. */
static OddCm draw_offset(const Plots *plots, OddCm length, guint nth, guint count,
                         OddRandom *random)
{
    g_assert(nth < count);
    int share = (length - length_for_gates(count)) / METRE / (int)count;
    int slack = (int)nth * share +
                (plots->options->is_empty ? share / 2 : odd_random_int(random, 0, share));
    return ODD_GATE_MARGIN + (int)nth * ODD_GATE_SPACING + slack * METRE;
}

static void plot_freely(Plots *plots, guint vertex)
{
    OddRandom random = odd_random_stream(plots->seed, "plot", vertex);
    OddPoint *size = &plots->sizes[vertex];
    size->x = draw_side(plots, 0, &random);
    size->y = draw_side(plots, 1, &random);

    guint degree = odd_adjacency_degree(plots->adjacency, vertex);
    g_assert(degree <= ODD_MAX_GATES);
    GatePlace *gates[ODD_MAX_GATES];
    guint counts[N_SIDES] = {0};
    guint n_gates = 0;
    for (guint i = 0; i < degree; i++) {
        guint end = odd_adjacency_end(plots->adjacency, vertex, i);
        if (plots->doors[end / 2])
            continue;
        OddCompass side = draw_compass(*size, counts, &random);
        OddCm *length = side_length(size, side);
        counts[side]++;
        *length = MAX(*length, length_for_gates(counts[side]));
        gates[n_gates] = &plots->gates[end];
        gates[n_gates++]->side = side;
    }

    odd_random_shuffle(&random, gates, n_gates, sizeof *gates);
    guint placed[N_SIDES] = {0};
    for (guint i = 0; i < n_gates; i++) {
        OddCompass side = gates[i]->side;
        gates[i]->offset =
            draw_offset(plots, *side_length(size, side), placed[side]++, counts[side], &random);
    }
}

/* The quarters of a column share their width, and those of a row their height. */
static void size_grid(Plots *plots, OddLattice lattice, OddRandom *random)
{
    for (guint i = 0; i < plots->graph->n_vertices; i++) {
        guint column = i % lattice.columns;
        guint row = i / lattice.columns;
        /* The seam of a Klein bottle joins each row to its reflection. */
        guint twin = plots->options->topology == ODD_TOPOLOGY_KLEIN ? lattice.rows - 1 - row : row;
        OddPoint *size = &plots->sizes[i];
        size->x = row > 0 ? plots->sizes[column].x : draw_side(plots, 0, random);
        if (column > 0)
            size->y = plots->sizes[i - 1].y;
        else if (twin < row)
            size->y = plots->sizes[twin * lattice.columns].y;
        else
            size->y = draw_side(plots, 1, random);
    }
}

static void plot_grid(Plots *plots)
{
    OddRandom random = odd_random_stream(plots->seed, "grid", 0);
    OddLattice lattice = odd_lattice_for(plots->graph->n_vertices);
    size_grid(plots, lattice, &random);

    guint n_eastward = odd_lattice_count_eastward(lattice, plots->options->topology);
    for (guint i = 0; i < plots->graph->links->len; i++) {
        const OddGraphLink *link = &g_array_index(plots->graph->links, OddGraphLink, i);
        OddCompass side = i < n_eastward ? ODD_EAST : ODD_SOUTH;
        OddCm length = *side_length(&plots->sizes[link->a], side);
        OddCm offset = draw_offset(plots, length, 0, 1, &random);
        plots->gates[2 * i] = (GatePlace){side, offset};
        plots->gates[2 * i + 1] =
            (GatePlace){(side + 2) % N_SIDES, link->mirror ? length - offset : offset};
    }
}

static void add_quarter(OddTown *town, const Plots *plots, guint vertex)
{
    OddQuarter *quarter =
        odd_quarter_new(vertex + 1, plots->graph->names[vertex], plots->sizes[vertex]);
    for (guint i = 0; i < odd_adjacency_degree(plots->adjacency, vertex); i++) {
        guint end = odd_adjacency_end(plots->adjacency, vertex, i);
        GatePlace place = plots->gates[end];
        OddGate gate = {
            .id = i + 1, .side = place.side, .offset = place.offset, .width = ODD_GATE_WIDTH};
        if (plots->doors[end / 2])
            gate = (OddGate){
                .id = i + 1, .is_door = true, .width = ODD_DOOR_WIDTH, .height = ODD_DOOR_HEIGHT};
        odd_quarter_append(quarter, ODD_LIST_GATES, &gate.object);

        OddLink *link = &g_array_index(town->links, OddLink, end / 2);
        *(end % 2 ? &link->b : &link->a) = (OddLinkEnd){quarter->id, gate.id};
    }
    g_ptr_array_add(town->quarters, quarter);
}

/* A quarter keeps a gate in its rim for as long as other links can be had. */
static void choose_doors(Plots *plots, bool is_grid)
{
    guint n_links = plots->graph->links->len;
    if (plots->graph->has_doors && plots->options->doors == ODD_USUAL_DOORS) {
        for (guint i = 0; i < n_links; i++)
            plots->doors[i] = g_array_index(plots->graph->links, OddGraphLink, i).is_door;
        return;
    }
    guint wanted = plots->options->doors;
    if (plots->options->doors == ODD_USUAL_DOORS)
        wanted = is_grid ? 0 : MAX(plots->graph->n_vertices / QUARTERS_A_DOOR, 1);
    OddRandom random = odd_random_stream(plots->seed, "doors", 0);
    g_autofree guint *order = odd_sets_new(n_links);
    odd_random_shuffle(&random, order, n_links, sizeof *order);
    g_autofree guint *doors = g_new0(guint, plots->graph->n_vertices);
    for (int is_choosy = 1; is_choosy >= 0; is_choosy--) {
        for (guint i = 0; i < n_links && wanted > 0; i++) {
            const OddGraphLink *link = &g_array_index(plots->graph->links, OddGraphLink, order[i]);
            bool is_last = doors[link->a] + 1 >= odd_adjacency_degree(plots->adjacency, link->a) ||
                           doors[link->b] + 1 >= odd_adjacency_degree(plots->adjacency, link->b);
            if (plots->doors[order[i]] || (is_choosy && is_last))
                continue;
            plots->doors[order[i]] = true;
            doors[link->a]++;
            doors[link->b]++;
            wanted--;
        }
    }
}

void odd_town_lay_plots(OddTown *town, const OddGraph *graph, const OddAdjacency *adjacency,
                        const OddTownOptions *options, guint64 seed)
{
    g_autofree OddPoint *sizes = g_new0(OddPoint, graph->n_vertices);
    g_autofree GatePlace *gates = g_new0(GatePlace, adjacency->n_ends);
    g_autofree bool *doors = g_new0(bool, graph->links->len + 1);
    Plots plots = {graph, adjacency, options, seed, sizes, gates, doors};
    bool is_grid = !options->graph && odd_topology_is_grid(options->topology);
    choose_doors(&plots, is_grid);
    if (is_grid) {
        plot_grid(&plots);
    } else {
        for (guint vertex = 0; vertex < graph->n_vertices; vertex++)
            plot_freely(&plots, vertex);
    }

    ODD_EACH (const OddGraphLink, graph_link, graph->links) {
        OddLink link = {.id = town->links->len + 1, .mirror = graph_link->mirror};
        g_array_append_val(town->links, link);
    }
    for (guint vertex = 0; vertex < graph->n_vertices; vertex++)
        add_quarter(town, &plots, vertex);
}

void odd_town_toggle_mirrors(OddTown *town, double share, guint64 seed)
{
    OddRandom random = odd_random_stream(seed, "mirrors", 0);
    guint left = town->links->len;
    guint wanted = lround(share * left);
    ODD_EACH (OddLink, link, town->links) {
        if (odd_random_below(&random, left--) < wanted) {
            link->mirror = !link->mirror;
            wanted--;
        }
    }
}
