#include "shared/town/check-enclosure.h"

#include "shared/base/i18n.h"
#include "shared/town/check-quarter.h"
#include "shared/town/check.h"
#include "shared/town/gate.h"
#include "shared/town/path-graph.h"
#include "shared/town/regions.h"

#define RADIUS (ODD_WALKER_RADIUS - ODD_SLACK + ODD_EPSILON)

/* How far a probe keeps from the quarter's edge, in metres. */
#define INSET (10 * ODD_EPSILON)

/* Solids further apart than this, in metres, have open ground between them and not a gap. */
#define WIDEST_GAP 40.0

#define LOW_FENCE 200 /* in centimetres: the highest that is taken for a garden's */

/* Bounds on the work of telling where the gaps are. Whether there are any is always found. */
enum {
    MAX_GAPS = 8,
    MAX_NEIGHBOUR_PAIRS = 100000,
};

/* A stretch of one side, in metres from its west or north end. */
typedef struct {
    double low, high;
} Stretch;

/* Free ground: a node, a stretch of a gate's opening, or a stretch of the edge elsewhere. */
typedef struct {
    OddVec from, to;
    bool forbidden;
    OddCompass side; /* of a stretch */
} Spot;

typedef struct {
    const OddQuarter *quarter;
    const OddGrid *pieces; /* of the solids and the water */
    double radius;         /* of the walker */
    GArray *spots;
    GArray *probes; /* one in each spot, tagged with its index */
} Enclosure;

static void enclosure_clear(Enclosure *enclosure)
{
    g_array_unref(enclosure->spots);
    g_array_unref(enclosure->probes);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Enclosure, enclosure_clear)

typedef struct {
    OddCompass compass;
    OddVec start, direction;
    double length;
} Side;

static Side quarter_side(const OddQuarter *quarter, OddCompass compass)
{
    OddVec size = odd_point_metres(quarter->size);
    if (compass == ODD_NORTH || compass == ODD_SOUTH)
        return (Side){compass, {0, compass == ODD_SOUTH ? size.y : 0}, {1, 0}, size.x};
    return (Side){compass, {compass == ODD_EAST ? size.x : 0, 0}, {0, 1}, size.y};
}

static void widen(Stretch *stretch, double low, double high)
{
    *stretch = (Stretch){fmin(stretch->low, low), fmax(stretch->high, high)};
}

/* Where a solid keeps a walker off the line of a side. It ends before it begins if nowhere. */
static Stretch barred_stretch(const Side *side, const OddConvex *piece, double radius)
{
    /* The grown piece is bounded by a band along each of its sides and a disc at each corner. */
    Stretch barred = {INFINITY, -INFINITY};
    double enter = 0;
    double leave = side->length;
    if (odd_convex_clip(piece, side->start, side->direction, &enter, &leave))
        widen(&barred, enter, leave);
    OddVec corners[ODD_MAX_CORNERS];
    int count = odd_convex_corners(piece, corners);
    for (int i = 0; i < count; i++) {
        OddBox band = odd_box_between(corners[i], corners[(i + 1) % count], 2 * radius);
        enter = 0;
        leave = side->length;
        if (odd_box_clip(&band, side->start, side->direction, &enter, &leave))
            widen(&barred, enter, leave);
        OddVec way = odd_vec_sub(corners[i], side->start);
        double along = odd_vec_dot(way, side->direction);
        double across = odd_vec_cross(way, side->direction);
        if (fabs(across) < radius) {
            double half = sqrt(radius * radius - across * across);
            widen(&barred, along - half, along + half);
        }
    }
    return barred;
}

static int compare_stretches(const void *a, const void *b)
{
    const Stretch *first = a;
    const Stretch *second = b;
    int order = ODD_COMPARE(first->low, second->low);
    return order ? order : ODD_COMPARE(first->high, second->high);
}

/* The parts of `whole` that none of the sorted `cuts` covers. */
static GArray *subtract(Stretch whole, const GArray *cuts)
{
    GArray *parts = g_array_new(false, false, sizeof(Stretch));
    ODD_EACH (const Stretch, cut, cuts) {
        Stretch part = {whole.low, fmin(cut->low, whole.high)};
        if (part.high > part.low)
            g_array_append_val(parts, part);
        whole.low = fmax(whole.low, cut->high);
    }
    if (whole.high > whole.low)
        g_array_append_val(parts, whole);
    return parts;
}

static void add_spot(Enclosure *enclosure, Spot spot)
{
    OddVec size = odd_point_metres(enclosure->quarter->size);
    OddVec middle = odd_vec_lerp(spot.from, spot.to, 0.5);
    OddProbe probe = {
        .at = {CLAMP(middle.x, INSET, size.x - INSET), CLAMP(middle.y, INSET, size.y - INSET)},
        .tag = enclosure->spots->len,
    };
    g_array_append_val(enclosure->spots, spot);
    g_array_append_val(enclosure->probes, probe);
}

static void add_stretches(Enclosure *enclosure, const Side *side, Stretch whole, const GArray *cuts,
                          bool forbidden)
{
    g_autoptr(GArray) parts = subtract(whole, cuts);
    ODD_EACH (const Stretch, part, parts)
        add_spot(enclosure, (Spot){odd_vec_step(side->start, side->direction, part->low),
                                   odd_vec_step(side->start, side->direction, part->high),
                                   forbidden, side->compass});
}

static void add_side_spots(Enclosure *enclosure, const Side *side)
{
    g_autoptr(GArray) cuts = g_array_new(false, false, sizeof(Stretch));
    OddVec end = odd_vec_step(side->start, side->direction, side->length);
    OddGridSearch search =
        odd_grid_search(enclosure->pieces, odd_bounds_around(side->start, end, enclosure->radius));
    guint solid;
    while (odd_grid_next(&search, &solid)) {
        Stretch barred =
            barred_stretch(side, odd_grid_piece(enclosure->pieces, solid), enclosure->radius);
        if (barred.low <= barred.high)
            g_array_append_val(cuts, barred);
    }
    g_array_sort(cuts, compare_stretches);

    g_autoptr(GArray) openings = g_array_new(false, false, sizeof(Stretch));
    ODD_EACH (const OddGate, gate, enclosure->quarter->gates) {
        if (gate->is_door || gate->side != side->compass)
            continue;
        double middle = odd_metres(gate->offset);
        double half = odd_metres(gate->width) / 2 + ODD_SLACK;
        Stretch opening = {fmax(middle - half, 0), fmin(middle + half, side->length)};
        add_stretches(enclosure, side, opening, cuts, false);
        g_array_append_val(openings, opening);
    }
    g_array_append_vals(cuts, openings->data, openings->len);
    g_array_sort(cuts, compare_stretches);
    add_stretches(enclosure, side, (Stretch){0, side->length}, cuts, true);
}

static void add_node_spots(Enclosure *enclosure)
{
    OddPoint size = enclosure->quarter->size;
    ODD_EACH (const OddNode, node, enclosure->quarter->nodes) {
        OddVec at = odd_point_metres(node->at);
        if (node->at.x >= 0 && node->at.y >= 0 && node->at.x <= size.x && node->at.y <= size.y &&
            !odd_grid_blocks(enclosure->pieces, at, at, enclosure->radius - 2 * ODD_EPSILON))
            add_spot(enclosure, (Spot){at, at, false});
    }
}

static const Spot *probe_spot(const Enclosure *enclosure, guint probe)
{
    guint tag = g_array_index(enclosure->probes, OddProbe, probe).tag;
    return &g_array_index(enclosure->spots, Spot, tag);
}

static int compare_regions(const void *a, const void *b)
{
    const OddProbe *first = a;
    const OddProbe *second = b;
    int order = ODD_COMPARE(first->region, second->region);
    return order ? order : ODD_COMPARE(first->tag, second->tag);
}

/* Whether the probes from `first` to just before `end`, which share a region, break the rule. If
 * so, `at` is the forbidden place nearest to the region's first gate or node. */
static bool region_leaks(const Enclosure *enclosure, guint first, guint end, OddVec *at)
{
    const Spot *source = NULL;
    for (guint i = first; i < end && !source; i++)
        if (!probe_spot(enclosure, i)->forbidden)
            source = probe_spot(enclosure, i);
    if (!source)
        return false;

    double exposed = 0;
    double least = INFINITY;
    for (guint i = first; i < end; i++) {
        const Spot *spot = probe_spot(enclosure, i);
        if (!spot->forbidden)
            continue;
        exposed += odd_vec_distance(spot->from, spot->to);
        OddVec nearest = odd_segment_nearest(spot->from, spot->to, source->from);
        if (odd_vec_distance(nearest, source->from) < least) {
            least = odd_vec_distance(nearest, source->from);
            *at = nearest;
        }
    }
    return exposed > ODD_SLACK + ODD_EPSILON;
}

/* Whether the rule holds once the first `count` spans are barred. Each region in which it does not
 * is added to `problems`, unless that is NULL. */
static bool is_sealed(Enclosure *enclosure, const GArray *spans, guint count, GArray *problems)
{
    GArray *probes = enclosure->probes;
    odd_regions_label(enclosure->quarter, enclosure->pieces, enclosure->radius,
                      spans ? (const void *)spans->data : NULL, count, probes);
    g_array_sort(probes, compare_regions);

    guint leaks = 0;
    for (guint first = 0, end = 0; first < probes->len; first = end) {
        guint64 region = g_array_index(probes, OddProbe, first).region;
        while (end < probes->len && g_array_index(probes, OddProbe, end).region == region)
            end++;
        OddVec at = {0, 0};
        if (!region_leaks(enclosure, first, end, &at))
            continue;
        if (leaks++ < ODD_MAX_QUARTER_PROBLEMS && problems)
            odd_problems_add(problems, ODD_PROBLEM_AT(OPEN_EDGE, enclosure->quarter, at, {0}),
                             N_("A walker can reach the quarter's edge where there is no gate."));
    }
    return leaks == 0;
}

static int compare_spans(const void *a, const void *b)
{
    const OddSolidGap *first = a;
    const OddSolidGap *second = b;
    if (first->length != second->length)
        return ODD_COMPARE(first->length, second->length);
    return first->a != second->a ? ODD_COMPARE(first->a, second->a)
                                 : ODD_COMPARE(first->b, second->b);
}

static OddGrid *road_grid(const OddQuarter *quarter)
{
    OddGrid *roads = odd_grid_new(odd_point_metres(quarter->size));
    ODD_EACH (const OddStreet, street, quarter->streets)
        odd_street_add_to_grid(quarter, street, odd_street_kerb(street) / 2, roads, 0);
    return roads;
}

/* The building, wall or fence that this is a piece of, or NULL. */
static const OddSolid *structure_of(const Enclosure *enclosure, guint piece)
{
    const GArray *solids = enclosure->quarter->solids;
    guint owner = odd_grid_owner(enclosure->pieces, piece);
    const OddSolid *solid = owner < solids->len ? &g_array_index(solids, OddSolid, owner) : NULL;
    return solid && solid->kind != ODD_SOLID_PROP ? solid : NULL;
}

/* The ways between two solids that a wall could close without crossing a road, narrowest first.
 * None if the solids are too crowded to search. */
static GArray *find_passages(const Enclosure *enclosure)
{
    const OddQuarter *quarter = enclosure->quarter;
    g_autoptr(OddGrid) roads = road_grid(quarter);
    GArray *spans = g_array_new(false, false, sizeof(OddSolidGap));
    guint pairs = 0;
    for (guint solid = 0; solid < odd_grid_count(enclosure->pieces); solid++) {
        const OddSolid *own = structure_of(enclosure, solid);
        OddBounds bounds = odd_convex_bounds(odd_grid_piece(enclosure->pieces, solid));
        OddGridSearch search = odd_grid_search(
            enclosure->pieces, odd_bounds_around(bounds.min, bounds.max, WIDEST_GAP));
        guint other;
        while (own && odd_grid_next(&search, &other)) {
            if (other >= solid || !structure_of(enclosure, other) ||
                structure_of(enclosure, other) == own)
                continue;
            if (++pairs > MAX_NEIGHBOUR_PAIRS)
                return g_array_set_size(spans, 0);
            OddSolidGap span = odd_solid_gap_between(enclosure->pieces, other, solid);
            if (span.length > 2 * RADIUS && span.length <= WIDEST_GAP &&
                !odd_grid_blocks(roads, span.from, span.to, ODD_SLACK))
                g_array_append_val(spans, span);
        }
    }
    g_array_sort(spans, compare_spans);
    return spans;
}

static void report_gap(const Enclosure *enclosure, const OddSolidGap *gap, GArray *problems)
{
    const OddQuarter *quarter = enclosure->quarter;
    OddId a = structure_of(enclosure, gap->a)->id;
    OddId b = structure_of(enclosure, gap->b)->id;
    odd_problems_add(problems,
                     ODD_PROBLEM_AT(GAP, quarter, odd_vec_lerp(gap->from, gap->to, 0.5),
                                    {ODD_LIST_SOLIDS, a}, {ODD_LIST_SOLIDS, b}),
                     N_("A walker can slip between solids %d and %d to the quarter's edge."), a, b);
}

/* Barring all of `spans` seals the quarter, and barring none does not. The last of the shortest run
 * that seals it is a gap; with that one moved to the front, the same goes for the next. */
static void report_gaps(Enclosure *enclosure, GArray *spans, GArray *problems)
{
    guint enough = spans->len;
    for (guint found = 0; found < MAX_GAPS && !is_sealed(enclosure, spans, found, NULL); found++) {
        for (guint too_few = found; enough - too_few > 1;) {
            guint middle = (too_few + enough) / 2;
            if (is_sealed(enclosure, spans, middle, NULL))
                enough = middle;
            else
                too_few = middle;
        }
        OddSolidGap gap = g_array_index(spans, OddSolidGap, enough - 1);
        report_gap(enclosure, &gap, problems);
        g_array_remove_index(spans, enough - 1);
        g_array_prepend_val(spans, gap);
    }
}

static Enclosure enclosure_of(const OddQuarter *quarter, const OddGrid *pieces, double radius)
{
    guint room = quarter->nodes->len + 32;
    Enclosure enclosure = {quarter, pieces, radius,
                           g_array_sized_new(false, false, sizeof(Spot), room),
                           g_array_sized_new(false, false, sizeof(OddProbe), room)};
    for (OddCompass compass = ODD_NORTH; compass <= ODD_WEST; compass++) {
        Side side = quarter_side(quarter, compass);
        add_side_spots(&enclosure, &side);
    }
    add_node_spots(&enclosure);
    return enclosure;
}

/* Returns whether it leaks. Finding where takes far longer, and is done only for `problems`. */
static bool find_leaks(const OddQuarter *quarter, const OddGrid *pieces, GArray *problems)
{
    g_auto(Enclosure) enclosure = enclosure_of(quarter, pieces, RADIUS);
    if (is_sealed(&enclosure, NULL, 0, NULL))
        return false;

    g_autoptr(GArray) passages = problems ? find_passages(&enclosure) : NULL;
    if (passages && is_sealed(&enclosure, passages, passages->len, problems))
        report_gaps(&enclosure, passages, problems);
    return true;
}

/* Taking obstacles away closes nothing. So where the high walls and the water alone close a
 * quarter, as they do a generated one, its many houses and props need no look. */
static bool is_closed_by_border(const OddQuarter *quarter, const OddObstacles *obstacles)
{
    g_autoptr(OddGrid) border = odd_grid_new(obstacles->size);
    for (guint i = 0; i < odd_grid_count(obstacles->grid); i++) {
        guint owner = odd_grid_owner(obstacles->grid, i);
        const OddSolid *solid =
            owner < obstacles->n_solids ? &g_array_index(quarter->solids, OddSolid, owner) : NULL;
        if (!solid || (solid->height > LOW_FENCE && solid->kind != ODD_SOLID_BUILDING &&
                       solid->kind != ODD_SOLID_PROP))
            odd_grid_add_piece(border, odd_grid_piece(obstacles->grid, i), owner);
    }
    return !find_leaks(quarter, border, NULL);
}

void odd_quarter_check_enclosure(const OddQuarter *quarter, const OddObstacles *obstacles,
                                 GArray *problems)
{
    if (!is_closed_by_border(quarter, obstacles))
        find_leaks(quarter, obstacles->grid, problems);
}

bool odd_quarter_leaks(const OddQuarter *quarter)
{
    g_autoptr(OddObstacles) obstacles = odd_obstacles_new(quarter);
    return !is_closed_by_border(quarter, obstacles) && find_leaks(quarter, obstacles->grid, NULL);
}

GArray *odd_quarter_find_open_edges(const OddQuarter *quarter, const OddObstacles *obstacles,
                                    double radius)
{
    g_auto(Enclosure) enclosure = enclosure_of(quarter, obstacles->grid, radius);
    GArray *edges = g_array_new(false, false, sizeof(OddOpenEdge));
    bool has_any = false;
    ODD_EACH (const Spot, spot, enclosure.spots)
        has_any |= spot->forbidden;
    if (!has_any || is_sealed(&enclosure, NULL, 0, NULL))
        return edges;
    g_autoptr(GHashTable) reached = g_hash_table_new(g_int64_hash, g_int64_equal);
    ODD_EACH (OddProbe, probe, enclosure.probes)
        if (!g_array_index(enclosure.spots, Spot, probe->tag).forbidden)
            g_hash_table_add(reached, &probe->region);
    ODD_EACH (const OddProbe, probe, enclosure.probes) {
        const Spot *spot = &g_array_index(enclosure.spots, Spot, probe->tag);
        OddOpenEdge edge = {spot->side, spot->from, spot->to};
        if (spot->forbidden && g_hash_table_contains(reached, &probe->region))
            g_array_append_val(edges, edge);
    }
    return edges;
}
