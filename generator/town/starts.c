#include "generator/town/starts.h"

#include "shared/base/random.h"

/* Each candidate costs one search of the town, so a fixed number keeps the time linear. */
enum {
    MAX_CANDIDATES = 16
};

/* A difference of 1% between the two means weighs as much as being 8% nearer to each other. */
#define UNFAIRNESS_WEIGHT 8.0

/* Likewise for the routes to the nearest flag, which moving the spawns then evens out further. */
#define HEAD_START_WEIGHT 0.6

/* It outweighs the rest, so the starts are neighbours only if all quarters are. */
#define NEIGHBOUR_COST (1 + UNFAIRNESS_WEIGHT + HEAD_START_WEIGHT)

/* That outweighs all else for each start in the open country of a real place. */
#define WILDERNESS_COST (2 * NEIGHBOUR_COST)

enum {
    FEWEST_BUILDINGS = 8 /* in a quarter that is not open country */
};

typedef struct {
    guint count;
    guint quarters[MAX_CANDIDATES];
    double means[MAX_CANDIDATES];                   /* of the routes to the other flags */
    double firsts[MAX_CANDIDATES];                  /* the shortest of them */
    double lengths[MAX_CANDIDATES][MAX_CANDIDATES]; /* from one's spawn to another's flag */
    guint links[MAX_CANDIDATES][MAX_CANDIDATES];    /* the fewest between two */
    bool is_wild[MAX_CANDIDATES];
    double longest;
    guint most_links;
} Candidates;

static OddWaypoint waypoint_of(const OddTown *town, const OddRouter *router, guint quarter,
                               OddItemKind kind)
{
    const OddItem *item = odd_quarter_find_item(odd_town_quarter(town, quarter), kind);
    const OddPathGraph *paths = odd_router_graph(router, quarter);
    return (OddWaypoint){quarter, odd_path_graph_nearest(paths, NULL, odd_point_metres(item->at))};
}

static void measure_routes(Candidates *candidates, const OddTown *town, const OddRouter *router,
                           guint threads)
{
    guint count = town->quarters->len;
    g_autofree OddWaypoint *flags = g_new(OddWaypoint, count);
    for (guint i = 0; i < count; i++)
        flags[i] = waypoint_of(town, router, i, ODD_ITEM_FLAG);
    OddWaypoint spawns[MAX_CANDIDATES];
    for (guint a = 0; a < candidates->count; a++)
        spawns[a] = waypoint_of(town, router, candidates->quarters[a], ODD_ITEM_SPAWN);
    g_autofree double *all =
        odd_route_measure_each(router, spawns, candidates->count, flags, count, threads);

    for (guint a = 0; a < candidates->count; a++) {
        double *lengths = all + a * count;
        lengths[candidates->quarters[a]] = 0;
        candidates->firsts[a] = INFINITY;
        for (guint i = 0; i < count; i++) {
            candidates->means[a] += lengths[i] / (count - 1);
            if (i != candidates->quarters[a])
                candidates->firsts[a] = MIN(candidates->firsts[a], lengths[i]);
        }
        for (guint b = 0; b < candidates->count; b++) {
            candidates->lengths[a][b] = lengths[candidates->quarters[b]];
            candidates->longest = MAX(candidates->longest, candidates->lengths[a][b]);
        }
    }
}

static void count_links(Candidates *candidates, const OddAdjacency *adjacency)
{
    guint count = adjacency->n_vertices;
    g_autofree guint *order = g_new(guint, count);
    for (guint a = 0; a < candidates->count; a++) {
        g_autofree guint *hops = g_new0(guint, count);
        odd_adjacency_walk(adjacency, candidates->quarters[a], count, order, hops);
        for (guint b = 0; b < candidates->count; b++) {
            candidates->links[a][b] = hops[candidates->quarters[b]] - 1;
            candidates->most_links = MAX(candidates->most_links, candidates->links[a][b]);
        }
    }
}

static bool is_wilderness(const OddQuarter *quarter)
{
    guint count = 0;
    ODD_EACH (const OddSolid, solid, quarter->solids)
        count += solid->kind == ODD_SOLID_BUILDING;
    return quarter->pattern == ODD_PATTERN_IMPORTED && count < FEWEST_BUILDINGS;
}

static double score_pair(const Candidates *candidates, guint a, guint b)
{
    double by_route =
        MIN(candidates->lengths[a][b], candidates->lengths[b][a]) / candidates->longest;
    double by_links = (double)candidates->links[a][b] / candidates->most_links;
    double unfairness = fabs(candidates->means[a] - candidates->means[b]) /
                        MAX(candidates->means[a], candidates->means[b]);
    double head_start = fabs(candidates->firsts[a] - candidates->firsts[b]) /
                        MAX(candidates->firsts[a], candidates->firsts[b]);
    bool neighbours = candidates->links[a][b] == 1;
    return (by_route + by_links) / 2 - UNFAIRNESS_WEIGHT * unfairness -
           HEAD_START_WEIGHT * head_start - NEIGHBOUR_COST * neighbours -
           WILDERNESS_COST * (candidates->is_wild[a] + candidates->is_wild[b]);
}

void odd_town_choose_starts(OddTown *town, const OddRouter *router, const OddAdjacency *adjacency,
                            guint64 seed, guint threads)
{
    Candidates candidates = {0};
    candidates.count = odd_adjacency_spread(adjacency, MAX_CANDIDATES, candidates.quarters);
    measure_routes(&candidates, town, router, threads);
    count_links(&candidates, adjacency);
    for (guint i = 0; i < candidates.count; i++)
        candidates.is_wild[i] = is_wilderness(odd_town_quarter(town, candidates.quarters[i]));

    guint pair[ODD_N_SIDES] = {0, 1};
    for (guint a = 0; a < candidates.count; a++) {
        for (guint b = a + 1; b < candidates.count; b++) {
            if (score_pair(&candidates, a, b) > score_pair(&candidates, pair[0], pair[1])) {
                pair[0] = a;
                pair[1] = b;
            }
        }
    }

    /* Whatever advantage is left falls to either side as often. */
    OddRandom random = odd_random_stream(seed, "starts", 0);
    odd_random_shuffle(&random, pair, ODD_N_SIDES, sizeof *pair);
    for (int side = 0; side < ODD_N_SIDES; side++)
        town->starts.quarters[side] = odd_town_quarter(town, candidates.quarters[pair[side]])->id;
}
