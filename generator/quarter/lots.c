/* A lot begins as a strip behind its frontage, and is cut back by a straight line from each thing
 * that it meets. So it stays convex, overlaps nothing, and shares a wall with what it touches. */
#include "generator/quarter/lots.h"

#include "generator/quarter/building-forms.h"
#include "generator/quarter/design.h"
#include "generator/quarter/line.h"

#define NARROWEST_LOT 3.4
#define FRONT_STRIP 2.5 /* a frontage is free where this depth behind it is */
#define OVERSHOOT 0.6   /* how far an end lot reaches for its neighbour, against its depth */
#define CROOKED 0.07    /* how far from square a wall runs in a town that has grown */
#define WING_DEPTH 1.4  /* of a building with wings, against its main range */
#define GARDEN_DEPTH 12.0
#define SLIVER 2.5 /* less than this between two rows is built over */
#define SHALLOWEST_ROW 6.5
#define TIDY_CUT 1.08 /* how much a cut that runs square is preferred */

static void cut_by_rim(const OddSite *site, OddLot *lot)
{
    for (OddCompass side = ODD_NORTH; side <= ODD_WEST; side++) {
        OddFront rim = odd_rim_front(site->size, side);
        OddVec inward = {odd_vec_dot(rim.back, lot->front->along),
                         odd_vec_dot(rim.back, lot->front->back)};
        odd_convex_cut(&lot->ground, odd_front_local(lot->front, rim.from), inward);
    }
}

/* Of the lines that part the lot from the obstacle, takes the one that leaves most. */
static void cut_clear_of(OddLot *lot, const OddConvex *obstacle)
{
    OddVec anchor = {(lot->along.low + lot->along.high) / 2, FRONT_STRIP / 2};
    OddBounds bounds = odd_convex_bounds(obstacle);
    OddVec points[ODD_MAX_CORNERS + 3] = {bounds.min, bounds.min, bounds.max};
    OddVec normals[ODD_MAX_CORNERS + 3] = {{0, -1}, {-1, 0}, {1, 0}};
    for (int i = 0, last = obstacle->n_corners - 1; i < obstacle->n_corners; last = i++) {
        points[3 + i] = obstacle->corners[i];
        normals[3 + i] = odd_vec_right(odd_vec_sub(obstacle->corners[last], obstacle->corners[i]));
    }
    OddConvex best = {ODD_CONVEX_POLYGON};
    double most = 0;
    for (int i = 0; i < 3 + obstacle->n_corners; i++) {
        if (odd_vec_dot(odd_vec_sub(anchor, points[i]), normals[i]) <= 0)
            continue;
        OddConvex left = lot->ground;
        odd_convex_cut(&left, points[i], normals[i]);
        double area =
            odd_ring_area((OddRing){left.corners, left.n_corners}) * (i == 0 ? TIDY_CUT : 1);
        if (area > most) {
            most = area;
            best = left;
        }
    }
    lot->ground = best;
}

static void cut_clear_of_all(OddLot *lot, const OddGrid *grid)
{
    if (odd_grid_count(grid) == 0 || lot->ground.n_corners < 3)
        return;
    OddConvex on_map = odd_lot_on_map(lot, &lot->ground);
    OddBounds own = odd_convex_bounds(&lot->ground);
    OddGridSearch search = odd_grid_search(grid, odd_convex_bounds(&on_map));
    for (guint i; lot->ground.n_corners >= 3 && odd_grid_next_unordered(&search, &i);) {
        OddConvex obstacle = {ODD_CONVEX_POLYGON};
        obstacle.n_corners = odd_convex_corners(odd_grid_piece(grid, i), obstacle.corners);
        OddBounds bounds = ODD_NO_BOUNDS;
        for (int k = 0; k < obstacle.n_corners; k++) {
            obstacle.corners[k] = odd_front_local(lot->front, obstacle.corners[k]);
            bounds = odd_bounds_with(bounds, obstacle.corners[k]);
        }
        if (bounds.max.y > ODD_TOUCH / 2 && odd_bounds_meet(bounds, own) &&
            odd_convex_overlap(&lot->ground, &obstacle, ODD_TOUCH / 2)) {
            cut_clear_of(lot, &obstacle);
            own = odd_convex_bounds(&lot->ground);
        }
    }
}

/* How deep the lot may be and leave the row behind it a fair share of the block. */
static double fair_depth(const OddBlocks *blocks, const OddLot *lot, double wanted)
{
    OddVec from = odd_front_point(lot->front, (lot->along.low + lot->along.high) / 2, 0.1);
    double range = 2 * (wanted + SLIVER);
    double block = odd_grid_cast(blocks->edges, from, lot->front->back, range);
    if (block >= range)
        return wanted;
    return block / 2 - lot->setback < SHALLOWEST_ROW ? block + 1 : block / 2;
}

/* A wall's direction is in the lot's frame. With none, the lot reaches on until it meets something.
 */
static void shape_lot(OddSite *site, const OddBlocks *blocks, OddLot *lot, const OddVec walls[2])
{
    const OddStyle *style = site->style;
    lot->setback = odd_site_draw(site, style->setback);
    lot->gap = odd_site_draw(site, style->gap);
    lot->depth = odd_site_draw(site, lot->model->depth) * site->scale;
    lot->has_wings = odd_random_chance(&site->random, style->wings);
    double wanted = lot->setback + lot->depth * (lot->has_wings ? WING_DEPTH : 1);
    double depth = fair_depth(blocks, lot, wanted + (style->gardens > 0 ? GARDEN_DEPTH : 0));
    double reach = OVERSHOOT * depth;
    lot->ground = (OddConvex){ODD_CONVEX_POLYGON, 4,
                              .corners = {{lot->along.low - reach, 0},
                                          {lot->along.high + reach, 0},
                                          {lot->along.high + reach, depth},
                                          {lot->along.low - reach, depth}}};
    for (int end = 0; end < 2; end++) {
        OddVec foot = {end ? lot->along.high : lot->along.low, 0};
        OddVec wall = walls[end];
        if (wall.y == 0) {
            foot.x += (end ? 1 : -1) * NARROWEST_LOT;
            wall = odd_vec(end ? 0.5 : -0.5, 1);
        }
        odd_convex_cut(&lot->ground, foot, odd_vec_scale(odd_vec_right(wall), end ? 1 : -1));
    }
    lot->depth = wanted - lot->setback;
    cut_by_rim(site, lot);
    cut_clear_of_all(lot, blocks->edges);
    static const OddCover covers[] = {ODD_COVER_LOTS, ODD_COVER_SOLIDS, ODD_COVER_WATER,
                                      ODD_COVER_AREAS, ODD_COVER_WAYS};
    for (guint i = 0; i < G_N_ELEMENTS(covers); i++)
        cut_clear_of_all(lot, site->covers[covers[i]]);
}

/* Lots that fill the span from end to end. */
static void divide_span(OddSite *site, OddRange span, GArray *lots)
{
    g_array_set_size(lots, 0);
    double length = odd_span_length(span);
    double widths = 0;
    while (widths < length) {
        OddLot lot = {.model = odd_site_choose(site, site->style->buildings)};
        double width = odd_site_draw(site, lot.model->width) * site->scale + site->style->gap.high;
        width = MAX(width, NARROWEST_LOT);
        if (lots->len && widths + width / 2 > length)
            break;
        lot.along = (OddRange){widths, widths + width};
        widths += width;
        g_array_append_val(lots, lot);
    }
    ODD_EACH (OddLot, lot, lots)
        lot->along = (OddRange){span.low + lot->along.low * length / widths,
                                span.low + lot->along.high * length / widths};
}

static OddVec end_wall(const OddFrontage *frontage, OddRange span, int end)
{
    bool is_free = end ? span.high >= frontage->line.length : span.low <= 0;
    OddVec wall = is_free ? frontage->walls[end] : odd_vec(0, 0);
    return odd_vec(odd_vec_dot(wall, frontage->line.along), odd_vec_dot(wall, frontage->line.back));
}

static void build_span(OddSite *site, const OddBlocks *blocks, const OddFrontage *frontage,
                       OddRange span, GArray *lots)
{
    const OddStyle *style = site->style;
    OddPattern pattern = site->quarter->pattern;
    double crooked = pattern == ODD_PATTERN_ORGANIC || pattern == ODD_PATTERN_RADIAL ? CROOKED : 0;
    OddVec ends[] = {end_wall(frontage, span, 0), end_wall(frontage, span, 1)};
    OddVec walls[2] = {[1] = ends[0]};
    double azimuth = odd_front_azimuth(&frontage->line);
    divide_span(site, span, lots);
    ODD_EACH (OddLot, lot, lots) {
        bool is_last = lot + 1 == lot_end;
        walls[0] = walls[1];
        walls[1] =
            is_last ? ends[1] : odd_vec(odd_random_real(&site->random, -crooked, crooked), 1);
        lot->front = &frontage->line;
        lot->azimuth = azimuth;
        lot->is_corner[0] = lot->along.low <= 0 && walls[0].y == 0;
        lot->is_corner[1] = is_last && span.high >= frontage->line.length && walls[1].y == 0;
        lot->prominence = odd_metres(odd_frontage_street(site, frontage)->width) / style->road;
        if (odd_random_chance(&site->random, style->vacant))
            continue;
        shape_lot(site, blocks, lot, walls);
        if (lot->ground.n_corners < 3)
            continue;
        /* Behind a sliver of a block, what is left may be the next street. */
        OddVec middle = odd_convex_centre(&lot->ground);
        if (!odd_site_covers(site, ODD_COVER_PAVING,
                             odd_front_point(lot->front, middle.x, middle.y)))
            odd_build_on_lot(site, lot);
    }
}

typedef struct {
    double rank;
    const OddFrontage *frontage;
} Turn;

static int compare_turns(const void *left, const void *right)
{
    const Turn *a = left;
    const Turn *b = right;
    return ODD_COMPARE(b->rank, a->rank);
}

void odd_build_lots(OddSite *site, const OddBlocks *blocks)
{
    odd_reserve_pinned_yards(site, blocks);

    /* The wider street gets the corner, and of two alike the longer frontage. */
    g_autoptr(GArray) turns = g_array_sized_new(false, false, sizeof(Turn), blocks->frontages->len);
    ODD_EACH (const OddFrontage, frontage, blocks->frontages) {
        Turn turn = {odd_frontage_street(site, frontage)->width / 10.0 + frontage->line.length,
                     frontage};
        g_array_append_val(turns, turn);
    }
    g_array_sort(turns, compare_turns);

    double narrowest = NARROWEST_LOT + 2 * site->style->gap.low;
    g_autoptr(GArray) lots = g_array_new(false, false, sizeof(OddLot));
    ODD_EACH (const Turn, turn, turns) {
        const OddFront *line = &turn->frontage->line;
        OddRange strip = {0, FRONT_STRIP + site->style->setback.low};
        g_autoptr(GArray) spans = odd_spans_new(line->length);
        odd_site_keep_zone(site, spans, line, strip);
        odd_site_remove_taken(site, spans, line, strip,
                              ODD_SOLIDS | ODD_LOTS | ODD_AREAS | ODD_WATER | ODD_WAYS, 0);
        ODD_EACH (const OddRange, span, spans)
            if (odd_span_length(*span) >= narrowest)
                build_span(site, blocks, turn->frontage, *span, lots);
    }
}
