#include "generator/quarter/street-cuts.h"

#include "generator/quarter/front.h"
#include "generator/quarter/line.h"
#include "shared/base/clip.h"

#define SHORTEST_PIECE 3.0
#define SIDE_ROOM 0.2    /* between a solid and the pavement that has made way for it */
#define EASING 8.0       /* how far before a building a street begins to bend round it */
#define LONGEST_DETOUR 2 /* against the straight way */

/* The shares of the way from `a` to `b` at which it meets a ring, in order, and then 1. */
static GArray *list_crossings(const OddPolygon *ground, OddVec a, OddVec b)
{
    GArray *shares = g_array_new(false, false, sizeof(double));
    for (guint r = 0; r < odd_polygon_count_rings(ground); r++) {
        OddRing ring = odd_polygon_ring(ground, r);
        for (guint i = 0; i < ring.count; i++) {
            double share =
                odd_ray_segment(a, odd_vec_sub(b, a), ring.points[i], odd_ring_point(ring, i + 1));
            if (share < 1)
                g_array_append_val(shares, share);
        }
    }
    g_array_sort(shares, odd_compare_doubles);
    return g_array_append_vals(shares, &(double){1}, 1);
}

static OddVec last_of(const GArray *line)
{
    return g_array_index(line, OddVec, line->len - 1);
}

/* No point may be the same as the one before it, once both are rounded. */
static void extend(GArray *line, OddVec point)
{
    if (line->len == 0 || odd_vec_distance(last_of(line), point) > 2 * ODD_TOUCH)
        odd_line_add(line, point);
}

static double length_of(const GArray *line)
{
    OddRing ring = odd_line_ring(line);
    double length = 0;
    for (guint i = 1; i < ring.count; i++)
        length += odd_vec_distance(ring.points[i - 1], ring.points[i]);
    return length;
}

/* The lines that are left off the ground, in order; or NULL if the street is not on it at all. */
static GPtrArray *split(const OddStreet *street, const OddPolygon *ground)
{
    if (!odd_bounds_meet(odd_street_bounds(street, 0), odd_polygon_bounds(ground)))
        return NULL;
    g_autoptr(GPtrArray) pieces = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    GArray *open = NULL;
    bool is_cut = false;
    for (guint i = 1; i < odd_street_count_points(street); i++) {
        OddVec a = odd_street_point(street, i - 1), b = odd_street_point(street, i), from = a;
        g_autoptr(GArray) shares = list_crossings(ground, a, b);
        ODD_EACH (const double, share, shares) {
            OddVec to = odd_vec_lerp(a, b, *share);
            if (odd_polygon_contains(ground, odd_vec_lerp(from, to, 0.5))) {
                is_cut = true;
                open = NULL;
            } else {
                if (!open)
                    g_ptr_array_add(pieces, open = odd_line_new());
                extend(open, from);
                extend(open, to);
            }
            from = to;
        }
    }
    return is_cut ? g_steal_pointer(&pieces) : NULL;
}

/* The first piece keeps the street's id and its place in the list. */
static void replace_street(OddQuarter *draft, guint index, const GPtrArray *pieces)
{
    guint placed = 0;
    for (guint i = 0; i < pieces->len; i++) {
        if (length_of(pieces->pdata[i]) < SHORTEST_PIECE)
            continue;
        OddStreet piece = g_array_index(draft->streets, OddStreet, index + (placed > 0));
        odd_street_follow(&piece, odd_line_ring(pieces->pdata[i]));
        odd_extras_retain(&piece.extras);
        piece.id = placed ? odd_quarter_unused_id(draft) : piece.id;
        g_array_insert_val(draft->streets, placed++ ? draft->streets->len : index, piece);
    }
    g_array_remove_index(draft->streets, index + (placed > 0));
}

void odd_cut_streets(OddQuarter *draft, const OddPolygon *ground)
{
    for (guint i = draft->streets->len; i-- > 0;) {
        const OddStreet *street = &g_array_index(draft->streets, OddStreet, i);
        g_autoptr(GPtrArray) pieces = street->pinned ? NULL : split(street, ground);
        if (pieces)
            replace_street(draft, i, pieces);
    }
}

/* The taut line from `from` to `to` that passes the box on one hand: 1 or -1. */
static GArray *wrap(const OddBox *box, OddVec from, OddVec to, int hand)
{
    OddVec corners[4];
    odd_box_corners(box, corners);
    GArray *line = odd_line_new();
    odd_line_add(line, from);
    for (OddVec at = from; line->len < 6 && odd_vec_distance(at, to) > 0; at = last_of(line)) {
        OddVec next = to;
        for (int i = 0; i < 4; i++)
            if (hand * odd_vec_cross(odd_vec_sub(next, at), odd_vec_sub(corners[i], at)) > 0)
                next = corners[i];
        odd_line_add(line, next);
    }
    return line;
}

static bool is_open(const OddQuarter *draft, const GArray *line, double reach)
{
    OddRing ring = odd_line_ring(line);
    for (guint i = 1; i < ring.count; i++) {
        OddBox stretch = odd_box_between(ring.points[i - 1], ring.points[i], 2 * reach);
        OddConvex way = odd_convex_box(stretch);
        if (odd_gap_to_rim(odd_point_metres(draft->size), ring.points[i]) < reach)
            return false;
        ODD_EACH (const OddSolid, solid, draft->solids)
            if (solid->pinned && odd_footprint_overlaps(&solid->footprint, &way, 0))
                return false;
    }
    return true;
}

/* The one line that is the street bent round the building, or NULL. */
static GPtrArray *bend(const OddQuarter *draft, const OddStreet *street, const OddSolid *building)
{
    double reach = odd_street_reach(street);
    OddBox plot = odd_solid_box(building), kept = odd_box_grow(&plot, reach + SIDE_ROOM);
    OddConvex eased = odd_convex_box(odd_box_grow(&kept, EASING));
    g_autoptr(OddPolygon) ground = odd_polygon_new();
    odd_polygon_add_convex(ground, &eased);
    g_autoptr(GPtrArray) pieces = split(street, ground);
    if (!pieces || pieces->len > 2)
        return NULL;

    /* An end that lies within the easing stays where it is. */
    OddVec ends[] = {odd_point_metres(street->from), odd_point_metres(street->to)};
    for (int end = 0; end < 2; end++) {
        if (odd_box_distance(&kept, ends[end]) == 0)
            return NULL;
        if (odd_polygon_contains(ground, ends[end]))
            g_ptr_array_insert(pieces, -end, g_array_append_val(odd_line_new(), ends[end]));
    }
    if (pieces->len != 2)
        return NULL;
    GArray *head = pieces->pdata[0], *tail = pieces->pdata[1];
    OddVec from = last_of(head), to = g_array_index(tail, OddVec, 0);
    g_autoptr(GArray) left = wrap(&kept, from, to, 1);
    g_autoptr(GArray) right = wrap(&kept, from, to, -1);
    const GArray *way = length_of(left) < length_of(right) ? left : right;
    if (odd_vec_distance(last_of(way), to) > 0 || !is_open(draft, way, reach) ||
        length_of(way) > LONGEST_DETOUR * odd_vec_distance(from, to))
        return NULL;
    ODD_EACH (const OddVec, point, way)
        extend(head, *point);
    ODD_EACH (const OddVec, point, tail)
        extend(head, *point);
    g_ptr_array_set_size(pieces, 1);
    return g_steal_pointer(&pieces);
}

bool odd_solid_stands_on(const OddSolid *solid, const GArray *pieces)
{
    ODD_EACH (const OddConvex, piece, pieces)
        if (odd_footprint_overlaps(&solid->footprint, piece, 2 * ODD_TOUCH))
            return true;
    return false;
}

static bool runs_under(const OddStreet *street, const OddSolid *solid)
{
    double reach = odd_street_reach(street);
    if (!odd_bounds_meet(odd_street_bounds(street, reach), odd_footprint_bounds(&solid->footprint)))
        return false;
    g_autoptr(GArray) pavement = g_array_new(false, false, sizeof(OddConvex));
    odd_street_cut_up(NULL, street, reach, pavement);
    return odd_solid_stands_on(solid, pavement);
}

static bool leaves_rim_on(const OddQuarter *draft, const OddStreet *street,
                          const OddPolygon *ground)
{
    OddVec ends[] = {odd_point_metres(street->from), odd_point_metres(street->to)};
    for (int end = 0; end < 2; end++)
        if (odd_gap_to_rim(odd_point_metres(draft->size), ends[end]) < 1 &&
            odd_polygon_contains(ground, ends[end]))
            return true;
    return false;
}

void odd_clear_streets_off(OddQuarter *draft, const OddSolid *solid)
{
    for (guint i = draft->streets->len; i-- > 0 && solid->kind != ODD_SOLID_PROP;) {
        const OddStreet *street = &g_array_index(draft->streets, OddStreet, i);
        if (street->pinned || !runs_under(street, solid))
            continue;
        g_autoptr(OddPolygon) plan = odd_footprint_polygon(&solid->footprint);
        g_autoptr(OddPolygon) near = odd_polygon_offset(plan, odd_street_reach(street) + SIDE_ROOM);
        if (leaves_rim_on(draft, street, near))
            continue;
        g_autoptr(GPtrArray) pieces =
            solid->kind == ODD_SOLID_BUILDING ? bend(draft, street, solid) : NULL;
        pieces = pieces ? pieces : split(street, near);
        if (pieces)
            replace_street(draft, i, pieces);
    }
}
