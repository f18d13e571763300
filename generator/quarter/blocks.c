#include "generator/quarter/blocks.h"

#include "generator/quarter/design.h"
#include "generator/quarter/line.h"
#include "shared/base/clip.h"

#define MARGIN 0.02     /* beyond a street's reach, so that rounding puts no wall on it */
#define TERRACE_SAG 0.3 /* how far a frontage may stray from the edge of the pavement */
#define SETBACK_SAG 0.4 /* and how much further for each metre of setback */
#define SHORTEST_FRONT 2.5
#define STREET_CORNER 0.8 /* the cosine of the turn past which a block has a corner */

/* How far the pavement must go on past a street's end, to fill a corner with another that ends
 * there, to cover the disc of a bend close by, or to run on past a gate. */
static double overrun(const OddSite *site, const OddStreet *street, OddPoint end, OddVec stretch)
{
    OddVec onward = odd_vec_unit(stretch);
    double least =
        MARGIN + (street->via ? MAX(odd_street_reach(street) - odd_vec_length(stretch), 0) : 0);
    OddPoint size = site->quarter->size;
    if (MIN(MIN(end.x, size.x - end.x), MIN(end.y, size.y - end.y)) <= 2)
        return 4 * odd_street_reach(street);
    double length = MARGIN;
    guint count = 0;
    ODD_EACH (const OddStreet, other, site->quarter->streets) {
        bool at_start = odd_point_equal(other->from, end);
        if (other == street || !(at_start || odd_point_equal(other->to, end)))
            continue;
        OddVec next = odd_street_point(other, at_start ? 1 : odd_street_count_points(other) - 2);
        OddVec way = odd_vec_unit(odd_vec_sub(next, odd_point_metres(end)));
        length += odd_street_reach(other) * fabs(odd_vec_cross(way, onward));
        count++;
    }
    return count == 1 ? MAX(length, least) : least;
}

/* No street is laid round them, so houses face the squares themselves. */
static void add_drawn_squares(const OddQuarter *quarter, OddPolygon *rings)
{
    ODD_EACH (const OddArea, area, quarter->areas) {
        if (!area->pinned || area->kind != ODD_AREA_PLAZA || !odd_area_is_roomy(area))
            continue;
        g_autoptr(OddPolygon) plan = odd_footprint_polygon(&area->footprint);
        g_autoptr(OddPolygon) water = odd_quarter_water(quarter);
        g_autoptr(OddPolygon) ground = odd_polygon_subtract(plan, water);
        g_autoptr(OddPolygon) grown = odd_polygon_offset(ground, MARGIN);
        odd_polygon_add(rings, grown);
    }
}

static OddPolygon *unite_streets(const OddSite *site)
{
    g_autoptr(OddPolygon) rings = odd_polygon_new();
    g_autoptr(GArray) line = odd_line_new();
    ODD_EACH (const OddStreet, street, site->quarter->streets) {
        guint last = odd_street_count_points(street) - 1;
        g_array_set_size(line, last + 1);
        OddVec *points = (void *)line->data;
        for (guint i = 0; i <= last; i++)
            points[i] = odd_street_point(street, i);
        OddVec back = odd_vec_sub(points[0], points[1]);
        OddVec onward = odd_vec_sub(points[last], points[last - 1]);
        points[0] =
            odd_vec_step(points[0], odd_vec_unit(back), overrun(site, street, street->from, back));
        points[last] = odd_vec_step(points[last], odd_vec_unit(onward),
                                    overrun(site, street, street->to, onward));
        odd_line_stroke(odd_line_ring(line), odd_street_reach(street) + MARGIN, rings);
    }
    if ((site->quarter->pattern == ODD_PATTERN_DRAWN && site->quarter->streets->len > 0) ||
        odd_has_drawn_plan(site))
        add_drawn_squares(site->quarter, rings);
    return odd_polygon_unite(rings);
}

static guint find_street(const OddSite *site, OddVec at, double range)
{
    const OddGrid *paving = site->covers[ODD_COVER_PAVING];
    guint nearest = 0;
    OddGridSearch search = odd_grid_search(paving, odd_bounds_around(at, at, range));
    for (guint i; odd_grid_next_unordered(&search, &i);) {
        double distance = odd_convex_distance(odd_grid_piece(paving, i), at);
        if (distance < range) {
            range = distance;
            nearest = odd_grid_owner(paving, i);
        }
    }
    return nearest;
}

static OddVec wall_between(OddVec before, OddVec after, OddVec own)
{
    double cosine = odd_vec_dot(before, after);
    if (odd_vec_cross(before, after) > 0 && cosine < STREET_CORNER)
        return odd_vec(0, 0);
    return odd_vec_right(cosine > -0.1 ? odd_vec_unit(odd_vec_add(before, after)) : own);
}

/* How far the pavement bulges over the chord that begins at `*next`, which moves to its end. */
static double find_bulge(OddRing edge, guint *next, const OddFront *chord, OddVec end)
{
    double bulge = 0;
    for (OddVec at; at = odd_ring_point(edge, *next), at.x != end.x || at.y != end.y; ++*next)
        bulge = fmax(bulge, odd_front_local(chord, at).y);
    return bulge;
}

/* `edge` has its block on the right. */
static void add_frontages(OddBlocks *blocks, const OddSite *site, const GArray *edge, guint ring)
{
    double sag = TERRACE_SAG + SETBACK_SAG * site->style->setback.low;
    g_autoptr(GArray) simple = g_array_copy((GArray *)edge);
    odd_line_simplify(simple, true, sag);
    OddRing corners = odd_line_ring(simple);
    guint next = 0;
    for (guint i = 0; i < corners.count && corners.count > 2; i++) {
        OddVec to = odd_ring_point(corners, i + 1);
        OddFrontage frontage = {odd_front(corners.points[i], to), .ring = ring};
        OddFront *line = &frontage.line;
        find_bulge(odd_line_ring(edge), &next, line, line->from);
        double bulge = find_bulge(odd_line_ring(edge), &next, line, to);
        if (line->length < SHORTEST_FRONT)
            continue;
        OddVec before = odd_vec_sub(line->from, odd_ring_point(corners, i + corners.count - 1));
        OddVec after = odd_vec_sub(odd_ring_point(corners, i + 2), to);
        frontage.walls[0] = wall_between(odd_vec_unit(before), line->along, line->along);
        frontage.walls[1] = wall_between(line->along, odd_vec_unit(after), line->along);
        line->from = odd_front_point(line, 0, bulge);
        frontage.street =
            find_street(site, odd_front_point(line, line->length / 2, 0), 2 * sag + 1);
        g_array_append_val(blocks->frontages, frontage);
    }
}

OddBlocks *odd_blocks_new(const OddSite *site)
{
    OddBlocks *blocks = g_new(OddBlocks, 1);
    *blocks =
        (OddBlocks){unite_streets(site), g_array_sized_new(false, false, sizeof(OddFrontage), 128),
                    odd_grid_new(site->size)};
    g_autoptr(GArray) edge = odd_line_new();
    for (guint r = 0; r < odd_polygon_count_rings(blocks->pavement); r++) {
        OddRing ring = odd_polygon_ring(blocks->pavement, r);
        g_array_set_size(edge, ring.count);
        for (guint i = 0; i < ring.count; i++) {
            g_array_index(edge, OddVec, ring.count - 1 - i) = ring.points[i];
            OddBox side = odd_box_between(ring.points[i], odd_ring_point(ring, i + 1), 0);
            odd_grid_add(blocks->edges, &side);
        }
        add_frontages(blocks, site, edge, r);
    }
    return blocks;
}

void odd_blocks_free(OddBlocks *blocks)
{
    if (!blocks)
        return;
    odd_polygon_free(blocks->pavement);
    g_array_unref(blocks->frontages);
    odd_grid_free(blocks->edges);
    g_free(blocks);
}
