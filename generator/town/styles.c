#include "generator/town/styles.h"

#include "shared/base/limits.h"
#include "shared/base/random.h"

typedef struct {
    const char *name; /* interned */
    guint uses;
} Choice;

static guint count_neighbours_in(const OddTown *town, const OddAdjacency *adjacency, guint vertex,
                                 const char *style)
{
    guint count = 0;
    for (guint i = 0; i < odd_adjacency_degree(adjacency, vertex); i++) {
        guint neighbour = odd_adjacency_neighbour(adjacency, vertex, i);
        count += odd_town_quarter(town, neighbour)->style == style;
    }
    return count;
}

/* The style that fewest neighbours have; among those the least used; among those any. */
static void choose(OddTown *town, const OddAdjacency *adjacency, guint vertex, GArray *choices,
                   OddRandom *random)
{
    odd_random_shuffle(random, choices->data, choices->len, sizeof(Choice));
    Choice *best = &g_array_index(choices, Choice, 0);
    guint lowest = G_MAXUINT;
    ODD_EACH (Choice, choice, choices) {
        guint clashes = count_neighbours_in(town, adjacency, vertex, choice->name);
        guint cost = clashes * ODD_MAX_QUARTERS + choice->uses;
        if (cost < lowest) {
            best = choice;
            lowest = cost;
        }
    }
    best->uses++;
    odd_town_edit_quarter(town, vertex)->style = best->name;
}

static void mix(OddTown *town, const OddAdjacency *adjacency, guint64 seed)
{
    OddRandom random = odd_random_stream(seed, "styles", 0);
    g_autoptr(GArray) choices = g_array_new(false, false, sizeof(Choice));
    for (const char *const *name = odd_style_names; *name; name++) {
        Choice choice = {g_intern_static_string(*name), 0};
        g_array_append_val(choices, choice);
    }
    /* The busiest go first: a quarter with few neighbours always finds a style left. */
    for (guint degree = ODD_MAX_GATES; degree > 0; degree--) {
        for (guint vertex = 0; vertex < adjacency->n_vertices; vertex++) {
            if (odd_adjacency_degree(adjacency, vertex) == degree &&
                !odd_town_quarter(town, vertex)->style)
                choose(town, adjacency, vertex, choices, &random);
        }
    }
}

static void take_from_graph(OddTown *town, const OddGraph *graph)
{
    for (guint i = 0; graph->own_styles && i < graph->own_styles->len; i++)
        g_ptr_array_add(town->styles, odd_style_ref(graph->own_styles->pdata[i]));
    for (guint i = 0; graph->styles && i < graph->n_vertices; i++)
        odd_town_edit_quarter(town, i)->style = graph->styles[i];
}

void odd_town_choose_styles(OddTown *town, const OddGraph *graph, const OddAdjacency *adjacency,
                            const OddStyle *style, guint64 seed)
{
    if (!style) {
        take_from_graph(town, graph);
        mix(town, adjacency, seed);
        return;
    }
    odd_town_carry_style(town, style);
    for (guint i = 0; i < town->quarters->len; i++)
        odd_town_edit_quarter(town, i)->style = style->name;
}

void odd_town_carry_style(OddTown *town, const OddStyle *style)
{
    /* It may be the town's own already, and have no other reference. */
    g_autoptr(OddStyle) carried = odd_style_ref(style);
    for (guint i = town->styles->len; i-- > 0;)
        if (((const OddStyle *)town->styles->pdata[i])->name == carried->name)
            g_ptr_array_remove_index(town->styles, i);
    if (carried != odd_style_builtin(carried->name))
        g_ptr_array_add(town->styles, g_steal_pointer(&carried));
}
