#include "shared/town/regions.h"

#include "shared/base/random.h"
#include "shared/base/sets.h"
#include "shared/town/gate.h"

/* Lengths that differ by less than this, in metres, differ only by rounding. */
#define TIE 1e-9

/* One edge of the graph, as a line that stays within the two shapes. */
typedef struct {
    guint a, b;
    OddVec points[4];
} Join;

typedef struct {
    guint64 label;      /* of the cycles that leave the spanning forest here */
    guint degree;       /* in the forest */
    guint forest_joins; /* the exclusive or of their indices, so a leaf's is that of its one join */
} Shape;

typedef struct {
    const OddGrid *solids;
    GArray *probes; /* from north to south */
    guint *sets;
    Shape *shapes;  /* each piece, then the outside */
    GArray *forest; /* Join */
    guint64 n_cycles;
} Labelling;

/* For each side of `piece`: where it enters `other`, or else the line there from its first corner.
 * Returns how many sides it has. */
static int approach(const OddConvex *piece, const OddConvex *other, OddVec *from, OddVec *to)
{
    OddVec corners[ODD_MAX_CORNERS];
    int count = odd_convex_corners(piece, corners);
    for (int i = 0; i < count; i++) {
        OddVec side = odd_vec_sub(corners[i + 1 < count ? i + 1 : 0], corners[i]);
        double enter = 0;
        double leave = 1;
        bool enters = odd_convex_clip(other, corners[i], side, &enter, &leave);
        from[i] = enters ? odd_vec_step(corners[i], side, enter) : corners[i];
        to[i] = enters ? from[i] : odd_convex_nearest(other, from[i]);
    }
    return count;
}

OddSolidGap odd_solid_gap_between(const OddGrid *solids, guint a, guint b)
{
    const OddConvex *first = odd_grid_piece(solids, a);
    const OddConvex *second = odd_grid_piece(solids, b);
    OddVec centre = odd_convex_centre(second);
    if (odd_convex_distance(first, centre) == 0)
        return (OddSolidGap){a, b, centre, centre, 0};

    OddVec from[2 * ODD_MAX_CORNERS] = {0};
    OddVec to[2 * ODD_MAX_CORNERS] = {0};
    int count = approach(first, second, from, to);
    count += approach(second, first, to + count, from + count);
    OddSolidGap span = {a, b, .length = INFINITY};
    double lengths[2 * ODD_MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        lengths[i] = odd_vec_distance(from[i], to[i]);
        span.length = MIN(span.length, lengths[i]);
    }

    /* Sides that face each other tie, and the mean of those lines is in the middle of the gap. */
    int ties = 0;
    for (int i = 0; i < count; i++) {
        if (lengths[i] > span.length + TIE)
            continue;
        ties++;
        span.from = odd_vec_lerp(span.from, from[i], 1.0 / ties);
        span.to = odd_vec_lerp(span.to, to[i], 1.0 / ties);
    }
    return span;
}

static int compare_latitudes(const void *a, const void *b)
{
    const OddProbe *first = a;
    const OddProbe *second = b;
    int order = ODD_COMPARE(first->at.y, second->at.y);
    return order ? order : ODD_COMPARE(first->tag, second->tag);
}

/* Toggles the label in each probe whose ray to the west crosses this segment. */
static void cross_segment(GArray *probes, OddVec a, OddVec b, guint64 label)
{
    OddVec north = a.y < b.y ? a : b;
    OddVec south = a.y < b.y ? b : a;
    OddProbe *probe = (void *)probes->data;
    guint low = 0;
    for (guint high = probes->len; low < high;) {
        guint middle = (low + high) / 2;
        if (probe[middle].at.y < north.y)
            low = middle + 1;
        else
            high = middle;
    }
    OddVec way = odd_vec_sub(south, north);
    for (guint i = low; i < probes->len && probe[i].at.y < south.y; i++)
        if (odd_vec_cross(way, odd_vec_sub(probe[i].at, north)) < 0)
            probe[i].region ^= label;
}

static void label_join(Labelling *labelling, const Join *join, guint64 label)
{
    for (guint i = 1; i < G_N_ELEMENTS(join->points); i++)
        cross_segment(labelling->probes, join->points[i - 1], join->points[i], label);
    labelling->shapes[join->a].label ^= label;
    labelling->shapes[join->b].label ^= label;
}

/* Only the forest is stored, so a heap of solids that all meet costs no more memory than a row. */
static void add_join(Labelling *labelling, const Join *join)
{
    if (!odd_sets_join(labelling->sets, join->a, join->b)) {
        label_join(labelling, join, odd_hash_mix(0, ++labelling->n_cycles));
        return;
    }
    guint ends[] = {join->a, join->b};
    for (guint i = 0; i < G_N_ELEMENTS(ends); i++) {
        labelling->shapes[ends[i]].degree++;
        labelling->shapes[ends[i]].forest_joins ^= labelling->forest->len;
    }
    g_array_append_vals(labelling->forest, join, 1);
}

static void add_span(Labelling *labelling, const OddSolidGap *span)
{
    OddVec start = odd_convex_centre(odd_grid_piece(labelling->solids, span->a));
    OddVec end = odd_convex_centre(odd_grid_piece(labelling->solids, span->b));
    add_join(labelling, &(Join){span->a, span->b, {start, span->from, span->to, end}});
}

/* Any line of at most `reach` between two pieces. Most that are so near have corners that are, and
 * most others a side that parts them, so the nearest points are seldom needed. */
static bool find_contact(const OddGrid *solids, OddSolidGap *span, double reach)
{
    const OddConvex *first = odd_grid_piece(solids, span->a);
    const OddConvex *second = odd_grid_piece(solids, span->b);
    OddVec from[ODD_MAX_CORNERS];
    OddVec to[ODD_MAX_CORNERS];
    int n_from = odd_convex_corners(first, from);
    int n_to = odd_convex_corners(second, to);
    for (int i = 0; i < n_from; i++) {
        for (int k = 0; k < n_to; k++) {
            OddVec way = odd_vec_sub(to[k], from[i]);
            if (odd_vec_dot(way, way) < reach * reach) {
                span->from = from[i];
                span->to = to[k];
                return true;
            }
        }
    }
    if (!odd_convex_overlap(first, second, -reach - 2 * TIE))
        return false;
    *span = odd_solid_gap_between(solids, span->a, span->b);
    return span->length <= reach;
}

/* Neighbours that cover one point of a solid enclose nothing between them, so one join does for
 * them all. That keeps a heap of solids quick. */
static void join_to_neighbours(Labelling *labelling, guint solid, double radius)
{
    OddBounds bounds = odd_convex_bounds(odd_grid_piece(labelling->solids, solid));
    OddGridSearch search =
        odd_grid_search(labelling->solids, odd_bounds_around(bounds.min, bounds.max, 2 * radius));
    OddVec joint = {0, 0};
    bool joined = false;
    guint other;
    while (odd_grid_next_unordered(&search, &other)) {
        if (other >= solid ||
            (joined &&
             odd_convex_distance(odd_grid_piece(labelling->solids, other), joint) < radius))
            continue;
        OddSolidGap span = {solid, other};
        if (!find_contact(labelling->solids, &span, 2 * radius))
            continue;
        add_span(labelling, &span);
        joint = odd_vec_lerp(span.from, span.to, 0.5);
        joined = true;
    }
}

/* Once outside, each line runs north or south past every probe. Those ends are taken to meet round
 * the east, where no ray goes. */
static void join_to_outside(Labelling *labelling, const OddQuarter *quarter, guint solid,
                            double radius)
{
    const OddConvex *piece = odd_grid_piece(labelling->solids, solid);
    OddVec size = odd_point_metres(quarter->size);
    OddVec corners[ODD_MAX_CORNERS];
    int count = odd_convex_corners(piece, corners);
    for (OddCompass side = ODD_NORTH; side <= ODD_WEST; side++) {
        OddVec outward = odd_compass_outward(side);
        OddVec corner = corners[0];
        for (int i = 1; i < count; i++)
            if (odd_vec_dot(corners[i], outward) > odd_vec_dot(corner, outward))
                corner = corners[i];
        OddVec tip = odd_vec_step(corner, outward, radius);
        if (odd_vec_dot(tip, outward) < fmax(odd_vec_dot(size, outward), 0))
            continue;
        OddVec end = {tip.x, side == ODD_SOUTH ? size.y : 0};
        add_join(labelling, &(Join){solid,
                                    odd_grid_count(labelling->solids),
                                    {odd_convex_centre(piece), corner, tip, end}});
    }
}

/* Leads each cycle through the forest, by taking off one leaf after another. */
static void label_forest(Labelling *labelling, guint n_shapes)
{
    Shape *shapes = labelling->shapes;
    for (guint start = 0; start < n_shapes; start++) {
        for (guint leaf = start; shapes[leaf].degree == 1;) {
            guint index = shapes[leaf].forest_joins;
            const Join *join = &g_array_index(labelling->forest, Join, index);
            guint parent = join->a == leaf ? join->b : join->a;
            if (shapes[leaf].label)
                label_join(labelling, join, shapes[leaf].label);
            shapes[leaf].degree--;
            shapes[parent].degree--;
            shapes[parent].forest_joins ^= index;
            leaf = parent;
        }
    }
}

void odd_regions_label(const OddQuarter *quarter, const OddGrid *solids, double radius,
                       const OddSolidGap *barriers, guint n_barriers, GArray *probes)
{
    guint n_shapes = odd_grid_count(solids) + 1;
    g_autofree guint *sets = odd_sets_new(n_shapes);
    g_autofree Shape *shapes = g_new0(Shape, n_shapes);
    g_autoptr(GArray) forest = g_array_sized_new(false, false, sizeof(Join), n_shapes);
    Labelling labelling = {solids, probes, sets, shapes, forest};

    g_array_sort(probes, compare_latitudes);
    ODD_EACH (OddProbe, probe, probes)
        probe->region = 0;
    for (guint solid = 0; solid < odd_grid_count(solids); solid++) {
        join_to_neighbours(&labelling, solid, radius);
        join_to_outside(&labelling, quarter, solid, radius);
    }
    for (guint i = 0; i < n_barriers; i++)
        add_span(&labelling, &barriers[i]);
    label_forest(&labelling, n_shapes);
}
