/* A grid at an angle. It may have an avenue that cuts across it, or meet a second grid along one.
 * Its boundary is that of the cells that fit, so it is stepped. */
#include "generator/quarter/patterns.h"

#include "shared/base/clip.h"

#define LEAST_CELL 0.55  /* the share of a cell that must be left, where the rim cuts it */
#define LEAST_FILL 0.66  /* the share of the room that the cells are to take up */
#define SECOND_GRID 0.4  /* the share of quarters with one; the others have an avenue */
#define ROOMY_SIDE 100.0 /* of a boundary that has room for either */
#define LONGEST_MARKET 44.0
#define MISSING_CELLS 0.33 /* of those that the rim cuts */

enum {
    GRID_TRIES = 5
};

static double draw(OddPlan *plan, double low, double high)
{
    return odd_random_real(&plan->site->random, low, high);
}

static OddConvex polygon_of(const OddBox *box)
{
    OddConvex polygon = {ODD_CONVEX_POLYGON, 4};
    odd_box_corners(box, polygon.corners);
    return polygon;
}

/* Adds the cells of the grid that `first` belongs to, as far as they lie in `window`. */
static void add_cells(OddPlan *plan, const OddBox *first, const OddConvex *window)
{
    double extent = odd_vec_length(plan->site->size) / 2;
    int columns = (int)(extent / first->half.x / 2) + 1;
    int rows = (int)(extent / first->half.y / 2) + 1;
    double whole = 4 * first->half.x * first->half.y;
    for (int row = -rows; row <= rows; row++) {
        for (int column = -columns; column <= columns; column++) {
            OddBox box = *first;
            box.centre =
                odd_box_to_map(first, odd_vec(2 * column * box.half.x, 2 * row * box.half.y));
            OddConvex cell = polygon_of(&box);
            for (int i = 0, last = window->n_corners - 1; i < window->n_corners; last = i++)
                odd_convex_cut(
                    &cell, window->corners[i],
                    odd_vec_right(odd_vec_sub(window->corners[i], window->corners[last])));
            double share = odd_ring_area((OddRing){cell.corners, cell.n_corners}) / whole;
            if (share > LEAST_CELL &&
                (share > 0.8 || !odd_random_chance(&plan->site->random, MISSING_CELLS)))
                g_array_append_val(plan->cells, cell);
        }
    }
}

static void try_grid(OddPlan *plan, const OddBox *inside)
{
    g_array_set_size(plan->cells, 0);
    g_array_set_size(plan->boundary, 0);
    double shortest = 2 * MIN(inside->half.x, inside->half.y);
    OddBox cell = {inside->centre, .axis = odd_direction(draw(plan, 0, 180))};
    cell.half.x = MIN(odd_plan_block(plan, draw(plan, 0.2, 0.8)), shortest * 0.52) / 2;
    cell.half.y = MIN(odd_plan_block(plan, draw(plan, -0.1, 0.1)), shortest * 0.42) / 2;
    cell.centre = odd_vec_step(cell.centre, cell.axis, cell.half.x * draw(plan, -1, 1));
    cell.centre =
        odd_vec_step(cell.centre, odd_vec_right(cell.axis), cell.half.y * draw(plan, -1, 1));
    plan->hub = cell.centre;

    OddConvex window = polygon_of(inside);
    if (shortest > ROOMY_SIDE && odd_random_chance(&plan->site->random, SECOND_GRID)) {
        OddBox other = cell;
        other.axis = odd_vec_turn(cell.axis, draw(plan, 25, 65));
        OddVec seam = odd_box_to_map(&cell, cell.half);
        OddVec beyond = odd_vec_right(other.axis);
        beyond =
            odd_vec_scale(beyond, odd_vec_dot(beyond, odd_vec_sub(seam, cell.centre)) > 0 ? 1 : -1);
        other.centre = odd_vec_step(seam, beyond, other.half.y);
        OddConvex far = window;
        odd_convex_cut(&far, seam, beyond);
        odd_convex_cut(&window, seam, odd_vec_scale(beyond, -1));
        if (far.n_corners > 0)
            add_cells(plan, &other, &far);
    }
    plan->n_second_cells = plan->cells->len;
    add_cells(plan, &cell, &window);

    g_autoptr(OddPolygon) cells = odd_polygon_new();
    ODD_EACH (const OddConvex, one, plan->cells)
        odd_polygon_add_convex(cells, one);
    g_autoptr(OddPolygon) town = odd_polygon_offset(cells, ODD_TOUCH);
    for (guint i = 0; i < odd_polygon_count_rings(town); i++) {
        OddRing ring = odd_polygon_ring(town, i);
        if (odd_ring_area(ring) > odd_ring_area(odd_line_ring(plan->boundary)))
            g_array_append_vals(g_array_set_size(plan->boundary, 0), ring.points, ring.count);
    }
    odd_line_simplify(plan->boundary, true, 0.1);
}

void odd_outline_gridiron(OddPlan *plan, const OddBox *inside)
{
    double wanted = LEAST_FILL * 4 * inside->half.x * inside->half.y;
    for (int try = 0; try < GRID_TRIES && odd_ring_area(odd_line_ring(plan->boundary)) < wanted;
         try++)
        try_grid(plan, inside);
}

/* The hub's cell, or half of a long one. An avenue runs on from two of its corners. */
static void lay_market(OddPlan *plan, OddConvex cell)
{
    OddBounds bounds = odd_bounds_of((const void *)plan->boundary->data, (int)plan->boundary->len);
    OddVec span = odd_vec_sub(bounds.max, bounds.min);
    bool has_avenue = plan->n_second_cells == 0 && MIN(span.x, span.y) > ROOMY_SIDE;
    for (int i = 0; has_avenue && cell.n_corners == 4 && i < 4; i += 2) {
        OddVec way = odd_vec_unit(odd_vec_sub(cell.corners[i], cell.corners[2 - i]));
        double length = odd_ring_cast(odd_line_ring(plan->boundary),
                                      odd_vec_step(cell.corners[i], way, 1), way);
        if (isfinite(length))
            odd_plan_lay_between(plan, cell.corners[i],
                                 odd_vec_step(cell.corners[i], way, length + 1), ODD_RANK_MAIN,
                                 ODD_LAY_INSIDE);
    }
    OddVec side = odd_vec_sub(cell.corners[1], cell.corners[0]);
    if (odd_vec_length(side) > LONGEST_MARKET + odd_plan_block(plan, 0) / 2)
        odd_convex_cut(&cell,
                       odd_vec_step(cell.corners[0], odd_vec_unit(side), LONGEST_MARKET * 0.85),
                       odd_vec_scale(side, -1));
    odd_plan_lay_market(plan, (OddRing){cell.corners, cell.n_corners}, ODD_LAY_STRAIGHT);
}

void odd_grow_gridiron(OddPlan *plan)
{
    ODD_EACH (const OddConvex, cell, plan->cells)
        if (odd_convex_distance(cell, plan->hub) == 0 && !plan->site->zone)
            lay_market(plan, *cell);
    ODD_EACH (const OddConvex, cell, plan->cells)
        odd_plan_lay(plan, (OddRing){cell->corners, cell->n_corners}, true, ODD_RANK_SIDE,
                     ODD_LAY_INSIDE | ODD_LAY_STRAIGHT);
    OddGrowth straight = {ODD_RANK_SIDE, odd_plan_block(plan, 0), 16 * plan->site->scale,
                          .chance = 1};
    odd_plan_branch_out(plan, &straight);
    odd_grow_lesser_streets(plan, straight, odd_plan_block(plan, 0) * 0.55);
}
