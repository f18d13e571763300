#include "generator/town/fair-start.h"

#include "generator/quarter/items.h"
#include "generator/quarter/mend.h"
#include "shared/town/gate.h"

#define FROM_FLAG ((OddRange){10, 90})
#define GATE_DISTANCE 12.0
#define LIKE_GUNS 2.0 /* routes that differ by less, in metres, are alike */

/* What a metre of difference between the sides costs, and a metre of being out of place. */
#define SECOND_FLAG_WEIGHT 0.4
#define MEAN_WEIGHT 0.7
#define OWN_FLAG_WEIGHT 0.15
#define PLACE_WEIGHT 0.08

enum {
    MOST_NEIGHBOURS = 16, /* quarters whose flags are tried for the nearest */
    MOST_PLACES = 200,
};

/* Where a side might begin, and its routes from there. */
typedef struct {
    guint node;
    double own_flag, flags[2]; /* the nearest two of other quarters */
    double mean;               /* to all of those that are tried */
} Place;

typedef struct {
    guint index;
    const OddQuarter *quarter;
    const OddPathGraph *graph;
    GArray *places;
} Start;

static OddWaypoint waypoint_of(const OddRouter *router, guint quarter, const OddItem *item)
{
    const OddPathGraph *graph = odd_router_graph(router, quarter);
    return (OddWaypoint){quarter, odd_path_graph_nearest(graph, NULL, odd_point_metres(item->at))};
}

static bool has_room(const Start *start, const OddItem *item, OddVec at)
{
    ODD_EACH (const OddGate, gate, start->quarter->gates)
        if (odd_vec_distance(odd_gate_middle(start->quarter, gate), at) < GATE_DISTANCE)
            return false;
    return odd_item_room(start->quarter, item, at) >= ODD_ITEM_GAP;
}

/* The routes from a waypoint to every node of the start quarter, to g_free(). */
static double *measure(OddRouteSearch *search, const Start *start, OddWaypoint from)
{
    guint count = start->graph->n_nodes;
    g_autofree OddWaypoint *nodes = g_new(OddWaypoint, count);
    for (guint i = 0; i < count; i++)
        nodes[i] = (OddWaypoint){start->index, i};
    double *lengths = g_new(double, count);
    odd_route_measure(search, from, nodes, count, lengths);
    return lengths;
}

/* The start quarter, and then those nearest to it by links. */
static guint list_neighbours(const OddTown *town, const OddAtlas *atlas, guint index, guint *found)
{
    guint count = 1;
    found[0] = index;
    for (guint next = 0; next < count; next++) {
        for (guint gate = 0; gate < odd_town_quarter(town, found[next])->gates->len; gate++) {
            const OddPassage *passage = odd_atlas_passage(atlas, found[next], gate);
            bool is_new = passage && count <= MOST_NEIGHBOURS;
            for (guint i = 0; is_new && i < count; i++)
                is_new = found[i] != passage->quarter;
            if (is_new)
                found[count++] = passage->quarter;
        }
    }
    return count;
}

static void list_places(Start *start, const OddRouter *router, bool is_free)
{
    const OddItem *spawn = odd_quarter_find_item(start->quarter, ODD_ITEM_SPAWN);
    OddVec flag = odd_point_metres(odd_quarter_find_item(start->quarter, ODD_ITEM_FLAG)->at);
    for (guint node = 0;
         is_free && node < start->graph->n_nodes && start->places->len < MOST_PLACES; node++) {
        OddVec at = start->graph->places[node];
        double distance = odd_vec_distance(at, flag);
        Place place = {node, 0, {INFINITY, INFINITY}};
        if (distance >= FROM_FLAG.low && distance <= FROM_FLAG.high && has_room(start, spawn, at))
            g_array_append_val(start->places, place);
    }
    Place present = {waypoint_of(router, start->index, spawn).node, 0, {INFINITY, INFINITY}};
    if (start->places->len == 0)
        g_array_append_val(start->places, present);
}

static void measure_flags(Start *start, const OddTown *town, const OddRouter *router,
                          OddRouteSearch *search)
{
    guint quarters[MOST_NEIGHBOURS + 1];
    guint count = list_neighbours(town, odd_router_atlas(router), start->index, quarters);
    for (guint i = 0; i < count; i++) {
        const OddQuarter *quarter = odd_town_quarter(town, quarters[i]);
        const OddItem *flag = odd_quarter_find_item(quarter, ODD_ITEM_FLAG);
        if (!flag || quarter->nodes->len == 0)
            continue;
        g_autofree double *lengths = measure(search, start, waypoint_of(router, quarters[i], flag));
        ODD_EACH (Place, place, start->places) {
            double length = lengths[place->node];
            if (i == 0) {
                place->own_flag = length;
                continue;
            }
            place->mean += length / (count - 1);
            place->flags[1] = MIN(place->flags[1], MAX(place->flags[0], length));
            place->flags[0] = MIN(place->flags[0], length);
        }
    }
}

static double difference(double a, double b)
{
    return isfinite(a) && isfinite(b) ? fabs(a - b) : 0;
}

static double unfairness(const Place *a, const Place *b)
{
    return difference(a->flags[0], b->flags[0]) +
           SECOND_FLAG_WEIGHT * difference(a->flags[1], b->flags[1]) +
           MEAN_WEIGHT * difference(a->mean, b->mean) +
           OWN_FLAG_WEIGHT * difference(a->own_flag, b->own_flag) +
           PLACE_WEIGHT * (difference(a->own_flag, ODD_SPAWN_DISTANCE) +
                           difference(b->own_flag, ODD_SPAWN_DISTANCE));
}

static void move_item(OddTown *town, Start *start, const OddItem *item, guint node)
{
    ptrdiff_t index = item - &g_array_index(start->quarter->items, OddItem, 0);
    OddQuarter *quarter = odd_town_edit_quarter(town, start->index);
    g_array_index(quarter->items, OddItem, index).at = odd_point_cm(start->graph->places[node]);
    start->quarter = quarter;
}

/* The gun box with the shortest of `lengths`, and that; or NULL. */
static const OddItem *first_gun(const Start *start, const OddRouter *router, const double *lengths,
                                double *least)
{
    const OddItem *first = NULL;
    *least = INFINITY;
    ODD_EACH (const OddItem, item, start->quarter->items) {
        guint node = waypoint_of(router, start->index, item).node;
        double length = lengths[node] +
                        odd_vec_distance(start->graph->places[node], odd_point_metres(item->at));
        if (item->kind == ODD_ITEM_GUN_BOX && length < *least) {
            *least = length;
            first = item;
        }
    }
    return first;
}

/* The side that has further to go gets its first gun box nearer. */
static void even_guns(OddTown *town, const OddRouter *router, OddRouteSearch *search, Start *starts,
                      const guint *spawns, const bool *is_new)
{
    g_autofree double *blue =
        measure(search, &starts[0], (OddWaypoint){starts[0].index, spawns[0]});
    g_autofree double *yellow =
        measure(search, &starts[1], (OddWaypoint){starts[1].index, spawns[1]});
    double firsts[ODD_N_SIDES];
    const OddItem *guns[] = {first_gun(&starts[0], router, blue, &firsts[0]),
                             first_gun(&starts[1], router, yellow, &firsts[1])};
    int side = firsts[1] > firsts[0];
    if (!guns[0] || !guns[1] || !is_new[side] || guns[side]->pinned)
        return;
    const Start *start = &starts[side];
    const double *lengths = side ? yellow : blue;
    double least = firsts[side] - firsts[!side] - LIKE_GUNS;
    guint best = G_MAXUINT;
    for (guint node = 0; node < start->graph->n_nodes; node++) {
        if (fabs(lengths[node] - firsts[!side]) < least &&
            has_room(start, guns[side], start->graph->places[node])) {
            least = fabs(lengths[node] - firsts[!side]);
            best = node;
        }
    }
    if (best != G_MAXUINT)
        move_item(town, &starts[side], guns[side], best);
}

void odd_town_even_starts(OddTown *town, const OddRouter *router, const bool is_new[ODD_N_SIDES])
{
    g_autoptr(GArray) blue = g_array_new(false, false, sizeof(Place));
    g_autoptr(GArray) yellow = g_array_new(false, false, sizeof(Place));
    Start starts[] = {{.places = blue}, {.places = yellow}};
    g_autoptr(OddRouteSearch) search = odd_route_search_new(router);
    for (int side = 0; side < ODD_N_SIDES; side++) {
        int index = odd_town_find_quarter(town, town->starts.quarters[side]);
        const OddQuarter *quarter = index < 0 ? NULL : odd_town_quarter(town, index);
        const OddItem *spawn = quarter ? odd_quarter_find_item(quarter, ODD_ITEM_SPAWN) : NULL;
        if (!spawn || quarter->nodes->len == 0 || !odd_quarter_find_item(quarter, ODD_ITEM_FLAG) ||
            town->starts.quarters[ODD_BLUE] == town->starts.quarters[ODD_YELLOW])
            return;
        starts[side] =
            (Start){index, quarter, odd_router_graph(router, index), starts[side].places};
        list_places(&starts[side], router, is_new[side] && !spawn->pinned);
        measure_flags(&starts[side], town, router, search);
    }

    guint spawns[ODD_N_SIDES] = {0};
    double least = INFINITY;
    ODD_EACH (const Place, a, blue) {
        ODD_EACH (const Place, b, yellow) {
            if (unfairness(a, b) < least) {
                least = unfairness(a, b);
                spawns[0] = a->node;
                spawns[1] = b->node;
            }
        }
    }
    for (int side = 0; side < ODD_N_SIDES; side++)
        if (starts[side].places->len > 1)
            move_item(town, &starts[side],
                      odd_quarter_find_item(starts[side].quarter, ODD_ITEM_SPAWN), spawns[side]);
    even_guns(town, router, search, starts, spawns, is_new);
}
