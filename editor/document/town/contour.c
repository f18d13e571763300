#include "editor/document/town/contour.h"

#include "generator/quarter/line.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"

/* How far a bend may be from a curve and still count as on it. Each turn rounds it anew. */
#define CURVE_TOLERANCE 0.08

OddContour odd_contour_new(bool is_closed, bool is_curved)
{
    OddContour contour = {odd_polygon_new(), is_closed, is_curved};
    guint end = 0;
    g_array_append_val(contour.rings->ends, end);
    return contour;
}

void odd_contour_clear(OddContour *contour)
{
    g_clear_pointer(&contour->rings, odd_polygon_free);
}

/* The ring that has a point, and the range of its indices. */
typedef struct {
    guint ring, first, end;
} Range;

static Range range_of(const OddContour *contour, guint index)
{
    Range range = {0};
    while ((range.end = g_array_index(contour->rings->ends, guint, range.ring)) <= index) {
        range.first = range.end;
        range.ring++;
    }
    return range;
}

int odd_contour_neighbour(const OddContour *contour, guint index, int way)
{
    Range range = range_of(contour, index);
    if (index != (way > 0 ? range.end - 1 : range.first))
        return (int)index + way;
    if (!contour->is_closed)
        return -1;
    return (int)(way > 0 ? range.first : range.end - 1);
}

int odd_contour_find(const OddContour *contour, OddVec at, double reach)
{
    int nearest = -1;
    for (guint i = 0; i < odd_contour_count(contour); i++) {
        double distance = odd_vec_distance(*odd_contour_point(contour, i), at);
        if (distance <= reach) {
            reach = distance;
            nearest = (int)i;
        }
    }
    return nearest;
}

/* From a point to the next. A centripetal Catmull-Rom curve takes the root of the distance for it,
 * and so makes no loop or cusp however unevenly its points are spaced. */
typedef struct {
    double time;
    OddVec velocity;
} Leg;

static Leg leg_from(const OddContour *contour, guint index)
{
    OddVec run = odd_vec_sub(*odd_contour_point(contour, odd_contour_neighbour(contour, index, 1)),
                             *odd_contour_point(contour, index));
    double time = sqrt(MAX(odd_vec_length(run), 1e-6));
    return (Leg){time, odd_vec_scale(run, 1 / time)};
}

/* At a point that has two neighbours. */
static OddVec inner_velocity(const OddContour *contour, guint index)
{
    Leg in = leg_from(contour, odd_contour_neighbour(contour, index, -1));
    Leg out = leg_from(contour, index);
    return odd_vec_lerp(in.velocity, out.velocity, in.time / (in.time + out.time));
}

/* Whether the curve ends at a point, when it goes that way. */
static bool ends_curve(const OddContour *contour, guint index, int way)
{
    return odd_contour_neighbour(contour, index, way) < 0 ||
           (contour->rim.x > 0 &&
            odd_gap_to_rim(contour->rim, *odd_contour_point(contour, index)) <= 0);
}

OddVec odd_contour_between(const OddContour *contour, guint index, double share)
{
    guint next = odd_contour_neighbour(contour, index, 1);
    OddVec straight =
        odd_vec_lerp(*odd_contour_point(contour, index), *odd_contour_point(contour, next), share);
    bool is_first = ends_curve(contour, index, -1);
    bool is_last = ends_curve(contour, next, 1);
    if (!contour->is_curved || (is_first && is_last))
        return straight;

    /* How the curve's velocity differs from the straight line's at each end. An open end mirrors
     * the other, which makes its leg a parabola. */
    Leg leg = leg_from(contour, index);
    OddVec start = odd_vec_sub(inner_velocity(contour, is_first ? next : index), leg.velocity);
    OddVec end = odd_vec_sub(inner_velocity(contour, is_last ? index : next), leg.velocity);
    OddVec bulge = odd_vec_lerp(odd_vec_scale(start, is_first ? -1 : 1),
                                odd_vec_scale(end, is_last ? 1 : -1), share);
    return odd_vec_step(straight, bulge, leg.time * share * (1 - share));
}

static void shift_ends(OddContour *contour, guint first_ring, int by)
{
    for (guint i = first_ring; i < odd_polygon_count_rings(contour->rings); i++)
        g_array_index(contour->rings->ends, guint, i) += by;
}

void odd_contour_append(OddContour *contour, OddVec at)
{
    g_array_append_val(contour->rings->points, at);
    shift_ends(contour, odd_polygon_count_rings(contour->rings) - 1, 1);
}

void odd_contour_insert_after(OddContour *contour, guint index, OddVec at)
{
    g_array_insert_val(contour->rings->points, index + 1, at);
    shift_ends(contour, range_of(contour, index).ring, 1);
}

void odd_contour_remove(OddContour *contour, guint index)
{
    Range range = range_of(contour, index);
    guint count = range.end - range.first;
    bool closes_hole = range.ring > 0 && count <= 3;
    g_array_remove_range(contour->rings->points, closes_hole ? range.first : index,
                         closes_hole ? count : 1);
    shift_ends(contour, range.ring, closes_hole ? -(int)count : -1);
    if (closes_hole)
        g_array_remove_index(contour->rings->ends, range.ring);
}

static bool coincide(OddVec a, OddVec b)
{
    return odd_point_equal(odd_point_cm(a), odd_point_cm(b));
}

static void extend(GArray *line, OddVec at)
{
    if (line->len == 0 || !coincide(g_array_index(line, OddVec, line->len - 1), at))
        odd_line_add(line, at);
}

GArray *odd_contour_line(const OddContour *contour)
{
    GArray *line = odd_line_new();
    OddRing ring = odd_polygon_ring(contour->rings, 0);
    for (guint i = 0; i < ring.count; i++) {
        extend(line, ring.points[i]);
        bool curves =
            contour->is_curved && ring.count > 2 && odd_contour_neighbour(contour, i, 1) >= 0;
        for (int step = 1; curves && step < ODD_CURVE_STEPS; step++)
            extend(line, odd_contour_between(contour, i, (double)step / ODD_CURVE_STEPS));
    }
    if (contour->is_closed && line->len > 1 &&
        coincide(ring.points[0], g_array_index(line, OddVec, line->len - 1)))
        g_array_set_size(line, line->len - 1);
    return line;
}

/* A curve that would swing out of the quarter runs along the rim. */
static GArray *middle_line(const OddQuarter *quarter, const OddContour *contour)
{
    g_autoptr(GArray) loose = odd_contour_line(contour);
    if (contour->is_closed && loose->len > 2)
        odd_line_add(loose, g_array_index(loose, OddVec, 0));
    OddVec size = odd_point_metres(quarter->size);
    GArray *line = odd_line_new();
    ODD_EACH (const OddVec, at, loose)
        extend(line, odd_vec(CLAMP(at->x, 0, size.x), CLAMP(at->y, 0, size.y)));
    return line;
}

static OddContour pick_points(const OddStreet *street, bool is_curved)
{
    guint count = odd_street_count_points(street);
    OddContour contour = odd_contour_new(odd_point_equal(street->from, street->to), is_curved);
    for (guint i = 0; i < count - contour.is_closed; i += is_curved ? ODD_CURVE_STEPS : 1)
        odd_contour_append(&contour, odd_street_point(street, i));
    return contour;
}

static bool is_curve(const OddQuarter *quarter, const OddStreet *street)
{
    guint count = odd_street_count_points(street);
    if (count % ODD_CURVE_STEPS != 1)
        return false;
    g_auto(OddContour) curve = pick_points(street, true);
    g_autoptr(GArray) line = middle_line(quarter, &curve);
    bool fits = line->len == count;
    for (guint i = 0; fits && i < count; i++)
        fits = odd_vec_distance(g_array_index(line, OddVec, i), odd_street_point(street, i)) <=
               CURVE_TOLERANCE;
    return fits;
}

OddContour odd_object_contour(const OddQuarter *quarter, OddList list, const OddObject *object)
{
    if (list == ODD_LIST_STREETS)
        return pick_points((const OddStreet *)object, is_curve(quarter, (const OddStreet *)object));
    return (OddContour){odd_footprint_polygon(odd_object_footprint(list, object)), true};
}

static bool require_few_points(guint count, GError **error)
{
    return count <= ODD_MAX_SHAPE_POINTS ||
           odd_fail(error, ODD_ERROR_LIMIT, _("A street or an outline has at most %d points."),
                    ODD_MAX_SHAPE_POINTS);
}

static bool lay_street(const OddQuarter *quarter, OddStreet *street, const OddContour *contour,
                       GError **error)
{
    g_autoptr(GArray) line = middle_line(quarter, contour);
    if (line->len < 2)
        return odd_fail(error, ODD_ERROR_INVALID, _("A street needs two different ends."));
    if (!require_few_points(line->len, error))
        return false;
    g_clear_pointer(&street->via, g_array_unref);
    odd_street_follow(street, odd_line_ring(line));
    return true;
}

static bool trace(OddFootprint *footprint, const OddPolygon *rings, GError **error)
{
    OddFootprint traced;
    if (odd_polygon_ring(rings, 0).count < 3)
        return odd_fail(error, ODD_ERROR_INVALID, _("An outline needs at least three points."));
    if (!require_few_points(rings->points->len, error))
        return false;
    if (!odd_footprint_trace(&traced, rings, footprint->azimuth / 100.0))
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("An outline must enclose some ground, and may not cross itself or one of "
                          "its holes."));
    odd_footprint_clear(footprint);
    *footprint = traced;
    return true;
}

bool odd_object_set_contour(const OddQuarter *quarter, OddList list, OddObject *object,
                            const OddContour *contour, GError **error)
{
    if (list == ODD_LIST_STREETS)
        return lay_street(quarter, (OddStreet *)object, contour, error);
    return trace((OddFootprint *)odd_object_footprint(list, object), contour->rings, error);
}

OddStreetPlace odd_street_locate(const OddStreet *street, OddVec point)
{
    OddStreetPlace best = {0};
    double least = INFINITY;
    for (guint i = 0; i + 1 < odd_street_count_points(street); i++) {
        OddVec from = odd_street_point(street, i), to = odd_street_point(street, i + 1);
        OddVec at = odd_segment_nearest(from, to, point);
        if (odd_vec_distance(at, point) < least) {
            least = odd_vec_distance(at, point);
            best = (OddStreetPlace){i, odd_vec_distance(from, at) / odd_vec_distance(from, to), at};
        }
    }
    return best;
}
