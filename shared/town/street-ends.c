#include "shared/town/street-ends.h"

#include "shared/base/clip.h"

enum {
    MOST_ARMS = 16,
    MOST_NEIGHBOURS = 256, /* the stretches that are looked at round one end */
    LEFT = -1,
    RIGHT = 1,
};

static const double parallel_sine = 0.002;
static const double touch = 0.05;
static const double same_place = 0.5;
static const double meeting_range = 1.5; /* of two ends, in half widths of the narrower road */

struct OddStreetEnds {
    const OddQuarter *quarter;
    OddSurface usual;
    guint count;
    OddStreetFinish (*finishes)[ODD_N_STREET_PARTS];
};

/* A way out of a place where streets meet. A street that passes through gives two. */
typedef struct {
    const OddStreet *street;
    guint index;
    OddVec at, way;
    double length; /* of its first stretch */
    bool passes;
} Arm;

/* What lies round one end. */
typedef struct {
    Arm arms[MOST_ARMS];
    guint count;
    bool touches_road; /* another road lies where a sidewalk would wrap it */
} Meeting;

bool odd_street_is_path(const OddStreet *street)
{
    return street->sidewalk == 0 &&
           (street->surface == ODD_SURFACE_GRAVEL || street->surface == ODD_SURFACE_DIRT);
}

/* Of two streets that overlap, the one in the lower layer is hidden. */
static int layer_of(const OddStreetEnds *ends, const OddStreet *street)
{
    return -(int)(street->surface ? street->surface : ends->usual) -
           (odd_street_is_path(street) ? ODD_SURFACE_DIRT : 0);
}

static OddPolygon *cutouts_of(OddStreetEnds *ends, guint street, OddStreetPart part)
{
    OddStreetFinish *finish = &ends->finishes[street][part];
    if (!finish->cutouts)
        finish->cutouts = odd_polygon_new();
    return finish->cutouts;
}

static void add_fill(OddStreetEnds *ends, guint street, OddStreetPart part, const OddConvex *fill)
{
    OddStreetFinish *finish = &ends->finishes[street][part];
    if (fill->n_corners < 3)
        return;
    if (!finish->fills)
        finish->fills = g_array_new(false, false, sizeof(OddConvex));
    g_array_append_vals(finish->fills, fill, 1);
}

/* Meetings */

/* From `low` to `high` along an arm, and `half_width` to each side. */
static OddBox box_along(const Arm *arm, double low, double high, double half_width)
{
    return (OddBox){odd_vec_step(arm->at, arm->way, (low + high) / 2),
                    {(high - low) / 2, half_width},
                    arm->way};
}

/* The start of a stretch, or its finish. */
static Arm arm_of(const OddQuarter *quarter, const OddStretch *stretch, bool is_start)
{
    OddVec way = odd_vec_scale(stretch->road.axis, is_start ? 1 : -1);
    return (Arm){&g_array_index(quarter->streets, OddStreet, stretch->street), stretch->street,
                 odd_vec_step(stretch->road.centre, way, -stretch->road.half.x), way,
                 2 * stretch->road.half.x};
}

/* Whether that end of a stretch is also its street's. */
static bool is_end(const GArray *stretches, guint index, bool is_start)
{
    const OddStretch *stretch = &g_array_index(stretches, OddStretch, index);
    return is_start ? stretch->start == 0
                    : index + 1 == stretches->len || stretch[1].street != stretch->street;
}

static void add_arm(Meeting *meeting, Arm arm)
{
    if (meeting->count < MOST_ARMS)
        meeting->arms[meeting->count++] = arm;
}

/* Adds the arms that one stretch gives to the meeting at `end`. */
static void meet(Meeting *meeting, const OddQuarter *quarter, const Arm *end,
                 const GArray *stretches, guint index)
{
    const OddStretch *stretch = &g_array_index(stretches, OddStretch, index);
    const OddStreet *street = &g_array_index(quarter->streets, OddStreet, stretch->street);
    double range = meeting_range * MIN(odd_street_kerb(street), odd_street_kerb(end->street));
    double apart[] = {odd_vec_distance(odd_point_metres(street->to), end->at),
                      odd_vec_distance(odd_point_metres(street->from), end->at)};
    OddBox wrap = box_along(end, -touch, odd_metres(end->street->sidewalk) + touch,
                            odd_street_kerb(end->street));
    meeting->touches_road |=
        !odd_street_is_path(street) && odd_boxes_overlap(&wrap, &stretch->road);

    /* Of a short street only the nearer end counts. */
    for (int is_start = 0; is_start < 2; is_start++)
        if (is_end(stretches, index, is_start) && apart[is_start] <= range &&
            (apart[is_start] <= apart[!is_start] || odd_street_length(street) > 3 * range))
            add_arm(meeting, arm_of(quarter, stretch, is_start));

    bool ends_here = street != end->street && MIN(apart[0], apart[1]) <= range;
    if (ends_here || odd_box_distance(&stretch->road, end->at) > touch)
        return;
    for (int is_start = 0; is_start < 2; is_start++) {
        Arm arm = arm_of(quarter, stretch, is_start);
        arm.at = odd_vec_step(arm.at, arm.way, odd_vec_dot(odd_vec_sub(end->at, arm.at), arm.way));
        arm.passes = true;
        add_arm(meeting, arm);
    }
}

/* Returns false if there are too many streets round it. */
static bool find_meeting(Meeting *meeting, const OddQuarter *quarter, const GArray *stretches,
                         const OddGrid *roads, guint own, bool is_start)
{
    const OddStretch *first = &g_array_index(stretches, OddStretch, own);
    Arm end = arm_of(quarter, first, is_start);
    double reach = odd_street_reach(end.street);
    double along = first->start + (is_start ? 0 : end.length);
    OddGridSearch search = odd_grid_search(roads, odd_bounds_around(end.at, end.at, 2 * reach));
    guint seen = 0;
    for (guint i; seen < MOST_NEIGHBOURS && odd_grid_next_unordered(&search, &i); seen++) {
        const OddStretch *other = &g_array_index(stretches, OddStretch, i);
        double away = is_start ? other->start : along - other->start - 2 * other->road.half.x;
        if (other->street != first->street || away > 2 * reach)
            meet(meeting, quarter, &end, stretches, i);
    }
    return seen < MOST_NEIGHBOURS && meeting->count < MOST_ARMS;
}

/* The first arm that one comes to when turning from `end` to one side. */
static const Arm *next_arm(const Meeting *meeting, const Arm *end, int side)
{
    const Arm *next = NULL;
    double least = INFINITY;
    for (const Arm *arm = meeting->arms; arm < meeting->arms + meeting->count; arm++) {
        /* It grows with the angle, from 0 to 4. */
        double cosine = odd_vec_dot(end->way, arm->way);
        double turn = side * odd_vec_cross(end->way, arm->way) >= 0 ? 1 - cosine : 3 + cosine;
        if (turn < least && (odd_street_is_path(end->street) || !odd_street_is_path(arm->street))) {
            least = turn;
            next = arm;
        }
    }
    return next;
}

/* Ends on a poorer street */

/* Whether another street takes up where this one ends, on the far side of one that passes. */
static bool goes_on_past(const OddStreetEnds *ends, const Meeting *meeting, const Arm *end,
                         const Arm *through)
{
    double side = odd_vec_cross(through->way, end->way);
    for (const Arm *arm = meeting->arms; arm < meeting->arms + meeting->count; arm++)
        if (layer_of(ends, arm->street) > layer_of(ends, through->street) &&
            side * odd_vec_cross(through->way, arm->way) < 0)
            return true;
    return false;
}

static const Arm *find_poorer_street(const OddStreetEnds *ends, const Meeting *meeting,
                                     const Arm *end)
{
    for (const Arm *arm = meeting->arms; arm < meeting->arms + meeting->count; arm++)
        if (arm->passes && layer_of(ends, arm->street) < layer_of(ends, end->street) &&
            !goes_on_past(ends, meeting, end, arm))
            return arm;
    return NULL;
}

static OddPolygon *rings_of(const OddStreet *street, double half_width)
{
    OddPolygon *rings = odd_polygon_new();
    odd_street_add_rings(NULL, street, half_width, rings);
    return rings;
}

static bool holds_centre_line(const OddPolygon *polygon, const OddStreet *street)
{
    g_autoptr(OddPolygon) line = rings_of(street, touch);
    g_autoptr(OddPolygon) shared = odd_polygon_intersect(polygon, line);
    return shared->points->len > 0;
}

/* Cuts out where it lies on the other's road at this end, and any corner that sticks out beyond. */
static void stop_at_edge(OddStreetEnds *ends, const Arm *end, const Arm *through)
{
    g_autoptr(OddPolygon) road =
        rings_of(through->street, MAX(odd_street_kerb(through->street) - touch / 2, 0));
    g_autoptr(OddPolygon) pavement = rings_of(end->street, odd_street_reach(end->street) + touch);
    g_autoptr(OddPolygon) shared = odd_polygon_intersect(pavement, road);
    g_autoptr(GPtrArray) overlaps = odd_polygon_parts(shared);
    g_autoptr(OddPolygon) cutouts = odd_polygon_new();
    for (guint i = 0; i < overlaps->len; i++) {
        const OddPolygon *overlap = overlaps->pdata[i];
        if (odd_vec_distance(odd_polygon_nearest_edge(overlap, end->at), end->at) > same_place)
            continue;
        g_autoptr(OddPolygon) around = odd_polygon_offset(overlap, same_place);
        g_autoptr(OddPolygon) cutout = odd_polygon_intersect(around, road);
        odd_polygon_add(cutouts, cutout);
    }
    g_autoptr(OddPolygon) left = odd_polygon_subtract(pavement, cutouts);
    g_autoptr(GPtrArray) parts = odd_polygon_parts(left);
    for (guint i = 0; i < parts->len; i++) {
        if (holds_centre_line(parts->pdata[i], end->street))
            continue;
        g_autoptr(OddPolygon) stub = odd_polygon_offset(parts->pdata[i], touch);
        odd_polygon_add(cutouts, stub);
    }
    for (OddStreetPart part = 0; part < ODD_N_STREET_PARTS; part++)
        odd_polygon_add(cutouts_of(ends, end->index, part), cutouts);
}

/* Dead ends, and roads that narrow */

static void wrap_dead_end(OddStreetEnds *ends, const Arm *end)
{
    OddVec size = odd_point_metres(ends->quarter->size);
    double kerb = odd_street_kerb(end->street), sidewalk = odd_metres(end->street->sidewalk);
    if (sidewalk == 0 || odd_gap_to_rim(size, end->at) < same_place)
        return;
    OddConvex cutout = odd_convex_box(box_along(end, -kerb, sidewalk, kerb + touch));
    odd_polygon_add_convex(cutouts_of(ends, end->index, ODD_STREET_ROAD), &cutout);
}

/* How far to the side the end of a road reaches, where its corner meets the edge of another arm.
 * `cosine` is that of the angle between the two. A corner that would stick out past that edge is
 * left to the sidewalk. */
static double mouth_of(const Arm *end, const Arm *other, double cosine)
{
    double kerb = odd_street_kerb(end->street);
    bool narrows = end->street->sidewalk > 0 && odd_vec_distance(end->at, other->at) < same_place &&
                   cosine * kerb > odd_street_kerb(other->street) + touch;
    return narrows ? odd_street_kerb(other->street) / cosine : kerb;
}

/* The edge is the near one of the next arm on that side, or the far one of the last. */
static void taper(OddStreetEnds *ends, const Arm *end, const Arm *next, const Arm *last, int side)
{
    double kerb = odd_street_kerb(end->street);
    double mouth = mouth_of(end, next, -odd_vec_dot(end->way, next->way));
    if (side * odd_vec_cross(end->way, last->way) >= 0)
        mouth = MIN(mouth, mouth_of(end, last, odd_vec_dot(end->way, last->way)));
    if (mouth >= kerb)
        return;
    OddBox frame = box_along(end, 0, 0, 0);
    OddVec narrow = {0, side * mouth};
    OddVec wide = {MIN(2 * (kerb - mouth), end->length), side * kerb};
    OddVec near = odd_vec_lerp(narrow, wide, -0.3), far = odd_vec_lerp(narrow, wide, 1.3);
    OddVec corners[] = {odd_box_to_map(&frame, near), odd_box_to_map(&frame, far),
                        odd_box_to_map(&frame, odd_vec(near.x, far.y))};
    OddPolygon *cutouts = cutouts_of(ends, end->index, ODD_STREET_ROAD);
    g_array_append_vals(cutouts->points, corners, G_N_ELEMENTS(corners));
    odd_polygon_close_ring(cutouts, false);
}

/* Bends */

/* The outside of two arms, of which `b` lies less than half a turn to the right of `a`. */
typedef struct {
    const Arm *a, *b;
    OddVec corner, outward;
    bool are_alone; /* no third street ends there */
} Bend;

static void add_corner(OddConvex *convex, OddVec at)
{
    int count = convex->n_corners;
    if (count == 0 || (odd_vec_distance(at, convex->corners[count - 1]) > 1e-4 &&
                       odd_vec_distance(at, convex->corners[0]) > 1e-4))
        convex->corners[convex->n_corners++] = at;
}

/* Between the two ends, out to where their edges meet but no further than `depth`. The edge of a
 * much narrower street meets the other's end instead. */
static OddConvex wedge_of(const Bend *bend, double half_a, double half_b, double depth)
{
    OddVec a = bend->a->way, b = bend->b->way;
    double cosine = odd_vec_dot(a, b);
    if (cosine < 0) {
        half_a = MIN(half_a, half_b / -cosine);
        half_b = MIN(half_b, half_a / -cosine);
    }
    OddVec edge_a = odd_vec_step(bend->corner, odd_vec_right(a), -half_a);
    OddVec mitre[] = {bend->corner, odd_vec_step(bend->corner, odd_vec_right(b), half_b),
                      odd_vec_step(edge_a, a, -(half_b + half_a * cosine) / odd_vec_cross(a, b)),
                      edge_a};

    OddConvex wedge = {ODD_CONVEX_POLYGON};
    for (int i = 0; i < 4 && depth > 0; i++) {
        OddVec from = mitre[i], to = mitre[(i + 1) % 4];
        double over_from = odd_vec_dot(odd_vec_sub(from, bend->corner), bend->outward) - depth;
        double over_to = odd_vec_dot(odd_vec_sub(to, bend->corner), bend->outward) - depth;
        if (over_from <= 0)
            add_corner(&wedge, from);
        if ((over_from <= 0) != (over_to <= 0))
            add_corner(&wedge, odd_vec_lerp(from, to, over_from / (over_from - over_to)));
    }
    return wedge;
}

/* The corner is cut off where the generator may build. Two streets that are alone may each run on
 * to the far corner of the other's end, which leaves room for a right angle but no sharper one.
 * Where more meet, the cut passes through the wider one's corner. */
static void fill_bend(OddStreetEnds *ends, const Bend *bend)
{
    const Arm *a = bend->a, *b = bend->b;
    const Arm *narrower = a->street->width <= b->street->width ? a : b;
    double half_sine = odd_vec_dot(odd_vec_right(b->way), bend->outward);
    if (odd_street_is_path(a->street) != odd_street_is_path(b->street)) {
        double half = odd_street_kerb(narrower->street);
        OddConvex wedge = wedge_of(bend, half, half, 2 * half * half_sine);
        for (OddStreetPart part = 0; part < ODD_N_STREET_PARTS; part++)
            add_fill(ends, odd_street_is_path(a->street) ? a->index : b->index, part, &wedge);
        return;
    }
    double reach_a = odd_street_reach(a->street), reach_b = odd_street_reach(b->street);
    double depth = (bend->are_alone ? reach_a + reach_b : MAX(reach_a, reach_b)) * half_sine;
    OddConvex pavement = wedge_of(bend, reach_a, reach_b, depth);
    add_fill(ends, a->street->sidewalk >= b->street->sidewalk ? a->index : b->index,
             ODD_STREET_PAVEMENT, &pavement);

    depth -= odd_metres(MIN(a->street->sidewalk, b->street->sidewalk));
    OddConvex road = wedge_of(bend, odd_street_kerb(a->street), odd_street_kerb(b->street), depth);
    add_fill(ends, narrower->index, ODD_STREET_ROAD, &road);
    Arm beyond = {.at = bend->corner, .way = bend->outward};
    for (int i = 0; i < 2; i++) {
        const Arm *arm = i ? b : a;
        double kerb = odd_street_kerb(arm->street);
        OddConvex cutout = odd_convex_box(box_along(&beyond, depth, depth + 2 * kerb, 2 * kerb));
        if (kerb * half_sine > depth + touch)
            odd_polygon_add_convex(cutouts_of(ends, arm->index, ODD_STREET_ROAD), &cutout);
    }
}

/* Ends that were drawn by hand may miss each other a little, so the corner is where their centre
 * lines cross. */
static void join(OddStreetEnds *ends, const Meeting *meeting, const Arm *a, const Arm *b)
{
    double sine = odd_vec_cross(a->way, b->way);
    if (sine < parallel_sine || a->passes || b->passes)
        return;
    double along = odd_vec_cross(odd_vec_sub(b->at, a->at), b->way) / sine;
    Bend bend = {a, b, odd_vec_step(a->at, a->way, along),
                 odd_vec_unit(odd_vec_scale(odd_vec_add(a->way, b->way), -1)), meeting->count == 1};
    double slack = MIN(odd_street_kerb(a->street), odd_street_kerb(b->street));
    if (fabs(along) <= slack && odd_vec_distance(bend.corner, b->at) <= slack)
        fill_bend(ends, &bend);
}

static void finish_end(OddStreetEnds *ends, const Arm *end, const Meeting *meeting)
{
    const Arm *through = find_poorer_street(ends, meeting, end);
    const Arm *left = next_arm(meeting, end, LEFT), *right = next_arm(meeting, end, RIGHT);
    if (through) {
        stop_at_edge(ends, end, through);
    } else if (left && right) {
        taper(ends, end, left, right, LEFT);
        taper(ends, end, right, left, RIGHT);
        join(ends, meeting, end, left);
        /* The gap on the right is the other arm's to fill, but a road takes no notice of a path. */
        if (odd_street_is_path(end->street) && !odd_street_is_path(right->street))
            join(ends, meeting, right, end);
    } else if (!meeting->touches_road) {
        wrap_dead_end(ends, end);
    }
}

OddStreetEnds *odd_street_ends_new(const OddQuarter *quarter, OddSurface usual)
{
    OddStreetEnds *ends = g_new(OddStreetEnds, 1);
    *ends = (OddStreetEnds){quarter, usual, quarter->streets->len,
                            g_malloc0_n(quarter->streets->len, sizeof *ends->finishes)};
    g_autoptr(GArray) stretches = odd_quarter_stretches(quarter);
    g_autoptr(OddGrid) roads = odd_grid_new(odd_point_metres(quarter->size));
    ODD_EACH (const OddStretch, stretch, stretches)
        odd_grid_add(roads, &stretch->road);
    for (guint i = 0; i < stretches->len; i++) {
        for (int is_start = 0; is_start < 2; is_start++) {
            if (!is_end(stretches, i, is_start))
                continue;
            Meeting meeting = {0};
            Arm end = arm_of(quarter, &g_array_index(stretches, OddStretch, i), is_start);
            if (find_meeting(&meeting, quarter, stretches, roads, i, is_start))
                finish_end(ends, &end, &meeting);
        }
    }
    return ends;
}

void odd_street_ends_free(OddStreetEnds *ends)
{
    if (!ends)
        return;
    for (guint i = 0; i < ends->count; i++) {
        for (OddStreetPart part = 0; part < ODD_N_STREET_PARTS; part++) {
            g_clear_pointer(&ends->finishes[i][part].cutouts, odd_polygon_free);
            g_clear_pointer(&ends->finishes[i][part].fills, g_array_unref);
        }
    }
    g_free(ends->finishes);
    g_free(ends);
}

const OddStreetFinish *odd_street_ends_finish(const OddStreetEnds *ends, guint street,
                                              OddStreetPart part)
{
    return &ends->finishes[street][part];
}

static bool is_near_a_ring(const OddPolygon *rings, OddBounds bounds)
{
    for (guint i = 0; i < odd_polygon_count_rings(rings); i++) {
        OddRing ring = odd_polygon_ring(rings, i);
        if (odd_bounds_meet(odd_bounds_of(ring.points, (int)ring.count), bounds))
            return true;
    }
    return false;
}

/* Takes the cutouts from the pieces that begin at `first`. */
static void cut_out(GArray *pieces, guint first, const OddPolygon *cutouts)
{
    g_autoptr(OddPolygon) rings = odd_polygon_new();
    guint kept = first;
    for (guint i = first; i < pieces->len; i++) {
        OddConvex piece = g_array_index(pieces, OddConvex, i);
        if (is_near_a_ring(cutouts, odd_convex_bounds(&piece)))
            odd_polygon_add_convex(rings, &piece);
        else
            g_array_index(pieces, OddConvex, kept++) = piece;
    }
    g_array_set_size(pieces, kept);
    g_autoptr(OddPolygon) left = odd_polygon_subtract(rings, cutouts);
    odd_polygon_cut_up(left, pieces);
}

void odd_street_ends_cut_up(const OddStreetEnds *ends, guint street, OddStreetPart part,
                            GArray *pieces)
{
    const OddStreet *whole = &g_array_index(ends->quarter->streets, OddStreet, street);
    const OddStreetFinish *finish = &ends->finishes[street][part];
    guint first = pieces->len;
    odd_street_cut_up(ends->quarter, whole, odd_street_half_width(whole, part), pieces);
    if (finish->cutouts)
        cut_out(pieces, first, finish->cutouts);
    if (finish->fills)
        g_array_append_vals(pieces, finish->fills->data, finish->fills->len);
}
