#include "generator/import/cells.h"

#include "shared/base/limits.h"

#define LEEWAY 0.2    /* how far a cut may move, against the side of a quarter */
#define CUT_STEP 2.0  /* so that the corners of two rows are one, or well apart */
#define BERTH 2.0     /* a wall this near a cut is in its way */
#define STRAYING 0.02 /* the cost of a metre away from an even cut, against one of wall */
#define WATER_WEIGHT 0.5

/* How much lies along each line across a band of the place, at every CUT_STEP. */
typedef struct {
    bool is_level; /* the lines run from west to east */
    OddRange band;
    guint count;
    double *changes; /* the cost of each, less that of the one before */
} Costs;

/* Spreads a segment's length over the lines that come within `margin` of it. A line crosses a
 * segment for little, and pays dearly for running along it. */
static void add_segment(Costs *costs, OddVec a, OddVec b, double margin, double weight)
{
    OddBounds bounds = costs->is_level
                           ? odd_bounds_around(odd_vec(a.y, a.x), odd_vec(b.y, b.x), margin)
                           : odd_bounds_around(a, b, margin);
    double along =
        MIN(bounds.max.y - margin, costs->band.high) - MAX(bounds.min.y + margin, costs->band.low);
    double first = MAX(ceil(bounds.min.x / CUT_STEP), 0);
    double end = MIN(floor(bounds.max.x / CUT_STEP) + 1, costs->count);
    if (along <= 0 || first >= end)
        return;
    double cost = weight * along * 2 * margin / (bounds.max.x - bounds.min.x);
    costs->changes[(guint)first] += cost;
    costs->changes[(guint)end] -= cost;
}

static void add_outline(Costs *costs, const OddPolygon *polygon, double weight)
{
    for (guint r = 0; r < odd_polygon_count_rings(polygon); r++) {
        OddRing ring = odd_polygon_ring(polygon, r);
        for (guint i = 0; i < ring.count; i++)
            add_segment(costs, ring.points[i], odd_ring_point(ring, i + 1), BERTH, weight);
    }
}

static void add_line(Costs *costs, const GArray *points, double margin, double weight)
{
    for (guint i = 1; i < points->len; i++)
        add_segment(costs, g_array_index(points, OddVec, i - 1), g_array_index(points, OddVec, i),
                    margin, weight);
}

/* To g_free(). */
static double *measure_costs(const OddRealPlace *place, bool is_level, OddRange band)
{
    guint count = (guint)((is_level ? place->size.y : place->size.x) / CUT_STEP) + 1;
    Costs costs = {is_level, band, count, g_new0(double, count + 1)};
    ODD_EACH (const OddPlaceBuilding, building, place->buildings)
        add_outline(&costs, building->plan, 1 + 4 * (building->prominence > 0));
    ODD_EACH (const OddPlaceArea, area, place->areas)
        if (area->kind == ODD_AREA_WATER)
            add_outline(&costs, area->ground, WATER_WEIGHT);
    ODD_EACH (const OddPlaceBarrier, barrier, place->barriers)
        add_line(&costs, barrier->points, BERTH, 1);
    ODD_EACH (const OddPlaceWay, way, place->ways)
        add_line(&costs, way->points, way->width / 2 + way->sidewalk + BERTH, 1 + 2 * way->rank);
    for (guint i = 1; i < count; i++)
        costs.changes[i] += costs.changes[i - 1];
    return costs.changes;
}

static double on_even_cm(double metres)
{
    return round(metres * 50) / 50;
}

/* The `count` + 1 places that part a band, to g_free(). Without `costs` the parts are equal. */
static double *place_cuts(double extent, guint count, const double *costs, double shift)
{
    double *cuts = g_new(double, count + 1);
    double side = extent / count;
    for (guint i = 0; i <= count; i++) {
        double even = side * i + (i > 0 && i < count ? shift : 0);
        cuts[i] = on_even_cm(even);
        if (!costs || i == 0 || i == count)
            continue;
        double least = INFINITY;
        for (guint k = (guint)ceil((even - LEEWAY * side) / CUT_STEP);
             k * CUT_STEP <= even + LEEWAY * side; k++) {
            double cost = costs[k] + STRAYING * fabs(k * CUT_STEP - even) * side / 10;
            if (cost < least) {
                least = cost;
                cuts[i] = k * CUT_STEP;
            }
        }
    }
    return cuts;
}

static void clear_cell(void *cell)
{
    g_clear_pointer(&((OddCell *)cell)->bare, odd_quarter_unref);
    g_clear_pointer(&((OddCell *)cell)->built, odd_quarter_unref);
}

GArray *odd_cells_new(const OddRealPlace *place, const OddImportOptions *options, double shift)
{
    guint columns;
    guint rows;
    odd_import_divide(place->size, options, &columns, &rows);
    bool is_even = options->quarter_size[0] > 0 || shift != 0;
    GArray *cells = g_array_sized_new(false, false, sizeof(OddCell), columns * rows);
    g_array_set_clear_func(cells, clear_cell);
    g_autofree double *row_costs =
        is_even ? NULL : measure_costs(place, true, (OddRange){0, place->size.x});
    g_autofree double *y = place_cuts(place->size.y, rows, row_costs, shift);
    for (guint row = 0; row < rows; row++) {
        g_autofree double *costs =
            is_even ? NULL : measure_costs(place, false, (OddRange){y[row], y[row + 1]});
        g_autofree double *x = place_cuts(place->size.x, columns, costs, shift);
        for (guint column = 0; column < columns; column++)
            g_array_append_vals(cells,
                                &(OddCell){{{x[column], y[row]}, {x[column + 1], y[row + 1]}}}, 1);
    }
    return cells;
}

static bool grow(OddCell *cell, OddBounds more)
{
    OddBounds both = odd_bounds_with(odd_bounds_with(cell->bounds, more.min), more.max);
    if (MAX(both.max.x - both.min.x, both.max.y - both.min.y) > ODD_MAX_QUARTER_METRES)
        return false;
    clear_cell(cell);
    cell->bounds = both;
    return true;
}

static bool in_one_row(const GArray *cells, guint a, guint b)
{
    return b < cells->len && odd_cell(cells, a)->bounds.min.y == odd_cell(cells, b)->bounds.min.y;
}

static double width_of(const OddCell *cell)
{
    return cell->bounds.max.x - cell->bounds.min.x;
}

/* The narrower neighbour in its row takes it. */
static bool merge_cell(GArray *cells, guint index)
{
    OddCell *heir = NULL;
    guint others[] = {index - 1, index + 1};
    for (guint i = 0; i < G_N_ELEMENTS(others); i++) {
        OddCell *other = in_one_row(cells, index, others[i]) ? odd_cell(cells, others[i]) : NULL;
        if (other && !other->is_barren && (!heir || width_of(other) < width_of(heir)))
            heir = other;
    }
    if (!heir || cells->len <= ODD_MIN_QUARTERS || !grow(heir, odd_cell(cells, index)->bounds))
        return false;
    g_array_remove_index(cells, index);
    return true;
}

/* The row that holds the cell `member` reaches over the band. */
static bool stretch_row(GArray *cells, guint member, OddBounds band)
{
    if (member >= cells->len || odd_cell(cells, member)->is_barren)
        return false;
    while (in_one_row(cells, member, member - 1))
        member--;
    for (bool goes_on = true; goes_on; member++) {
        OddCell *cell = odd_cell(cells, member);
        goes_on = in_one_row(cells, member, member + 1);
        if (!grow(cell,
                  (OddBounds){{cell->bounds.min.x, band.min.y}, {cell->bounds.max.x, band.max.y}}))
            return false;
    }
    return true;
}

/* A row that begins at `first` and is barren throughout goes to the row before it, or after. */
static bool merge_row(GArray *cells, guint first)
{
    guint end = first;
    for (; in_one_row(cells, first, end); end++)
        if (!odd_cell(cells, end)->is_barren)
            return false;
    OddBounds band = odd_cell(cells, first)->bounds;
    if (in_one_row(cells, first, first - 1) || cells->len - (end - first) < ODD_MIN_QUARTERS ||
        !(stretch_row(cells, first - 1, band) || stretch_row(cells, end, band)))
        return false;
    g_array_remove_range(cells, first, end - first);
    return true;
}

void odd_cells_merge_barren(GArray *cells)
{
    bool (*const merges[])(GArray *, guint) = {merge_cell, merge_row};
    for (guint m = 0; m < G_N_ELEMENTS(merges); m++) {
        for (guint before = 0; before != cells->len;) {
            before = cells->len;
            for (guint i = 0; i < cells->len; i++)
                if (odd_cell(cells, i)->is_barren)
                    merges[m](cells, i);
        }
    }
}

guint odd_cell_outer_sides(const GArray *cells, guint index)
{
    OddBounds own = odd_cell(cells, index)->bounds;
    OddVec far = odd_cell(cells, cells->len - 1)->bounds.max;
    return (own.min.y == 0) << ODD_NORTH | (own.max.x == far.x) << ODD_EAST |
           (own.max.y == far.y) << ODD_SOUTH | (own.min.x == 0) << ODD_WEST;
}
