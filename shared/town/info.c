#include "shared/town/info.h"

#include "shared/base/clip.h"
#include "shared/base/json-writer.h"
#include "shared/town/fields.h"
#include "shared/town/route.h"
#include "shared/town/shape.h"

#include <string.h>

#define LANDING_DEPTH 0.1 /* how far past the end of a bridge the land is looked for */

/* The town graph, and the room to search it. */
typedef struct {
    guint n_quarters;
    guint *first; /* quarter i's neighbours are those from first[i] to just before first[i + 1] */
    GArray *neighbours; /* Neighbour */
    int *hops;          /* from the start of the last search; -1 where it did not reach */
    bool *mirrored;     /* on arriving there */
    guint *queue;
} Graph;

typedef struct {
    guint quarter;
    bool mirror;
} Neighbour;

/* How a walker gets from an item to the path-graph. */
typedef struct {
    OddWaypoint waypoint;
    double length; /* INFINITY if there is no item, or no node in reach */
} Access;

static Graph graph_new(const OddTown *town, const OddAtlas *atlas)
{
    guint count = town->quarters->len;
    Graph graph = {
        .n_quarters = count,
        .first = g_new0(guint, count + 1),
        .neighbours = g_array_new(false, false, sizeof(Neighbour)),
        .hops = g_new(int, count),
        .mirrored = g_new(bool, count),
        .queue = g_new(guint, count),
    };
    for (guint quarter = 0; quarter < count; quarter++) {
        for (guint gate = 0; gate < odd_town_quarter(town, quarter)->gates->len; gate++) {
            const OddPassage *passage = odd_atlas_passage(atlas, quarter, gate);
            if (passage)
                g_array_append_vals(graph.neighbours,
                                    (&(Neighbour){passage->quarter, passage->mirror}), 1);
        }
        graph.first[quarter + 1] = graph.neighbours->len;
    }
    return graph;
}

static void clear_graph(Graph *graph)
{
    g_free(graph->first);
    g_array_unref(graph->neighbours);
    g_free(graph->hops);
    g_free(graph->mirrored);
    g_free(graph->queue);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Graph, clear_graph)

static void forget_search(Graph *graph)
{
    for (guint quarter = 0; quarter < graph->n_quarters; quarter++)
        graph->hops[quarter] = -1;
}

/* Searches breadth first, and returns how many quarters it queued. */
static guint spread(Graph *graph, guint start)
{
    guint count = 0;
    graph->hops[start] = 0;
    graph->mirrored[start] = false;
    graph->queue[count++] = start;
    for (guint head = 0; head < count; head++) {
        guint quarter = graph->queue[head];
        for (guint i = graph->first[quarter]; i < graph->first[quarter + 1]; i++) {
            Neighbour next = g_array_index(graph->neighbours, Neighbour, i);
            if (graph->hops[next.quarter] >= 0)
                continue;
            graph->hops[next.quarter] = graph->hops[quarter] + 1;
            graph->mirrored[next.quarter] = graph->mirrored[quarter] != next.mirror;
            graph->queue[count++] = next.quarter;
        }
    }
    return count;
}

static bool is_orientable(Graph *graph)
{
    forget_search(graph);
    for (guint quarter = 0; quarter < graph->n_quarters; quarter++) {
        if (graph->hops[quarter] < 0)
            spread(graph, quarter);
        for (guint i = graph->first[quarter]; i < graph->first[quarter + 1]; i++) {
            Neighbour next = g_array_index(graph->neighbours, Neighbour, i);
            if ((graph->mirrored[quarter] != graph->mirrored[next.quarter]) != next.mirror)
                return false;
        }
    }
    return true;
}

bool odd_town_is_orientable(const OddTown *town)
{
    g_autoptr(OddAtlas) atlas = odd_atlas_new(town);
    g_auto(Graph) graph = graph_new(town, atlas);
    return is_orientable(&graph);
}

/* No quarter is further from the rest than its distance to a searched one plus that one's furthest,
 * which spares the search from most quarters of a town with any kind of centre. */
static int find_diameter(Graph *graph)
{
    guint count = graph->n_quarters;
    g_autofree int *bounds = g_new(int, count);
    for (guint quarter = 0; quarter < count; quarter++)
        bounds[quarter] = G_MAXINT;
    int diameter = 0;
    for (guint start = 0; start < count; start++) {
        if (bounds[start] <= diameter)
            continue;
        forget_search(graph);
        if (spread(graph, start) < count)
            return -1;
        int furthest = graph->hops[graph->queue[count - 1]];
        diameter = MAX(diameter, furthest);
        for (guint quarter = 0; quarter < count; quarter++)
            bounds[quarter] = MIN(bounds[quarter], furthest + graph->hops[quarter]);
    }
    return diameter;
}

static void measure_graph(OddTownInfo *info, const OddTown *town, const OddAtlas *atlas)
{
    g_auto(Graph) graph = graph_new(town, atlas);
    for (guint quarter = 0; quarter < graph.n_quarters; quarter++) {
        guint degree = graph.first[quarter + 1] - graph.first[quarter];
        info->min_degree = quarter == 0 ? degree : MIN(info->min_degree, degree);
        info->max_degree = MAX(info->max_degree, degree);
    }
    info->mean_degree = (double)graph.neighbours->len / MAX(graph.n_quarters, 1);
    info->orientable = is_orientable(&graph);
    info->diameter = find_diameter(&graph);

    int blue = odd_atlas_find_quarter(atlas, info->starts[ODD_BLUE]);
    int yellow = odd_atlas_find_quarter(atlas, info->starts[ODD_YELLOW]);
    info->start_distance = -1;
    if (blue >= 0 && yellow >= 0) {
        forget_search(&graph);
        spread(&graph, blue);
        info->start_distance = graph.hops[yellow];
    }
}

static Access find_access(const OddTown *town, const OddRouter *router, guint index,
                          OddItemKind kind)
{
    const OddQuarter *quarter = odd_town_quarter(town, index);
    const OddItem *item = odd_quarter_find_item(quarter, kind);
    if (!item)
        return (Access){.length = INFINITY};
    g_autoptr(OddObstacles) obstacles = odd_obstacles_new(quarter);
    const OddPathGraph *graph = odd_router_graph(router, index);
    OddVec at = odd_point_metres(item->at);
    int node = odd_path_graph_nearest(graph, obstacles, at);
    if (node < 0)
        return (Access){.length = INFINITY};
    return (Access){{index, node}, odd_vec_distance(at, graph->places[node])};
}

static double mean_route(const OddTown *town, const OddRouter *router, const Access *flags,
                         guint start)
{
    bool has_spawn = odd_quarter_find_item(odd_town_quarter(town, start), ODD_ITEM_SPAWN);
    Access origin = has_spawn ? find_access(town, router, start, ODD_ITEM_SPAWN) : flags[start];
    g_autofree OddWaypoint *goals = g_new(OddWaypoint, town->quarters->len);
    guint count = 0;
    double total = 0;
    for (guint quarter = 0; quarter < town->quarters->len; quarter++) {
        if (quarter != start) {
            goals[count++] = flags[quarter].waypoint;
            total += origin.length + flags[quarter].length;
        }
    }
    if (count == 0 || !isfinite(total))
        return INFINITY;

    g_autoptr(OddRouteSearch) search = odd_route_search_new(router);
    g_autofree double *lengths = g_new(double, count);
    odd_route_measure(search, origin.waypoint, goals, count, lengths);
    for (guint i = 0; i < count; i++)
        total += lengths[i];
    return total / count;
}

static void measure_routes(OddTownInfo *info, const OddTown *town, const OddRouter *router)
{
    g_autofree Access *flags = g_new(Access, town->quarters->len);
    for (guint quarter = 0; quarter < town->quarters->len; quarter++)
        flags[quarter] = find_access(town, router, quarter, ODD_ITEM_FLAG);
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        int start = odd_atlas_find_quarter(odd_router_atlas(router), info->starts[side]);
        info->mean_route[side] = start >= 0 ? mean_route(town, router, flags, start) : INFINITY;
    }
}

/* Keeps `counts` in the order of their names. NULL is not counted. */
static void count_name(GArray *counts, const char *name)
{
    if (!name)
        return;
    guint i = 0;
    while (i < counts->len && strcmp(g_array_index(counts, OddQuarterCount, i).name, name) < 0)
        i++;
    if (i == counts->len || strcmp(g_array_index(counts, OddQuarterCount, i).name, name) != 0)
        g_array_insert_vals(counts, i, &(OddQuarterCount){name}, 1);
    g_array_index(counts, OddQuarterCount, i).quarters++;
}

/* A piece of pavement over water is a bridge if it meets the land in two places. A pier meets it in
 * one, and so does a quay that overhangs its bank. */
static bool is_bridge(const OddPolygon *deck, const OddPolygon *dry_pavement)
{
    g_autoptr(OddPolygon) reach = odd_polygon_offset(deck, LANDING_DEPTH);
    g_autoptr(OddPolygon) landings = odd_polygon_intersect(reach, dry_pavement);
    guint count = 0;
    for (guint i = 0; i < odd_polygon_count_rings(landings); i++)
        count += odd_ring_area(odd_polygon_ring(landings, i)) > 0;
    return count > 1;
}

static void measure_water(OddTownInfo *info, const OddQuarter *quarter)
{
    g_autoptr(OddPolygon) water = odd_quarter_water(quarter);
    if (odd_polygon_count_rings(water) == 0)
        return;
    info->water_area += odd_polygon_area(water);
    g_autoptr(OddPolygon) pavement = odd_quarter_pavement(quarter);
    g_autoptr(OddPolygon) over_water = odd_polygon_intersect(pavement, water);
    g_autoptr(OddPolygon) dry = odd_polygon_subtract(pavement, water);
    g_autoptr(GPtrArray) decks = odd_polygon_parts(over_water);
    for (guint i = 0; i < decks->len; i++)
        info->bridges += is_bridge(decks->pdata[i], dry);
}

static void count_quarter(OddTownInfo *info, const OddQuarter *quarter)
{
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        info->objects[list] += quarter->lists[list]->len;
    ODD_EACH (const OddGate, gate, quarter->gates)
        info->doors += gate->is_door;
    ODD_EACH (const OddSolid, solid, quarter->solids) {
        if (solid->kind != ODD_SOLID_BUILDING)
            continue;
        g_autoptr(OddPolygon) plan = odd_footprint_local_polygon(&solid->footprint);
        info->building_area += odd_polygon_area(plan);
        info->buildings++;
    }
    ODD_EACH (const OddItem, item, quarter->items) {
        info->gun_boxes += item->kind == ODD_ITEM_GUN_BOX;
        info->heal_boxes += item->kind == ODD_ITEM_HEAL_BOX;
    }
    ODD_EACH (const OddStreet, street, quarter->streets)
        info->street_length += odd_street_length(street);
    info->area += odd_metres(quarter->size.x) * odd_metres(quarter->size.y);
    measure_water(info, quarter);
    count_name(info->styles, quarter->style);
    count_name(info->patterns, odd_pattern_name(quarter->pattern));
}

OddTownInfo *odd_town_info_new(const OddTown *town)
{
    OddTownInfo *info = g_new(OddTownInfo, 1);
    *info = (OddTownInfo){
        .name = g_strdup(town->name),
        .credit = g_strdup(town->credit),
        .has_seed = town->generator.version != 0,
        .seed = town->generator.seed,
        .quarters = town->quarters->len,
        .links = town->links->len,
        .starts = {town->starts.quarters[ODD_BLUE], town->starts.quarters[ODD_YELLOW]},
        .styles = g_array_new(false, false, sizeof(OddQuarterCount)),
        .patterns = g_array_new(false, false, sizeof(OddQuarterCount)),
    };
    ODD_EACH (const OddLink, link, town->links)
        info->mirrors += link->mirror;
    for (guint quarter = 0; quarter < town->quarters->len; quarter++)
        count_quarter(info, odd_town_quarter(town, quarter));

    g_autoptr(OddRouter) router = odd_router_new(town, NULL);
    measure_graph(info, town, odd_router_atlas(router));
    measure_routes(info, town, router);
    return info;
}

void odd_town_info_free(OddTownInfo *info)
{
    if (!info)
        return;
    g_free(info->name);
    g_free(info->credit);
    g_array_unref(info->styles);
    g_array_unref(info->patterns);
    g_free(info);
}

/* A negative count is written as null. */
static void write_count(GString *out, const char *key, gint64 count)
{
    odd_json_key(out, key);
    if (count >= 0)
        odd_json_int(out, count);
    else
        odd_json_string(out, NULL);
}

static void write_number(GString *out, const char *key, double number)
{
    odd_json_number_member(out, key, number, 2);
}

static void open_member(GString *out, const char *key)
{
    odd_json_open_member(out, key, '{');
}

static void write_counts(GString *out, const OddTownInfo *info)
{
    write_count(out, "quarters", info->quarters);
    write_count(out, "links", info->links);
    write_count(out, "mirrors", info->mirrors);
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        write_count(out, odd_list_names[list], info->objects[list]);
    write_count(out, "doors", info->doors);
    write_count(out, "bridges", info->bridges);
    write_count(out, "buildings", info->buildings);
    write_count(out, "gun_boxes", info->gun_boxes);
    write_count(out, "heal_boxes", info->heal_boxes);
}

static void write_shape(GString *out, const OddTownInfo *info)
{
    open_member(out, "degree");
    write_count(out, "min", info->min_degree);
    write_number(out, "mean", info->mean_degree);
    write_count(out, "max", info->max_degree);
    odd_json_close(out, '}');
    write_count(out, "diameter", info->diameter);
    odd_json_bool_member(out, "orientable", info->orientable);
    write_number(out, "area", info->area);
    write_number(out, "building_area", info->building_area);
    write_number(out, "water_area", info->water_area);
    write_number(out, "street_length", info->street_length);
}

static void write_starts(GString *out, const OddTownInfo *info)
{
    open_member(out, "starts");
    write_count(out, "blue", info->starts[ODD_BLUE]);
    write_count(out, "yellow", info->starts[ODD_YELLOW]);
    odd_json_close(out, '}');
    write_count(out, "start_distance", info->start_distance);
    open_member(out, "mean_route");
    write_number(out, "blue", info->mean_route[ODD_BLUE]);
    write_number(out, "yellow", info->mean_route[ODD_YELLOW]);
    odd_json_close(out, '}');
}

static void write_quarter_counts(GString *out, const char *key, const GArray *counts)
{
    open_member(out, key);
    ODD_EACH (const OddQuarterCount, count, counts)
        write_count(out, count->name, count->quarters);
    odd_json_close(out, '}');
}

void odd_town_info_write_json(GString *out, const OddTownInfo *info)
{
    odd_json_open(out, '{');
    odd_json_string_member(out, "kind", "town");
    odd_json_string_member(out, "name", info->name);
    odd_json_key(out, "seed");
    if (info->has_seed)
        odd_json_seed(out, info->seed);
    else
        odd_json_string(out, NULL);
    write_counts(out, info);
    write_shape(out, info);
    write_starts(out, info);
    write_quarter_counts(out, "styles", info->styles);
    write_quarter_counts(out, "patterns", info->patterns);
    odd_json_string_member(out, "credit", info->credit);
    odd_json_close(out, '}');
}
