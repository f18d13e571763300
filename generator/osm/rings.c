#include "generator/osm/rings.h"

#include "generator/osm/chains.h"
#include "generator/quarter/pieces.h"
#include "shared/base/clip.h"

#define OFFSHORE 0.2 /* from a coastline to where the sea is looked for */

enum {
    N_ROLES = ODD_ROLE_INNER + 1,
    MOST_WITNESSES = 400, /* of the homes, or of a coast's stretches */
};

/* The lines of a shape's rim. */
typedef struct {
    GPtrArray *lines[N_ROLES];
} Rim;

static void rim_clear(Rim *rim)
{
    for (guint role = 0; role < N_ROLES; role++)
        g_ptr_array_unref(rim->lines[role]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rim, rim_clear)

static guint count_ways(const OddOsmFeature *feature)
{
    return feature->members ? feature->element.n_parts : feature->element.osm.type == ODD_OSM_WAY;
}

static const OddOsmElement *way_of(const OddOsmFeature *feature, guint index)
{
    return feature->members ? feature->members[index] : &feature->element;
}

static bool meets_frame(const OddMapFrame *frame, const OddOsmFeature *feature, bool *lacks_nodes)
{
    OddBounds bounds = ODD_NO_BOUNDS;
    for (guint w = 0; w < count_ways(feature); w++) {
        const OddOsmElement *way = way_of(feature, w);
        for (guint i = 0; way && i < way->n_parts; i++) {
            if (odd_osm_is_known(way->parts[i].at))
                bounds = odd_bounds_with(bounds, odd_map_frame_point(frame, way->parts[i].at));
            else
                *lacks_nodes = true;
        }
    }
    return odd_bounds_meet(bounds, frame->bounds);
}

static guint count_open(const GPtrArray *lines)
{
    guint count = 0;
    for (guint i = 0; i < lines->len; i++)
        count += !odd_line_is_closed(lines->pdata[i]);
    return count;
}

/* Open lines may go on in a way of another role. Those that do then have none. */
static void chain_across_roles(Rim *rim)
{
    GPtrArray *common = rim->lines[ODD_ROLE_NONE];
    for (guint role = ODD_ROLE_OUTER; role < N_ROLES; role++) {
        odd_chain_lines(rim->lines[role]);
        for (guint i = rim->lines[role]->len; i-- > 0;)
            if (!odd_line_is_closed(rim->lines[role]->pdata[i]))
                g_ptr_array_add(common, g_ptr_array_steal_index_fast(rim->lines[role], i));
    }
    odd_chain_lines(common);
}

/* Closes each line whose gap is no longer than its longest side, and drops the other open ones. */
static void close_small_gaps(GPtrArray *lines)
{
    for (guint i = lines->len; i-- > 0;) {
        GArray *line = lines->pdata[i];
        const OddVec *points = (const void *)line->data;
        double longest = 0;
        for (guint k = 1; k < line->len; k++)
            longest = fmax(longest, odd_vec_distance(points[k - 1], points[k]));
        if (odd_vec_distance(points[0], odd_line_last(line)) <= 1.05 * longest)
            odd_line_add_distinct(line, points[0]);
        else
            g_ptr_array_remove_index_fast(lines, i);
    }
}

/* Clockwise from the north-west corner: 0 to 1 along the north side, and so on to 4. */
static double place_on_rim(OddBounds bounds, OddVec at)
{
    double x = (at.x - bounds.min.x) / (bounds.max.x - bounds.min.x);
    double y = (at.y - bounds.min.y) / (bounds.max.y - bounds.min.y);
    if (x > y)
        return x + y < 1 ? x : 1 + y;
    return x + y > 1 ? 3 - x : 4 - y;
}

/* Closes a line from rim to rim of the frame, by way of that rim. */
static void close_along_rim(GArray *line, OddBounds bounds)
{
    OddVec corners[] = {
        bounds.min, {bounds.max.x, bounds.min.y}, bounds.max, {bounds.min.x, bounds.max.y}};
    double from = place_on_rim(bounds, odd_line_last(line));
    double to = place_on_rim(bounds, odd_line_first(line));
    for (guint corner = (guint)from + 1; corner <= (guint)(to < from ? to + 4 : to); corner++)
        odd_line_add(line, corners[corner % 4]);
}

static void add_rings(const GPtrArray *lines, OddPolygon *rings)
{
    for (guint i = 0; i < lines->len; i++)
        odd_polygon_add_ring(rings, odd_line_ring(lines->pdata[i]));
}

/* Adds rings for lines of any kind. True if some were closed along the frame, which leaves it open
 * which side of them is the ground. */
static bool add_dividers(const OddMapFrame *frame, GPtrArray *lines, OddPolygon *rings)
{
    odd_chain_loose_ends(lines, frame->bounds);
    g_autoptr(GPtrArray) dividers = odd_lines_new();
    for (guint i = lines->len; i-- > 0;) {
        if (odd_line_is_closed(lines->pdata[i]))
            continue;
        odd_line_add_framed(frame, lines->pdata[i], dividers);
        g_ptr_array_remove_index_fast(lines, i);
    }
    for (guint i = 0; i < dividers->len; i++)
        close_along_rim(dividers->pdata[i], frame->bounds);
    add_rings(lines, rings);
    add_rings(dividers, rings);
    return dividers->len > 0;
}

/* Takes over `ground`, and returns what is in the frame of it, or of the rest. */
static OddPolygon *side_in_frame(const OddMapFrame *frame, OddPolygon *ground, bool is_rest)
{
    OddBounds bounds = odd_polygon_bounds(ground);
    if (!is_rest && odd_bounds_enclose(frame->bounds, bounds))
        return ground;
    g_autoptr(OddPolygon) all = odd_polygon_of_bounds(frame->bounds);
    OddPolygon *side =
        is_rest ? odd_polygon_subtract(all, ground) : odd_polygon_intersect(all, ground);
    odd_polygon_free(ground);
    return side;
}

/* How many more of a sample of the points lie in the ground than outside it. */
static int poll(const OddPolygon *ground, const GArray *points)
{
    int lead = 0;
    for (guint i = 0; i < points->len; i += 1 + points->len / MOST_WITNESSES)
        lead += odd_polygon_contains(ground, g_array_index(points, OddVec, i)) ? 1 : -1;
    return lead;
}

/* The side where homes stand less densely; or with none, the smaller. */
static OddPolygon *emptier_side(const OddMapFrame *frame, const OddPolygon *rings,
                                const GArray *homes)
{
    OddPolygon *side = side_in_frame(frame, odd_polygon_even_odd(rings), false);
    OddVec size = odd_vec_sub(frame->bounds.max, frame->bounds.min);
    double share = odd_polygon_area(side) / (size.x * size.y);
    int lead = poll(side, homes);
    return side_in_frame(frame, side, homes->len > 0 ? lead > 0 : share > 0.5);
}

/* Adds the ground within each line by itself: to count for ground, or against it. */
static void add_each(const GPtrArray *lines, bool is_hole, OddPolygon *rings)
{
    for (guint i = 0; i < lines->len; i++) {
        g_autoptr(OddPolygon) raw = odd_polygon_new();
        odd_polygon_add_ring(raw, odd_line_ring(lines->pdata[i]));
        g_autoptr(OddPolygon) tidy = odd_polygon_even_odd(raw);
        for (guint r = 0; r < odd_polygon_count_rings(tidy); r++) {
            OddRing ring = odd_polygon_ring(tidy, r);
            g_array_append_vals(rings->points, ring.points, ring.count);
            odd_polygon_close_ring(rings, is_hole != (odd_ring_area(ring) < 0));
        }
    }
}

/* Roles count where all rings have one and they leave some ground; else nesting tells the holes. */
static OddPolygon *fill(const Rim *rim, const OddPolygon *rings)
{
    if (rim->lines[ODD_ROLE_NONE]->len == 0 && odd_polygon_count_rings(rings) > 1) {
        g_autoptr(OddPolygon) signed_rings = odd_polygon_new();
        add_each(rim->lines[ODD_ROLE_OUTER], false, signed_rings);
        add_each(rim->lines[ODD_ROLE_INNER], true, signed_rings);
        g_autoptr(OddPolygon) ground = odd_polygon_unite(signed_rings);
        if (ground->points->len > 0)
            return g_steal_pointer(&ground);
    }
    return odd_polygon_even_odd(rings);
}

static OddPolygon *enclose(const OddMapFrame *frame, const OddOsmFeature *feature,
                           const GArray *homes, bool *is_mended)
{
    g_auto(Rim) rim = {{odd_lines_new(), odd_lines_new(), odd_lines_new()}};
    bool lacks_ways = false;
    for (guint i = 0; i < count_ways(feature); i++) {
        OddOsmRole role = feature->members ? feature->element.parts[i].role : ODD_ROLE_OUTER;
        lacks_ways |= !way_of(feature, i);
        if (way_of(feature, i))
            odd_way_add_stretches(frame, way_of(feature, i), homes ? 0 : G_MAXUINT,
                                  rim.lines[role]);
    }
    chain_across_roles(&rim);
    GPtrArray *common = rim.lines[ODD_ROLE_NONE];
    *is_mended = count_open(common) > 0;
    if (!homes)
        close_small_gaps(common);
    g_autoptr(OddPolygon) rings = odd_polygon_new();
    bool is_divided = add_dividers(frame, common, rings);
    /* Islands and courtyards alone enclose nothing. */
    if (!is_divided && common->len + rim.lines[ODD_ROLE_OUTER]->len == 0 &&
        (lacks_ways || *is_mended))
        return NULL;
    add_rings(rim.lines[ODD_ROLE_OUTER], rings);
    add_rings(rim.lines[ODD_ROLE_INNER], rings);
    return is_divided && homes ? emptier_side(frame, rings, homes)
                               : side_in_frame(frame, fill(&rim, rings), false);
}

OddPolygon *odd_feature_ground(const OddMapFrame *frame, const OddOsmFeature *feature,
                               const GArray *homes, OddShapeState *state)
{
    bool lacks_nodes = false;
    bool is_mended = false;
    *state = meets_frame(frame, feature, &lacks_nodes) ? ODD_SHAPE_BROKEN : ODD_SHAPE_ELSEWHERE;
    if (*state == ODD_SHAPE_ELSEWHERE || (lacks_nodes && !homes && !feature->members))
        return NULL;
    g_autoptr(OddPolygon) ground = enclose(frame, feature, homes, &is_mended);
    if (!ground)
        return NULL;
    if (ground->points->len == 0) {
        *state = ODD_SHAPE_ELSEWHERE;
        return NULL;
    }
    *state = is_mended || lacks_nodes ? ODD_SHAPE_MENDED : ODD_SHAPE_WHOLE;
    return g_steal_pointer(&ground);
}

OddPolygon *odd_coast_sea(const OddMapFrame *frame, const GPtrArray *coastlines)
{
    g_autoptr(GPtrArray) lines = odd_lines_new();
    for (guint i = 0; i < coastlines->len; i++)
        odd_way_add_stretches(frame, coastlines->pdata[i], 0, lines);
    g_autoptr(GPtrArray) framed = odd_lines_new();
    for (guint i = 0; i < lines->len; i++)
        odd_line_add_framed(frame, lines->pdata[i], framed);
    g_autoptr(GArray) offshore = odd_line_new();
    for (guint i = 0; i < framed->len; i++) {
        OddRing line = odd_line_ring(framed->pdata[i]);
        for (guint k = 1; k < line.count; k++) {
            OddVec right =
                odd_vec_right(odd_vec_unit(odd_vec_sub(line.points[k], line.points[k - 1])));
            odd_line_add(offshore,
                         odd_vec_step(odd_vec_lerp(line.points[k - 1], line.points[k], 0.5), right,
                                      OFFSHORE));
        }
    }
    if (offshore->len == 0)
        return NULL;
    odd_chain_lines(lines);
    g_autoptr(OddPolygon) rings = odd_polygon_new();
    add_dividers(frame, lines, rings);
    OddPolygon *side = odd_polygon_even_odd(rings);
    return side_in_frame(frame, side, poll(side, offshore) < 0);
}
