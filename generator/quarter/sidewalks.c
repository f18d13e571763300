#include "generator/quarter/sidewalks.h"

#define NARROWEST_SIDEWALK 1.5 /* that has a path of its own */
#define WALL_SHARE 0.4 /* of a sidewalk, between its line and the buildings; props get the rest */
#define WALL_DISTANCE ((OddRange){0.6, 1.2})
#define SHALLOW 0.3 /* the sine below which two lines are not taken to cross */
#define DEAD_END_INSET 1.0
#define EXACT 0.1

/* From the middle of a street to the line that walkers follow. */
static double line_offset(const OddStreet *street)
{
    double sidewalk = odd_metres(street->sidewalk);
    if (sidewalk < NARROWEST_SIDEWALK)
        return 0;
    return odd_street_reach(street) -
           CLAMP(sidewalk * WALL_SHARE, WALL_DISTANCE.low, WALL_DISTANCE.high);
}

/* A street that ends on another's pavement is taken to reach its middle. */
static void tie_loose_ends(const OddSite *site, OddStreetGraph *graph)
{
    for (guint vertex = 0, count = graph->vertices->len; vertex < count; vertex++) {
        if (odd_street_vertex(graph, vertex)->degree != 1)
            continue;
        OddVec at = odd_street_vertex(graph, vertex)->at;
        int own = odd_segment(graph, odd_street_vertex(graph, vertex)->segments[0])->tag;
        const OddGrid *paving = site->covers[ODD_COVER_PAVING];
        OddGridSearch search = odd_grid_search(paving, odd_bounds_around(at, at, EXACT));
        for (guint i; odd_grid_next_unordered(&search, &i);) {
            guint other = odd_grid_owner(paving, i);
            if ((int)other == own || odd_convex_distance(odd_grid_piece(paving, i), at) > EXACT)
                continue;
            const OddStreet *street = &g_array_index(site->quarter->streets, OddStreet, other);
            odd_street_graph_add_line(graph, vertex, odd_street_nearest(street, at), EXACT, own);
            break;
        }
    }
}

static OddStreetGraph *graph_of(const OddSite *site)
{
    OddStreetGraph *graph = odd_street_graph_new(site->size);
    for (guint s = 0; s < site->quarter->streets->len; s++)
        odd_street_graph_add_street(graph, &g_array_index(site->quarter->streets, OddStreet, s),
                                    EXACT, (int)s);
    tie_loose_ends(site, graph);
    return graph;
}

/* A segment as it leaves a vertex. */
typedef struct {
    guint end; /* twice the segment's index, and 1 more if this is its second end */
    OddVec heading;
    double offset, length;
} Arm;

/* It grows with the clockwise angle from east, and needs no trigonometry. */
static double bearing(OddVec heading)
{
    return heading.y >= 0 ? 1 - heading.x : 3 + heading.x;
}

static void list_arms(const OddSite *site, const OddStreetGraph *graph, guint index, Arm *arms)
{
    const OddStreetVertex *vertex = odd_street_vertex(graph, index);
    for (guint i = 0; i < vertex->degree; i++) {
        guint segment = vertex->segments[i];
        const OddSegment *own = odd_segment(graph, segment);
        Arm arm = {2 * segment + (own->ends[1] == index),
                   odd_segment_heading(graph, segment, index),
                   line_offset(&g_array_index(site->quarter->streets, OddStreet, own->tag)),
                   2 * odd_grid_piece(graph->grid, segment)->box.half.x};
        guint k = i;
        for (; k > 0 && bearing(arms[k - 1].heading) > bearing(arm.heading); k--)
            arms[k] = arms[k - 1];
        arms[k] = arm;
    }
}

/* Where the line on the right of one arm meets that on the left of the next, from their vertex. */
static OddVec find_corner(const Arm *arm, const Arm *next)
{
    OddVec right = odd_vec_scale(odd_vec_right(arm->heading), arm->offset);
    OddVec left = odd_vec_scale(odd_vec_right(next->heading), -next->offset);
    double sine = odd_vec_cross(arm->heading, next->heading);
    double along = fabs(sine) > SHALLOW
                       ? odd_vec_cross(odd_vec_sub(left, right), next->heading) / sine
                       : INFINITY;
    if (fabs(along) <= 1.5 * (arm->offset + next->offset) + EXACT)
        return odd_vec_step(right, arm->heading, along);
    if (odd_vec_dot(arm->heading, next->heading) > 0)
        return odd_vec(0, 0);
    return arm->offset < next->offset ? right : left;
}

/* Sets where each arm's lines begin: `starts` has the right one and the left for each end of each
 * segment. Joins the corners round a junction, and across a dead end. */
static void trace_vertex(OddNetwork *network, const OddStreetVertex *vertex, const Arm *arms,
                         OddVec *starts)
{
    OddVec corners[ODD_MAX_DEGREE];
    guint count = vertex->degree;
    for (guint i = 0; i < count; i++) {
        const Arm *next = &arms[(i + 1) % count];
        corners[i] = odd_vec_add(vertex->at, find_corner(&arms[i], next));
        starts[2 * arms[i].end] = starts[2 * next->end + 1] = corners[i];
    }
    if (count == 1) {
        double inset =
            odd_site_is_at_rim(network->site, vertex->at) ? ODD_GATE_NODE_DEPTH : DEAD_END_INSET;
        OddVec middle = odd_vec_step(vertex->at, arms->heading, MIN(inset, arms->length / 3));
        for (int side = 0; side < 2; side++)
            starts[2 * arms->end + side] = corners[side] = odd_vec_step(
                middle, odd_vec_right(arms->heading), side ? -arms->offset : arms->offset);
    }
    guint n_corners = MAX(count, 2);
    bool is_spread = false;
    for (guint i = 0; i < n_corners; i++) {
        bool is_new = i == 0 || odd_vec_distance(corners[i], corners[i - 1]) > 0;
        if (is_new)
            odd_network_place(network, corners[i]);
        is_spread |= i > 0 && is_new;
    }
    bool narrows = count == 2 && (arms[0].offset == 0) != (arms[1].offset == 0);
    for (guint i = 0; is_spread && i < (count == 1 || narrows ? 1 : count > 2 ? count : 0); i++)
        odd_network_run(network, corners[i], corners[(i + 1) % n_corners]);
}

void odd_trace_sidewalks(OddNetwork *network)
{
    const OddSite *site = network->site;
    g_autoptr(OddStreetGraph) graph = graph_of(site);
    g_autofree OddVec *starts = g_new0(OddVec, 4 * graph->segments->len + 1);
    for (guint i = 0; i < graph->vertices->len; i++) {
        Arm arms[ODD_MAX_DEGREE];
        list_arms(site, graph, i, arms);
        if (odd_street_vertex(graph, i)->degree > 0)
            trace_vertex(network, odd_street_vertex(graph, i), arms, starts);
    }
    for (guint i = 0; i < graph->segments->len; i++) {
        const OddSegment *segment = odd_segment(graph, i);
        if (segment->removed)
            continue;
        const OddVec *own = &starts[4 * i];
        odd_network_run(network, own[0], own[3]);
        if (line_offset(&g_array_index(site->quarter->streets, OddStreet, segment->tag)) > 0)
            odd_network_run(network, own[1], own[2]);
    }
}
