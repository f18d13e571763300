#include "shared/mesh/paving.h"

#include "shared/base/clip.h"
#include "shared/mesh/quarter-mesh.h"
#include "shared/town/shape.h"

#define ARC_STEP 15.0 /* degrees */

enum {
    /* Of the bounds of the streets' pieces: so many in all, and so many more for each piece. */
    MOST_OVERLAPS = 50000,
    USUAL_OVERLAPS = 10,
};

static bool is_tangled(const OddGrid *grid)
{
    guint64 count = 0, most = MOST_OVERLAPS + USUAL_OVERLAPS * (guint64)odd_grid_count(grid);
    for (guint i = 0; i < odd_grid_count(grid) && count < most; i++) {
        OddGridSearch search = odd_grid_search(grid, odd_convex_bounds(odd_grid_piece(grid, i)));
        for (guint other; odd_grid_next_unordered(&search, &other);)
            count += other > i;
    }
    return count >= most;
}

OddPaving *odd_paving_new(const OddQuarter *quarter, const OddStyle *style)
{
    OddPaving *paving = g_new(OddPaving, 1);
    *paving = (OddPaving){quarter, style, odd_junctions_new(quarter, style),
                          odd_grid_new(odd_point_metres(quarter->size))};
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    for (guint i = 0; i < quarter->streets->len; i++) {
        odd_street_ends_cut_up(paving->junctions->ends, i, ODD_STREET_PAVEMENT,
                               g_array_set_size(pieces, 0));
        ODD_EACH (const OddConvex, piece, pieces)
            odd_grid_add_piece(paving->grid, piece, i);
    }
    paving->is_tangled = is_tangled(paving->grid);
    return paving;
}

void odd_paving_free(OddPaving *paving)
{
    if (!paving)
        return;
    odd_junctions_free(paving->junctions);
    odd_grid_free(paving->grid);
    g_free(paving);
}

static void add_point(OddPolygon *rings, OddVec at, OddVec towards, double distance)
{
    OddVec point = odd_vec_step(at, towards, distance);
    g_array_append_val(rings->points, point);
}

/* The left edge of a street where one stretch turns into the next. */
static void add_turn(OddPolygon *rings, const OddBox *in, const OddBox *out)
{
    OddVec at = odd_vec_step(in->centre, in->axis, in->half.x);
    OddVec from = odd_vec_scale(odd_vec_right(in->axis), -1);
    OddVec to = odd_vec_scale(odd_vec_right(out->axis), -1);
    double half = in->half.y, sine = odd_vec_cross(from, to), cosine = odd_vec_dot(from, to);
    bool has_room = -sine * half < (1 + cosine) * MIN(in->half.x, out->half.x);
    if (sine >= 0 && cosine < 0.95) {
        double start = odd_azimuth(from), angle = fmod(odd_azimuth(to) - start + 360, 360);
        int steps = (int)ceil(angle / ARC_STEP);
        for (int i = 0; i <= steps; i++)
            add_point(rings, at, odd_direction(start + angle * i / steps), half);
    } else if (has_room) {
        add_point(rings, at, odd_vec_add(from, to), half / (1 + cosine));
    } else {
        /* By way of the centre line, so that the loop which this makes counts as ground. */
        add_point(rings, at, from, half);
        add_point(rings, at, from, 0);
        add_point(rings, at, to, half);
    }
}

/* One ring up the left side and back down the right. It runs a little past each end, so that
 * streets that meet there leave no crack. */
static void add_street(OddPolygon *rings, const OddQuarter *quarter, const OddStreet *street,
                       double half_width)
{
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    odd_street_cut_up(quarter, street, half_width, pieces);
    g_autofree OddBox *boxes = g_new(OddBox, pieces->len);
    guint count = 0;
    ODD_EACH (const OddConvex, piece, pieces) {
        if (piece->kind == ODD_CONVEX_BOX && piece->box.half.x > 0)
            boxes[count++] = piece->box;
    }
    for (int back = 0; back < 2 && count > 0; back++) {
        OddBox last = {0};
        for (guint i = 0; i < count; i++) {
            OddBox box = boxes[back ? count - 1 - i : i];
            box.axis = odd_vec_scale(box.axis, back ? -1 : 1);
            if (i == 0)
                add_point(rings, odd_box_to_map(&box, odd_vec_scale(box.half, -1)), box.axis,
                          -ODD_SEAM_OVERLAP);
            else
                add_turn(rings, &last, &box);
            last = box;
        }
        add_point(rings, odd_box_to_map(&last, odd_vec(last.half.x, -last.half.y)), last.axis,
                  ODD_SEAM_OVERLAP);
    }
    if (count > 0)
        g_array_append_val(rings->ends, rings->points->len);
}

static void add_finished_street(OddPolygon *rings, const OddPaving *paving, guint index,
                                OddStreetPart part)
{
    const OddStreet *street = &g_array_index(paving->quarter->streets, OddStreet, index);
    const OddStreetFinish *finish = odd_street_ends_finish(paving->junctions->ends, index, part);
    double half = odd_street_half_width(street, part);
    if (finish->cutouts) {
        g_autoptr(OddPolygon) whole = odd_polygon_new();
        add_street(whole, paving->quarter, street, half);
        g_autoptr(OddPolygon) left = odd_polygon_subtract(whole, finish->cutouts);
        odd_polygon_add(rings, left);
    } else {
        add_street(rings, paving->quarter, street, half);
    }
    for (guint i = 0; finish->fills && i < finish->fills->len; i++)
        odd_polygon_add_convex(rings, &g_array_index(finish->fills, OddConvex, i));
}

static bool is_chosen(const OddPaving *paving, const OddStreet *street, OddPavingChoice choice)
{
    return (odd_street_is_path(street) ? choice.paths : choice.roads) &&
           (!choice.surface || odd_street_surface(paving->style, street) == choice.surface);
}

OddPolygon *odd_paving_polygon(const OddPaving *paving, OddPavingChoice choice)
{
    const OddQuarter *quarter = paving->quarter;
    g_autoptr(OddPolygon) rings = odd_polygon_new();
    OddStreetPart part = choice.with_sidewalks ? ODD_STREET_PAVEMENT : ODD_STREET_ROAD;
    for (guint i = 0; i < quarter->streets->len; i++) {
        const OddStreet *street = &g_array_index(quarter->streets, OddStreet, i);
        if (!is_chosen(paving, street, choice))
            continue;
        if (paving->is_tangled)
            odd_street_add_rings(quarter, street, odd_street_half_width(street, part), rings);
        else
            add_finished_street(rings, paving, i, part);
    }
    if (rings->points->len == 0 || paving->is_tangled)
        return g_steal_pointer(&rings);
    g_autoptr(OddPolygon) ground = odd_seamless_ground(quarter);
    return odd_polygon_intersect(rings, ground);
}

const OddStreet *odd_paving_find(const OddPaving *paving, OddVec point, double margin)
{
    const OddStreet *widest = NULL;
    OddGridSearch search = odd_grid_search(paving->grid, odd_bounds_around(point, point, margin));
    for (guint piece; odd_grid_next(&search, &piece);) {
        const OddStreet *street = &g_array_index(paving->quarter->streets, OddStreet,
                                                 odd_grid_owner(paving->grid, piece));
        if ((!widest || street->width > widest->width) &&
            odd_convex_distance(odd_grid_piece(paving->grid, piece), point) <= margin)
            widest = street;
    }
    return widest;
}

OddPolygon *odd_seamless_ground(const OddQuarter *quarter)
{
    OddVec half = odd_vec_scale(odd_point_metres(quarter->size), 0.5);
    OddConvex box = odd_convex_box(odd_box_grow(&(OddBox){half, half, {1, 0}}, ODD_SEAM_OVERLAP));
    OddPolygon *ground = odd_polygon_new();
    odd_polygon_add_convex(ground, &box);
    return ground;
}

bool odd_is_on_rim(const OddQuarter *quarter, OddVec a, OddVec b)
{
    static const double near = 0.015;
    OddVec size = odd_point_metres(quarter->size);
    return MAX(a.x, b.x) < near || MAX(a.y, b.y) < near || MIN(a.x, b.x) > size.x - near ||
           MIN(a.y, b.y) > size.y - near;
}
